/* One test for each way in which other games' enemies are known to get stuck. */
#include "platformer/nav/trials.h"

static const char *const gap = "................\n"
                               "................\n"
                               "................\n"
                               "................\n"
                               "................\n"
                               "#####....#######\n"
                               "#####^^^^#######\n";

static const char *const ladder = "..........\n"
                                  "..........\n"
                                  "####H#####\n"
                                  "....H.....\n"
                                  "....H.....\n"
                                  "....H.....\n"
                                  "....H###..\n"
                                  "....H.....\n"
                                  "....H.....\n"
                                  "....H.....\n"
                                  "##########\n";

static const char *const steps = "................\n"
                                 "................\n"
                                 "................\n"
                                 "..........====..\n"
                                 "................\n"
                                 "......===.......\n"
                                 "................\n"
                                 "################\n";

struct chaser {
    ch_motion motion;
    ch_follower follower;
};

static ch_controls chase(const struct trial *trial, struct chaser *chaser, ch_goal goal,
                         int ticks) {
    ch_controls controls = {0};
    for (int tick = 0; tick < ticks; tick++) {
        controls = ch_nav_steer(trial->nav, &chaser->follower, &chaser->motion, goal);
        ch_move(trial->tiles, trial->body, controls, &chaser->motion);
    }
    return controls;
}

static ch_goal goal_at(int x, int y) {
    return (ch_goal){.feet = ch_feet_in(AT(x, y))};
}

static void assert_stands_at(const struct chaser *chaser, int x, int y) {
    assert_near(chaser->motion.feet.x, x + 0.5, 0);
    assert_near(chaser->motion.feet.y, y + 1, 0);
}

/* A jump of 3.2 under gravity 50 lasts 0.72 s, and a body may hang over each end by half its width:
   so 4 tiles need a speed of 4.6. */
TEST(a_jump_that_would_fall_short_is_not_in_the_graph) {
    struct trial slow = trial_open(gap, "speed=4.4", "");
    struct trial quick = trial_open(gap, "speed=4.7", "");
    assert_int_equal(trial_walk(&slow, AT(0, 4), AT(15, 4)), CH_NONE);
    assert_true(trial_walk(&quick, AT(0, 4), AT(15, 4)) > 0);
    trial_close(&slow);
    trial_close(&quick);
}

TEST(a_jump_down_does_not_overshoot_a_narrow_pillar) {
    struct trial trial = trial_open("............\n............\n##..........\n##..........\n"
                                    "##..........\n##..........\n##^^#^^^^^^^\n",
                                    "speed=14", "");
    assert_true(trial_walk(&trial, AT(0, 1), AT(4, 5)) > 0);
    trial_close(&trial);
}

TEST(a_ledge_of_one_tile_is_enough_to_take_off_from) {
    struct trial trial =
        trial_open("..............\n..............\n..............\n..............\n"
                   "..............\n#^^^^#^^^^#^^^\n",
                   "speed=7", "");
    assert_true(trial_walk(&trial, AT(0, 4), AT(10, 4)) > 0);
    trial_close(&trial);
}

TEST(crossing_a_gap_takes_no_longer_than_running_the_distance) {
    struct trial trial = trial_open(gap, "speed=7", "");
    const int running = 15 * 60 / 7;
    assert_between(trial_walk(&trial, AT(0, 4), AT(15, 4)), running, running + 6);
    trial_close(&trial);
}

TEST(nobody_arrives_in_mid_air) {
    struct trial trial = trial_open(gap, "", "");
    struct chaser chaser = {.motion = trial_stand(&trial, 0, 4)};
    const ch_goal goal = {ch_feet_in(AT(9, 4)), .within = 6};
    for (int tick = 0; tick < 200 && chaser.follower.progress != CH_ARRIVED; tick++) {
        chase(&trial, &chaser, goal, 1);
    }
    assert_int_equal(chaser.follower.progress, CH_ARRIVED);
    assert_int_equal(ch_ground_at(&trial.graph->grounds, chaser.motion.feet),
                     trial_ground(&trial, 9, 4));
    trial_close(&trial);
}

