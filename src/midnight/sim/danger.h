/* Which of Doomdark's armies could fall on a lord tonight. */
#ifndef CHOREO_MIDNIGHT_DANGER_H
#define CHOREO_MIDNIGHT_DANGER_H

#include "midnight/sim/day.h"

enum { CH_FOES_KEPT = 256 };

typedef struct ch_danger {
    ch_cell cell; /* where he will spend the night */
    int men;      /* of the regiments, and of Doomdark's garrison in that cell */
    int regiment_count;
    int regiments[CH_FOES_KEPT]; /* the first of them */
} ch_danger;

/* Every regiment that the ground lets come to `cell` in one night, whatever its order and its dice.
   So none that does come is left out. It uses the scratch, and leaves the state alone. */
ch_danger ch_war_danger(const ch_war *war, ch_cell cell);

/* The same for a lord if the day ended now, once he has gone on with his journey; or first set out
   for `goal`, which may be NULL. One who hides is in no danger. False when memory runs out. */
bool ch_lord_danger(const ch_war *war, int lord, const ch_cell *goal, ch_danger *danger);

#endif
