/* Which waypoints' connections matter.

   A waypoint is tried by sending all who come to it to one other nearby, for each of those in turn.
   The change that seems to do most is then measured on new seeds, so that its luck does not count.
   The measure is how many goals a war meets or, without goals, the night of the capital's fall.

   Jobs are numbered. First come the baseline's, which are added up; then one for each waypoint. */
#ifndef CHOREO_MIDNIGHT_SENSITIVITY_H
#define CHOREO_MIDNIGHT_SENSITIVITY_H

#include "midnight/sim/rewiring.h"

enum { CH_BASELINE_JOBS = 10, CH_SENSITIVITY_USUAL_RUNS = 200 };

typedef struct ch_sensitivity_brief {
    const ch_realm *realm; /* it has goals or a capital */
    ch_run_length length;
    int runs; /* in each of the baseline's jobs, and for each waypoint's final measure */
    uint32_t seed;
} ch_sensitivity_brief;

/* The plan as it is. Start it as {0}. */
typedef struct ch_baseline {
    ch_tally measure;
    bool is_reached[CH_MAX_WAYPOINTS]; /* a coin was tossed there in some war */
} ch_baseline;

typedef struct ch_effect {
    int waypoint;
    int to;        /* CH_NONE when there was nothing to try, and the rest is then 0 */
    double size;   /* what sending everyone there adds to the measure */
    double margin; /* on either side of that, for 95% */
    bool is_clear; /* noise would hardly give it at any of a hundred waypoints */
} ch_effect;

static inline bool ch_sensitivity_has_measure(const ch_realm *realm) {
    return realm->goal_count > 0 || realm->story.capital != CH_NONE;
}

/* `workspace` is that of a ch_plan_trial, and `cancel` may be NULL. */
void ch_baseline_play(const ch_sensitivity_brief *brief, int index, void *workspace,
                      ch_baseline *part, const ch_cancel *cancel);
void ch_baseline_add(ch_baseline *baseline, const ch_baseline *part);

ch_effect ch_effect_measure(const ch_sensitivity_brief *brief, const ch_baseline *baseline,
                            int waypoint, void *workspace, const ch_cancel *cancel);

/* The clear ones first, and then by size. */
void ch_effects_rank(ch_effect *effects, int count);

#endif
