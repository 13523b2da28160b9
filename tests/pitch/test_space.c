/* What makes space worth having, each in a small set scene. */
#include "pitch/drill.h"

static const char sure_kicks[] =
    "pass spread=0 misjudge=0\nloft spread=0\nhead spread=0 range=120\n"
    "shoot hurried=0\ndribble daring=0\n";

/* Leaves it to the computer until the ball is kicked, and returns why it was. */
static ch_duty next_kick(struct drill *drill) {
    for (int tick = 0; tick < 3 * CH_TICKS_PER_SECOND && drill->state.owner != CH_NONE; tick++) {
        drill_leave_to_computer(drill, 1);
    }
    assert_int_equal(drill->state.owner, CH_NONE);
    return drill->state.teams[CH_HOME].intent_duty;
}

TEST(a_pass_goes_into_the_space_behind_a_line_unless_a_defender_is_there) {
    for (int covered = 0; covered < 2; covered++) {
        struct drill drill;
        drill_open(&drill, sure_kicks, 1);
        drill_give_ball(&drill, STRIKER, 336, 520);
        drill_bring_on(&drill, PARTNER, 336, 400);
        drill_bring_on(&drill, MARKER, 336, covered ? 350 : 600);
        const ch_outlet outlet = ch_space_outlet(drill.match, &drill.state, PARTNER, false);
        assert_int_equal(outlet.into_space, !covered);
        assert_true(covered ? outlet.aim.y == 400 : outlet.aim.y < 370);
        ch_match_free(drill.match);
    }
}

TEST(a_high_ball_finds_the_free_man_before_the_marked_one) {
    struct drill drill;
    drill_open(&drill, sure_kicks, 1);
    drill_give_ball(&drill, STRIKER, 150, 560);
    drill_bring_on(&drill, PARTNER, 330, 380);
    drill_bring_on(&drill, MARKER, 330, 370);
    drill_bring_on(&drill, WINGER, 420, 410);
    const ch_vec2 across = ch_stick_direction((ch_stick){1, -1, false});
    assert_int_equal(ch_kick_receiver(drill.match, &drill.state, across, true), WINGER);
    drill_bring_on(&drill, MARKER, 420, 400);
    assert_int_equal(ch_kick_receiver(drill.match, &drill.state, across, true), PARTNER);
    ch_match_free(drill.match);
}

TEST(a_free_winger_runs_down_the_line_and_crosses_for_a_header) {
    struct drill drill;
    drill_open(&drill, sure_kicks, 1);
    drill_give_ball(&drill, WINGER, 550, 280);
    drill_bring_on(&drill, STRIKER, 340, 190);
    assert_int_equal(next_kick(&drill), CH_DUTY_CROSS);
    assert_true(drill.state.footballers[WINGER].position.x > 520);
    assert_true(drill.state.footballers[WINGER].position.y < CH_PITCH_TOP + CH_BOX_DEPTH);
    drill_leave_to_computer(&drill, 100);
    assert_int_equal(drill_stats(&drill, CH_HOME)->goals, 1);
    assert_int_equal(drill_stats(&drill, CH_HOME)->header_goals, 1);
    assert_int_equal(drill_stats(&drill, CH_HOME)->cross_goals, 1);
    ch_match_free(drill.match);
}

TEST(the_keeper_narrows_the_angle_and_smothers_a_man_who_walks_it_in) {
    enum { TRIES = 40 };
    int smothered = 0;
    for (uint32_t seed = 1; seed <= TRIES; seed++) {
        struct drill drill;
        drill_open(&drill, "", seed);
        drill_give_ball(&drill, STRIKER, 336, 300);
        drill_bring_on(&drill, AWAY_KEEPER, 336, 147);
        drill_hold_stick(&drill, up, 35);
        assert_int_equal(drill.state.footballers[AWAY_KEEPER].duty, CH_DUTY_NARROW);
        assert_true(drill.state.footballers[AWAY_KEEPER].position.y > 155);
        drill_hold_stick(&drill, up, 60);
        smothered += drill_stats(&drill, CH_AWAY)->tackles;
        ch_match_free(drill.match);
    }
    assert_true(smothered > TRIES * 0.8);
}

TEST(running_with_the_ball_tires_a_man_and_slows_him_until_he_rests) {
    struct drill drill;
    drill_open(&drill, "run stamina=4 tired=5\n", 1);
    const ch_footballer *runner = &drill.state.footballers[STRIKER];
    const double fresh = runner->speed;
    drill_give_ball(&drill, STRIKER, 336, 750);
    drill_hold_stick(&drill, up, 6 * CH_TICKS_PER_SECOND);
    assert_near(runner->fatigue, 1, 0.01);
    assert_near(runner->speed, 0.75 * fresh, 0.5);
    drill_hold_stick(&drill, still, 17 * CH_TICKS_PER_SECOND);
    assert_near(runner->speed, fresh, 0);
    ch_match_free(drill.match);
}

static double away_speed(ch_difficulty difficulty, int humans) {
    struct drill drill;
    drill_open(&drill, "", 1);
    const ch_match_input input = {.teams = {{.human = humans > 0}, {.human = humans > 1}},
                                  .difficulty = difficulty};
    for (int tick = 0; tick < 10; tick++) {
        ch_match_step(drill.match, &drill.state, &input);
    }
    assert_near(drill.state.footballers[STRIKER].form, 0, 0);
    ch_match_free(drill.match);
    return drill.state.footballers[MARKER].speed;
}

TEST(the_difficulty_changes_only_a_computer_that_faces_a_human) {
    const double usual = away_speed(CH_DIFFICULTY_NORMAL, 1);
    assert_true(away_speed(CH_DIFFICULTY_EASY, 1) < usual);
    assert_true(away_speed(CH_DIFFICULTY_HARD, 1) > usual);
    assert_near(away_speed(CH_DIFFICULTY_HARD, 0), usual, 0);
    assert_near(away_speed(CH_DIFFICULTY_EASY, 2), usual, 0);
}
