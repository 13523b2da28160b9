/* For another game, with its own turns and battles: single steps, and changes to a war. */
#include "midnight/sim/night.h"

#include <string.h>

ch_regiment_step ch_war_next_step(ch_war *war, int regiment) {
    if (!ch_is_index(regiment, war->realm->regiment_count)) {
        return (ch_regiment_step){.motive = CH_HALTS_DESTROYED};
    }
    ch_regiment_step step;
    ch_grid_fill(war);
    ch_grid_spread_sight(war);
    /* With one point to spend, it stops after one step. */
    step.cost = ch_war_march(war, regiment, 1, &step.motive);
    step.to = war->regiments[regiment].cell;
    ch_grid_clear(war);
    return step;
}

bool ch_war_place_lord(ch_war *war, int lord, ch_cell cell) {
    if (!ch_is_index(lord, war->realm->lord_count) || !ch_realm_is_passable(war->realm, cell)) {
        return false;
    }
    war->lords[lord].cell = cell;
    return true;
}

static bool is_men(int men) {
    return men >= 0 && men <= CH_MAX_MEN;
}

bool ch_war_set_regiment(ch_war *war, int regiment, int men) {
    if (!ch_is_index(regiment, war->realm->regiment_count) || !is_men(men)) {
        return false;
    }
    war->regiments[regiment].units = ch_men_to_units(men);
    return true;
}

bool ch_war_set_stronghold(ch_war *war, int stronghold, ch_banner owner, int men) {
    if (!ch_is_index(stronghold, war->realm->stronghold_count) ||
        (unsigned)owner > CH_BANNER_TARG || !is_men(men)) {
        return false;
    }
    war->strongholds[stronghold].owner = owner;
    war->strongholds[stronghold].units = ch_men_to_units(men);
    return true;
}

bool ch_war_set_lord(ch_war *war, int lord, bool alive, int riders, int warriors) {
    if (!ch_is_index(lord, war->realm->lord_count) || !is_men(riders) || !is_men(warriors)) {
        return false;
    }
    war->lords[lord].alive = alive;
    war->lords[lord].companies[CH_RIDERS].units = ch_men_to_units(riders);
    war->lords[lord].companies[CH_WARRIORS].units = ch_men_to_units(warriors);
    return true;
}

/* Finds where a cell of the map is among the held flags, or where it belongs. Keeping them in
   order makes a war's hash the same in whatever order they were set. */
static bool find_held(const ch_war *war, ch_cell cell, int *place) {
    const ch_held_flags *held = war->held;
    *place = 0;
    while (*place < held->count &&
           ch_war_square(war, held->items[*place].cell) < ch_war_square(war, cell)) {
        (*place)++;
    }
    return *place < held->count && ch_cell_equal(held->items[*place].cell, cell);
}

bool ch_war_set_flag(ch_war *war, ch_cell cell, ch_flagging flagging) {
    if (!ch_realm_is_passable(war->realm, cell) || (unsigned)flagging > CH_FLAG_LOWERED) {
        return false;
    }
    ch_held_flags *held = war->held;
    int place;
    const bool was_held = find_held(war, cell, &place);
    struct ch_held_flag *item = &held->items[place];
    if (was_held) {
        held->count--;
        memmove(item, item + 1, (size_t)(held->count - place) * sizeof *item);
    }
    if (flagging == CH_FLAG_BY_RULES) {
        return true;
    }
    if (held->count == CH_MAX_HELD_FLAGS) {
        return false;
    }
    memmove(item + 1, item, (size_t)(held->count - place) * sizeof *item);
    *item = (struct ch_held_flag){cell, flagging == CH_FLAG_RAISED};
    held->count++;
    return true;
}

bool ch_war_is_flagged(const ch_war *war, ch_cell cell) {
    if (!ch_realm_contains(war->realm, cell)) {
        return false;
    }
    int place;
    if (find_held(war, cell, &place)) {
        return war->held->items[place].raised;
    }
    for (int index = 0; index < war->realm->lord_count; index++) {
        if (ch_lord_is_abroad(&war->lords[index]) && ch_cell_equal(war->lords[index].cell, cell)) {
            return true;
        }
    }
    const int stronghold = ch_realm_stronghold_at(war->realm, cell);
    return stronghold != CH_NONE && !ch_war_dark_owns(war, stronghold);
}
