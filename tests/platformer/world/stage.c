#include "platformer/world/stage.h"

#include <stdlib.h>
#include <string.h>

#define AIR "........................................\n"
const char stage_hall[] = "level \"Hall\"\nmap\n" AIR AIR AIR AIR AIR AIR AIR AIR AIR
                          "########################################\nend\n";

static struct stage open_level(const char *name, const char *text, uint64_t seed) {
    struct test_source holder;
    const ch_source *source = test_source(&holder, "platformer", text != NULL ? name : NULL, text);
    struct stage stage = {.level = ch_level_load(name, source)};
    assert_string_equal(holder.memory.messages, "");
    require(stage.level != NULL && ch_level_prepare_cast(stage.level, source));
    require(game_open(&stage.game, stage.level, seed));
    stage.world = stage.game.world;
    return stage;
}

struct stage stage_open(const char *map, const char *records) {
    ch_buffer text = {0};
    ch_buffer_print(&text, "%s%s\n", map, records);
    struct stage stage = open_level("test.level", ch_buffer_text(&text), 1);
    stage.input.sins[0].pilot = CH_PILOT_HUMAN;
    ch_buffer_free(&text);
    return stage;
}

struct stage stage_open_example(const char *name, uint64_t seed) {
    return open_level(name, NULL, seed);
}

void stage_close(struct stage *stage) {
    game_close(&stage->game);
    ch_level_free(stage->level);
    free(stage->log);
}

void stage_play(struct stage *stage, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        ch_world_step(stage->level, stage->world, stage->game.scratch, &stage->input);
        for (int index = 0; index < stage->world->event_count; index++) {
            stage->log = ch_array_grow(stage->log, stage->log_count, &stage->log_capacity,
                                       sizeof *stage->log);
            require(stage->log != NULL);
            stage->log[stage->log_count++] =
                (struct logged_event){stage->world->tick, ch_world_events(stage->world)[index]};
        }
    }
}

int stage_actor(const struct stage *stage, const char *id) {
    for (int actor = 0; actor < ch_world_actor_count(stage->level); actor++) {
        if (strcmp(ch_world_actor(stage->level, stage->world, actor).id, id) == 0) {
            return actor;
        }
    }
    test_stop(id, __FILE__, __LINE__);
}

ch_angel *stage_angel(const struct stage *stage, const char *id) {
    return &stage->world->angels[stage_actor(stage, id) - CH_MOST_SINS];
}

ch_vec2 stage_feet(const struct stage *stage, const char *id) {
    return ch_fighter_of(stage->world, stage_actor(stage, id))->motion.feet;
}

int stage_tick_of(const struct stage *stage, const char *id, ch_event_kind kind, int after) {
    const int actor = stage_actor(stage, id);
    for (int index = 0; index < stage->log_count; index++) {
        const struct logged_event *entry = &stage->log[index];
        if (entry->tick > after && entry->event.kind == kind && entry->event.actor == actor) {
            return entry->tick;
        }
    }
    return CH_NONE;
}

int stage_count(const struct stage *stage, const char *id, ch_event_kind kind) {
    const int actor = stage_actor(stage, id);
    int count = 0;
    for (int index = 0; index < stage->log_count; index++) {
        count += stage->log[index].event.kind == kind && stage->log[index].event.actor == actor;
    }
    return count;
}

void stage_move_player(struct stage *stage, ch_cell position) {
    require(ch_motion_place(&stage->level->terrain.tiles, ch_body_of(stage->level, 0), position,
                            &stage->world->sins[0].self.motion));
}

void stage_slay(struct stage *stage, const char *id) {
    ch_world_slay(stage->level, stage->world, stage->game.scratch, stage_actor(stage, id));
}
