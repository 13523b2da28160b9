/* The waypoint graph, solved exactly as the chain of coin tosses that it is. */
#ifndef CHOREO_MIDNIGHT_PLAN_H
#define CHOREO_MIDNIGHT_PLAN_H

#include "midnight/sim/realm.h"

/* In a realm with no capital, only `used` means anything. A figure is not finite where it rests on
   a chance too small for a double: about a thousand tosses in a row that must all fall right. */
typedef struct ch_waypoint_odds {
    double reach; /* the chance that a regiment here ever comes to the capital */
    double picks; /* how many it expects to make on the way, when that is certain */
    bool certain;
    bool used; /* some route regiment can come here */
} ch_waypoint_odds;

/* The odds of each waypoint, to be freed with free. NULL when memory runs out. */
ch_waypoint_odds *ch_plan_solve(const ch_realm *realm);

/* The capital's waypoint, or CH_NONE. */
int ch_plan_capital(const ch_realm *realm);

/* These have one mark for each waypoint. */

/* Marks those that a route regiment can come to. */
void ch_plan_mark_used(const ch_realm *realm, bool *marks);

/* Adds those that lead to a marked one. A way ends at the capital. */
void ch_plan_mark_leading_to(const ch_realm *realm, bool *marks);

#endif
