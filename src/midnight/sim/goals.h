/* What a realm's author wants of its wars. Goals change nothing in a war: they are judged when a
   forecast's run ends, from the night on which each stronghold first fell. */
#ifndef CHOREO_MIDNIGHT_GOALS_H
#define CHOREO_MIDNIGHT_GOALS_H

#include "midnight/sim/realm.h"

typedef struct ch_goal {
    int stronghold;
    bool stands;  /* and otherwise it is to fall... */
    int earliest; /* ...in these nights, of which either may be 0 for no limit... */
    int latest;
    int before; /* ...and sooner than this stronghold, which may be CH_NONE */
    const ch_record *record;
} ch_goal;

#endif
