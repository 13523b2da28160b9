/* The laws, the ball and the controls, each in a small set scene. Home attacks upward. */
#include "pitch/drill.h"

TEST(a_rolling_ball_stops_where_friction_says) {
    struct drill drill;
    drill_open(&drill, "ball friction=100\n", 1);
    drill.state.ball.velocity = ch_vec(200, 0);
    drill_hold_stick(&drill, still, 150);
    assert_near(drill.state.ball.position.x, 336 + 200.0 * 200 / (2 * 100), 2);
    ch_match_free(drill.match);
}

TEST(a_ball_lands_where_it_was_reckoned_to_and_bounces_lower) {
    struct drill drill;
    drill_open(&drill, "ball gravity=200 drag=0 bounce=0.5\ntable sampling=original\n", 1);
    drill.state.ball.velocity = ch_vec(60, 0);
    drill.state.ball.rise = 100;
    drill_hold_stick(&drill, still, 30);
    assert_near(drill.state.ball.height, 25, 1);
    assert_near(drill.state.reference.x, 396, 2);
    drill_hold_stick(&drill, still, 29);
    assert_near(drill.state.ball.height, 0, 1e-9);
    assert_near(drill.state.ball.position.x, 396, 2);
    drill_hold_stick(&drill, still, 16);
    assert_near(drill.state.ball.height, 25.0 / 4, 1);
    ch_match_free(drill.match);
}

TEST(each_line_gives_its_restart_to_the_right_team) {
    static const struct {
        ch_ball ball;
        int toucher;
        ch_restart_kind kind;
        int team;
        ch_vec2 spot;
    } cases[] = {
        {{{585, 300}, {200, 0}, 0, 0}, STRIKER, CH_RESTART_THROW_IN, CH_AWAY, {589, 300}},
        {{{450, 135}, {0, -200}, 0, 0}, STRIKER, CH_RESTART_GOAL_KICK, CH_AWAY, {396, 154}},
        {{{336, 135}, {0, -200}, 25, 0}, STRIKER, CH_RESTART_GOAL_KICK, CH_AWAY, {396, 154}},
        {{{200, 135}, {0, -200}, 0, 0}, MARKER, CH_RESTART_CORNER, CH_HOME, {86, 134}},
        {{{336, 135}, {0, -200}, 0, 0}, MARKER, CH_RESTART_KICK_OFF, CH_AWAY, {336, 449}},
    };
    for (int index = 0; index < CH_COUNT(cases); index++) {
        struct drill drill;
        drill_open(&drill, "", 1);
        drill.state.ball = cases[index].ball;
        drill.state.toucher = cases[index].toucher;
        drill_hold_stick(&drill, still, 5);
        assert_int_equal(drill.state.restart.kind, cases[index].kind);
        assert_int_equal(ch_footballer_team(drill.state.restart.taker), cases[index].team);
        assert_near(ch_vec_distance(drill.state.restart.spot, cases[index].spot), 0, 0);
        assert_int_equal(drill_stats(&drill, CH_HOME)->goals,
                         cases[index].kind == CH_RESTART_KICK_OFF);
        ch_match_free(drill.match);
    }
}

TEST(the_post_sends_it_back) {
    struct drill drill;
    drill_open(&drill, "", 1);
    drill.state.ball = (ch_ball){{336 + 33.5, 135}, {0, -200}, 0, 0};
    drill_hold_stick(&drill, still, 5);
    assert_int_equal(drill.state.phase, CH_MATCH_PLAYING);
    assert_true(drill.state.ball.velocity.y > 0);
    ch_match_free(drill.match);
}

TEST(a_tap_passes_to_the_man_ahead_and_the_stick_goes_with_the_ball) {
    struct drill drill;
    drill_open(&drill, "", 1);
    drill_give_ball(&drill, STRIKER, 336, 500);
    drill_bring_on(&drill, PARTNER, 300, 380);
    drill_hold_stick(&drill, up_pressed, 3);
    drill_hold_stick(&drill, up, 2);
    assert_int_equal(drill.state.footballers[PARTNER].duty, CH_DUTY_RECEIVE);
    drill_hold_stick(&drill, still, 60);
    assert_int_equal(drill.state.owner, PARTNER);
    assert_int_equal(drill.state.teams[CH_HOME].controlled, PARTNER);
    assert_int_equal(drill_stats(&drill, CH_HOME)->passes, 1);
    assert_int_equal(drill_stats(&drill, CH_HOME)->completed, 1);
    ch_match_free(drill.match);
}

