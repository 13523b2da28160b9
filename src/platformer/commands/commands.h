/* The platformer's half that needs no window, and what its commands share. */
#ifndef CHOREO_PLATFORMER_COMMANDS_COMMANDS_H
#define CHOREO_PLATFORMER_COMMANDS_COMMANDS_H

#include "host/bench.h"
#include "platformer/import/import.h"
#include "platformer/sim/level.h"
#include "platformer/sim/world/world.h"
#include <choreo/flight.h>

bool platformer_check(const struct load_request *request);

/* Loads the command's operand or, without one, the temple. NULL after errors, which are printed. */
ch_level *platformer_load(struct invocation *call);

/* For benchmarks. */
ch_level *platformer_load_temple(const struct bench *bench);

/* The index of a body, or CH_NONE and a usage error that lists those there are. */
int platformer_find_body(struct invocation *call, const ch_level *level, const char *name);

/* ---- navigation.c and walk.c ---- */

extern const struct command_option graph_options[];
extern const struct command_option walk_options[];
extern const struct command_option prove_options[];

/* Loads the level and hands the graph of the body that --body names to `use`. */
enum status with_graph(struct invocation *call,
                       enum status (*use)(struct invocation *, const ch_graph *));

enum status graph_run(struct invocation *call);
enum status walk_run(struct invocation *call);
enum status prove_run(struct invocation *call);

/* Appends the graph in Graphviz's language. */
void graph_write_dot(const ch_graph *graph, const char *title, ch_buffer *out);

bool load_benchmark(const struct bench *bench);
bool graph_benchmark(const struct bench *bench);
bool route_benchmark(const struct bench *bench);

/* ---- flying.c ---- */

extern const struct command_option fly_options[];

struct flight_query {
    ch_vec2 from;
    ch_vec2 to;
};

/* Start it as {0}, and free its items. */
struct flight_queries {
    struct flight_query *items;
    int count;
    int capacity;
};

/* Reads the file that --queries names. False after errors, which are printed. */
bool flight_queries_read(struct invocation *call, struct flight_queries *queries);

enum status fly_run(struct invocation *call);

bool mesh_benchmark(const struct bench *bench);
bool flight_benchmark(const struct bench *bench);

/* ---- game.c ---- */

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
