/* Nobody gets stuck: whole fights on seeded random levels. CHOREO_LEVELS asks for more of them. */
#include "platformer/nav/trials.h"
#include "platformer/world/scenario.h"

#include <stdlib.h>

enum { LEVELS = 40, ANGELS = 7, PATIENCE_TICKS = 45 * CH_TICKS_PER_SECOND };

static int level_count(void) {
    const char *asked = getenv("CHOREO_LEVELS");
    return asked != NULL ? (int)strtol(asked, NULL, 10) : LEVELS;
}

static ch_cell random_position(const struct trial *trial, ch_random *random) {
    const ch_grounds *grounds = &trial->graph->grounds;
    const ch_ground *ground = NULL;
    do {
        ground = &grounds->items[ch_random_below(random, grounds->count)];
    } while (ground->profile || ground->lift != 0 || ground->needs_open != 0);
    return (ch_cell){ground->left + ch_random_below(random, ground->right - ground->left),
                     ground->y - 1};
}

/* One random map with a player and angels of these kinds on it, and an exit if asked for. */
static struct scenario random_stage(int seed, enum trial_kind kind, const char *const *kinds,
                                    const char *records, bool exit) {
    struct trial trial = trial_random((uint64_t)seed, kind);
    ch_random random = ch_random_seeded((uint64_t)seed);
    ch_buffer text = {0};
    ch_cell position = random_position(&trial, &random);
    ch_buffer_print(&text, "\n%s\nplayer position=%d,%d health=1000\n", records, position.x,
                    position.y);
    for (int index = 0; index < ANGELS; index++) {
        position = random_position(&trial, &random);
        ch_buffer_print(&text, "spawn %s position=%d,%d\n", kinds[index], position.x, position.y);
    }
    position = random_position(&trial, &random);
    if (exit) {
        ch_buffer_print(&text, "exit position=%d,%d\n", position.x, position.y);
    }
    const struct scenario scenario =
        scenario_open(trial.level->document->text, ch_buffer_text(&text));
    ch_buffer_free(&text);
    trial_close(&trial);
    return scenario;
}

static bool can_reach(const struct scenario *scenario, int actor, ch_vec2 goal) {
    const ch_body *body = ch_body_of(scenario->level, actor);
    const ch_body_nav *ways = &scenario->level->navs[body - scenario->level->bodies];
    const ch_vec2 feet = ch_fighter_of(scenario->world, actor)->motion.feet;
    if (body->flies) {
        ch_flight_scratch *scratch = ch_flight_scratch_create(ways->mesh);
        require(scratch != NULL);
        const ch_flight flight = ch_flight_find(scratch, ch_body_centre(body, feet),
                                                ch_body_centre(body, goal), CH_FLIGHT_SNAP);
        ch_flight_scratch_free(scratch);
        return flight.point_count > 0;
    }
    ch_nav *nav = ch_nav_over(ways->graph);
    require(nav != NULL);
    const bool reaches = ch_can_reach(nav, ch_place_of(nav, feet), goal);
    ch_nav_free(nav);
    return reaches;
}

TEST(every_angel_who_can_reach_the_player_gets_to_attack_him) {
    static const char *const kinds[ANGELS] = {"charger", "charger", "charger", "archer",
                                              "diver",   "diver",   "flyer"};
    static const char harmless[] =
        "atomic rush does=dash knockback=0\natomic dive does=dash range=6 knockback=0\n"
        "atomic sword does=melee knockback=0\natomic bow does=shoot knockback=0\n"
        "atomic trumpet does=shoot knockback=0";
    int failures = 0;
    for (int seed = 0; seed < level_count(); seed++) {
        struct scenario scenario = random_stage(seed, TRIAL_WALKER, kinds, harmless, false);
        scenario.input.stage = seed % 4 == 0 ? CH_STAGE_TIMING : CH_STAGE_TEAMWORK;
        for (int tick = 0; tick < PATIENCE_TICKS; tick++) {
            for (int index = 0; index < ANGELS; index++) {
                scenario.world->angels[index].tipped_off = true;
            }
            scenario_play(&scenario, 1);
        }
        for (int index = 0; index < ANGELS; index++) {
            const char *id = scenario.level->cast.spawns[index].id;
            assert_int_equal(scenario_count(&scenario, id, CH_EVENT_HIT), 0);
            if (scenario_tick_of(&scenario, id, CH_EVENT_ACT, PATIENCE_TICKS / 2) == CH_NONE &&
                can_reach(&scenario, ch_actor_of_angel(index),
                          scenario_feet(&scenario, "player"))) {
                print_error("level %d: %s is stuck\n", seed, id);
                failures++;
            }
        }
        scenario_close(&scenario);
    }
    assert_int_equal(failures, 0);
}

