/* Fouls, and the kicks that follow them. */
#include "pitch/drill.h"

enum { LONGEST_WAIT = 6 * CH_TICKS_PER_SECOND, TRIES = 200 };

static const char sure_foul[] = "tackle chance=0 foul=1\nslide bonus=0 foul=1\nkeeper smother=0\n";

/* The marker brings the striker down from behind, and then everyone gets up. */
static void foul_at(struct drill *drill, double x, double y, uint32_t seed) {
    drill_open(drill, sure_foul, seed);
    drill_give_ball(drill, STRIKER, x, y);
    drill_bring_on(drill, MARKER, x, y + 1);
    ch_tackle(drill->match, &drill->state, MARKER);
    for (int index = 0; index < CH_FOOTBALLERS; index++) {
        if (index != STRIKER && index != MARKER) {
            drill_bring_on(drill, index, 200 + 10 * index, 330);
        }
    }
}

static void wait_for_taker(struct drill *drill) {
    for (int tick = 0; tick < LONGEST_WAIT && drill->state.phase != CH_MATCH_READY; tick++) {
        drill_hold_stick(drill, still, 1);
    }
    assert_int_equal(drill->state.phase, CH_MATCH_READY);
}

TEST(a_foul_outside_the_box_is_a_free_kick_behind_a_wall_of_two) {
    struct drill drill;
    foul_at(&drill, 336, 270, 1);
    assert_int_equal(drill_stats(&drill, CH_AWAY)->fouls, 1);
    assert_int_equal(drill_stats(&drill, CH_HOME)->fouls, 0);
    assert_int_equal(drill.state.restart.kind, CH_RESTART_FREE_KICK);
    wait_for_taker(&drill);
    drill_hold_stick(&drill, still, 150);
    assert_true(ch_footballer_plays_for(drill.state.owner, CH_HOME));
    int wall = 0;
    for (int index = AWAY_KEEPER + 1; index < CH_FOOTBALLERS; index++) {
        const ch_vec2 position = drill.state.footballers[index].position;
        assert_true(ch_vec_distance(position, ch_vec(336, 270)) > 63);
        wall += drill.state.footballers[index].duty == CH_DUTY_WALL &&
                ch_vec_distance(position, ch_vec(336, 270 - 65)) < 6;
    }
    assert_int_equal(wall, 2);
    ch_match_free(drill.match);
}

TEST(a_foul_in_the_box_is_a_penalty_with_the_box_clear_and_the_keeper_on_his_line) {
    struct drill drill;
    foul_at(&drill, 250, 200, 1);
    wait_for_taker(&drill);
    assert_int_equal(drill.state.restart.kind, CH_RESTART_PENALTY);
    assert_near(ch_vec_distance(drill.state.ball.position, ch_end_penalty_spot(CH_END_TOP)), 0, 0);
    drill_hold_stick(&drill, still, 180);
    for (int index = 0; index < CH_FOOTBALLERS; index++) {
        assert_int_equal(ch_end_box_holds(CH_END_TOP, drill.state.footballers[index].position),
                         index == AWAY_KEEPER || index == drill.state.owner);
    }
    assert_near(drill.state.footballers[AWAY_KEEPER].position.y, CH_PITCH_TOP, 3);
    ch_match_free(drill.match);
}

TEST(any_press_takes_a_penalty_and_most_go_in) {
    int goals = 0;
    for (uint32_t seed = 1; seed <= TRIES; seed++) {
        const ch_stick press = {seed % 2 == 0 ? -1 : 1, (int8_t)(seed % 3 - 1), true};
        struct drill drill;
        foul_at(&drill, 336, 200, seed);
        wait_for_taker(&drill);
        drill_hold_stick(&drill, still, 150);
        drill_hold_stick(&drill, press, 1);
        assert_int_equal(drill_stats(&drill, CH_HOME)->shots, 1);
        assert_int_equal(ch_sign(drill.state.ball.velocity.x), press.x);
        drill_hold_stick(&drill, still, 20);
        assert_int_equal(drill_stats(&drill, CH_HOME)->penalty_goals,
                         drill_stats(&drill, CH_HOME)->goals);
        goals += drill_stats(&drill, CH_HOME)->goals;
        ch_match_free(drill.match);
    }
    /* About three in four do in real football. */
    assert_between(goals / (double)TRIES, 0.6, 0.9);
}

struct outcomes {
    int won;
    int fouls;
};

/* With the default numbers. The striker faces up, so a positive `behind` is at his back. */
static struct outcomes challenges(ch_stance stance, double behind) {
    struct outcomes outcomes = {0};
    for (uint32_t seed = 1; seed <= TRIES; seed++) {
        struct drill drill;
        drill_open(&drill, "", seed);
        drill_give_ball(&drill, STRIKER, 336, 450);
        drill_bring_on(&drill, MARKER, 336, drill.state.ball.position.y + behind);
        ch_footballer_pose(&drill.state, MARKER, stance, 1);
        ch_tackle(drill.match, &drill.state, MARKER);
        outcomes.won += drill_stats(&drill, CH_AWAY)->tackles;
        outcomes.fouls += drill_stats(&drill, CH_AWAY)->fouls;
        ch_match_free(drill.match);
    }
    return outcomes;
}

TEST(a_slide_wins_more_than_a_standing_tackle_but_fouls_more) {
    const struct outcomes standing = challenges(CH_STANCE_UPRIGHT, 5);
    const struct outcomes sliding = challenges(CH_STANCE_SLIDING, 5);
    assert_true(sliding.won > standing.won);
    assert_true(sliding.fouls > 3 * standing.fouls);
}

TEST(a_man_who_has_been_passed_seldom_wins_the_ball) {
    assert_true(challenges(CH_STANCE_UPRIGHT, -5).won > 2 * challenges(CH_STANCE_UPRIGHT, 5).won);
}
