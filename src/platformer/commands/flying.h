/* The command and the benchmarks about getting around in the air. */
#ifndef CHOREO_PLATFORMER_FLYING_H
#define CHOREO_PLATFORMER_FLYING_H

#include "platformer/commands/toolset.h"

#include <choreo/flight.h>

extern const struct command_option fly_options[];

enum status fly_run(struct invocation *call);

bool mesh_benchmark(const struct bench *bench);
bool flight_benchmark(const struct bench *bench);

#endif
