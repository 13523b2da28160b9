/* What the files of the Pitch commands give each other. */
#ifndef CHOREO_PITCH_COMMANDS_H
#define CHOREO_PITCH_COMMANDS_H

#include "host/bench.h"
#include "pitch/sim/league.h"

enum { PITCH_MAX_MATCHES = 1000000 };

enum status pitch_targets_run(struct invocation *call);
enum status pitch_match_run(struct invocation *call);
enum status pitch_league_run(struct invocation *call);

extern const struct benchmark pitch_benchmarks[];

/* The teams and numbers to play by: those of --rules or, without it, the defaults; then
   --sampling. NULL after an error, with `misused` set when it is one of usage. */
ch_match *pitch_rules_load(struct invocation *call);

#endif
