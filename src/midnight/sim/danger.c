/* Searches outward from a cell, for the least that a regiment must spend to come to it. */
#include "midnight/sim/danger.h"

#include <string.h>

struct search {
    const ch_war *war;
    ch_troop troop;
    ch_heap frontier; /* its items are places in `reached` */
    int reached_count;
};

static ch_footprint *footprint_at(const ch_war *war, ch_cell cell) {
    return &war->grid.footprints[ch_realm_square(war->realm, cell)];
}

/* One who stands at `cell` can come. So can those beside it, if `spent` leaves them a step. */
static void reach(struct search *search, ch_cell cell, int spent) {
    const ch_war *war = search->war;
    footprint_at(war, cell)->time = 1;
    war->grid.reached[search->reached_count] = cell;
    if (spent < war->realm->rules.points) {
        ch_heap_push(&search->frontier, spent, search->reached_count);
    }
    search->reached_count++;
}

static void step_back_from(struct search *search, ch_heap_entry entry) {
    const ch_war *war = search->war;
    const ch_realm *realm = war->realm;
    for (ch_compass direction = 0; direction < CH_COMPASS_POINTS; direction++) {
        const ch_cell cell = ch_compass_step(war->grid.reached[entry.item], direction);
        const int stronghold = ch_realm_stronghold_at(realm, cell);
        /* A stronghold of the Free is always flagged, so no regiment leaves it or passes it. */
        const bool holds_them = stronghold != CH_NONE && !ch_war_dark_owns(war, stronghold);
        if (ch_realm_is_passable(realm, cell) && !holds_them &&
            footprint_at(war, cell)->time == 0) {
            const int cost = ch_realm_step_cost(realm, search->troop, ch_realm_square(realm, cell));
            reach(search, cell, (int)entry.cost + cost);
        }
    }
}

static void add_troop(const ch_war *war, ch_troop troop, ch_danger *danger) {
    struct search search = {
        .war = war,
        .troop = troop,
        .frontier = {.entries = war->grid.frontier, .capacity = war->grid.frontier_capacity}};
    /* Any points that are left are enough for the last step. */
    reach(&search, danger->cell, 0);
    while (search.frontier.count > 0 && search.reached_count <= CH_MAX_SEARCHED) {
        step_back_from(&search, ch_heap_pop(&search.frontier));
    }
    const bool is_cut_short = search.frontier.count > 0; /* then nobody can be ruled out */
    for (int index = 0; index < war->realm->regiment_count; index++) {
        const ch_regiment *regiment = &war->regiments[index];
        if (regiment->units > 0 && war->realm->regiments[index].troop == troop &&
            (is_cut_short || footprint_at(war, regiment->cell)->time != 0)) {
            if (danger->regiment_count < CH_FOES_KEPT) {
                danger->regiments[danger->regiment_count] = index;
            }
            danger->regiment_count++;
            danger->men += regiment->units * CH_MEN_PER_UNIT;
        }
    }
    for (int index = 0; index < search.reached_count; index++) {
        footprint_at(war, war->grid.reached[index])->time = 0;
    }
}

ch_danger ch_war_danger(const ch_war *war, ch_cell cell) {
    ch_danger danger = {.cell = cell};
    const int stronghold = ch_realm_stronghold_at(war->realm, cell);
    if (ch_war_dark_owns(war, stronghold)) {
        danger.men = war->strongholds[stronghold].units * CH_MEN_PER_UNIT;
    }
    add_troop(war, CH_RIDERS, &danger);
    add_troop(war, CH_WARRIORS, &danger);
    return danger;
}

bool ch_lord_danger(const ch_war *war, int lord, const ch_cell *goal, ch_danger *danger) {
    const size_t size = ch_war_state_size(war->realm);
    void *state = malloc(size);
    if (state == NULL) {
        return false;
    }
    /* He makes the journey in a copy of the war, so it ends just where the rules would end it. */
    ch_war trial = ch_war_open(war->realm, memcpy(state, war->state, size), NULL);
    trial.grid = war->grid;
    const ch_lord *traveller = &trial.lords[lord];
    if (goal != NULL) {
        ch_lord_travel(&trial, lord, *goal);
    } else if (traveller->travelling) {
        ch_lord_travel(&trial, lord, traveller->destination);
    }
    *danger = ch_lord_is_abroad(traveller) ? ch_war_danger(war, traveller->cell)
                                           : (ch_danger){.cell = traveller->cell};
    free(state);
    return true;
}
