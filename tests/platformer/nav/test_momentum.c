/* Bodies that take time to start and to stop. The expected figures are those of school physics. */
#include "platformer/nav/trials.h"

#define AIR "..............................\n"
static const char hall[] = AIR AIR AIR AIR AIR AIR "##############################\n";

static int ticks_until_speed(const struct trial *trial, ch_motion *motion, ch_controls controls,
                             double speed) {
    int ticks = 0;
    for (; fabs(motion->velocity.x * CH_TICKS_PER_SECOND - speed) > 0.001; ticks++) {
        require(ticks < 1000);
        ch_move(trial->tiles, trial->body, controls, motion);
    }
    return ticks;
}

TEST(a_body_gains_and_loses_speed_at_its_rates) {
    struct trial trial =
        trial_open(hall, "speed=6 acceleration=12 friction=24 air_acceleration=6", "");
    ch_motion motion = trial_stand(&trial, 2, 5);
    assert_between(ticks_until_speed(&trial, &motion, (ch_controls){.run = 1}, 6), 30, 31);
    assert_near(motion.feet.x - 2.5, 6.0 * 6 / (2 * 12), 0.16);
    assert_between(ticks_until_speed(&trial, &motion, (ch_controls){0}, 0), 15, 16);
    ch_move(trial.tiles, trial.body, (ch_controls){.jump = true}, &motion);
    for (int tick = 0; tick < 30; tick++) {
        ch_move(trial.tiles, trial.body, (ch_controls){.run = 1, .jump = true}, &motion);
    }
    assert_int_equal(motion.footing, CH_IN_AIR);
    assert_near(motion.velocity.x * CH_TICKS_PER_SECOND, 3, 0.01);
    trial_close(&trial);
}

TEST(the_other_rates_default_to_the_acceleration) {
    struct trial trial = trial_open(hall, "speed=6 acceleration=12", "");
    ch_motion motion = trial_stand(&trial, 2, 5);
    ticks_until_speed(&trial, &motion, (ch_controls){.run = 1}, 6);
    assert_between(ticks_until_speed(&trial, &motion, (ch_controls){0}, 0), 30, 31);
    assert_near(trial.body->tuning.air_acceleration, trial.body->tuning.acceleration, 0);
    trial_close(&trial);
}

TEST(on_ice_a_follower_still_stops_on_the_very_spot) {
    struct trial trial = trial_open(hall, "speed=9 acceleration=7 friction=0", "");
    /* Gaining speed and losing it cost speed / acceleration between them. */
    assert_between(trial_walk(&trial, AT(2, 5), AT(27, 5)), 60 * (25.0 / 9 + 9.0 / 7) - 3,
                   60 * (25.0 / 9 + 9.0 / 7) + 3);
    trial_close(&trial);
}

static const char heavy[] = "speed=9 acceleration=10 air_acceleration=0";

TEST(a_follower_backs_up_for_a_long_jump) {
    struct trial trial =
        trial_open(AIR AIR AIR AIR AIR AIR "##########^^^^^###############\n", heavy, "");
    const ch_link *link = trial_link(&trial, CH_LINK_JUMP, AT(9, 5), AT(15, 5));
    require(link);
    assert_true(link->run_up.end - link->run_up.start > 2 && link->speed * CH_TICKS_PER_SECOND > 6);
    assert_true(link->run_up.tolerance > 0);
    ch_motion motion = trial_stand(&trial, 9, 5);
    ch_follower follower = {0};
    double furthest_back = motion.feet.x;
    for (int tick = 0; tick < 600 && follower.progress == CH_UNDER_WAY; tick++) {
        ch_move(trial.tiles, trial.body,
                ch_nav_steer(trial.nav, &follower, &motion, (ch_goal){.feet = {20.5, 6}}), &motion);
        furthest_back = ch_min_real(furthest_back, motion.feet.x);
    }
    assert_true(furthest_back < 7.5);
    assert_int_equal(follower.progress, CH_ARRIVED);
    assert_int_equal(follower.links_landed, 1);
    trial_close(&trial);
}

TEST(one_who_is_running_already_does_not_stop_for_it) {
    struct trial trial =
        trial_open(AIR AIR AIR AIR AIR AIR "###############^^^^^##########\n", heavy, "");
    assert_between(trial_walk(&trial, AT(0, 5), AT(28, 5)), 60 * 28 / 9.0,
                   60 * (28.0 / 9 + 9.0 / 10) + 30);
    trial_close(&trial);
}

static void assert_no_route(const char *floor, const char *cause) {
    ch_buffer text = {0};
    ch_buffer_print(&text, AIR AIR AIR AIR AIR AIR "%s\n", floor);
    struct trial trial = trial_open(text.bytes, heavy, "");
    ch_buffer_clear(&text);
    ch_explain_route(trial.nav, ch_place_of(trial.nav, ch_vec(9.5, 6)),
                     ch_place_of(trial.nav, ch_vec(15.5, 6)), &text);
    assert_int_equal(trial_walk(&trial, AT(9, 5), AT(15, 5)), CH_NONE);
    assert_contains(ch_buffer_text(&text), cause);
    ch_buffer_free(&text);
    trial_close(&trial);
}

TEST(a_jump_needs_room_to_run_and_room_to_stop) {
    assert_no_route("^^^^^^^^^#^^^^^###############", "too short a run-up: the gap is 5");
    assert_no_route("##########^^^^^#^^^^^^^^^^^^^^", "too little room to stop");
}

TEST(after_a_knock_in_mid_jump_it_finds_a_new_route) {
    struct trial trial = trial_open(AIR AIR AIR AIR AIR "##########....################\n" AIR
                                                        "##############################\n",
                                    "acceleration=20", "");
    ch_motion motion = trial_stand(&trial, 2, 4);
    ch_follower follower = {0};
    bool was_knocked = false;
    for (int tick = 0; tick < 900 && follower.progress == CH_UNDER_WAY; tick++) {
        ch_move(trial.tiles, trial.body,
                ch_nav_steer(trial.nav, &follower, &motion, (ch_goal){.feet = {20.5, 5}}), &motion);
        if (!was_knocked && motion.feet.x > 11.5) {
            ch_knock(&motion, ch_vec(0, 20), 20);
            was_knocked = true;
        }
    }
    assert_true(was_knocked);
    assert_near(ch_vec_distance(motion.feet, ch_vec(20.5, 5)), 0, 0);
    trial_close(&trial);
}