TEST(one_who_cannot_climb_goes_as_near_as_he_can_and_keeps_still) {
    struct trial trial = trial_open(ladder, "climbs=no jump=4.2", "forbid jump from=6,5 to=6,1\n");
    struct chaser chaser = {.motion = trial_stand(&trial, 0, 9)};
    chase(&trial, &chaser, goal_at(6, 1), 300);
    assert_stands_at(&chaser, 6, 5);
    for (int tick = 0; tick < 300; tick++) {
        const ch_controls controls = chase(&trial, &chaser, goal_at(6, 1), 1);
        assert_true(controls.run == 0 && controls.climb == 0 && !controls.jump);
        assert_int_equal(chaser.follower.progress, CH_STRANDED);
    }
    trial_close(&trial);
}

TEST(each_body_has_its_own_reach) {
    struct trial low = trial_open(steps, "jump=1.9", "");
    struct trial high = trial_open(steps, "jump=2", "");
    assert_int_equal(trial_walk(&low, AT(0, 6), AT(12, 2)), CH_NONE);
    assert_true(trial_walk(&high, AT(0, 6), AT(12, 2)) > 0);
    trial_close(&low);
    trial_close(&high);
}

TEST(low_ceilings_and_exact_fits_are_passed) {
    struct trial tunnel = trial_open("########\n........\n........\n###^####\n", "", "");
    struct trial shaft = trial_open("......\n......\n###.##\n###.##\n......\n......\n######\n",
                                    "width=1 height=2 jump=4", "");
    struct trial includes =
        trial_open(".......\n.......\n####...\n.......\n.......\n#######\n", "", "");
    assert_true(trial_walk(&tunnel, AT(0, 2), AT(7, 2)) > 0);
    assert_true(trial_walk(&shaft, AT(0, 1), AT(0, 5)) > 0);
    assert_true(trial_walk(&shaft, AT(0, 5), AT(0, 1)) > 0);
    assert_true(trial_walk(&includes, AT(0, 4), AT(0, 1)) > 0);
    trial_close(&tunnel);
    trial_close(&shaft);
    trial_close(&includes);
}

TEST(a_beam_too_low_to_pass_cuts_a_ground_in_two) {
    const char *const map = "...#...\n...#...\n.......\n1111111\n";
    struct trial tall = trial_open(map, "height=1.5", "");
    struct trial small = trial_open(map, "height=1", "");
    assert_int_equal(tall.graph->grounds.count, 2);
    assert_int_equal(tall.graph->grounds.items[0].gid, 1);
    assert_int_equal(tall.graph->grounds.items[1].gid, 2);
    assert_int_equal(trial_walk(&tall, AT(0, 2), AT(6, 2)), CH_NONE);
    assert_between(trial_walk(&small, AT(0, 2), AT(6, 2)), 60, 61);
    trial_close(&tall);
    trial_close(&small);
}

TEST(a_target_in_mid_air_means_the_ground_below_it) {
    struct trial trial = trial_open(steps, "", "");
    struct chaser chaser = {.motion = trial_stand(&trial, 0, 6)};
    chase(&trial, &chaser, (ch_goal){.feet = ch_vec(7.5, 2.3)}, 200);
    assert_stands_at(&chaser, 7, 4);
    trial_close(&trial);
}

TEST(a_link_is_finished_before_a_new_goal_is_followed) {
    struct trial trial = trial_open(gap, "", "");
    struct chaser chaser = {.motion = trial_stand(&trial, 0, 4)};
    while (chaser.motion.feet.x < 7) {
        chase(&trial, &chaser, goal_at(15, 4), 1);
    }
    while (chaser.motion.footing == CH_IN_AIR) {
        chase(&trial, &chaser, goal_at(0, 4), 1);
    }
    assert_int_equal(ch_ground_at(&trial.graph->grounds, chaser.motion.feet),
                     trial_ground(&trial, 9, 4));
    chase(&trial, &chaser, goal_at(0, 4), 200);
    assert_stands_at(&chaser, 0, 4);
    trial_close(&trial);
}

