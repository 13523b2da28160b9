/* Drives bodies over a graph with the real follower and the real physics, and counts failures. */
#ifndef CHOREO_PLATFORMER_PROOF_H
#define CHOREO_PLATFORMER_PROOF_H

#include "platformer/sim/nav/follower.h"

enum { CH_MAX_TRIPS = 10000 };

/* One body on its way to one place. */
typedef struct ch_trip {
    ch_navigator *navigator;
    ch_place start; /* where it first has ground under it */
    ch_goal goal;
    ch_motion motion;
    ch_follower follower;
    int64_t ticks;
    int64_t deadline; /* a little more than the course promised */
    bool arrived;
} ch_trip;

/* `motion` may be in the air. False when no route leads from where it will land. */
bool ch_trip_begin(ch_trip *trip, ch_navigator *navigator, ch_motion motion, ch_vec2 goal);

/* Moves one tick and returns true; or returns false when the trip is over, because the body has
   arrived, is late, or has touched spikes. */
bool ch_trip_step(ch_trip *trip);

typedef struct ch_proof {
    int links_failed;
    int trips;
    int trips_failed;
} ch_proof;

/* Replays every link, and makes a trip between every two grounds that the graph joins, or a seeded
   sample of `max_trips` of them. False when memory runs out. */
bool ch_prove(const ch_graph *graph, uint64_t seed, int max_trips, ch_proof *proof);

#endif
