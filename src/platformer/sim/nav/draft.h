/* The legs of a link, being put together from a start. */
#ifndef CHOREO_PLATFORMER_DRAFT_H
#define CHOREO_PLATFORMER_DRAFT_H

#include "platformer/sim/nav/fan.h"

enum { CH_MOST_LEGS = 32 };

typedef struct ch_draft {
    ch_vec2 start;
    ch_leg legs[CH_MOST_LEGS];
    int leg_count;
    bool overfull; /* a way with so many bends is not worth keeping */
} ch_draft;

/* Cheaper than an initializer, which would clear all the legs. */
void ch_draft_begin(ch_draft *draft, ch_vec2 start);

int ch_draft_ticks(const ch_draft *draft);
ch_vec2 ch_draft_end(const ch_draft *draft);

/* Adds legs whose ticks count from their own beginning. */
void ch_draft_append(ch_draft *draft, const ch_leg *legs, int count);

/* Adds a straight climb from the draft's end. */
void ch_draft_climb(ch_draft *draft, const ch_body *body, ch_vec2 to);

/* Adds the flight from the draft's end to `x` in a touch. */
void ch_draft_fly(ch_draft *draft, ch_fan *fan, const ch_touch *touch, double x);

#endif
