/* Everywhere that a body can get to through the air, found without guessing at jumps.

   Once a body has left the ground its height is settled, and only its x is open. So all the places
   where it can be on one tick are a few level spans, which widen by a step each tick, are cut by
   walls, and end on floors. From a place where a span lands, a way back through the spans is the
   jump that gets there. A body with momentum can do less than this. The sweep only
   proposes, and the step has the last word. */
#ifndef CHOREO_PLATFORMER_SIM_NAV_REACH_H
#define CHOREO_PLATFORMER_SIM_NAV_REACH_H

#include "platformer/sim/nav/budget.h"
#include "platformer/sim/nav/ledges.h"

/* Places for the middle of the feet on one tick. */
typedef struct ch_reach_span {
    double left;
    double right;
    double y;
    double speed;     /* downward */
    int first_parent; /* the spans of the tick before from which it came */
    int last_parent;
    bool bumped; /* its head has hit a ceiling */
} ch_reach_span;

/* How a flight begins. */
typedef struct ch_launch {
    double left;
    double right;
    double y;
    double speed; /* downward, before the first tick */
    ch_keys keys;
    int press;   /* the ticks before they are pressed: a body with coyote time can jump late */
    int release; /* the last tick on which they are held */
    bool from_ladder;
    bool catches_ladders; /* whether those that it passes are touches */
    int depth;            /* how far down to follow it; 0 for all the way */
} ch_launch;

/* A span that stands on a ledge, or passes a ladder. */
typedef struct ch_touch {
    ch_reach_span span;
    ch_launch launch;
    int ticks;
    int ledge; /* CH_NONE at a ladder */
} ch_touch;

typedef struct ch_bounds {
    double min;
    double max;
} ch_bounds;

typedef struct ch_reach_spans {
    ch_reach_span *items;
    int count;
    int capacity;
} ch_reach_spans;

/* Set the first four, and leave the rest zero. */
typedef struct ch_reach {
    const ch_body *body;
    const ch_tiles *tiles;
    const ch_ledges *ledges;
    ch_budget *budget;
    ch_reach_spans spans; /* tick after tick */
    ch_reach_spans bumps; /* those of the tick in hand that hit a ceiling */
    ch_touch *touches;
    int touch_count;
    int touch_capacity;
    ch_bounds *corridor; /* of the latest trace, for each tick */
    int corridor_capacity;
} ch_reach;

/* Forgets the spans and touches so far. */
void ch_reach_clear(ch_reach *reach);
void ch_reach_free(ch_reach *reach);

/* Adds the touches of one launch, in order of time. */
void ch_reach_spread(ch_reach *reach, ch_launch launch);

/* Finds the way back from `x` in a touch, and returns where it can begin. */
ch_bounds ch_reach_trace(ch_reach *reach, const ch_touch *touch, double x);

/* The tick at which the straightest way through the latest trace next bends, going on from `*x` at
   tick `from`. Moves `*x` there. */
int ch_reach_bend(const ch_reach *reach, const ch_touch *touch, int from, double *x);

/* ---- trajectory.c ---- */

typedef struct ch_trajectory {
    ch_vec2 start;
    ch_leg legs[CH_MAX_LEGS];
    int leg_count;
    bool overfull; /* a way with so many bends is not worth keeping */
} ch_trajectory;

/* Cheaper than an initializer, which would clear all the legs. */
void ch_trajectory_begin(ch_trajectory *trajectory, ch_vec2 start);

ch_vec2 ch_trajectory_end(const ch_trajectory *trajectory);

/* Adds legs whose ticks count from their own beginning. */
void ch_trajectory_append(ch_trajectory *trajectory, const ch_leg *legs, int count);

/* Adds a straight climb from the trajectory's end. */
void ch_trajectory_climb(ch_trajectory *trajectory, const ch_body *body, ch_vec2 to);

/* Adds the flight from the trajectory's end to `x` in a touch. */
void ch_trajectory_fly(ch_trajectory *trajectory, ch_reach *reach, const ch_touch *touch, double x);

#endif
