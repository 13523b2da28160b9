/* Which waypoints lead where, whatever the odds. */
#include "midnight/sim/plan.h"

int ch_plan_capital(const ch_realm *realm) {
    const int capital = realm->story.capital;
    return capital == CH_NONE ? CH_NONE : realm->strongholds[capital].waypoint;
}

/* Waypoints that are marked, and whose neighbours are still to be. */
struct flood {
    bool *marks;
    int count;
    int16_t waiting[CH_MAX_WAYPOINTS];
};

static void flood_add(struct flood *flood, int waypoint) {
    if (!flood->marks[waypoint]) {
        flood->marks[waypoint] = true;
        flood->waiting[flood->count++] = (int16_t)waypoint;
    }
}

void ch_plan_mark_used(const ch_realm *realm, bool *marks) {
    struct flood flood = {0};
    flood.marks = marks;
    for (int index = 0; index < realm->regiment_count; index++) {
        if (realm->regiments[index].order == CH_ORDER_ROUTE && realm->regiments[index].units > 0) {
            flood_add(&flood, realm->regiments[index].target);
        }
    }
    while (flood.count > 0) {
        const ch_realm_waypoint *waypoint = &realm->waypoints[flood.waiting[--flood.count]];
        flood_add(&flood, waypoint->next[0]);
        flood_add(&flood, waypoint->next[1]);
    }
}

void ch_plan_mark_leading_to(const ch_realm *realm, bool *marks) {
    /* The arrows into each waypoint, as lists. Arrows are numbered from 1, so that 0 ends one. */
    int16_t first_arrow[CH_MAX_WAYPOINTS] = {0};
    int16_t next_arrow[CH_MAX_WAYPOINTS * CH_WAYS_ON + 1] = {0};
    struct flood flood = {0};
    flood.marks = marks;
    for (int from = 0; from < realm->waypoint_count; from++) {
        if (marks[from]) {
            flood.waiting[flood.count++] = (int16_t)from;
        }
        for (int way = 0; way < CH_WAYS_ON && from != ch_plan_capital(realm); way++) {
            const int to = realm->waypoints[from].next[way];
            const int arrow = 1 + from * CH_WAYS_ON + way;
            next_arrow[arrow] = first_arrow[to];
            first_arrow[to] = (int16_t)arrow;
        }
    }
    while (flood.count > 0) {
        const int to = flood.waiting[--flood.count];
        for (int arrow = first_arrow[to]; arrow != 0; arrow = next_arrow[arrow]) {
            flood_add(&flood, (arrow - 1) / CH_WAYS_ON);
        }
    }
}
