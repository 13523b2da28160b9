/* The game: the cast, the Sins, the autopilot, copying a state, and the `run` command. */
#include "platformer/world/stage.h"

#include "core/text.h"
#include "host/built_in.h"
#include "platformer/sim/world/check.h"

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

static void play_round(struct stage *stage, int most_ticks) {
    while (stage->world->outcome == CH_PLAYING && stage->world->tick < most_ticks) {
        stage_play(stage, 1);
    }
}

TEST(the_autopilot_finishes_every_level_at_every_stage) {
    int levels = 0;
    for (const ch_file *file = built_in_data; file->name != NULL; file++) {
        if (!ch_text_ends_with(file->name, ".level")) {
            continue;
        }
        levels++;
        struct stage stage = stage_open_example(path_name(file->name), 1);
        for (int seed = 0; seed < 10; seed++) {
            ch_world_start(stage.level, stage.world, (uint64_t)seed);
            stage.input.stage = (ch_stage)seed;
            play_round(&stage, 4 * 60 * 60);
            if (stage.world->outcome != CH_WON) {
                fail_msg("%s, seed %d", file->name, seed);
            }
        }
        stage_close(&stage);
    }
    assert_true(levels >= 4);
}

TEST(spikes_hurt_and_the_dead_return_at_the_checkpoint) {
    struct stage stage = stage_open(pit, "player position=1,4 health=2\ncheckpoint position=4,4");
    stage.input.sins[0].run = 1;
    while (stage_count(&stage, "player", CH_EVENT_HIT) == 0) {
        stage_play(&stage, 1);
        require(stage.world->tick < 100);
    }
    stage.input.sins[0].run = 0;
    stage_play(&stage, 300);
    const int death = stage_tick_of(&stage, "player", CH_EVENT_DIE, 0);
    assert_int_equal(stage_count(&stage, "player", CH_EVENT_HIT), 2);
    assert_int_equal(stage_tick_of(&stage, "player", CH_EVENT_REVIVE, 0), death + CH_REVIVAL_TICKS);
    assert_near(stage_feet(&stage, "player").x, 4.5, 0);
    assert_near(stage.world->sins[0].self.health, 2, 0);
    stage_close(&stage);
}

TEST(a_claw_knocks_back_what_is_ahead_and_spares_what_is_behind) {
    struct stage stage = stage_open(
        stage_hall, "actor dummy sight=0 forget=1\nplayer position=10,8\n"
                    "spawn dummy id=ahead position=11,8\nspawn dummy id=behind position=9,8");
    stage.input.sins[0].close = true;
    stage_play(&stage, 14);
    assert_near(stage_angel(&stage, "ahead")->self.health, 4, 0);
    assert_true(stage_feet(&stage, "ahead").x > 12);
    assert_int_equal(stage_count(&stage, "ahead", CH_EVENT_SPOT), 1);
    assert_near(stage_angel(&stage, "behind")->self.health, 6, 0);
    stage_close(&stage);
}

TEST(the_exit_waits_for_its_time_and_then_the_demo_goes_round_again) {
    struct stage stage = stage_open(
        pit, "player position=1,4\nexit position=1,4 opens=2\nspawn sniper position=19,4");
    play_round(&stage, 1000);
    assert_int_equal(stage.world->tick, 120);
    stage_slay(&stage, "sniper-1");
    stage_play(&stage, CH_CURTAIN_TICKS);
    assert_int_equal(stage.world->round, 2);
    assert_int_equal(stage.world->outcome, CH_PLAYING);
    assert_int_equal(stage.world->angels_alive, 1);
    stage_close(&stage);
}

TEST(a_second_sin_joins_beside_the_first_and_leaves) {
    struct stage stage = stage_open(stage_hall, "player position=1,8");
    stage.input.sins[0].run = 1;
    stage_play(&stage, 60);
    assert_false(stage.world->sins[1].self.present);
    stage.input.sins[1].pilot = CH_PILOT_HUMAN;
    stage_play(&stage, 1);
    assert_near(stage_feet(&stage, "player-2").x, stage_feet(&stage, "player").x, 0.2);
    stage.input.sins[1].pilot = CH_PILOT_DEFAULT;
    stage_play(&stage, 1);
    assert_false(stage.world->sins[1].self.present);
    stage_close(&stage);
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
        struct stage stage = stage_open(pit, cases[index].records);
        stage.input.sins[0].pilot = CH_PILOT_AUTO;
        play_round(&stage, 3600);
        assert_int_equal(stage.world->outcome, cases[index].outcome);
        assert_true(stage.world->sins[0].self.present);
        stage_close(&stage);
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
    struct stage stage = stage_open_example("temple.level", 3);
    game_close(&stage.game);
    require(crowd_gather(stage.level, 200) && game_open(&stage.game, stage.level, 3));
    stage.world = stage.game.world;
    ch_random random = ch_random_seeded(5);
    for (int part = 0; part < 40; part++) {
        struct game copy;
        require(game_open(&copy, stage.level, 0));
        memcpy(copy.world, stage.world, ch_world_size(stage.level));
        stage.input = random_input(&random);
        for (int tick = 0; tick < 45; tick++) {
            static ch_path path;
            stage_play(&stage, 1);
            ch_world_step(stage.level, copy.world, copy.scratch, &stage.input);
            ch_world_path(stage.level, copy.world, copy.scratch, ch_random_below(&random, 202),
                          &path);
        }
        assert_true(ch_world_hash(stage.level, copy.world) ==
                    ch_world_hash(stage.level, stage.world));
        for (int actor = 0; actor < ch_world_actor_count(stage.level); actor++) {
            assert_true(ch_body_fits(&stage.level->terrain.tiles, ch_body_of(stage.level, actor),
                                     ch_fighter_of(stage.world, actor)->motion.feet));
        }
        game_close(&copy);
    }
    stage_close(&stage);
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
        ch_cast_check(&reader, level);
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
    assert_reported("actor ghost sprite=archre", "warning: there is no sprite \"archre\"");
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
    for (int index = 1; index <= CH_MOST_PREPARED; index++) {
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
    struct stage stage =
        stage_open(stage_hall, "actor " LONG_NAME "\nspawn " LONG_NAME " position=1,8\n"
                               "spawn archer position=2,8\nspawn sniper id=archer-1 position=3,8");
    assert_string_equal(stage.level->cast.spawns[0].id, LONG_NAME "-1");
    assert_string_equal(stage.level->cast.spawns[1].id, "archer-2");
    stage_close(&stage);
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
        struct stage stage = stage_open(ch_buffer_text(&map), "");
        assert_true(ch_cell_equal(stage.level->cast.players[0].position, cases[index].start));
        stage_close(&stage);
        ch_buffer_free(&map);
    }
}

TEST(the_run_command_prints_events) {
    char folder[PATH_SIZE];
    ch_buffer text = {0};
    ch_buffer output = {0};
    test_folder(folder, "platformer_run");
    ch_buffer_print(&text, "%splayer position=10,8\nspawn archer id=watch position=16,8\n",
                    stage_hall);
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
