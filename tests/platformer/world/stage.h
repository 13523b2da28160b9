/* A level set up for a test, with a log of all that has happened on it. */
#ifndef CHOREO_TESTS_PLATFORMER_STAGE_H
#define CHOREO_TESTS_PLATFORMER_STAGE_H

#include "support/testing.h"

#include "core/vector.h"
#include "platformer/commands/game.h"

/* A level's first lines: 40 tiles of bare floor, on which positions have y = 8. */
extern const char stage_hall[];

struct logged_event {
    int tick;
    ch_event event;
};

struct stage {
    ch_level *level;
    struct game game;
    ch_world *world;
    ch_world_input input; /* at first, a player who stands still */
    struct logged_event *log;
    int log_count;
    int log_capacity;
};

/* The level's text is `map` and then `records`. */
struct stage stage_open(const char *map, const char *records);

/* One of the shipped levels, played by the autopilot. */
struct stage stage_open_example(const char *name, uint64_t seed);
void stage_close(struct stage *stage);

void stage_play(struct stage *stage, int ticks);

/* "player", "player-2" or a spawn's id. */
int stage_actor(const struct stage *stage, const char *id);
ch_angel *stage_angel(const struct stage *stage, const char *id);
ch_vec2 stage_feet(const struct stage *stage, const char *id);

/* The tick of the first such event after `after`, or CH_NONE. */
int stage_tick_of(const struct stage *stage, const char *id, ch_event_kind kind, int after);
int stage_count(const struct stage *stage, const char *id, ch_event_kind kind);

void stage_move_player(struct stage *stage, ch_cell position);
void stage_slay(struct stage *stage, const char *id);

#endif
