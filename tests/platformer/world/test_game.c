/* The game: the cast, the Sins, the autopilot, copying a state, and the `run` command. */
#include "platformer/world/scenario.h"

#include "core/text.h"
#include "host/built_in.h"
#include "platformer/sim/world/world.h"

#include <stdlib.h>
#include <string.h>

static const char pit[] = "level \"Pit\"\nmap\n"
                          "...............#....\n"
                          "...............#....\n"
                          "...............#....\n"
                          "...............#..#.\n"
                          "...............#....\n"
                          "########^^##########\n"
                          "end\n";

static void play_round(struct scenario *scenario, int max_ticks) {
    while (scenario->world->outcome == CH_PLAYING && scenario->world->tick < max_ticks) {
        scenario_play(scenario, 1);
    }
}

TEST(the_autopilot_finishes_every_level_at_every_stage) {
    int levels = 0;
    for (const ch_file *file = built_in_data; file->name != NULL; file++) {
        if (!ch_text_ends_with(file->name, ".level")) {
            continue;
        }
        levels++;
        struct scenario scenario = scenario_open_example(path_name(file->name), 1);
        for (int seed = 0; seed < 10; seed++) {
            ch_world_start(scenario.level, scenario.world, (uint64_t)seed);
            scenario.input.stage = (ch_stage)seed;
            play_round(&scenario, 4 * 60 * 60);
            if (scenario.world->outcome != CH_WON) {
                fail_msg("%s, seed %d", file->name, seed);
            }
        }
        scenario_close(&scenario);
    }
    assert_true(levels >= 4);
}

TEST(spikes_hurt_and_the_dead_return_at_the_checkpoint) {
    struct scenario scenario =
        scenario_open(pit, "player position=1,4 health=2\ncheckpoint position=4,4");
    scenario.input.sins[0].run = 1;
    while (scenario_count(&scenario, "player", CH_EVENT_HIT) == 0) {
        scenario_play(&scenario, 1);
        require(scenario.world->tick < 100);
    }
    scenario.input.sins[0].run = 0;
    scenario_play(&scenario, 300);
    const int death = scenario_tick_of(&scenario, "player", CH_EVENT_DIE, 0);
    assert_int_equal(scenario_count(&scenario, "player", CH_EVENT_HIT), 2);
    assert_int_equal(scenario_tick_of(&scenario, "player", CH_EVENT_REVIVE, 0),
                     death + CH_REVIVAL_TICKS);
    assert_near(scenario_feet(&scenario, "player").x, 4.5, 0);
    assert_near(scenario.world->sins[0].self.health, 2, 0);
    scenario_close(&scenario);
}

TEST(a_claw_knocks_back_what_is_ahead_and_spares_what_is_behind) {
    struct scenario scenario = scenario_open(
        scenario_hall, "actor dummy sight=0 forget=1\nplayer position=10,8\n"
                       "spawn dummy id=ahead position=11,8\nspawn dummy id=behind position=9,8");
    scenario.input.sins[0].close = true;
    scenario_play(&scenario, 14);
    assert_near(scenario_angel(&scenario, "ahead")->self.health, 4, 0);
    assert_true(scenario_feet(&scenario, "ahead").x > 12);
    assert_int_equal(scenario_count(&scenario, "ahead", CH_EVENT_SPOT), 1);
    assert_near(scenario_angel(&scenario, "behind")->self.health, 6, 0);
    scenario_close(&scenario);
}

TEST(the_exit_waits_for_its_time_and_then_the_demo_goes_round_again) {
    struct scenario scenario = scenario_open(
        pit, "player position=1,4\nexit position=1,4 opens=2\nspawn sniper position=19,4");
    play_round(&scenario, 1000);
    assert_int_equal(scenario.world->tick, 120);
    scenario_slay(&scenario, "sniper-1");
    scenario_play(&scenario, CH_CURTAIN_TICKS);
    assert_int_equal(scenario.world->round, 2);
    assert_int_equal(scenario.world->outcome, CH_PLAYING);
    assert_int_equal(scenario.world->angels_alive, 1);
    scenario_close(&scenario);
}

TEST(a_second_sin_joins_beside_the_first_and_leaves) {
    struct scenario scenario = scenario_open(scenario_hall, "player position=1,8");
    scenario.input.sins[0].run = 1;
    scenario_play(&scenario, 60);
    assert_false(scenario.world->sins[1].self.present);
    scenario.input.sins[1].pilot = CH_PILOT_HUMAN;
    scenario_play(&scenario, 1);
    assert_near(scenario_feet(&scenario, "player-2").x, scenario_feet(&scenario, "player").x, 0.2);
    scenario.input.sins[1].pilot = CH_PILOT_DEFAULT;
    scenario_play(&scenario, 1);
    assert_false(scenario.world->sins[1].self.present);
    scenario_close(&scenario);
}

