/* <choreo/nav.h>, used as a game would use it. */
#include "platformer/movers/movers.h"

#include <limits.h>
#include <math.h>
#include <string.h>

enum { WIDTH = 24, HEIGHT = 10 };

static uint8_t cells[HEIGHT][WIDTH];
static const ch_tile_map map = {WIDTH, HEIGHT, .cells = &cells[0][0]};
static const ch_physique hero = {0.75,        1.5,           .speed = 7,
                                 .jump = 3.2, .gravity = 50, .acceleration = 25};
static const ch_vec2 west = {2.5, 9};
static const ch_vec2 east = {16.5, 9};
static const ch_vec2 tower = {22.5, 3};

/* A floor with a pit of spikes, and a tower that is too high. */
static void draw_map(void) {
    memset(cells, CH_TILE_EMPTY, sizeof cells);
    memset(cells[HEIGHT - 1], CH_TILE_SOLID, WIDTH);
    memset(&cells[HEIGHT - 1][8], CH_TILE_SPIKES, 3);
    for (int y = 3; y < HEIGHT; y++) {
        memset(&cells[y][21], CH_TILE_SOLID, 3);
    }
}

FIXTURE(draw_map, NULL)

static ch_nav *built(ch_nav *nav) {
    require(nav);
    assert_int_equal(ch_nav_build(nav, INT_MAX), CH_NAV_READY);
    assert_string_equal(ch_nav_error(nav), "");
    return nav;
}

static ch_follower travel(ch_nav *nav, ch_motion *motion, ch_vec2 goal) {
    ch_follower follower = {0};
    for (int tick = 0; tick < 2000 && follower.progress == CH_UNDER_WAY; tick++) {
        ch_nav_move(nav, motion, ch_nav_steer(nav, &follower, motion, (ch_goal){.feet = goal}));
    }
    return follower;
}

static ch_progress trip(ch_nav *nav, ch_vec2 from, ch_vec2 to) {
    ch_motion motion;
    ch_nav_place(nav, &motion, from);
    return travel(nav, &motion, to).progress;
}

static void assert_crosses_the_pit(const struct game_kind *game) {
    const ch_mover mover = game->open(&map);
    ch_nav *nav = built(ch_nav_create(&map, &mover));
    bool crosses = false;
    for (int index = 0; index < ch_nav_link_count(nav); index++) {
        const ch_nav_link link = ch_nav_link_at(nav, index);
        crosses |= link.from == ch_nav_ground_under(nav, west) &&
                   link.to == ch_nav_ground_under(nav, east);
    }
    assert_true(crosses);
    ch_nav_free(nav);
}

TEST(a_jump_is_found_with_a_wind_up_and_with_no_open_sky_to_measure_it_under) {
    assert_crosses_the_pit(&sluggish_game);
    memset(cells, CH_TILE_SOLID, (HEIGHT - 4) * sizeof cells[0]);
    cells[HEIGHT - 1][10] = CH_TILE_SOLID;
    assert_crosses_the_pit(&pixel_game);
}

TEST(grounds_and_links_are_listed_with_their_key_presses) {
    ch_nav *nav = built(ch_nav_create_for(&map, &hero));
    assert_int_equal(ch_nav_ground_count(nav), 3);
    const ch_nav_ground ground = ch_nav_ground_at(nav, ch_nav_ground_under(nav, (ch_vec2){15, 2}));
    assert_true(ground.left.x == 11 && ground.right.x == 21 && ground.left.y == 9);
    assert_int_equal(ch_nav_ground_under(nav, (ch_vec2){9.5, 2}), -1);
    assert_true(ch_nav_link_count(nav) >= 3);
    for (int index = 0; index < ch_nav_link_count(nav); index++) {
        const ch_nav_link link = ch_nav_link_at(nav, index);
        ch_controls keys[200];
        ch_motion motion;
        assert_int_equal(ch_nav_trace(nav, index, keys, NULL, 200), link.ticks);
        ch_nav_place(nav, &motion, link.run_up);
        for (int tick = 0; tick < link.ticks; tick++) {
            ch_nav_move(nav, &motion, keys[tick]);
        }
        assert_true(motion.footing == CH_ON_GROUND && motion.feet.x == link.landing.x);
        assert_int_equal(ch_nav_ground_under(nav, motion.feet), link.to);
    }
    ch_proof proof;
    require(ch_nav_prove(nav, 1, 100, &proof));
    assert_true(proof.trips == 4 && proof.trips_failed == 0 && proof.links_failed == 0);
    ch_nav_free(nav);
}