TEST(a_body_knocked_at_any_moment_plans_again) {
    const char *const maps[] = {gap, ladder, steps};
    const ch_cell ends[][2] = {{{0, 4}, {15, 4}}, {{0, 9}, {9, 1}}, {{0, 6}, {12, 2}}};
    for (int index = 0; index < CH_COUNT(maps); index++) {
        struct trial trial = trial_open(maps[index], "", "");
        const ch_cell to = ends[index][1];
        for (int moment = 0; moment < 150; moment++) {
            struct chaser chaser = {.motion =
                                        trial_stand(&trial, ends[index][0].x, ends[index][0].y)};
            chase(&trial, &chaser, goal_at(to.x, to.y), moment);
            ch_knock(&chaser.motion, ch_vec(moment % 2 ? 9 : -9, -5), 12);
            chase(&trial, &chaser, goal_at(to.x, to.y), 500);
            assert_stands_at(&chaser, to.x, to.y);
        }
        trial_close(&trial);
    }
}

TEST(a_body_on_spikes_leaves_them_though_other_grounds_are_nearer) {
    const char *const map = "...........\n"
                            "...........\n"
                            ".#########.\n"
                            "..........#\n"
                            "..........#\n"
                            "#^^^^^^^^^#\n"
                            "...........\n"
                            "...........\n"
                            "###########\n";
    struct trial trial = trial_open(map, "", "");
    struct chaser chaser = {.motion = trial_stand(&trial, 6, 4)};
    chase(&trial, &chaser, goal_at(0, 4), 300);
    assert_stands_at(&chaser, 0, 4);
    trial_close(&trial);
}

TEST(a_body_with_only_a_heel_on_spikes_gets_off_them) {
    struct trial trial =
        trial_open("......\n......\n......\n^^^...\n......\n......\n######\n", "", "");
    struct chaser chaser = {.motion = ch_motion_at(trial.tiles, trial.body, ch_vec(3.2, 3))};
    assert_int_equal(chaser.motion.footing, CH_ON_SPIKES);
    chase(&trial, &chaser, goal_at(0, 5), 200);
    assert_stands_at(&chaser, 0, 5);
    trial_close(&trial);
}

TEST(the_route_to_draw_shrinks_link_by_link) {
    struct trial trial = trial_open(steps, "jump=2.5", "");
    struct chaser chaser = {.motion = trial_stand(&trial, 0, 6)};
    const int links_left[] = {0, 1, 2}; /* from each ground, top to bottom */
    for (int tick = 0; tick < 200; tick++) {
        int links[4];
        chase(&trial, &chaser, goal_at(12, 2), 1);
        const int count = ch_follower_route(&chaser.follower, trial.nav, links, 4);
        if (chaser.motion.footing == CH_ON_GROUND) {
            assert_int_equal(count,
                             links_left[ch_ground_at(&trial.graph->grounds, chaser.motion.feet)]);
        }
    }
    trial_close(&trial);
}

TEST(one_way_platforms_are_dropped_through) {
    struct trial trial = trial_open(".....\n.....\n=====\n.....\n.....\n#####\n", "", "");
    assert_non_null(trial_link(&trial, CH_LINK_FALL, AT(2, 1), AT(2, 4)));
    assert_true(trial_walk(&trial, AT(2, 1), AT(2, 4)) > 0);
    trial_close(&trial);
}

TEST(a_ladder_is_entered_from_its_top) {
    struct trial trial = trial_open(ladder, "", "links manual\nlink ladder from=0,1 to=0,9");
    assert_int_equal(trial.graph->link_count, 1);
    assert_true(trial_walk(&trial, AT(0, 1), AT(0, 9)) > 0);
    trial_close(&trial);
}

TEST(a_ladder_links_every_floor_that_it_touches) {
    struct trial trial = trial_open(ladder, "jump=0", "");
    const ch_cell floors[] = {{0, 1}, {6, 5}, {0, 9}};
    for (int from = 0; from < CH_COUNT(floors); from++) {
        for (int to = 0; to < CH_COUNT(floors); to++) {
            assert_true(from == to || trial_link(&trial, CH_LINK_LADDER, floors[from], floors[to]));
            assert_int_not_equal(trial_walk(&trial, floors[from], floors[to]), CH_NONE);
        }
    }
    trial_close(&trial);
}