TEST(the_autopilot_copes_with_no_player_no_exit_and_no_way) {
    static const struct {
        const char *records;
        ch_outcome outcome;
    } cases[] = {
        {"", CH_PLAYING},
        {"spawn archer position=13,4", CH_WON},
        {"player position=1,4\nexit position=12,1", CH_WON},
        {"player position=1,4\nexit position=19,4", CH_GAVE_UP},
    };
    for (int index = 0; index < CH_COUNT(cases); index++) {
        struct scenario scenario = scenario_open(pit, cases[index].records);
        scenario.input.sins[0].pilot = CH_PILOT_AUTO;
        play_round(&scenario, 3600);
        assert_int_equal(scenario.world->outcome, cases[index].outcome);
        assert_true(scenario.world->sins[0].self.present);
        scenario_close(&scenario);
    }
}

static ch_world_input random_input(ch_random *random) {
    ch_world_input input = {0};
    input.stage =
        ch_random_below(random, 20) == 0 ? (ch_stage)ch_random_below(random, 6) : CH_STAGE_DEFAULT;
    for (int sin = 0; sin < CH_MOST_SINS; sin++) {
        const uint32_t bits = ch_random_next(random);
        input.sins[sin] = (ch_sin_input){(ch_pilot)(bits % 3),
                                         (int8_t)((int)(bits >> 4 & 255) % 3 - 1),
                                         (int8_t)((int)(bits >> 12 & 255) % 3 - 1),
                                         bits >> 20 & 1,
                                         bits >> 21 & 1,
                                         bits >> 22 & 1};
    }
    return input;
}

TEST(a_copy_with_fresh_scratch_has_the_same_future_and_nobody_enters_a_wall) {
    struct scenario scenario = scenario_open_example("temple.level", 3);
    game_close(&scenario.game);
    require(crowd_gather(scenario.level, 200) && game_open(&scenario.game, scenario.level, 3));
    scenario.world = scenario.game.world;
    ch_random random = ch_random_seeded(5);
    for (int part = 0; part < 40; part++) {
        struct game copy;
        require(game_open(&copy, scenario.level, 0));
        memcpy(copy.world, scenario.world, ch_world_size(scenario.level));
        scenario.input = random_input(&random);
        for (int tick = 0; tick < 45; tick++) {
            static ch_path path;
            scenario_play(&scenario, 1);
            ch_world_step(scenario.level, copy.world, copy.scratch, &scenario.input);
            ch_world_path(scenario.level, copy.world, copy.scratch, ch_random_below(&random, 202),
                          &path);
        }
        assert_true(ch_world_hash(scenario.level, copy.world) ==
                    ch_world_hash(scenario.level, scenario.world));
        for (int actor = 0; actor < ch_world_actor_count(scenario.level); actor++) {
            assert_true(ch_body_fits(&scenario.level->nav_map.tiles,
                                     ch_body_of(scenario.level, actor),
                                     ch_fighter_of(scenario.world, actor)->motion.feet));
        }
        game_close(&copy);
    }
    scenario_close(&scenario);
}

static void assert_reported(const char *records, const char *message) {
    struct test_source holder;
    ch_buffer text = {0};
    ch_buffer_print(&text, "%s%s\n", pit, records);
    const ch_source *source =
        test_source(&holder, "platformer", "test.level", ch_buffer_text(&text));
    ch_level *level = ch_level_load("test.level", source);
    if (level != NULL) {
        ch_reader reader = {.source = source};
        require(ch_level_prepare_cast(level, source));
        ch_cast_check(&reader, level, NULL);
        require(ch_reader_finish(&reader));
        ch_arena_free(reader.arena);
    }
    assert_contains(holder.memory.messages, message);
    ch_level_free(level);
    ch_buffer_free(&text);
}

