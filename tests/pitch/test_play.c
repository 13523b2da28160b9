/* The laws, the ball and the controls, each in a small set scene. Home attacks upward. */
#include "pitch/fixtures.h"

#include "pitch/sim/play.h"

enum { STRIKER = 9, PARTNER = 10, AWAY_KEEPER = 11, MARKER = 13 };

struct stage {
    ch_match *match;
    ch_match_state state;
};

static const ch_stick still = {0, 0, false};
static const ch_stick up = {0, -1, false};
static const ch_stick up_pressed = {0, -1, true};

/* Open play with everyone lying out of the way. */
static void open_stage(struct stage *stage, const char *records, uint32_t seed) {
    stage->match = pitch_match_with(records);
    ch_match_start(stage->match, &stage->state, seed);
    ch_referee_begin(&stage->state, CH_MATCH_PLAYING);
    for (int index = 0; index < CH_FOOTBALLERS; index++) {
        ch_footballer_place(&stage->state.footballers[index],
                            ch_vec(CH_PITCH_LEFT, CH_PITCH_BOTTOM));
        ch_footballer_pose(&stage->state, index, CH_STANCE_DOWN, 1000);
    }
}

static void bring_on(struct stage *stage, int index, double x, double y) {
    ch_footballer_place(&stage->state.footballers[index], ch_vec(x, y));
}

static void give_ball(struct stage *stage, int index, double x, double y) {
    bring_on(stage, index, x, y);
    stage->state.ball.position =
        ch_pitch_ahead(ch_vec(x, y), stage->state.footballers[index].facing, 6);
    ch_contact_take(&stage->state, index);
}

static void hold_stick(struct stage *stage, ch_stick stick, int ticks) {
    const ch_match_input input = {.teams = {{.human = true, .stick = stick}}};
    for (int tick = 0; tick < ticks; tick++) {
        ch_match_step(stage->match, &stage->state, &input);
    }
}

static void leave_to_computer(struct stage *stage, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        ch_match_step(stage->match, &stage->state, &(ch_match_input){0});
    }
}

static const ch_team_figures *figures(const struct stage *stage, int team) {
    return &stage->state.teams[team].figures;
}

TEST(a_rolling_ball_stops_where_friction_says) {
    struct stage stage;
    open_stage(&stage, "ball friction=100\n", 1);
    stage.state.ball.velocity = ch_vec(200, 0);
    hold_stick(&stage, still, 150);
    assert_near(stage.state.ball.position.x, 336 + 200.0 * 200 / (2 * 100), 2);
    ch_match_free(stage.match);
}

TEST(a_ball_lands_where_it_was_reckoned_to_and_bounces_lower) {
    struct stage stage;
    open_stage(&stage, "ball gravity=200 drag=0 bounce=0.5\ntable sampling=original\n", 1);
    stage.state.ball.velocity = ch_vec(60, 0);
    stage.state.ball.rise = 100;
    hold_stick(&stage, still, 30);
    assert_near(stage.state.ball.height, 25, 1);
    assert_near(stage.state.reference.x, 396, 2);
    hold_stick(&stage, still, 45);
    assert_near(stage.state.events[CH_MATCH_EVENT_BOUNCE].position.x, 396, 2);
    assert_near(stage.state.ball.height, 25.0 / 4, 1);
    ch_match_free(stage.match);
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
        struct stage stage;
        open_stage(&stage, "", 1);
        stage.state.ball = cases[index].ball;
        stage.state.toucher = cases[index].toucher;
        hold_stick(&stage, still, 5);
        assert_int_equal(stage.state.restart.kind, cases[index].kind);
        assert_int_equal(ch_footballer_team(stage.state.restart.taker), cases[index].team);
        assert_near(ch_vec_distance(stage.state.restart.spot, cases[index].spot), 0, 0);
        assert_int_equal(figures(&stage, CH_HOME)->goals, cases[index].kind == CH_RESTART_KICK_OFF);
        ch_match_free(stage.match);
    }
}

TEST(the_post_sends_it_back) {
    struct stage stage;
    open_stage(&stage, "", 1);
    stage.state.ball = (ch_ball){{336 + 33.5, 135}, {0, -200}, 0, 0};
    hold_stick(&stage, still, 5);
    assert_int_equal(stage.state.phase, CH_MATCH_PLAYING);
    assert_true(stage.state.ball.velocity.y > 0);
    ch_match_free(stage.match);
}

TEST(a_tap_passes_to_the_man_ahead_and_the_stick_goes_with_the_ball) {
    struct stage stage;
    open_stage(&stage, "", 1);
    give_ball(&stage, STRIKER, 336, 500);
    bring_on(&stage, PARTNER, 300, 380);
    hold_stick(&stage, up_pressed, 3);
    hold_stick(&stage, up, 2);
    assert_int_equal(stage.state.footballers[PARTNER].duty, CH_DUTY_RECEIVE);
    hold_stick(&stage, still, 60);
    assert_int_equal(stage.state.owner, PARTNER);
    assert_int_equal(stage.state.teams[CH_HOME].controlled, PARTNER);
    assert_int_equal(figures(&stage, CH_HOME)->passes, 1);
    assert_int_equal(figures(&stage, CH_HOME)->completed, 1);
    ch_match_free(stage.match);
}

