/* A few of a realm's connections changed, and wars played on them without loading anything. */
#ifndef CHOREO_MIDNIGHT_REWIRING_H
#define CHOREO_MIDNIGHT_REWIRING_H

#include "midnight/sim/goals.h"

enum { CH_MAX_CHANGES = 100, CH_USUAL_REACH = 12 };

typedef struct ch_change {
    int waypoint;
    int next[CH_WAYS_ON];
} ch_change;

/* Start it as {0}, which changes nothing. */
typedef struct ch_rewiring {
    int count;
    ch_change changes[CH_MAX_CHANGES]; /* each of another waypoint, and unlike the file */
} ch_rewiring;

/* A waypoint's connections under it. */
ch_change ch_rewiring_read(const ch_rewiring *rewiring, const ch_realm *realm, int waypoint);

/* Adds a change or replaces one, or drops it if it says what the file does. There must be room. */
void ch_rewiring_write(ch_rewiring *rewiring, const ch_realm *realm, ch_change change);

/* The rewired realm, and the room for its wars. It lasts as long as its workspace. */
typedef struct ch_plan_trial {
    ch_realm realm;
    ch_run_length length;
    const ch_cancel *cancel; /* may be NULL */
    ch_war_outcome *outcome;
    void *workspace;
} ch_plan_trial;

/* A workspace starts zeroed, and serves one trial after another. */
size_t ch_trial_workspace_size(const ch_realm *realm);
ch_plan_trial ch_trial_open(const ch_realm *realm, const ch_rewiring *rewiring,
                            ch_run_length length, void *workspace, const ch_cancel *cancel);

/* It is overwritten by the next. */
const ch_war_outcome *ch_trial_play(const ch_plan_trial *trial, uint32_t seed);

/* In cells, as the crow flies. */
static inline double ch_arrow_length(const ch_realm *realm, int from, int to) {
    const ch_cell start = realm->waypoints[from].cell;
    const ch_cell end = realm->waypoints[to].cell;
    return ch_vec_length(ch_vec(end.x - start.x, end.y - start.y));
}

/* A figure of many wars. Start it as {0}. */
typedef struct ch_tally {
    int runs;
    double sum;
    double squares;
} ch_tally;

static inline void ch_tally_add(ch_tally *tally, ch_tally more) {
    tally->runs += more.runs;
    tally->sum += more.sum;
    tally->squares += more.squares;
}

static inline void ch_tally_count(ch_tally *tally, double value) {
    ch_tally_add(tally, (ch_tally){1, value, value * value});
}

static inline double ch_tally_mean(ch_tally tally) {
    return tally.sum / ch_max(tally.runs, 1);
}

/* The standard error of the difference of two means. */
double ch_tally_error(ch_tally first, ch_tally second);

#endif
