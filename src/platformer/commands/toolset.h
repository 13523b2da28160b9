/* The platformer's half that needs no window, and what its commands share. */
#ifndef CHOREO_PLATFORMER_TOOLSET_H
#define CHOREO_PLATFORMER_TOOLSET_H

#include "host/bench.h"
#include "platformer/import/import.h"
#include "platformer/sim/level.h"

extern const struct toolset platformer_toolset;

/* --level, --solid and the like. */
struct import_options platformer_import_options(const struct invocation *call);

/* Loads the command's operand or, without one, the temple. NULL after errors, which are printed. */
ch_level *platformer_load(struct invocation *call);

/* For benchmarks. */
ch_level *platformer_load_temple(const struct bench *bench);

/* The index of a body, or CH_NONE and a usage error that lists those there are. */
int platformer_find_body(struct invocation *call, const ch_level *level, const char *name);

#endif