TEST(a_long_run_and_a_held_button_make_a_solo_goal) {
    struct stage stage;
    open_stage(&stage, "shoot spread=0 lift=0\n", 1);
    give_ball(&stage, STRIKER, 336, 520);
    hold_stick(&stage, up, 200);
    hold_stick(&stage, up_pressed, 60);
    assert_int_equal(figures(&stage, CH_HOME)->goals, 1);
    assert_int_equal(figures(&stage, CH_HOME)->shots, 1);
    assert_int_equal(figures(&stage, CH_HOME)->solo_goals, 1);
    assert_int_equal(figures(&stage, CH_HOME)->rebound_goals, 0);
    assert_int_equal(stage.state.goals[0].scorer, STRIKER);
    ch_match_free(stage.match);
}

TEST(a_goal_is_a_rebound_or_from_a_restart_only_in_its_time) {
    const int waits[] = {60, 180, 330};
    for (int index = 0; index < CH_COUNT(waits); index++) {
        struct stage stage;
        open_stage(&stage, "", 1);
        hold_stick(&stage, still, 1);
        ch_match_note(&stage.state, CH_MATCH_EVENT_SAVE, AWAY_KEEPER);
        ch_match_note(&stage.state, CH_MATCH_EVENT_RESTART, STRIKER);
        hold_stick(&stage, still, waits[index]);
        stage.state.ball = (ch_ball){{336, 135}, {0, -200}, 0, 0};
        hold_stick(&stage, still, 5);
        assert_int_equal(figures(&stage, CH_HOME)->rebound_goals, waits[index] < 120);
        assert_int_equal(figures(&stage, CH_HOME)->restart_goals, waits[index] < 300);
        ch_match_free(stage.match);
    }
}

static ch_ball shot_with_aftertouch(ch_stick stick) {
    struct stage stage;
    open_stage(&stage, "shoot spread=0 lift=0\n", 1);
    give_ball(&stage, STRIKER, 336, 340);
    hold_stick(&stage, up_pressed, 9);
    hold_stick(&stage, stick, 20);
    ch_match_free(stage.match);
    return stage.state.ball;
}

TEST(aftertouch_bends_and_lifts_a_shot) {
    assert_near(shot_with_aftertouch(up).position.x, 336, 1e-9);
    assert_true(shot_with_aftertouch((ch_stick){1, 0, false}).position.x > 346);
    assert_true(shot_with_aftertouch((ch_stick){-1, 0, false}).position.x < 326);
    assert_true(shot_with_aftertouch((ch_stick){0, 1, false}).height >
                shot_with_aftertouch(up).height + 5);
}

TEST(a_slide_takes_the_ball_and_leaves_him_down) {
    struct stage stage;
    open_stage(&stage, "tackle chance=1\ndribble swerve=0\n", 1);
    give_ball(&stage, MARKER, 336, 400);
    bring_on(&stage, STRIKER, 336, 430);
    hold_stick(&stage, up_pressed, 1);
    assert_int_equal(stage.state.footballers[STRIKER].stance, CH_STANCE_SLIDING);
    hold_stick(&stage, still, 25);
    assert_int_equal(stage.state.footballers[STRIKER].stance, CH_STANCE_DOWN);
    assert_int_equal(figures(&stage, CH_HOME)->tackles, 1);
    assert_int_not_equal(stage.state.owner, MARKER);
    ch_match_free(stage.match);
}

TEST(the_keeper_dives_holds_the_ball_and_kicks_it_out) {
    struct stage stage;
    open_stage(&stage, "shoot spread=0 lift=0\nkeeper unsure=0 catches=1 reaction=0.25\n", 1);
    give_ball(&stage, STRIKER, 358, 270);
    bring_on(&stage, AWAY_KEEPER, 336, 147);
    bool dived = false;
    for (int tick = 0; tick < 40; tick++) {
        hold_stick(&stage, up_pressed, 1);
        dived = dived || stage.state.footballers[AWAY_KEEPER].stance == CH_STANCE_DIVING;
    }
    assert_true(dived);
    assert_int_equal(stage.state.owner, AWAY_KEEPER);
    assert_int_equal(figures(&stage, CH_HOME)->on_target, 1);
    assert_near(stage.state.reference.y, CH_PITCH_CENTRE_Y, 0);
    hold_stick(&stage, still, 120);
    assert_true(stage.state.ball.position.y > CH_PITCH_TOP + CH_BOX_DEPTH);
    ch_match_free(stage.match);
}

TEST(the_computer_shoots_when_its_rule_says_so) {
    struct stage stage;
    open_stage(&stage, "shoot range=120 close=120\n", 1);
    give_ball(&stage, STRIKER, 336, 300);
    leave_to_computer(&stage, 20);
    assert_int_equal(stage.state.footballers[STRIKER].duty, CH_DUTY_DRIBBLE);
    while (stage.state.footballers[STRIKER].duty == CH_DUTY_DRIBBLE) {
        leave_to_computer(&stage, 1);
    }
    assert_int_equal(stage.state.footballers[STRIKER].duty, CH_DUTY_SHOOT);
    assert_between(stage.state.footballers[STRIKER].measure, 110, 120);
    assert_near(ch_duty_explain(stage.match, CH_DUTY_SHOOT).number, 120, 0);
    ch_match_free(stage.match);
}

