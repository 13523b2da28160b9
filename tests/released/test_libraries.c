/* The libraries read from released files what is written in them. */
#include "support/testing.h"

#include "host/files.h"
#include "pitch/sim/match.h"

#include <choreo/midnight.h>
#include <choreo/platformer.h>

#define FOLDER CHOREO_SOURCE_DIR "/tests/released/format-1/"

static const double exact = 1e-9;

static struct files files;
static ch_source source;

/* With no scene's data behind them, the files have only each other. */
static void open_files(void) {
    files = (struct files){.scene = "none", .stream = stderr};
    source = files_source(&files);
}

static void close_files(void) {
    files_close(&files);
}

FIXTURE(open_files, close_files)

TEST(a_realm_keeps_its_terrain_and_its_present_connections) {
    ch_realm *realm = ch_realm_load(FOLDER "marches.realm", &source);
    require(realm);
    const ch_cell_view mountain = ch_realm_view_cell(realm, (ch_cell){9, 4});
    const ch_cell_view forest = ch_realm_view_cell(realm, (ch_cell){2, 3});
    const ch_cell_view waste = ch_realm_view_cell(realm, (ch_cell){0, 0});
    assert_true(mountain.terrain == CH_MOUNTAIN && !mountain.passable);
    assert_true(forest.terrain == CH_FOREST && forest.passable && forest.cost == 2);
    assert_true(waste.terrain == CH_FROZEN_WASTE && waste.passable && waste.cost == 6);
    const ch_waypoint_view road = ch_realm_view_waypoint(realm, 1);
    assert_true(road.id == 2 && road.next[0] == 4 && road.next[1] == 4);
    assert_string_equal(ch_realm_view_waypoint(realm, 3).name, "\xC3\x86sgarth");
    ch_realm_free(realm);
}

TEST(a_match_keeps_its_numbers) {
    ch_match *match = ch_match_load(FOLDER "cup.match", &source);
    require(match);
    assert_int_equal(ch_match_length(match), 60 * CH_TICKS_PER_SECOND);
    assert_near(match->rules.run.stamina, 20, exact);
    assert_near(match->rules.run.tired, 3.5, exact);
    assert_near(match->rules.dribble.daring, 0.5, exact);
    assert_near(match->rules.pass.through, 60, exact);
    assert_near(match->rules.tackle.foul, 0.1, exact);
    assert_near(match->rules.slide.foul, 0.45, exact);
    assert_near(match->rules.keeper.smother, 0.75, exact);
    ch_match_free(match);
}

static ch_device device_at(const ch_tile_map *map, ch_device_kind kind, int x, int y) {
    for (int index = 0; index < map->device_count; index++) {
        const ch_device device = map->devices[index];
        if (device.kind == kind && device.position.x == x && device.position.y == y) {
            return device;
        }
    }
    require(false);
}

TEST(a_level_keeps_its_slopes_and_devices) {
    ch_level *level = ch_level_load(FOLDER "mill.level", &source);
    require(level);
    const ch_tile_map map = ch_level_tile_map(level);
    require(map.width == 32 && map.height == 16 && map.device_count == 5);
    assert_int_equal(map.cells[13 * map.width + 9], CH_TILE_RISE);
    assert_int_equal(map.cells[13 * map.width + 14], CH_TILE_FALL);
    assert_near(device_at(&map, CH_SPRING, 20, 14).height, 10.5, exact);
    const ch_device lift = device_at(&map, CH_LIFT, 16, 14);
    assert_true(lift.to.x == 16 && lift.to.y == 4 && lift.width == 2);
    assert_near(lift.speed, 4, exact);
    assert_near(lift.wait, 0.5, exact);
    const ch_device door = device_at(&map, CH_DOOR, 7, 4);
    assert_near(door.height, 2, exact);
    assert_int_equal(device_at(&map, CH_SWITCH, 28, 4).door, door.door);
    const ch_device teleport = device_at(&map, CH_TELEPORT, 3, 4);
    assert_true(teleport.to.x == 1 && teleport.to.y == 10 && teleport.both);
    ch_level_free(level);
}

static const ch_actor_traits *traits_of(const ch_orders *orders, const char *name) {
    const ch_actor_traits *traits = ch_orders_traits(orders, ch_orders_find_actor(orders, name));
    require(traits);
    return traits;
}

