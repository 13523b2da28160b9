/* Drives a body over a graph with the real follower and the real step. */
#ifndef CHOREO_PLATFORMER_PROOF_H
#define CHOREO_PLATFORMER_PROOF_H

#include "platformer/sim/nav/follower.h"

enum { CH_MAX_TRIPS = 10000 };

/* One body on its way to one place. */
typedef struct ch_trip {
    ch_nav *nav;
    ch_place start; /* where it first has ground under it */
    ch_place goal;
    ch_runner runner;
    ch_follower follower;
    int64_t ticks;
    int64_t deadline; /* a little more than the course promised */
    bool arrived;
} ch_trip;

/* The runner may be in the air. False when no route leads from where it will land. */
bool ch_trip_begin(ch_trip *trip, ch_nav *nav, ch_runner runner, ch_place goal);

/* Moves one tick and returns true; or returns false when the trip is over, because the body has
   arrived, is late, or has touched spikes. */
bool ch_trip_step(ch_trip *trip);

#endif