TEST(a_climb_ends_whatever_the_speed_and_wherever_the_walk_began) {
    const char *const bodies[] = {"jump=0 speed=0.7", "jump=0 speed=50 climb_speed=50",
                                  "jump=0 speed=7.77 width=1"};
    for (int index = 0; index < CH_COUNT(bodies); index++) {
        struct trial trial = trial_open(ladder, bodies[index], "");
        for (int x = 0; x < 10; x++) {
            assert_true(trial_walk(&trial, AT(x, 9), AT(4, 1)) > 0);
        }
        trial_close(&trial);
    }
}

TEST(a_hanging_ladder_is_jumped_to_and_from) {
    struct trial trial =
        trial_open("#########\n....H....\n....H....\n....H..##\n....H....\n....H....\n"
                   "....H....\n.........\n.........\n#########\n",
                   "", "");
    assert_non_null(trial_link(&trial, CH_LINK_LADDER, AT(0, 8), AT(8, 2)));
    assert_true(trial_walk(&trial, AT(0, 8), AT(8, 2)) > 0);
    trial_close(&trial);
}

TEST(a_crowd_does_not_pile_up_on_a_ladder) {
    struct trial trial = trial_open(ladder, "jump=0", "");
    struct chaser crowd[10];
    for (int index = 0; index < CH_COUNT(crowd); index++) {
        crowd[index] = (struct chaser){.motion = trial_stand(&trial, index, index % 2 ? 9 : 1)};
    }
    for (int tick = 0; tick < 250; tick++) {
        for (int index = 0; index < CH_COUNT(crowd); index++) {
            chase(&trial, &crowd[index], goal_at(index, index % 2 ? 1 : 9), 1);
        }
    }
    for (int index = 0; index < CH_COUNT(crowd); index++) {
        assert_stands_at(&crowd[index], index, index % 2 ? 1 : 9);
    }
    trial_close(&trial);
}

TEST(a_dash_stops_at_the_brink) {
    struct trial trial = trial_open(gap, "dash=40", "");
    struct chaser chaser = {.motion = trial_stand(&trial, 0, 4)};
    for (int tick = 0; tick < 60; tick++) {
        ch_move(trial.tiles, trial.body, ch_run_on_ground(trial.nav, &chaser.motion, 15, true),
                &chaser.motion);
    }
    assert_stands_at(&chaser, 4, 4);
    trial_close(&trial);
}

/* Nobody is hurt by a fall here, so its whole cost is its time: 8 tiles take 0.57 s. */
TEST(a_deep_fall_costs_the_time_that_it_takes) {
    struct trial trial = trial_open(ladder, "", "");
    const ch_link *fall = trial_link(&trial, CH_LINK_FALL, AT(0, 1), AT(0, 9));
    require(fall);
    assert_between(fall->ticks, 33, 35);
    trial_close(&trial);
}

TEST(a_flanker_comes_from_the_far_side_without_passing_through) {
    struct trial trial =
        trial_open("................\n................\n................\n....########....\n"
                   "................\n................\n################\n",
                   "", "");
    struct chaser chaser = {.motion = trial_stand(&trial, 0, 5)};
    const ch_goal goal = {ch_feet_in(AT(8, 5)), .within = 2, .side = 1};
    for (int tick = 0; tick < 400; tick++) {
        chase(&trial, &chaser, goal, 1);
        assert_true(ch_vec_distance(chaser.motion.feet, goal.feet) > 1.5);
    }
    assert_int_equal(chaser.follower.progress, CH_ARRIVED);
    assert_true(chaser.motion.feet.x > goal.feet.x);
    trial_close(&trial);
}

TEST(a_retreat_crosses_links_and_ends_in_a_corner) {
    struct trial trial = trial_open(gap, "", "");
    struct chaser chaser = {.motion = trial_stand(&trial, 2, 4)};
    ch_vec2 refuge;
    int readings = 0;
    while (readings++ < 40 &&
           ch_find_retreat(trial.nav, chaser.motion.feet, ch_vec(0.5, 5), &refuge)) {
        chase(&trial, &chaser, (ch_goal){.feet = refuge}, 15);
    }
    assert_true(readings < 40);
    assert_true(chaser.motion.feet.x > 14.5);
    trial_close(&trial);
}
