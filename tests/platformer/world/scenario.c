#include "platformer/world/scenario.h"

#include <stdlib.h>
#include <string.h>

#define AIR "........................................\n"
const char scenario_hall[] = "level \"Hall\"\nmap\n" AIR AIR AIR AIR AIR AIR AIR AIR AIR
                             "########################################\nend\n";

static struct scenario open_level(const char *name, const char *text, uint64_t seed) {
    struct test_source holder;
    const ch_source *source = test_source(&holder, "platformer", text != NULL ? name : NULL, text);
    struct scenario scenario = {.level = ch_level_load(name, source)};
    assert_string_equal(holder.memory.messages, "");
    require(scenario.level != NULL && ch_level_prepare_cast(scenario.level, source));
    require(game_open(&scenario.game, scenario.level, seed));
    scenario.world = scenario.game.world;
    return scenario;
}

struct scenario scenario_open(const char *map, const char *records) {
    ch_buffer text = {0};
    ch_buffer_print(&text, "%s%s\n", map, records);
    struct scenario scenario = open_level("test.level", ch_buffer_text(&text), 1);
    scenario.input.sins[0].pilot = CH_PILOT_HUMAN;
    ch_buffer_free(&text);
    return scenario;
}

struct scenario scenario_open_example(const char *name, uint64_t seed) {
    return open_level(name, NULL, seed);
}

void scenario_close(struct scenario *scenario) {
    game_close(&scenario->game);
    ch_level_free(scenario->level);
    free(scenario->log);
}

void scenario_play(struct scenario *scenario, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        ch_world_step(scenario->level, scenario->world, scenario->game.scratch, &scenario->input);
        for (int index = 0; index < scenario->world->event_count; index++) {
            scenario->log = ch_array_grow(scenario->log, scenario->log_count,
                                          &scenario->log_capacity, sizeof *scenario->log);
            require(scenario->log != NULL);
            scenario->log[scenario->log_count++] = (struct logged_event){
                scenario->world->tick, ch_world_events(scenario->world)[index]};
        }
    }
}

int scenario_actor(const struct scenario *scenario, const char *id) {
    for (int actor = 0; actor < ch_world_actor_count(scenario->level); actor++) {
        if (strcmp(ch_world_actor(scenario->level, scenario->world, actor).id, id) == 0) {
            return actor;
        }
    }
    test_stop(id, __FILE__, __LINE__);
}

ch_angel *scenario_angel(const struct scenario *scenario, const char *id) {
    return &scenario->world->angels[scenario_actor(scenario, id) - CH_MOST_SINS];
}

ch_vec2 scenario_feet(const struct scenario *scenario, const char *id) {
    return ch_fighter_of(scenario->world, scenario_actor(scenario, id))->motion.feet;
}

int scenario_tick_of(const struct scenario *scenario, const char *id, ch_event_kind kind,
                     int after) {
    const int actor = scenario_actor(scenario, id);
    for (int index = 0; index < scenario->log_count; index++) {
        const struct logged_event *entry = &scenario->log[index];
        if (entry->tick > after && entry->event.kind == kind && entry->event.actor == actor) {
            return entry->tick;
        }
    }
    return CH_NONE;
}

int scenario_count(const struct scenario *scenario, const char *id, ch_event_kind kind) {
    const int actor = scenario_actor(scenario, id);
    int count = 0;
    for (int index = 0; index < scenario->log_count; index++) {
        count +=
            scenario->log[index].event.kind == kind && scenario->log[index].event.actor == actor;
    }
    return count;
}

void scenario_move_player(struct scenario *scenario, ch_cell position) {
    require(ch_motion_place(&scenario->level->nav_map.tiles, ch_body_of(scenario->level, 0),
                            position, &scenario->world->sins[0].self.motion));
}

void scenario_slay(struct scenario *scenario, const char *id) {
    ch_world_slay(scenario->level, scenario->world, scenario->game.scratch,
                  scenario_actor(scenario, id));
}
