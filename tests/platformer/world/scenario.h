/* A level set up for a test, with a log of all that has happened on it. */
#ifndef CHOREO_TESTS_PLATFORMER_WORLD_SCENARIO_H
#define CHOREO_TESTS_PLATFORMER_WORLD_SCENARIO_H

#include "support/testing.h"

#include "core/vector.h"
#include "platformer/commands/commands.h"

/* A level's first lines: 40 tiles of bare floor, on which positions have y = 8. */
extern const char scenario_hall[];

struct logged_event {
    int tick;
    ch_event event;
};

struct scenario {
    ch_level *level;
    struct game game;
    ch_world *world;
    ch_world_input input; /* at first, a player who stands still */
    struct logged_event *log;
    int log_count;
    int log_capacity;
};

/* The level's text is `map` and then `records`. */
struct scenario scenario_open(const char *map, const char *records);

/* One of the shipped levels, played by the autopilot. */
struct scenario scenario_open_example(const char *name, uint64_t seed);
void scenario_close(struct scenario *scenario);

void scenario_play(struct scenario *scenario, int ticks);

/* "player", "player-2" or a spawn's id. */
int scenario_actor(const struct scenario *scenario, const char *id);
ch_angel *scenario_angel(const struct scenario *scenario, const char *id);
ch_vec2 scenario_feet(const struct scenario *scenario, const char *id);

/* The tick of the first such event after `after`, or CH_NONE. */
int scenario_tick_of(const struct scenario *scenario, const char *id, ch_event_kind kind,
                     int after);
int scenario_count(const struct scenario *scenario, const char *id, ch_event_kind kind);

void scenario_move_player(struct scenario *scenario, ch_cell position);
void scenario_slay(struct scenario *scenario, const char *id);

#endif
