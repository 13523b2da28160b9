/* The public functions forgive a slip: an index that names nothing, a stray enum, a number that is
   none, a file that was left behind. Only the public headers are used here. */
#include "support/testing.h"

#include <choreo/flight.h>
#include <choreo/midnight.h>
#include <choreo/pitch.h>
#include <choreo/platformer.h>
#include <choreo/routes.h>

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { STRAYS = 4, TICKS = 120 };

static const ch_vec2 odd_points[] = {{NAN, NAN}, {INFINITY, 1}, {1, -INFINITY}, {1e300, -1e300}};
static struct test_source holder;

/* One of the indices that are outside 0 to count - 1. */
static int stray(int which, int count) {
    const int strays[STRAYS] = {-1, count, INT_MAX, INT_MIN};
    return strays[which];
}

TEST(a_war_has_nobody_at_a_stray_index) {
    ch_realm *realm = ch_realm_load("invasion.realm", test_source(&holder, "midnight", NULL, NULL));
    ch_war *war = realm ? ch_war_create(realm, 1) : NULL;
    require(war);
    for (int which = 0; which < STRAYS; which++) {
        const int regiment = stray(which, ch_realm_regiment_count(realm));
        const int lord = stray(which, ch_realm_lord_count(realm));
        assert_int_equal(ch_war_regiment(war, regiment).men, 0);
        assert_int_equal(ch_war_next_step(war, regiment).cost, 0);
        assert_string_equal(
            ch_war_stronghold(war, stray(which, ch_realm_stronghold_count(realm))).name, "");
        assert_false(ch_war_lord(war, lord).alive);
        assert_false(ch_war_place_lord(war, lord, ch_war_lord(war, 0).cell));
        assert_false(ch_war_place_lord(war, 0, (ch_cell){stray(which, 64), stray(which, 64)}));
    }
    ch_war_free(war);
    ch_realm_free(realm);
}

static bool is_on_pitch(ch_vec2 point) {
    return point.x >= 60 && point.x <= 610 && point.y >= 110 && point.y <= 790;
}

TEST(a_match_takes_stray_numbers) {
    static const char *const names[] = {"derby.match", "demo-4-two-teams.match"};
    for (int turn = 0; turn < CH_COUNT(names) * STRAYS; turn++) {
        const int which = turn % STRAYS;
        ch_match *match =
            ch_match_load(names[turn / STRAYS], test_source(&holder, "pitch", NULL, NULL));
        ch_match_state *state = match ? malloc(ch_match_state_size(match)) : NULL;
        require(state);
        const int tactic = stray(which, ch_match_tactic_count(match));
        assert_null(ch_match_tactic(match, tactic));
        for (int sampling = -1; sampling <= CH_SAMPLING_BILINEAR + 1; sampling++) {
            assert_true(is_on_pitch(ch_tactic_target(
                ch_match_tactic(match, 0), stray(which, CH_TEAM_PLAYERS), odd_points[which],
                (ch_end)stray(which, 2), (ch_sampling)sampling)));
        }
        const ch_match_input input = {.teams = {{true, {INT8_MAX, INT8_MIN, true}, true, tactic}},
                                      .change_sampling = true,
                                      .sampling = (ch_sampling)stray(which, 3),
                                      .place_ball = true,
                                      .ball = odd_points[which]};
        ch_match_start(match, state, 1);
        for (int tick = 0; tick < TICKS; tick++) {
            ch_match_step(match, state, &input);
        }
        assert_true(is_on_pitch(ch_match_look(state).ball));
        free(state);
        ch_match_free(match);
    }
}

static void assert_does_nothing(const ch_orders *orders, ch_mind mind) {
    const ch_senses senses = {.sees_target = true, .clear_shot = true, .distance = 1};
    for (int tick = 0; tick < TICKS; tick++) {
        const ch_intent intent = ch_mind_step(orders, &mind, &senses);
        assert_true(intent.movement == CH_HOLD && intent.events == 0 && intent.atomic == NULL);
    }
}

TEST(a_mind_of_an_unknown_actor_does_nothing) {
    ch_orders *orders =
        ch_orders_load("angels.orders", test_source(&holder, "platformer", NULL, NULL));
    require(orders);
    for (int which = 0; which < STRAYS; which++) {
        const int index = stray(which, 1000);
        assert_null(ch_orders_traits(orders, index));
        assert_does_nothing(orders, ch_mind_start(orders, index, 1));
        ch_mind stale = ch_mind_start(orders, 0, 1);
        stale.action.phase = CH_CHARGING;
        stale.atomic = index;
        assert_does_nothing(orders, stale);
    }
    assert_null(ch_orders_traits(orders, ch_orders_find_actor(orders, "prototype") + 1));
    ch_orders_free(orders);
}

TEST(a_world_has_nobody_at_a_stray_index) {
    const ch_source *source = test_source(&holder, "platformer", NULL, NULL);
    ch_level *level = ch_level_load("arena.level", source);
    require(level);
    assert_null(ch_world_scratch_create(level));
    require(ch_level_prepare_cast(level, source));
    ch_world *world = malloc(ch_world_size(level));
    ch_world_scratch *scratch = ch_world_scratch_create(level);
    require(world && scratch);
    ch_world_start(level, world, 1);
    for (int which = 0; which < STRAYS; which++) {
        const ch_world_input input = {{{(ch_pilot)stray(which, 4), .run = INT8_MIN}},
                                      (ch_stage)stray(which, 6)};
        ch_world_step(level, world, scratch, &input);
        const ch_actor_view actor =
            ch_world_actor(level, world, stray(which, ch_world_actor_count(level)));
        assert_false(actor.alive);
        assert_string_equal(actor.id, "");
    }
    ch_world_scratch_free(scratch);
    free(world);
    ch_level_free(level);
}