static void assert_table_moves_most(const struct stage *stage) {
    const ch_match_state *state = &stage->state;
    int following = 0;
    for (int index = 0; index < CH_FOOTBALLERS; index++) {
        const ch_team_state *team = &state->teams[ch_footballer_team(index)];
        if (state->footballers[index].duty == CH_DUTY_TABLE) {
            const ch_vec2 target =
                ch_tactic_target(stage->match->tactics[team->tactic], ch_footballer_number(index),
                                 state->reference, team->end, state->sampling);
            assert_near(ch_vec_distance(state->footballers[index].target, target), 0, 0);
            following++;
        }
    }
    assert_true(following >= 12);
}

TEST(the_table_moves_most_men_and_can_be_switched_at_any_tick) {
    struct stage stage = {.match = pitch_match_with("spare tactic=deep-block\n")};
    ch_match_start(stage.match, &stage.state, 1);
    for (int tick = 0; tick < 1500; tick++) {
        const ch_match_input input = {.teams[CH_AWAY] = {.change_tactic = tick == 400, .tactic = 1},
                                      .change_sampling = tick == 801,
                                      .sampling = CH_SAMPLING_STEPPED};
        const bool playing = stage.state.phase == CH_MATCH_PLAYING;
        ch_match_step(stage.match, &stage.state, &input);
        if (playing) {
            assert_table_moves_most(&stage);
        }
    }
    assert_int_equal(stage.state.teams[CH_AWAY].tactic, 1);
    assert_int_equal(stage.state.sampling, CH_SAMPLING_STEPPED);
    ch_match_free(stage.match);
}

TEST(the_teams_change_ends_and_take_turns_to_kick_off) {
    struct stage stage = {.match = pitch_match_with("clock minutes=0.5\n")};
    const ch_match_state *state = &stage.state;
    ch_match_start(stage.match, &stage.state, 1);
    for (int half = 0; half < 2; half++) {
        while (state->half != half || state->phase != CH_MATCH_READY) {
            leave_to_computer(&stage, 1);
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
    leave_to_computer(&stage, 3000);
    assert_true(ch_match_look(state).finished);
    assert_int_equal(state->clock, 1800);
    ch_match_free(stage.match);
}

TEST(a_demonstration_tours_until_the_ball_is_moved) {
    struct stage stage = {.match = pitch_match_with("demonstration teams=1 player=6\n")};
    const ch_match_state *state = &stage.state;
    ch_match_start(stage.match, &stage.state, 1);
    for (int index = 0; index < CH_FOOTBALLERS; index++) {
        assert_int_equal(state->footballers[index].present, index == 6);
    }
    leave_to_computer(&stage, 120);
    assert_true(ch_vec_distance(state->ball.position, ch_pitch_centre()) > 50);

    ch_match_step(stage.match, &stage.state,
                  &(ch_match_input){.place_ball = true, .ball = {0, 700}});
    leave_to_computer(&stage, 400);
    const ch_vec2 ball = {CH_PITCH_LEFT, 700};
    const ch_vec2 target =
        ch_tactic_target(stage.match->tactics[0], 6, ball, CH_END_BOTTOM, CH_SAMPLING_BILINEAR);
    assert_near(ch_vec_distance(state->ball.position, ball), 0, 0);
    assert_near(ch_vec_distance(state->footballers[6].position, target), 0, 0.5);

    ch_match_step(stage.match, &stage.state, &(ch_match_input){.push_ball = up});
    assert_true(state->ball.position.y < 700);
    ch_match_free(stage.match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rolling_ball_stops_where_friction_says),
        cmocka_unit_test(a_ball_lands_where_it_was_reckoned_to_and_bounces_lower),
        cmocka_unit_test(each_line_gives_its_restart_to_the_right_team),
        cmocka_unit_test(the_post_sends_it_back),
        cmocka_unit_test(a_tap_passes_to_the_man_ahead_and_the_stick_goes_with_the_ball),
        cmocka_unit_test(a_long_run_and_a_held_button_make_a_solo_goal),
        cmocka_unit_test(a_goal_is_a_rebound_or_from_a_restart_only_in_its_time),
        cmocka_unit_test(aftertouch_bends_and_lifts_a_shot),
        cmocka_unit_test(a_slide_takes_the_ball_and_leaves_him_down),
        cmocka_unit_test(the_keeper_dives_holds_the_ball_and_kicks_it_out),
        cmocka_unit_test(the_computer_shoots_when_its_rule_says_so),
        cmocka_unit_test(the_table_moves_most_men_and_can_be_switched_at_any_tick),
        cmocka_unit_test(the_teams_change_ends_and_take_turns_to_kick_off),
        cmocka_unit_test(a_demonstration_tours_until_the_ball_is_moved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
