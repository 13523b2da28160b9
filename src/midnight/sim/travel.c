/* Sending a lord to a cell, where the original could only send him a step.

   Finds a lord's quickest way to a cell (Dijkstra's search, by time), and walks him along it. */
#include "midnight/sim/day.h"

struct search {
    const ch_war *war;
    int lord;
    ch_cell to;
    ch_heap frontier; /* its items are places in `reached` */
    int reached_count;
};

static ch_footprint *footprint_at(const ch_war *war, ch_cell cell) {
    return &war->grid.footprints[ch_realm_square(war->realm, cell)];
}

static bool is_held(const ch_war *war, ch_cell cell) {
    return ch_war_square(war, cell)->dark_armies > 0;
}

/* Adds the armies of the Free to the map, or with a `sign` of -1 takes them off again. */
static void count_free_armies(const ch_war *war, int sign) {
    for (int index = 0; index < war->realm->lord_count; index++) {
        const ch_lord *lord = &war->lords[index];
        footprint_at(war, lord->cell)->free_armies += sign * ch_lord_armies(lord);
    }
    for (int index = 0; index < war->realm->stronghold_count; index++) {
        footprint_at(war, war->realm->strongholds[index].cell)->free_armies +=
            sign * ch_war_free_mans(war, index);
    }
}

static void reach(struct search *search, ch_cell cell, int time, ch_compass came_by) {
    const ch_war *war = search->war;
    ch_footprint *footprint = footprint_at(war, cell);
    if (footprint->time == 0) {
        footprint->place = search->reached_count++;
        war->grid.reached[footprint->place] = cell;
    } else if (footprint->time <= time) {
        return;
    }
    footprint->time = time;
    footprint->came_by = (uint8_t)came_by;
    ch_heap_push(&search->frontier, time, footprint->place);
}

static void step_from(struct search *search, ch_cell from) {
    const ch_war *war = search->war;
    for (ch_compass direction = 0; direction < CH_COMPASS_POINTS; direction++) {
        const ch_cell cell = ch_compass_step(from, direction);
        const bool may_attack = ch_cell_equal(cell, search->to) && !is_held(war, from);
        if (ch_realm_is_passable(war->realm, cell) && (may_attack || !is_held(war, cell)) &&
            footprint_at(war, cell)->free_armies < CH_MAX_FREE_ARMIES) {
            const ch_terrain terrain = ch_realm_terrain(war->realm, cell);
            const int time = ch_lord_step_time(war, search->lord, direction, terrain);
            reach(search, cell, footprint_at(war, from)->time + time, direction);
        }
    }
}

static ch_refusal explore(struct search *search) {
    const ch_war *war = search->war;
    reach(search, war->lords[search->lord].cell, 1, CH_NORTH);
    while (search->frontier.count > 0) {
        const ch_heap_entry entry = ch_heap_pop(&search->frontier);
        const ch_cell cell = war->grid.reached[entry.item];
        if (ch_cell_equal(cell, search->to)) {
            return CH_ALLOWED;
        }
        if (search->reached_count > CH_MAX_SEARCHED) {
            return CH_REFUSED_TOO_FAR;
        }
        if ((int)entry.cost == footprint_at(war, cell)->time) {
            step_from(search, cell);
        }
    }
    const bool crowded = footprint_at(war, search->to)->free_armies >= CH_MAX_FREE_ARMIES;
    return crowded ? CH_REFUSED_CROWDED : CH_REFUSED_NO_WAY;
}

static ch_cell cell_before(const ch_war *war, ch_cell cell) {
    const ch_compass came_by = footprint_at(war, cell)->came_by;
    return ch_compass_step(cell, ch_compass_turn(came_by, CH_COMPASS_POINTS / 2));
}

