/* The physics, against the figures in the body's record. */
#include "platformer/nav/trials.h"

static const char *const hall = "............\n"
                                "............\n"
                                "............\n"
                                "............\n"
                                "............\n"
                                "............\n"
                                "............\n"
                                "######..^^##\n"
                                "######..####\n"
                                "######..####\n";

static void hold(const struct trial *trial, ch_motion *motion, ch_controls controls, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        ch_move(trial->tiles, trial->body, controls, motion);
    }
}

/* How high the feet rise when the button is held for so many ticks. */
static double rise(const struct trial *trial, ch_motion motion, int held) {
    const double start = motion.feet.y;
    double highest = start;
    for (int tick = 0; tick < 200; tick++) {
        hold(trial, &motion, (ch_controls){.jump = tick < held}, 1);
        highest = ch_min_real(highest, motion.feet.y);
    }
    return start - highest;
}

TEST(a_body_runs_and_dashes_at_its_speeds_and_stops_at_walls) {
    struct trial trial = trial_open(hall, "speed=3 dash=12 width=0.5", "");
    ch_motion motion = trial_stand(&trial, 0, 6);
    hold(&trial, &motion, (ch_controls){.run = 1}, 60);
    assert_near(motion.feet.x, 3.5, 1e-4);
    hold(&trial, &motion, (ch_controls){.run = -1, .dash = true}, 10);
    assert_near(motion.feet.x, 1.5, 1e-4);
    hold(&trial, &motion, (ch_controls){.run = -1}, 60);
    assert_near(motion.feet.x, 0.25, 0);
    assert_int_equal(motion.facing, -1);
    trial_close(&trial);
}

TEST(feet_rise_by_the_jump_whatever_the_gravity) {
    const char *const gravities[] = {"physics gravity=8", "", "physics gravity=500"};
    for (int index = 0; index < CH_COUNT(gravities); index++) {
        struct trial trial = trial_open(hall, "jump=3", gravities[index]);
        const double height = rise(&trial, trial_stand(&trial, 2, 6), 200);
        assert_true(height >= 3 && height < 3.001);
        trial_close(&trial);
    }
}

TEST(a_tap_jumps_lower_unless_the_jump_is_fixed) {
    struct trial variable = trial_open(hall, "jump=3", "");
    struct trial fixed = trial_open(hall, "jump=3 variable_jump=no", "");
    const ch_motion start = trial_stand(&variable, 2, 6);
    assert_true(rise(&variable, start, 1) < 1);
    assert_true(rise(&variable, start, 1) < rise(&variable, start, 6));
    assert_near(rise(&fixed, start, 1), 3, 0.001);
    trial_close(&variable);
    trial_close(&fixed);
}

static bool jumps_late(const char *body, int ticks_late) {
    struct trial trial = trial_open(hall, body, "");
    ch_motion motion = trial_stand(&trial, 5, 6);
    while (motion.footing == CH_ON_GROUND) {
        hold(&trial, &motion, (ch_controls){.run = 1}, 1);
    }
    hold(&trial, &motion, (ch_controls){0}, ticks_late - 1);
    hold(&trial, &motion, (ch_controls){.jump = true}, 1);
    trial_close(&trial);
    return motion.velocity.y < 0;
}

TEST(coyote_time_allows_a_late_jump) {
    assert_false(jumps_late("", 1));
    assert_true(jumps_late("coyote=0.1", 6));
    assert_false(jumps_late("coyote=0.1", 7));
}

/* From one tile up the fall takes 12 ticks, so the first on the ground is the 13th. */
static bool jumps_early(const char *body, int ticks_early) {
    struct trial trial = trial_open(hall, body, "");
    ch_motion motion = trial_stand(&trial, 2, 5);
    hold(&trial, &motion, (ch_controls){0}, 12 - ticks_early);
    hold(&trial, &motion, (ch_controls){.jump = true}, ticks_early + 1);
    trial_close(&trial);
    return motion.velocity.y < 0;
}

TEST(a_buffer_remembers_an_early_press) {
    assert_true(jumps_early("", 0));
    assert_false(jumps_early("", 1));
    assert_true(jumps_early("buffer=0.1", 6));
    assert_false(jumps_early("buffer=0.1", 7));
}

TEST(a_head_that_clips_a_corner_is_nudged_past_it) {
    const char *const map = "....\n....\n....\n##..\n....\n....\n####\n";
    struct trial plain = trial_open(map, "jump=3", "");
    struct trial nudged = trial_open(map, "jump=3 nudge=0.25", "");
    assert_near(rise(&plain, ch_motion_at(plain.tiles, plain.body, ch_vec(2.2, 6)), 60), 0.5, 0);
    assert_near(rise(&nudged, ch_motion_at(plain.tiles, plain.body, ch_vec(2.2, 6)), 60), 3, 0.001);
    assert_near(rise(&nudged, ch_motion_at(plain.tiles, plain.body, ch_vec(2.1, 6)), 60), 0.5, 0);
    trial_close(&plain);
    trial_close(&nudged);
}

TEST(spikes_hurt_whose_middle_is_over_them) {
    struct trial trial = trial_open(hall, "", "");
    assert_int_equal(trial_stand(&trial, 9, 6).footing, CH_ON_SPIKES);
    assert_int_equal(ch_motion_at(trial.tiles, trial.body, ch_vec(10.2, 7)).footing, CH_ON_GROUND);
    assert_int_equal(ch_motion_at(trial.tiles, trial.body, ch_vec(7.9, 7)).footing, CH_ON_SPIKES);
    trial_close(&trial);
}

TEST(a_knock_overrides_the_keys_and_never_goes_through_a_wall) {
    struct trial trial = trial_open("......\n...#..\n...#..\n######\n", "", "");
    ch_motion motion = trial_stand(&trial, 0, 2);
    ch_knock(&motion, ch_vec(300, 0), 5);
    hold(&trial, &motion, (ch_controls){.run = -1, .jump = true}, 5);
    assert_near(motion.feet.x, 3 - 0.375, 0);
    assert_near(motion.feet.y, 3, 0);
    hold(&trial, &motion, (ch_controls){.run = -1}, 1);
    assert_true(motion.velocity.x < 0);
    trial_close(&trial);
}

TEST(a_ladder_holds_a_climber_and_guides_him_into_a_shaft) {
    struct trial trial = trial_open("...\n...\n#H#\n#H#\n.H.\n.H.\n###\n", "climb_speed=3", "");
    ch_motion motion = ch_motion_at(trial.tiles, trial.body, ch_vec(1.1, 2));
    hold(&trial, &motion, (ch_controls){.climb = 1}, 30);
    const double y = motion.feet.y;
    assert_true(y > 3 && y < 3.5);
    hold(&trial, &motion, (ch_controls){0}, 30);
    assert_near(motion.feet.y, y, 0);
    hold(&trial, &motion, (ch_controls){.climb = -1}, 60);
    assert_near(motion.feet.y, 2, 0);
    assert_int_equal(motion.footing, CH_ON_GROUND);
    trial_close(&trial);
}

TEST(a_flyer_hovers_and_is_no_faster_on_a_diagonal) {
    struct trial trial = trial_open(hall, "flies=yes speed=3", "");
    ch_motion motion = trial_stand(&trial, 1, 5);
    hold(&trial, &motion, (ch_controls){0}, 30);
    hold(&trial, &motion, (ch_controls){.run = 1, .climb = -1}, 60);
    assert_near(ch_vec_distance(motion.feet, ch_vec(1.5, 6)), 3, 0.001);
    trial_close(&trial);
}