/* The next order whose charge ends. */
static const ch_atomic *next_act(const ch_orders *orders, ch_mind *mind, ch_senses senses) {
    for (int tick = 0; tick < 10 * CH_TICKS_PER_SECOND; tick++) {
        const ch_intent intent = ch_mind_step(orders, mind, &senses);
        if (intent.events & CH_MIND_ACTED) {
            return intent.atomic;
        }
    }
    require(false);
}

static ch_mind mind_of(const ch_orders *orders, const char *name) {
    return ch_mind_start(orders, ch_orders_find_actor(orders, name), 1);
}

static ch_orders *load_menagerie(void) {
    ch_orders *orders = ch_orders_load(FOLDER "menagerie.orders", &source);
    require(orders);
    return orders;
}

TEST(an_actor_keeps_what_it_takes_from_another) {
    ch_orders *orders = load_menagerie();
    assert_string_equal(traits_of(orders, "chick")->body, "tiny");
    assert_near(traits_of(orders, "chick")->touch, 1, exact);
    assert_near(traits_of(orders, "chick")->stomp, 1, exact);
    assert_string_equal(traits_of(orders, "hermit")->sprite, "archer");
    assert_near(traits_of(orders, "hermit")->health, 9, exact);
    ch_orders_free(orders);
}

TEST(a_routine_keeps_its_once_and_its_sequence) {
    ch_orders *orders = load_menagerie();
    const ch_senses alone = {0};
    ch_mind asp = mind_of(orders, "asp");
    const ch_atomic *lay = next_act(orders, &asp, alone);
    assert_true(lay->does == CH_SUMMON && lay->limit == 2 && lay->interruptible);
    assert_int_equal(lay->actor, ch_orders_find_actor(orders, "chick"));
    assert_near(lay->cooldown, 1, exact);
    assert_int_equal(next_act(orders, &asp, alone)->does, CH_HIDE);
    assert_int_equal(next_act(orders, &asp, alone)->does, CH_WAIT);
    assert_int_equal(next_act(orders, &asp, alone)->does, CH_HIDE);
    ch_mind lamb = mind_of(orders, "lamb");
    ch_mind chick = mind_of(orders, "chick");
    assert_int_equal(ch_mind_step(orders, &lamb, &alone).movement, CH_MARCH);
    assert_int_equal(ch_mind_step(orders, &chick, &alone).movement, CH_PACE);
    ch_orders_free(orders);
}

static const ch_atomic *first_act_of_thurifer(const ch_orders *orders, ch_senses senses) {
    ch_mind mind = mind_of(orders, "thurifer");
    senses.sees_target = true;
    senses.clear_shot = true;
    senses.distance = 3;
    return next_act(orders, &mind, senses);
}

TEST(rules_keep_their_conditions_and_shots_their_shapes) {
    ch_orders *orders = load_menagerie();
    const ch_atomic *hop = first_act_of_thurifer(orders, (ch_senses){.target_above = true});
    assert_int_equal(hop->does, CH_JUMP);
    assert_near(hop->height, 2, exact);
    const ch_atomic *peal = first_act_of_thurifer(orders, (ch_senses){.target_facing = true});
    assert_true(peal->count == 3 && !peal->is_aimed);
    assert_near(peal->spread, 50, exact);
    assert_near(peal->angle, 25, exact);
    const ch_senses below = {.target_facing = true, .target_below = true};
    assert_near(first_act_of_thurifer(orders, below)->arc, 3, exact);
    ch_orders_free(orders);
}

TEST(another_game_keeps_its_own_words) {
    ch_orders *orders = ch_orders_load(FOLDER "imp.orders", &source);
    require(orders);
    ch_mind imp = mind_of(orders, "imp");
    const ch_senses wet = {.sees_target = true,
                           .own_conditions = ch_orders_condition(orders, "wet")};
    const ch_atomic *escape = next_act(orders, &imp, wet);
    assert_int_equal(escape->does, CH_OWN_DEED);
    assert_string_equal(escape->deed, "blink");
    assert_string_equal(ch_atomic_value(escape, "animation"), "puff");
    ch_orders_free(orders);
}