/* Goes along the footprints as the lord would, to see where each day ends. */
static void count_days(const struct search *search, ch_lord_route *journey) {
    const ch_war *war = search->war;
    const ch_lord *lord = &war->lords[search->lord];
    const bool pinned = is_held(war, lord->cell) && lord->time < CH_TIME_IN_A_DAY;
    int left = pinned ? 0 : ch_min(lord->time, lord->energy);
    int time_before = footprint_at(war, lord->cell)->time;
    for (int index = 0; index < journey->cell_count; index++) {
        if (left <= 0) {
            journey->nights++;
            left = CH_TIME_IN_A_DAY;
        }
        const int time = footprint_at(war, journey->cells[index])->time;
        left -= time - time_before;
        time_before = time;
        journey->steps_today += journey->nights == 0;
    }
    /* The cells past those that are kept are reckoned roughly. */
    journey->nights += (footprint_at(war, search->to)->time - time_before) / CH_TIME_IN_A_DAY;
}

static void retrace(const struct search *search, ch_lord_route *journey) {
    const ch_war *war = search->war;
    const ch_lord *lord = &war->lords[search->lord];
    for (ch_cell cell = search->to; !ch_cell_equal(cell, lord->cell);
         cell = cell_before(war, cell)) {
        journey->step_count++;
    }
    ch_cell cell = search->to;
    for (int index = journey->step_count - 1; index >= 0; index--) {
        if (index < CH_ROUTE_CELLS_KEPT) {
            journey->cells[index] = cell;
        }
        cell = cell_before(war, cell);
    }
    journey->cell_count = ch_min(journey->step_count, CH_ROUTE_CELLS_KEPT);
    journey->time = footprint_at(war, search->to)->time - 1;
    journey->attack = journey->step_count > 0 && is_held(war, search->to);
    count_days(search, journey);
}

ch_refusal ch_lord_find_way(const ch_war *war, int lord, ch_cell to, ch_lord_route *journey) {
    *journey = (ch_lord_route){0};
    ch_refusal refusal = ch_lord_may(war, (ch_campaign_input){.deed = CH_DO_TRAVEL, .lord = lord});
    if (refusal != CH_ALLOWED) {
        return refusal;
    }
    if (!ch_realm_is_passable(war->realm, to)) {
        return CH_REFUSED_FROZEN;
    }
    struct search search = {
        .war = war,
        .lord = lord,
        .to = to,
        .frontier = {.entries = war->grid.frontier, .capacity = war->grid.frontier_capacity}};
    ch_grid_fill(war);
    count_free_armies(war, 1);
    refusal = explore(&search);
    if (refusal == CH_ALLOWED) {
        retrace(&search, journey);
    }
    for (int index = 0; index < search.reached_count; index++) {
        footprint_at(war, war->grid.reached[index])->time = 0;
    }
    count_free_armies(war, -1);
    ch_grid_clear(war);
    return refusal;
}

/* Whether the morning will mend it. */
static bool passes_overnight(ch_refusal refusal) {
    return refusal == CH_REFUSED_NO_TIME || refusal == CH_REFUSED_NO_ENERGY;
}

ch_refusal ch_lord_travel(const ch_war *war, int lord, ch_cell to) {
    ch_lord_route journey;
    ch_refusal refusal = ch_lord_find_way(war, lord, to, &journey);
    if (refusal != CH_ALLOWED) {
        return refusal;
    }
    ch_lord *traveller = &war->lords[lord];
    for (int index = 0; index < journey.cell_count && refusal == CH_ALLOWED; index++) {
        const ch_campaign_input step = {
            .deed = CH_DO_STEP,
            .lord = lord,
            .direction = ch_compass_toward(traveller->cell, journey.cells[index])};
        refusal = ch_lord_may(war, step);
        if (refusal == CH_ALLOWED) {
            ch_lord_act(war, step);
        }
    }
    traveller->travelling = passes_overnight(refusal);
    traveller->destination = to;
    return traveller->travelling ? CH_ALLOWED : refusal;
}
