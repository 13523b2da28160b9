/* Doomdark's invasion plan.

   Each waypoint names two ways on. A regiment that has come to its waypoint tosses a coin between
   them, and marches for the one that it drew. A way may lead back to the same waypoint, and a
   regiment that draws it stays for the night. That is the whole plan: the rest is in the data. */
#include "midnight/sim/night.h"

enum { HALF_THE_DICE = 128 };

ch_toss ch_waypoint_toss(const ch_war *war, int regiment, int waypoint, int draw) {
    const ch_realm_waypoint *waypoints = war->realm->waypoints;
    const int way = draw >= HALF_THE_DICE;
    const int next = waypoints[waypoint].next[way];

    /* For the forecast's arrows and for the inspector. Neither changes the war. */
    if (war->traffic != NULL) {
        war->traffic[waypoint * CH_WAYS_ON + way]++;
    }
    if (war->campaign != NULL) {
        ch_journal_pick(war, regiment, waypoint, way);
    }
    return (ch_toss){.next = next,
                     .stays = ch_cell_equal(waypoints[next].cell, waypoints[waypoint].cell)};
}
