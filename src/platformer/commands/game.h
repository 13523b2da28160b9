/* The commands and benchmarks that play the game. */
#ifndef CHOREO_PLATFORMER_GAME_H
#define CHOREO_PLATFORMER_GAME_H

#include "platformer/commands/toolset.h"
#include "platformer/sim/world/world.h"

/* A world on a prepared level, with its scratch. */
struct game {
    const ch_level *level;
    ch_world *world;
    ch_world_scratch *scratch;
};

/* False when memory runs out; there is then nothing to close. */
bool game_open(struct game *game, const ch_level *level, uint64_t seed);
void game_close(struct game *game);

/* Prepares the cast of a level that has just been loaded, and returns it. After errors, which are
   printed, it frees the level and returns NULL, as it does when given NULL. */
ch_level *game_prepare(const struct invocation *call, ch_level *level);

/* Loads one of the scene's own levels for a benchmark, not yet prepared. */
ch_level *game_load_example(const struct bench *bench, const char *name);

extern const struct command_option run_options[];
enum status game_run(struct invocation *call);

enum fight_kind { FIGHT_ALONE, FIGHT_TOGETHER, FIGHT_LEADERLESS, FIGHT_KIND_COUNT };

/* Totals over some fights of the autopilot's, each until the exit opens. */
struct fight_tally {
    int fights;
    int64_t ticks;
    int64_t both_sides_ticks; /* with an attack charging or under way on his left and his right */
    int64_t shots;            /* his */
    int64_t shots_on_archers; /* that hurt one who could have taken cover */
    int longest_wait_ticks;   /* for a turn to attack */
    bool out_of_memory;
};

struct fight_request {
    const ch_level *level;
    uint32_t first_seed;
    int count;
    int workers;
};

struct fight_tally fights_play(const struct fight_request *request, enum fight_kind kind);

extern const struct command_option fights_options[];
enum status fights_run(struct invocation *call);
bool teamwork_benchmark(const struct bench *bench);

/* Replaces the level's spawns by `count` copies of them, strewn over its grounds. */
bool crowd_gather(ch_level *level, int count);
bool crowd_benchmark(const struct bench *bench);

#endif