TEST(the_autopilot_reaches_every_exit_that_he_can) {
    static const char *const kinds[ANGELS] = {"charger", "shield", "archer", "sniper",
                                              "leader",  "diver",  "flyer"};
    int wins = 0;
    for (int seed = 0; seed < level_count(); seed++) {
        struct scenario scenario = random_stage(seed, TRIAL_WALKER, kinds, "", true);
        scenario.input.sins[0].pilot = CH_PILOT_AUTO;
        while (scenario.world->outcome == CH_PLAYING && scenario.world->tick < 4 * PATIENCE_TICKS) {
            scenario_play(&scenario, 1);
        }
        wins += scenario.world->outcome == CH_WON;
        if (scenario.world->outcome == CH_PLAYING ||
            (scenario.world->outcome == CH_GAVE_UP &&
             can_reach(&scenario, 0, ch_feet_in(scenario.level->cast.exit.position)))) {
            fail_msg("level %d", seed);
        }
        scenario_close(&scenario);
    }
    assert_true(2 * wins > level_count());
}

static void assert_nobody_is_in_stone(const struct scenario *scenario, int seed) {
    const ch_tiles tiles = ch_tiles_with_doors(&scenario->level->nav_map.tiles,
                                               ch_world_moment(scenario->world).open_doors);
    for (int actor = 0; actor < ch_world_actor_count(scenario->level); actor++) {
        const ch_actor_view view = ch_world_actor(scenario->level, scenario->world, actor);
        if (view.alive && !ch_body_fits(&tiles, ch_body_of(scenario->level, actor), view.feet)) {
            fail_msg("level %d: %s is in stone at %f,%f", seed, view.id, view.feet.x, view.feet.y);
        }
    }
}

TEST(nobody_ends_up_in_stone_while_doors_open_and_shut_on_a_fight) {
    static const char *const kinds[ANGELS] = {"charger", "shield", "archer", "sniper",
                                              "leader",  "diver",  "flyer"};
    static const char small[] = "body walker width=0.8 height=0.9 acceleration=30\n"
                                "body sin width=0.8 height=0.9 acceleration=80";
    for (int seed = 0; seed < level_count() / 4; seed++) {
        struct scenario scenario = random_stage(seed, TRIAL_EVERYTHING, kinds, small, false);
        ch_random dice = ch_random_seeded((uint64_t)seed);
        for (int tick = 0; tick < PATIENCE_TICKS; tick++) {
            if (ch_random_chance(&dice, 0.05)) {
                scenario.world->doors_wanted ^= UINT64_C(1) << ch_random_below(&dice, 2);
                scenario.input.sins[0].run = (int8_t)(ch_random_below(&dice, 3) - 1);
                scenario.input.sins[0].climb = (int8_t)(ch_random_below(&dice, 3) - 1);
                scenario.input.sins[0].jump = ch_random_chance(&dice, 0.5);
                scenario.world->angels[ch_random_below(&dice, ANGELS)].tipped_off = true;
            }
            scenario_play(&scenario, 1);
            assert_nobody_is_in_stone(&scenario, seed);
        }
        scenario_close(&scenario);
    }
}