TEST(a_long_run_and_a_held_button_make_a_solo_goal) {
    struct drill drill;
    drill_open(&drill, "shoot spread=0 lift=0\n", 1);
    drill_give_ball(&drill, STRIKER, 336, 520);
    drill_hold_stick(&drill, up, 200);
    drill_hold_stick(&drill, up_pressed, 60);
    assert_int_equal(drill_stats(&drill, CH_HOME)->goals, 1);
    assert_int_equal(drill_stats(&drill, CH_HOME)->shots, 1);
    assert_int_equal(drill_stats(&drill, CH_HOME)->solo_goals, 1);
    assert_int_equal(drill_stats(&drill, CH_HOME)->rebound_goals, 0);
    assert_int_equal(drill.state.goals[0].scorer, STRIKER);
    ch_match_free(drill.match);
}

TEST(a_goal_is_a_rebound_or_from_a_restart_only_in_its_time) {
    const int waits[] = {60, 180, 330};
    for (int index = 0; index < CH_COUNT(waits); index++) {
        struct drill drill;
        drill_open(&drill, "", 1);
        drill_hold_stick(&drill, still, 1);
        ch_match_note(&drill.state, CH_MATCH_EVENT_SAVE, AWAY_KEEPER);
        ch_match_note(&drill.state, CH_MATCH_EVENT_RESTART, STRIKER);
        drill_hold_stick(&drill, still, waits[index]);
        drill.state.ball = (ch_ball){{336, 135}, {0, -200}, 0, 0};
        drill_hold_stick(&drill, still, 5);
        assert_int_equal(drill_stats(&drill, CH_HOME)->rebound_goals, waits[index] < 120);
        assert_int_equal(drill_stats(&drill, CH_HOME)->restart_goals, waits[index] < 300);
        ch_match_free(drill.match);
    }
}

static ch_ball shot_with_aftertouch(ch_stick stick) {
    struct drill drill;
    drill_open(&drill, "shoot spread=0 lift=0\n", 1);
    drill_give_ball(&drill, STRIKER, 336, 340);
    drill_hold_stick(&drill, up_pressed, 9);
    drill_hold_stick(&drill, stick, 20);
    ch_match_free(drill.match);
    return drill.state.ball;
}

TEST(aftertouch_bends_and_lifts_a_shot) {
    assert_near(shot_with_aftertouch(up).position.x, 336, 1e-9);
    assert_true(shot_with_aftertouch((ch_stick){1, 0, false}).position.x > 346);
    assert_true(shot_with_aftertouch((ch_stick){-1, 0, false}).position.x < 326);
    assert_true(shot_with_aftertouch((ch_stick){0, 1, false}).height >
                shot_with_aftertouch(up).height + 5);
}

TEST(a_slide_takes_the_ball_and_leaves_him_down) {
    struct drill drill;
    drill_open(&drill, "tackle chance=1\ndribble swerve=0\n", 1);
    drill_give_ball(&drill, MARKER, 336, 400);
    drill_bring_on(&drill, STRIKER, 336, 430);
    drill_hold_stick(&drill, up_pressed, 1);
    assert_int_equal(drill.state.footballers[STRIKER].stance, CH_STANCE_SLIDING);
    drill_hold_stick(&drill, still, 25);
    assert_int_equal(drill.state.footballers[STRIKER].stance, CH_STANCE_DOWN);
    assert_int_equal(drill_stats(&drill, CH_HOME)->tackles, 1);
    assert_int_not_equal(drill.state.owner, MARKER);
    ch_match_free(drill.match);
}

TEST(the_keeper_dives_holds_the_ball_and_kicks_it_out) {
    struct drill drill;
    drill_open(&drill, "shoot spread=0 lift=0\nkeeper unsure=0 catches=1 reaction=0.25\n", 1);
    drill_give_ball(&drill, STRIKER, 358, 270);
    drill_bring_on(&drill, AWAY_KEEPER, 336, 147);
    bool dived = false;
    for (int tick = 0; tick < 40; tick++) {
        drill_hold_stick(&drill, up_pressed, 1);
        dived = dived || drill.state.footballers[AWAY_KEEPER].stance == CH_STANCE_DIVING;
    }
    assert_true(dived);
    assert_int_equal(drill.state.owner, AWAY_KEEPER);
    assert_int_equal(drill_stats(&drill, CH_HOME)->on_target, 1);
    assert_near(drill.state.reference.y, CH_PITCH_CENTRE_Y, 0);
    drill_hold_stick(&drill, still, 120);
    assert_true(drill.state.ball.position.y > CH_PITCH_TOP + CH_BOX_DEPTH);
    ch_match_free(drill.match);
}

