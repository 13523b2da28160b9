/* Many idle wars, summed up. Playing one seed and adding its outcome are apart, so that the first
   can run on any thread, and the result never depends on how many there were.

       run:    ch_forecast_play(realm, first_seed + index, length, workspace, outcome, stop);
       merge:  ch_forecast_add(forecast, outcome);                                              */
#ifndef CHOREO_MIDNIGHT_FORECAST_H
#define CHOREO_MIDNIGHT_FORECAST_H

#include "midnight/sim/war.h"

enum { CH_FORECAST_NIGHTS = 200, CH_MAX_FORECAST_NIGHTS = 100000 };

/* A run goes past the end of the game, until the capital has fallen or `nights` have passed. */
typedef struct ch_run_length {
    int nights;
    bool plays_on; /* even when the capital has fallen */
} ch_run_length;

/* What one seed gives. */
typedef struct ch_war_outcome {
    int nights;
    int64_t draws;
    int64_t counts[]; /* the picks of each arrow, and then the night that each stronghold fell */
} ch_war_outcome;

/* The night on which it first passed to the dark side; 0 if it never did. */
static inline int ch_outcome_night(const ch_realm *realm, const ch_war_outcome *outcome,
                                   int stronghold) {
    return (int)outcome->counts[realm->waypoint_count * CH_WAYS_ON + stronghold];
}

typedef struct ch_forecast {
    const ch_realm *realm;
    int stronghold_count; /* the realm's, so that a forecast can be freed after it */
    bool out_of_memory;   /* some outcomes are missing */
    int runs;
    int64_t nights;
    int64_t draws;
    int64_t *traffic;             /* picks in all runs, by waypoint * CH_WAYS_ON + way */
    int64_t max_traffic;          /* on any one arrow that is not a self-loop */
    int *fell;                    /* by stronghold: in how many runs it passed to the dark side */
    struct ch_fall_nights *falls; /* by stronghold; read it with ch_forecast_falls */
    int met[CH_MAX_GOALS];        /* by goal: in how many runs */
    int all_met;
} ch_forecast;

/* A workspace starts zeroed, and serves one seed after another. */
size_t ch_forecast_workspace_size(const ch_realm *realm);
size_t ch_forecast_outcome_size(const ch_realm *realm);

/* `cancel` may be NULL. */
void ch_forecast_play(const ch_realm *realm, uint32_t seed, ch_run_length length, void *workspace,
                      ch_war_outcome *outcome, const ch_cancel *cancel);

/* With no runs yet. NULL when memory runs out. */
ch_forecast *ch_forecast_create(const ch_realm *realm);
void ch_forecast_free(ch_forecast *forecast);
void ch_forecast_add(ch_forecast *forecast, const ch_war_outcome *outcome);

/* In how many runs the stronghold first fell on this night: one bar of a histogram. */
int ch_forecast_falls(const ch_forecast *forecast, int stronghold, int night);

/* The night of its first fall at `percent` (0 to 100), by nearest rank over the runs in which it
   fell. 0 when it never did. */
int ch_forecast_night(const ch_forecast *forecast, int stronghold, int percent);

#endif
