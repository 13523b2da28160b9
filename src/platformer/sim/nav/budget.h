/* What the search for links may spend, and why it has stopped.

   A fast body that jumps high reaches much of the map from every ground, so its graph would grow as
   the square of the map. Work is counted, not timed, and so a level is refused on every machine or
   on none. Each launch brings an allowance: an ordinary body gets through a map of any size, and
   one that reaches too far is refused as early on a large map as on a small one. */
#ifndef CHOREO_PLATFORMER_BUDGET_H
#define CHOREO_PLATFORMER_BUDGET_H

#include "core/basics.h"

/* The unit of work is a look at one tile or one link. These cost more. */
enum { CH_SPAN_WORK = 8, CH_MOVE_WORK = 8 };

/* Start it as {0}. */
typedef struct ch_budget {
    int64_t work;        /* so far, less the allowances */
    const char *failure; /* NULL while the search goes on */
    const ch_cancel *cancel;
} ch_budget;

/* Gives the allowance of a launch that is so many tiles wide. */
void ch_budget_allow(ch_budget *budget, int width);

/* Forgives the climbs from one floor of a ladder, which began when the work stood at `before`. */
void ch_budget_forgive_climbs(ch_budget *budget, int64_t before);

/* Fails if the work is past the budget, there are too many spans to keep, or it is cancelled. */
void ch_budget_check(ch_budget *budget, int span_count);

/* For long work before a further launch: fails at once if that launch would, whatever it brings. */
void ch_budget_check_ahead(ch_budget *budget);

/* Returns a new allocation, and fails if it is NULL. */
void *ch_budget_got(ch_budget *budget, void *memory);

#endif