TEST(links_are_switched_off_and_on) {
    ch_nav *nav = built(ch_nav_create_for(&map, &hero));
    for (int turn = 0; turn < 3; turn++) {
        for (int link = 0; link < ch_nav_link_count(nav); link++) {
            ch_nav_switch_link(nav, link, turn != 1);
        }
        assert_int_equal(ch_nav_link_at(nav, 0).is_on, turn != 1);
        assert_int_equal(trip(nav, west, east), turn != 1 ? CH_ARRIVED : CH_STRANDED);
    }
    ch_nav_free(nav);
}

TEST(a_link_of_ones_own_is_walked_to_and_survives_a_rebuild) {
    ch_nav *nav = built(ch_nav_create_for(&map, &hero));
    assert_int_equal(trip(nav, west, tower), CH_STRANDED);
    assert_int_equal(ch_nav_add_link(nav, (ch_vec2){9.5, 9}, tower, 30), -1);
    assert_int_not_equal(ch_nav_add_link(nav, east, (ch_vec2){21.5, 3}, 30), -1);
    for (int build = 0; build < 2; build++) {
        ch_motion motion;
        ch_nav_place(nav, &motion, west);
        const ch_follower follower = travel(nav, &motion, tower);
        const ch_nav_link hook = ch_nav_link_at(nav, follower.link);
        assert_true(follower.progress == CH_AT_OWN_LINK && hook.kind == CH_LINK_OWN &&
                    motion.feet.x == east.x);
        assert_int_equal(trip(nav, hook.landing, tower), CH_ARRIVED);
        ch_nav_rebuild(nav, &map);
        built(nav);
    }
    ch_nav_free(nav);
}

TEST(the_last_graph_serves_until_a_rebuild_is_ready_or_if_it_is_cancelled) {
    ch_nav *nav = built(ch_nav_create_for(&map, &hero));
    memset(&cells[6][18], CH_TILE_ONE_WAY, 3);
    ch_nav_rebuild(nav, &map);
    assert_int_equal(ch_nav_build(nav, 1), CH_NAV_BUILDING);
    ch_nav_cancel(nav);
    assert_int_equal(ch_nav_build(nav, 1), CH_NAV_READY);
    ch_nav_rebuild(nav, &map);
    while (ch_nav_build(nav, 1) == CH_NAV_BUILDING) {
        assert_int_equal(ch_nav_ground_count(nav), 3);
    }
    assert_int_equal(trip(nav, west, tower), CH_ARRIVED);
    ch_nav_free(nav);
}

TEST(one_who_is_in_mid_jump_when_the_graph_changes_lands_all_the_same) {
    ch_nav *nav = built(ch_nav_create_for(&map, &hero));
    ch_motion motion;
    ch_follower follower = {0};
    ch_nav_place(nav, &motion, west);
    for (int tick = 0; tick < 600; tick++) {
        const bool was_before_pit = motion.feet.x < 8.5;
        ch_nav_move(nav, &motion, ch_nav_steer(nav, &follower, &motion, (ch_goal){.feet = east}));
        if (was_before_pit && motion.feet.x >= 8.5) {
            memset(&cells[2][0], CH_TILE_ONE_WAY, 3);
            ch_nav_rebuild(nav, &map);
            built(nav);
        }
    }
    assert_true(follower.progress == CH_ARRIVED && follower.links_landed == 1);
    ch_nav_free(nav);
}

TEST(a_build_in_slices_finds_the_same_links) {
    const ch_mover mover = pixel_game.open(&map);
    ch_nav *whole = built(ch_nav_create(&map, &mover));
    ch_nav *sliced = ch_nav_create(&map, &mover);
    int slices = 0;
    for (; ch_nav_build(sliced, 50) == CH_NAV_BUILDING; slices++) {
        assert_int_equal(ch_nav_link_count(sliced), 0);
    }
    assert_true(slices >= 3);
    assert_int_equal(ch_nav_link_count(sliced), ch_nav_link_count(whole));
    for (int link = 0; link < ch_nav_link_count(whole); link++) {
        assert_near(ch_nav_link_at(sliced, link).landing.x, ch_nav_link_at(whole, link).landing.x,
                    0);
    }
    ch_nav_free(whole);
    ch_nav_free(sliced);
}

/* Another game's step, which is here a second ch_nav's. */
static void place_by(void *context, void *state, ch_vec2 feet) {
    ch_nav_place(context, state, feet);
}

static void step_by(void *context, void *state, ch_controls controls, ch_moment moment) {
    ch_nav_set_moment(context, moment);
    ch_nav_move(context, state, controls);
}

static ch_motion look_by(void *context, const void *state) {
    (void)context;
    return *(const ch_motion *)state;
}

