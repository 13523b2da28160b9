/* The rules of a night a second time, as slowly and literally as they can be put, sharing no code
   with the simulation. It has no scratch map, no volleys and no lists that outlive a battle. */
#ifndef CHOREO_TESTS_MIDNIGHT_PLAIN_RULES_H
#define CHOREO_TESTS_MIDNIGHT_PLAIN_RULES_H

#include "midnight/sim/war.h"

enum { PLAIN_MOST_SIDE = 16, PLAIN_MOST_ARMIES = 400 };

struct plain_war {
    ch_war war; /* only for its realm, regiments, strongholds and lords */
    uint32_t dice;
    int64_t draws;
    int hold;
    bool flags[PLAIN_MOST_SIDE][PLAIN_MOST_SIDE];
};

void plain_night(struct plain_war *plain);

#endif
