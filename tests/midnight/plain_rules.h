/* The rules of a night a second time, as slowly and literally as they can be put, sharing no code
   with the simulation. It has no scratch map, no volleys and no lists that outlive a battle. */
#ifndef CHOREO_TESTS_MIDNIGHT_PLAIN_RULES_H
#define CHOREO_TESTS_MIDNIGHT_PLAIN_RULES_H

#include "midnight/sim/war.h"

enum { PLAIN_MAX_SIDE = 16, PLAIN_MAX_ARMIES = 400 };

/* What a realm's `terrain` records say. */
struct plain_land {
    int costs[CH_TERRAIN_COUNT];
    bool barred[CH_TERRAIN_COUNT];
};

struct plain_war {
    struct plain_land land;
    ch_war war; /* only for its realm, regiments, strongholds and lords */
    uint32_t dice;
    int64_t draws;
    int hold;
    bool flags[PLAIN_MAX_SIDE][PLAIN_MAX_SIDE];
};

void plain_night(struct plain_war *plain);

#endif