TEST(a_callers_step_may_have_devices_too) {
    const ch_device ways_up[] = {{CH_SPRING, {19, 8}, .height = 7},
                                 {CH_TELEPORT, {19, 8}, .to = {22, 2}},
                                 {CH_LIFT, {18, 8}, {18, 2}, .width = 3, .speed = 3, .wait = 1}};
    for (int way = 0; way < CH_COUNT(ways_up); way++) {
        const ch_device devices[] = {ways_up[way], {CH_DOOR, {4, 8}, .height = 9}};
        const ch_tile_map furnished = {WIDTH, HEIGHT, map.cells, devices, CH_COUNT(devices)};
        ch_nav *game = built(ch_nav_create_for(&furnished, &hero));
        ch_nav *nav =
            built(ch_nav_create(&furnished, &(ch_mover){0.75, 1.5, sizeof(ch_motion), game,
                                                        place_by, step_by, look_by}));
        for (uint64_t open_doors = 0; open_doors <= 1; open_doors++) {
            ch_motion motion;
            ch_follower follower = {0};
            ch_nav_place(nav, &motion, west);
            for (int tick = 0; tick < 1500 && follower.progress == CH_UNDER_WAY; tick++) {
                ch_nav_set_moment(nav, (ch_moment){tick, open_doors});
                ch_nav_move(nav, &motion,
                            ch_nav_steer(nav, &follower, &motion, (ch_goal){.feet = tower}));
            }

            assert_int_equal(follower.progress, open_doors ? CH_ARRIVED : CH_STRANDED);
        }
        ch_proof proof;
        require(ch_nav_prove(nav, 1, 100, &proof));
        assert_int_equal(proof.links_failed + proof.trips_failed, 0);
        ch_nav_free(nav);
        ch_nav_free(game);
    }
}

static void assert_fails(ch_nav *nav, const char *cause) {
    require(nav);
    assert_int_equal(ch_nav_build(nav, INT_MAX), CH_NAV_FAILED);
    assert_contains(ch_nav_error(nav), cause);
    ch_follower follower = {0};
    assert_near(ch_nav_steer(nav, &follower, &(ch_motion){0}, (ch_goal){.feet = east}).run, 0, 0);
    assert_int_equal(follower.progress, CH_STRANDED);
    ch_nav_free(nav);
}

static ch_motion look_lost_over_the_pit(void *context, const void *state) {
    ch_motion motion = pixel_game.open(&map).look(context, state);
    motion.feet.y = fabs(motion.feet.x - 9.5) < 0.5 ? NAN : motion.feet.y;
    return motion;
}

static ch_motion look_in_seconds(void *context, const void *state) {
    ch_motion motion = pixel_game.open(&map).look(context, state);
    motion.velocity.x *= CH_TICKS_PER_SECOND;
    return motion;
}

static ch_motion look_never_landing(void *context, const void *state) {
    return (ch_motion){.feet = pixel_game.open(&map).look(context, state).feet};
}

static void stand_still(void *context, void *state, ch_controls controls, ch_moment moment) {
    (void)context;
    (void)state;
    (void)controls;
    (void)moment;
}

TEST(a_broken_step_is_an_error_with_its_cause) {
    ch_mover mover = pixel_game.open(&map);
    mover.look = look_lost_over_the_pit;
    assert_fails(ch_nav_create(&map, &mover), "not a number");
    mover.look = look_in_seconds;
    assert_fails(ch_nav_create(&map, &mover), "tiles a tick");
    mover.look = look_never_landing;
    assert_fails(ch_nav_create(&map, &mover), "stands on none");
    mover = pixel_game.open(&map);
    mover.step = stand_still;
    assert_fails(ch_nav_create(&map, &mover), "does not move");
    mover.step = NULL;
    assert_fails(ch_nav_create(&map, &mover), "three functions");
}

TEST(a_broken_map_or_body_is_an_error_with_its_cause) {
    const ch_device lift = {CH_LIFT, {12, 8}, {20, 8}, .width = 3, .speed = 3};
    assert_fails(ch_nav_create_for(&(ch_tile_map){WIDTH, HEIGHT, map.cells, &lift, 1}, &hero),
                 "device 0: the lift runs through a wall at 21,8");
    assert_fails(ch_nav_create_for(&(ch_tile_map){0}, &hero), "a map needs its cells");
    assert_fails(ch_nav_create_for(&map, &(ch_physique){.width = 12, .height = 24}), "in tiles");
    cells[4][5] = 77;
    assert_fails(ch_nav_create_for(&map, &hero), "the cell at 5,4 holds 77");
}
