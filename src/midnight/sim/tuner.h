/* Searches the connections for a plan that meets a realm's goals with few changes.

   One war says little, and most changes do nothing. So each generation is a race: many children of
   the best plans so far get a few wars each, and fewer and fewer of them get more and more. After
   the last comes a test of the old plan and the new, on seeds that the search did not have.

   It owns no thread. Whoever drives it does this, in any slices:

       while (ch_tuner_batch_size(tuner) > 0) {
           for each index of the batch: ch_tuner_play, on any thread, then ch_tuner_merge
           ch_tuner_next_batch(tuner);
       }                                                                                       */
#ifndef CHOREO_MIDNIGHT_TUNER_H
#define CHOREO_MIDNIGHT_TUNER_H

#include "core/random.h"
#include "midnight/sim/rewiring.h"

enum { CH_TUNER_USUAL_RUNS = 100000, CH_TUNER_USUAL_CHANGES = 10, CH_TUNER_MIN_RUNS = 100 };

typedef struct ch_tuner_brief {
    const ch_realm *realm; /* it has goals, and outlives the tuner */
    ch_run_length length;
    int runs;    /* the most wars that it may play, the test included */
    int changes; /* the most waypoints that it may change */
    int reach;   /* the longest new arrow, in cells */
    uint32_t seed;
} ch_tuner_brief;

enum { CH_HEAT_RUNS = 6 };

/* What one job gives: a few wars of one plan. */
typedef struct ch_heat {
    ch_tally nearness;
    ch_tally goals_met;
    ch_tally all_met;
    int met[CH_MAX_GOALS];
    int busy[CH_HEAT_RUNS]; /* from each war, a waypoint at which coins were tossed, or CH_NONE */
} ch_heat;

typedef struct ch_tuner ch_tuner;

/* NULL when memory runs out. Free it with free. */
ch_tuner *ch_tuner_create(const ch_tuner_brief *brief);

/* 0 when it has finished. */
int ch_tuner_batch_size(const ch_tuner *tuner);

/* `workspace` is that of a ch_plan_trial, and `heat` starts zeroed. `cancel` may be NULL. */
void ch_tuner_play(const ch_tuner *tuner, int index, void *workspace, ch_heat *heat,
                   const ch_cancel *cancel);

/* In order of index. */
void ch_tuner_merge(ch_tuner *tuner, int index, const ch_heat *heat);
void ch_tuner_next_batch(ch_tuner *tuner);

/* The wars so far. */
int ch_tuner_played(const ch_tuner *tuner);

/* The figures are those of the test. Unless that shows a gain which chance would not explain,
   the rewiring is empty, and `after` is `before`. */
typedef struct ch_tuning {
    ch_rewiring rewiring;
    uint32_t test_seed; /* the first */
    ch_heat before;
    ch_heat after;
} ch_tuning;

/* When it has finished. */
const ch_tuning *ch_tuner_result(const ch_tuner *tuner);

/* Whether even the plan found meets this goal in hardly any war. */
bool ch_tuning_is_out_of_reach(const ch_tuning *tuning, int goal);

/* ---- mutation.c ---- */

/* Changes one waypoint, or takes a change back, within the brief's limits. `busy` is one that
   regiments come to, or CH_NONE. */
void ch_rewiring_mutate(ch_rewiring *rewiring, const ch_tuner_brief *brief, int busy,
                        ch_random *random);

/* Gives it what `other` has changed, as far as the brief allows. */
void ch_rewiring_cross(ch_rewiring *rewiring, const ch_rewiring *other, const ch_tuner_brief *brief,
                       ch_random *random);

#endif
