/* The public face of a war: a handle that owns its memory, and views of what is in it. */
#include "midnight/sim/war.h"

#include <string.h>

ch_war *ch_war_create(const ch_realm *realm, uint32_t seed) {
    const size_t held = ch_layout_aligned(sizeof(ch_war));
    const size_t state = held + ch_layout_aligned(sizeof(ch_held_flags));
    const size_t scratch = state + ch_war_state_size(realm);
    ch_war *war = calloc(1, scratch + ch_war_scratch_size(realm));
    if (war != NULL) {
        *war = ch_war_open(realm, (char *)war + state, (char *)war + scratch);
        war->held = (void *)((char *)war + held);
        ch_war_start(war, seed);
    }
    return war;
}

void ch_war_free(ch_war *war) {
    free(war);
}

ch_war *ch_war_copy(const ch_war *war) {
    ch_war *copy = ch_war_create(war->realm, 0);
    if (copy != NULL) {
        ch_war_restore(copy, war);
    }
    return copy;
}

bool ch_war_restore(ch_war *war, const ch_war *saved) {
    if (war->realm != saved->realm) {
        return false;
    }
    memmove(war->state, saved->state, ch_war_state_size(war->realm));
    war->held->count = saved->held->count;
    memmove(war->held->items, saved->held->items,
            (size_t)saved->held->count * sizeof *saved->held->items);
    return true;
}

int ch_war_night(const ch_war *war) {
    return war->state->night;
}

ch_victor ch_war_victor(const ch_war *war) {
    return ch_ending_victor(ch_war_ending(war));
}

static ch_cell heading_of(const ch_war *war, int index) {
    const ch_regiment *regiment = &war->regiments[index];
    switch (war->realm->regiments[index].order) {
    case CH_ORDER_FOLLOW:
        return war->lords[regiment->target].cell;
    case CH_ORDER_GOTO:
        return war->realm->regiments[index].goal;
    case CH_ORDER_ROUTE:
        return war->realm->waypoints[regiment->target].cell;
    default:
        return regiment->cell;
    }
}

ch_regiment_view ch_war_regiment(const ch_war *war, int index) {
    if (!ch_is_index(index, war->realm->regiment_count)) {
        return (ch_regiment_view){0};
    }
    return (ch_regiment_view){.cell = war->regiments[index].cell,
                              .heading_for = heading_of(war, index),
                              .men = war->regiments[index].units * CH_MEN_PER_UNIT,
                              .riders = war->realm->regiments[index].troop == CH_RIDERS};
}

ch_stronghold_view ch_war_stronghold(const ch_war *war, int index) {
    if (!ch_is_index(index, war->realm->stronghold_count)) {
        return (ch_stronghold_view){.name = "", .waypoint = CH_NONE};
    }
    const ch_realm_waypoint *waypoint =
        &war->realm->waypoints[war->realm->strongholds[index].waypoint];
    return (ch_stronghold_view){.name = waypoint->name,
                                .waypoint = waypoint->id,
                                .cell = waypoint->cell,
                                .owner = war->strongholds[index].owner,
                                .men = war->strongholds[index].units * CH_MEN_PER_UNIT,
                                .capital = index == war->realm->story.capital};
}

ch_lord_view ch_war_lord(const ch_war *war, int index) {
    if (!ch_is_index(index, war->realm->lord_count)) {
        return (ch_lord_view){.id = ""};
    }
    const ch_lord *lord = &war->lords[index];
    return (ch_lord_view){.id = war->realm->lords[index].id,
                          .cell = lord->cell,
                          .riders = lord->companies[CH_RIDERS].units * CH_MEN_PER_UNIT,
                          .warriors = lord->companies[CH_WARRIORS].units * CH_MEN_PER_UNIT,
                          .alive = lord->alive};
}