TEST(a_mesh_has_no_side_at_a_stray_index_and_no_flight_to_nowhere) {
    const uint8_t blocked[] = {0, 0, 0, 0, 1, 0, 0, 0, 0};
    assert_null(ch_flight_mesh_build(&(ch_flight_grid){3, 3, NULL}, (ch_vec2){0}));
    ch_flight_mesh *mesh = ch_flight_mesh_build(&(ch_flight_grid){3, 3, blocked}, (ch_vec2){0});
    ch_flight_scratch *scratch = mesh ? ch_flight_scratch_create(mesh) : NULL;
    require(scratch);
    for (int which = 0; which < STRAYS; which++) {
        const int polygon = stray(which, ch_flight_polygon_count(mesh));
        const int side = stray(which, ch_flight_side_count(mesh, 0));
        assert_int_equal(ch_flight_side_count(mesh, polygon), 0);
        assert_int_equal(ch_flight_side_at(mesh, polygon, 0).neighbour, -1);
        assert_int_equal(ch_flight_side_at(mesh, 0, side).neighbour, -1);
        ch_vec2 point = odd_points[which];
        assert_int_equal(
            ch_flight_find(scratch, point, (ch_vec2){0.5, 0.5}, CH_FLIGHT_EXACT).point_count, 0);
        assert_true(ch_flight_snap(mesh, &point) ? point.x >= 0 && point.x <= 3 : isnan(point.x));
    }
    ch_flight_scratch_free(scratch);
    ch_flight_mesh_free(mesh);
}

TEST(there_is_no_route_from_or_to_a_stray_place) {
    const ch_route_link link = {{0, 1}, {1, 2}, 1};
    ch_routes *routes = ch_routes_create(2, &link, 1, 1);
    void *search = routes ? malloc(ch_routes_search_size(routes)) : NULL;
    require(search);
    for (int which = 0; which < STRAYS; which++) {
        const ch_place lost = {stray(which, 2), 0};
        int taken[2];
        assert_null(ch_routes_create(2, &(ch_route_link){lost, link.to, 1}, 1, 1));
        assert_false(ch_routes_find(routes, search, lost, link.to, taken, 2).found);
        assert_false(ch_routes_find(routes, search, link.from, lost, taken, 2).found);
        assert_true(ch_routes_find(routes, search, link.from, link.to, NULL, -which).found);
        ch_routes_spread(routes, search, lost, stray(which, 2));
        assert_false(ch_routes_from(routes, search, link.from).found);
        ch_routes_spread(routes, search, link.to, 0);
        assert_false(ch_routes_from(routes, search, lost).found);
    }
    free(search);
    ch_routes_free(routes);
}

TEST(a_diagnostic_with_stray_numbers_is_still_written) {
    for (int which = 0; which < STRAYS; which++) {
        char text[256];
        const ch_diagnostic diagnostic = {
            (ch_severity)stray(which, 3), "a", 1, stray(which, 9), "why", "line"};
        ch_diagnostic_format(&diagnostic, NULL, 0);
        ch_diagnostic_format(&diagnostic, text, sizeof text);
        assert_contains(text, "why");
    }
}

/* ---- Files that were left behind ---- */

static const ch_source *only(const char *name, const char *text) {
    holder = (struct test_source){.files = {test_file(name, text)},
                                  .memory = {holder.files, .file_count = 1}};
    holder.source = ch_memory_source(&holder.memory);
    return &holder.source;
}

static uint64_t hash_of_level(const ch_source *source) {
    ch_level *level = ch_level_load("a.level", source);
    require(level && ch_level_prepare_cast(level, source));
    ch_world *world = malloc(ch_world_size(level));
    ch_world_scratch *scratch = ch_world_scratch_create(level);
    require(world && scratch);
    ch_world_start(level, world, 1);
    for (int tick = 0; tick < TICKS; tick++) {
        ch_world_step(level, world, scratch, &(ch_world_input){0});
    }
    const uint64_t hash = ch_world_hash(level, world);
    ch_world_scratch_free(scratch);
    free(world);
    ch_level_free(level);
    return hash;
}

TEST(a_level_needs_no_angels_orders_but_takes_the_callers) {
    const char *text =
        "level \"A\"\nmap\n........\n........\n########\nend\nspawn archer position=6,1\n";
    const uint64_t usual = hash_of_level(test_source(&holder, "platformer", "a.level", text));
    assert_true(hash_of_level(only("a.level", text)) == usual);
    assert_string_equal(holder.memory.messages, "");
    holder.files[holder.memory.file_count++] =
        test_file("angels.orders", "orders \"Mine\"\nbody walker\nactor archer\n");
    assert_true(hash_of_level(&holder.source) != usual);
}

TEST(what_the_program_would_load_says_what_the_library_lacks) {
    assert_null(ch_orders_load("a", only("a", "orders \"A\"\nactor brute combat=charging\n")));
    assert_contains(holder.memory.messages, "add the line: use \"angels.orders\"");
    ch_orders *orders = ch_orders_load(
        "a", only("a", "orders \"A\"\nuse \"angels.orders\"\nactor brute combat=charging\n"));
    assert_non_null(orders);
    ch_orders_free(orders);
    assert_null(ch_orders_load("a", only("a", "orders \"A\"\nactor brute combat=sulking\n")));
    assert_null(strstr(holder.memory.messages, "angels.orders"));
    assert_null(ch_level_load("a.tmx", only("a.tmx", "<map></map>")));
    assert_contains(holder.memory.messages, "choreo convert");
    assert_null(ch_match_load(
        "a", only("a", "match \"A\"\nteam home tactic=4-4-2\nteam away tactic=4-4-2\n")));
    assert_contains(holder.memory.messages, "cannot read \"4-4-2\"");
}