TEST(the_computer_shoots_when_its_rule_says_so) {
    struct drill drill;
    drill_open(&drill, "shoot range=120 close=120\n", 1);
    drill_give_ball(&drill, STRIKER, 336, 300);
    drill_leave_to_computer(&drill, 20);
    assert_int_equal(drill.state.footballers[STRIKER].duty, CH_DUTY_DRIBBLE);
    while (drill.state.footballers[STRIKER].duty == CH_DUTY_DRIBBLE) {
        drill_leave_to_computer(&drill, 1);
    }
    assert_int_equal(drill.state.footballers[STRIKER].duty, CH_DUTY_SHOOT);
    assert_between(drill.state.footballers[STRIKER].measure, 110, 120);
    assert_near(ch_duty_explain(drill.match, CH_DUTY_SHOOT).number, 120, 0);
    ch_match_free(drill.match);
}

static void assert_table_moves_most(const struct drill *drill) {
    const ch_match_state *state = &drill->state;
    int following = 0;
    for (int index = 0; index < CH_FOOTBALLERS; index++) {
        const ch_team_state *team = &state->teams[ch_footballer_team(index)];
        if (state->footballers[index].duty == CH_DUTY_TABLE) {
            const ch_vec2 target =
                ch_tactic_target(drill->match->tactics[team->tactic], ch_footballer_number(index),
                                 state->reference, team->end, state->sampling);
            assert_near(ch_vec_distance(state->footballers[index].target, target), 0, 0);
            following++;
        }
    }
    assert_true(following >= 12);
}

TEST(the_table_moves_most_men_and_can_be_switched_at_any_tick) {
    struct drill drill = {.match = pitch_match_with("spare tactic=deep-block\n")};
    ch_match_start(drill.match, &drill.state, 1);
    for (int tick = 0; tick < 1500; tick++) {
        const ch_match_input input = {.teams[CH_AWAY] = {.change_tactic = tick == 400, .tactic = 1},
                                      .change_sampling = tick == 801,
                                      .sampling = CH_SAMPLING_STEPPED};
        const bool playing = drill.state.phase == CH_MATCH_PLAYING;
        ch_match_step(drill.match, &drill.state, &input);
        if (playing) {
            assert_table_moves_most(&drill);
        }
    }
    assert_int_equal(drill.state.teams[CH_AWAY].tactic, 1);
    assert_int_equal(drill.state.sampling, CH_SAMPLING_STEPPED);
    ch_match_free(drill.match);
}

TEST(the_teams_change_ends_and_take_turns_to_kick_off) {
    struct drill drill = {.match = pitch_match_with("clock minutes=0.5\n")};
    const ch_match_state *state = &drill.state;
    ch_match_start(drill.match, &drill.state, 1);
    for (int half = 0; half < 2; half++) {
        while (state->half != half || state->phase != CH_MATCH_READY) {
            drill_leave_to_computer(&drill, 1);
        }
        assert_int_equal(ch_footballer_team(state->owner), half);
        assert_int_equal(state->clock, 900 * half);
        assert_int_equal(state->teams[CH_HOME].end, half == 0 ? CH_END_BOTTOM : CH_END_TOP);
        for (int index = 0; index < CH_FOOTBALLERS; index++) {
            const double depth =
                ch_end_depth(ch_footballer_end(state, index), state->footballers[index].position);
            assert_true(depth <= 320 || index == state->owner);
        }
    }
    drill_leave_to_computer(&drill, 3000);
    assert_true(ch_match_look(state).finished);
    assert_int_equal(state->clock, 1800);
    ch_match_free(drill.match);
}

TEST(a_demonstration_tours_until_the_ball_is_moved) {
    struct drill drill = {.match = pitch_match_with("demonstration teams=1 player=6\n")};
    const ch_match_state *state = &drill.state;
    ch_match_start(drill.match, &drill.state, 1);
    for (int index = 0; index < CH_FOOTBALLERS; index++) {
        assert_int_equal(state->footballers[index].present, index == 6);
    }
    drill_leave_to_computer(&drill, 120);
    assert_true(ch_vec_distance(state->ball.position, ch_pitch_centre()) > 50);

    ch_match_step(drill.match, &drill.state,
                  &(ch_match_input){.place_ball = true, .ball = {0, 700}});
    drill_leave_to_computer(&drill, 400);
    const ch_vec2 ball = {CH_PITCH_LEFT, 700};
    const ch_vec2 target =
        ch_tactic_target(drill.match->tactics[0], 6, ball, CH_END_BOTTOM, CH_SAMPLING_BILINEAR);
    assert_near(ch_vec_distance(state->ball.position, ball), 0, 0);
    assert_near(ch_vec_distance(state->footballers[6].position, target), 0, 0.5);

    ch_match_step(drill.match, &drill.state, &(ch_match_input){.push_ball = up});
    assert_true(state->ball.position.y < 700);
    ch_match_free(drill.match);
}