TEST(a_cast_that_cannot_load_or_will_not_work_is_reported) {
    assert_reported("spawn archre position=1,4",
                    "10:7: error: there is no actor \"archre\"; did you mean \"archer\"?");
    assert_reported("spawn archer position=1,5", "error: 1,5 is a solid tile");
    assert_reported("spawn archer position=99,4", "10:23: error");
    assert_reported("spawn archer position=1,4 idle=patrol", "error: a patrol needs its other end");
    assert_reported("spawn archer position=1,4 idle=follow", "error: follow whom?");
    assert_reported("spawn archer position=1,4 buddy=nobody",
                    "error: there is no spawn with the id \"nobody\"");
    assert_reported("spawn archer id=a position=1,4 buddy=A", "its own buddy");
    assert_reported("spawn archer id=a position=1,4\nspawn archer id=a position=2,4",
                    "already a spawn \"a\", on line 10");

    assert_reported("actor ghost body=mist", "error: there is no body \"mist\"");
    assert_reported("player position=1,4 close=bow", "does=melee");
    assert_reported("spawn archer position=18,4", "warning: there is no room for archer-1 at 18,4");
    assert_reported("spawn archer position=1,4 idle=patrol to=17,4",
                    "warning: archer-1 cannot reach the end of its patrol");
    assert_reported("spawn medic position=1,4 buddy=b\nspawn sniper id=b position=17,4",
                    "warning: medic-1 cannot reach its buddy");
    assert_reported("player position=1,4\nspawn diver position=17,4",
                    "warning: diver-1 cannot reach the player");
    assert_reported("player position=1,4\nexit position=17,4",
                    "warning: the player cannot reach the exit");
}

TEST(a_body_too_many_is_refused_before_any_graph_is_built) {
    ch_buffer text = {0};
    ch_buffer_print(&text, "%s", pit);
    for (int index = 1; index <= CH_MAX_PREPARED; index++) {
        ch_buffer_print(&text,
                        "body b%d speed=5.%03d\nactor a%d body=b%d\nspawn a%d position=1,4\n",
                        index, index, index, index, index);
    }
    struct test_source holder;
    const ch_source *source =
        test_source(&holder, "platformer", "test.level", ch_buffer_text(&text));
    ch_level *level = ch_level_load("test.level", source);
    require(level != NULL);
    assert_false(ch_level_prepare_cast(level, source));
    assert_contains(holder.memory.messages, "\"b256\": at most 256 different bodies");
    assert_int_equal(level->owner_count, 0);
    ch_level_free(level);
    ch_buffer_free(&text);
}

#define LONG_NAME "the_angel_who_keeps_the_eastern_gate_of_the_garden_with_a_sword_é"

TEST(a_made_up_id_is_the_whole_name_and_the_first_free_number) {
    struct scenario scenario = scenario_open(
        scenario_hall, "actor " LONG_NAME "\nspawn " LONG_NAME " position=1,8\n"
                       "spawn archer position=2,8\nspawn sniper id=archer-1 position=3,8");
    assert_string_equal(scenario.level->cast.spawns[0].id, LONG_NAME "-1");
    assert_string_equal(scenario.level->cast.spawns[1].id, "archer-2");
    scenario_close(&scenario);
}

TEST(a_player_who_is_not_placed_starts_on_the_longest_floor) {
    static const struct {
        const char *rows;
        ch_cell start;
    } cases[] = {
        {"........\n........\n##..###.\n", {4, 1}},
        {"........\n........\n...#....\n", {3, 1}},
        {"..#.....\n..#.....\n..#.....\n", {3, 2}},
    };
    for (int index = 0; index < CH_COUNT(cases); index++) {
        ch_buffer map = {0};
        ch_buffer_print(&map, "level \"Floors\"\nmap\n%send\n", cases[index].rows);
        struct scenario scenario = scenario_open(ch_buffer_text(&map), "");
        assert_true(ch_cell_equal(scenario.level->cast.players[0].position, cases[index].start));
        scenario_close(&scenario);
        ch_buffer_free(&map);
    }
}

TEST(the_run_command_prints_events) {
    char folder[PATH_SIZE];
    ch_buffer text = {0};
    ch_buffer output = {0};
    test_folder(folder, "platformer_run");
    ch_buffer_print(&text, "%splayer position=10,8\nspawn archer id=watch position=16,8\n",
                    scenario_hall);
    test_write(folder, "hall.level", ch_buffer_text(&text));
    assert_int_equal(
        test_choreo(&output, "platformer run '%s/hall.level' --ticks 200 --json", folder), 0);
    assert_contains(
        output.bytes,
        "{\"tick\":121,\"actor\":\"watch\",\"event\":\"act\",\"order\":\"bow\",\"side\":\"right\"");
    assert_contains(output.bytes, "\"actor\":\"player\",\"event\":\"hit\",\"order\":\"bow\"");
    assert_int_equal(
        test_choreo(&output, "platformer run '%s/hall.level' --player nobody 2>&1", folder), 2);
    ch_buffer_free(&output);
    ch_buffer_free(&text);
}
