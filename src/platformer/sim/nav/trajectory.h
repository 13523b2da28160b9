/* The legs of a link, being put together from a start. */
#ifndef CHOREO_PLATFORMER_SIM_NAV_TRAJECTORY_H
#define CHOREO_PLATFORMER_SIM_NAV_TRAJECTORY_H

#include "platformer/sim/nav/reach.h"

enum { CH_MAX_LEGS = 32 };

typedef struct ch_trajectory {
    ch_vec2 start;
    ch_leg legs[CH_MAX_LEGS];
    int leg_count;
    bool overfull; /* a way with so many bends is not worth keeping */
} ch_trajectory;

/* Cheaper than an initializer, which would clear all the legs. */
void ch_trajectory_begin(ch_trajectory *trajectory, ch_vec2 start);

int ch_trajectory_ticks(const ch_trajectory *trajectory);
ch_vec2 ch_trajectory_end(const ch_trajectory *trajectory);

/* Adds legs whose ticks count from their own beginning. */
void ch_trajectory_append(ch_trajectory *trajectory, const ch_leg *legs, int count);

/* Adds a straight climb from the draft's end. */
void ch_trajectory_climb(ch_trajectory *trajectory, const ch_body *body, ch_vec2 to);

/* Adds the flight from the draft's end to `x` in a touch. */
void ch_trajectory_fly(ch_trajectory *trajectory, ch_reach *reach, const ch_touch *touch, double x);

#endif
