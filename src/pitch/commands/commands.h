/* What the files of the Pitch commands give each other. */
#ifndef CHOREO_PITCH_COMMANDS_H
#define CHOREO_PITCH_COMMANDS_H

#include "host/bench.h"
#include "pitch/sim/league.h"

enum { PITCH_MAX_MATCHES = 1000000, PITCH_MAX_TACTICS = 64 };

enum status pitch_targets_run(struct invocation *call);
enum status pitch_match_run(struct invocation *call);
enum status pitch_league_run(struct invocation *call);
enum status pitch_analyse_run(struct invocation *call);
enum status pitch_coach_run(struct invocation *call);

extern const struct benchmark pitch_benchmarks[];

/* The teams and numbers to play by: those of --rules or, without it, the defaults; then
   --sampling. NULL after an error, with `misused` set when it is one of usage. */
ch_match *pitch_rules_load(struct invocation *call);

/* Start it as {0}. What adds to it is false after an error, which has been printed. */
struct tactic_list {
    ch_tactic *tactics[PITCH_MAX_TACTICS];
    int count;
};

bool pitch_tactics_add(struct tactic_list *list, struct invocation *call, const char *name);
bool pitch_tactics_add_operands(struct tactic_list *list, struct invocation *call);

/* Every tactic of the data folder, but for the one that is first in the list already. */
bool pitch_tactics_add_presets(struct tactic_list *list, struct invocation *call);
void pitch_tactics_free(struct tactic_list *list);

#endif
