/* A quick sample of the slow proofs, and the shipped levels. */
#include "core/random.h"
#include "core/text.h"
#include "host/built_in.h"
#include "platformer/nav/trials.h"

#include <string.h>

TEST(no_link_or_trip_fails_on_random_levels_with_random_bodies) {
    trial_prove_random(1, 60, TRIAL_ANY_BODY);
}

TEST(no_link_or_trip_fails_with_momentum) {
    trial_prove_random(1, 20, TRIAL_MOMENTUM);
}

TEST(no_link_or_trip_fails_among_slopes_and_devices) {
    trial_prove_random(1, 1, TRIAL_DEVICES);
    trial_prove_random(1, 2, TRIAL_EVERYTHING);
}

TEST(the_graph_joins_what_any_keys_can) {
    const struct coverage coverage = trial_coverage(1, 1, TRIAL_WALKER);
    assert_true(coverage.joinable > 30);
    assert_int_equal(coverage.joined, coverage.joinable);
}

TEST(every_shipped_level_is_proved_for_every_body) {
    int proved = 0;
    for (const ch_file *file = built_in_data; file->name; file++) {
        if (!ch_text_ends_with(file->name, ".level")) {
            continue;
        }
        struct test_source holder;
        ch_level *level =
            ch_level_load(path_name(file->name), test_source(&holder, "platformer", NULL, NULL));
        require(level);
        for (int body = 0; body < level->body_count; body++) {
            if (!level->bodies[body].flies) {
                ch_proof proof;
                require(!ch_level_prepare(level, body, NULL));
                ch_nav *nav = ch_nav_over(level->navs[body].graph);
                require(nav && ch_nav_prove(nav, 1, 300, &proof));
                ch_nav_free(nav);
                assert_int_equal(proof.links_failed + proof.trips_failed, 0);
                proved++;
            }
        }
        ch_level_free(level);
    }
    assert_true(proved >= 4);
}

TEST(the_proof_notices_a_link_that_does_not_land) {
    struct trial trial = trial_open(".......\n.......\n.......\n.......\n##^^^##\n", "", "");
    ch_body weaker = *trial.body;
    weaker.jump = 0.3;
    ch_body_prepare(&weaker, trial.level->gravity);
    ch_graph spoiled = *trial.graph;
    spoiled.body = &weaker;
    ch_proof proof;
    require(ch_nav_prove(&(ch_nav){.graph = &spoiled, .is_off = trial.nav->is_off}, 1, CH_MAX_TRIPS,
                         &proof));
    assert_int_equal(proof.links_failed, 2);
    assert_int_equal(proof.trips_failed, 2);
    trial_close(&trial);
}

/* Thirty ledges, one above the other, from each of which all the others can be reached. */
TEST(a_large_level_is_proved_by_a_sample_and_a_small_one_whole) {
    enum { LEDGES = 30, SAMPLE = 7 };
    ch_buffer map = {0};
    for (int ledge = 0; ledge < LEDGES; ledge++) {
        ch_buffer_print(&map, "..\n..\n%s\n", ledge + 1 < LEDGES ? "==" : "##");
    }
    struct trial trial = trial_open(map.bytes, "", "");
    ch_proof proof;
    require(ch_nav_prove(trial.nav, 1, SAMPLE, &proof));
    assert_int_equal(proof.trips, SAMPLE);
    require(ch_nav_prove(trial.nav, 1, CH_MAX_TRIPS, &proof));
    assert_int_equal(proof.trips, LEDGES * (LEDGES - 1));
    assert_int_equal(proof.trips_failed, 0);
    trial_close(&trial);
    ch_buffer_free(&map);
}

/* Two columns of ledges beside an open shaft. The last ledge is far above the floor. */
TEST(a_tall_map_of_many_grounds_keeps_its_way_down) {
    enum { HEIGHT = 2048, LAST_LEDGE = 1200 };
    ch_buffer map = {0};
    for (int y = 0; y < HEIGHT - 1; y++) {
        const bool has_ledges = y > 0 && y <= LAST_LEDGE && y % 3 == 0;
        ch_buffer_print(&map, "%s\n", has_ledges ? "==....==" : "........");
    }
    ch_buffer_print(&map, "########\n");
    struct trial trial = trial_open(map.bytes, "", "link fall from=7,2 to=4,2046\n");
    const ch_cell bottom = {4, HEIGHT - 2};
    assert_non_null(trial_link(&trial, CH_LINK_FALL, (ch_cell){7, 2}, bottom));
    assert_non_null(trial_link(&trial, CH_LINK_FALL, (ch_cell){7, LAST_LEDGE - 1}, bottom));
    assert_int_not_equal(trial_walk(&trial, (ch_cell){0, 2}, bottom), CH_NONE);
    trial_close(&trial);
    ch_buffer_free(&map);
}

/* Goals that jump about, in walls and in the air too, must leave a body standing still at last. */
TEST(a_follower_always_comes_to_rest) {
    for (uint64_t seed = 1; seed <= 150; seed++) {
        struct trial trial = trial_random(seed, seed % 2 ? TRIAL_ANY_BODY : TRIAL_WALKER);
        ch_random dice = ch_random_seeded(seed);
        const ch_place start = ch_place_of(trial.nav, ch_vec(12, 7));
        ch_motion motion = ch_motion_at(trial.tiles, trial.body, ch_place_feet(trial.nav, start));
        ch_follower follower = {0};
        ch_goal goal = {0};
        for (int tick = 0; tick < 300 || follower.progress == CH_UNDER_WAY; tick++) {
            if (tick < 300 && tick % 37 == 0) {
                goal.feet.x = ch_random_between(&dice, 0, 24);
                goal.feet.y = ch_random_between(&dice, 0, 14);
                goal.side = ch_random_below(&dice, 3) - 1;
            }
            ch_move(trial.tiles, trial.body, ch_nav_steer(trial.nav, &follower, &motion, goal),
                    &motion);
            assert_int_not_equal(motion.footing, CH_ON_SPIKES);
            assert_true(tick < 20000);
        }
        assert_near(ch_nav_steer(trial.nav, &follower, &motion, goal).run, 0, 0);
        trial_close(&trial);
    }
}
