/* What a realm's author wants of its wars. Goals change nothing in a war: they are judged when a
   forecast's run ends, from the night on which each stronghold first fell. */
#ifndef CHOREO_MIDNIGHT_GOALS_H
#define CHOREO_MIDNIGHT_GOALS_H

#include "midnight/sim/forecast.h"

typedef struct ch_realm_goal {
    int stronghold;
    bool stands;  /* and otherwise it is to fall... */
    int earliest; /* ...in these nights, of which either may be 0 for no limit... */
    int latest;
    int before; /* ...and sooner than this stronghold, which may be CH_NONE */
    const ch_record *record;
} ch_realm_goal;

bool ch_goal_is_met(const ch_realm *realm, int goal, const ch_war_outcome *outcome);

/* How many of them are. */
int ch_goals_met(const ch_realm *realm, const ch_war_outcome *outcome);

/* A slope for a search to climb, where hardly a war meets all the goals. It is 1 when all are met
   with nights to spare, under a half when any is missed, and never 0. */
double ch_goals_nearness(const ch_realm *realm, const ch_war_outcome *outcome);

/* What it asks of its stronghold: "falls in nights 35 to 45 before Moonwell". */
ch_short_text ch_goal_wish(const ch_realm *realm, int goal,
                           ch_short_text (*name_of)(const ch_realm *realm, int stronghold));

#endif
