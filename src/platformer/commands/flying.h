/* The command and the benchmarks about getting around in the air. */
#ifndef CHOREO_PLATFORMER_FLYING_H
#define CHOREO_PLATFORMER_FLYING_H

#include "platformer/commands/toolset.h"

#include <choreo/flight.h>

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

#endif
