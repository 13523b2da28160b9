/* Fills the scratch map from the state, and wipes it again. */
#include "midnight/sim/war.h"

ch_night_grid ch_grid_lay_out(const ch_realm *realm, ch_layout *layout) {
    const size_t squares = ch_realm_square_count(realm);
    const int searched = ch_min((int)squares, CH_MAX_SEARCHED + CH_COMPASS_POINTS);
    ch_night_grid grid;
    CH_LAY_OUT(layout, grid.counts, 1);
    CH_LAY_OUT(layout, grid.squares, squares);
    CH_LAY_OUT(layout, grid.flags,
               1 + realm->lord_count + realm->stronghold_count + CH_MAX_HELD_FLAGS);
    CH_LAY_OUT(layout, grid.sighted, realm->rules.sight > 1 ? squares : 0);
    CH_LAY_OUT(layout, grid.next_regiment, realm->regiment_count);
    CH_LAY_OUT(layout, grid.next_lord, realm->lord_count);
    CH_LAY_OUT(layout, grid.dark_battle_armies, 1 + realm->regiment_count);
    CH_LAY_OUT(layout, grid.free_battle_armies, 1 + CH_TROOP_KINDS * realm->lord_count);
    CH_LAY_OUT(layout, grid.lords_present, realm->lord_count);
    CH_LAY_OUT(layout, grid.lord_sorter, realm->lord_count);
    CH_LAY_OUT(layout, grid.footprints, squares);
    /* A cell is queued at most twice: by a diagonal step, and then by a cheaper straight one. */
    grid.frontier_capacity = 2 * searched;
    CH_LAY_OUT(layout, grid.frontier, grid.frontier_capacity);
    CH_LAY_OUT(layout, grid.reached, searched);
    return grid;
}

static void raise_flag(const ch_war *war, ch_cell cell) {
    ch_square *square = ch_war_square(war, cell);
    if (square->flag != 0) {
        return;
    }
    square->flag = ++war->grid.counts->flags;
    war->grid.flags[square->flag] = (ch_flag){cell, true, CH_NONE, CH_NONE};
    if (war->realm->rules.sight == 0) {
        return;
    }
    /* Telling the neighbours once is cheaper than every regiment looking round at every step. */
    for (ch_compass direction = 0; direction < CH_COMPASS_POINTS; direction++) {
        square[-war->realm->strides[direction]].beside |= 1U << direction;
    }
}

/* Raises the flags that another game holds up, and marks the squares of those that it holds down.
 */
static void hold_flags(const ch_war *war, int mark) {
    for (int index = 0; war->held != NULL && index < war->held->count; index++) {
        const struct ch_held_flag *flag = &war->held->items[index];
        if (flag->raised) {
            raise_flag(war, flag->cell);
        } else {
            ch_war_square(war, flag->cell)->flag = mark;
        }
    }
}

void ch_grid_fill(const ch_war *war) {
    const ch_realm *realm = war->realm;
    hold_flags(war, CH_NONE); /* no flag goes up on a square that seems to have one */
    for (int index = 0; index < realm->regiment_count; index++) {
        ch_war_square(war, war->regiments[index].cell)->dark_armies +=
            war->regiments[index].units > 0;
    }
    for (int index = 0; index < realm->lord_count; index++) {
        if (ch_lord_is_abroad(&war->lords[index])) {
            raise_flag(war, war->lords[index].cell);
        }
    }
    for (int index = 0; index < realm->stronghold_count; index++) {
        if (!ch_war_dark_owns(war, index)) {
            raise_flag(war, realm->strongholds[index].cell);
        } else if (ch_war_dark_mans(war, index)) {
            ch_war_square(war, realm->strongholds[index].cell)->dark_armies++;
        }
    }
    hold_flags(war, 0);
}

static int steps_to_flag(const ch_war *war, ch_cell cell, int flag) {
    const ch_cell flagged = war->grid.flags[flag].cell;
    return ch_max(abs(flagged.x - cell.x), abs(flagged.y - cell.y));
}

/* Lets `cell` see this flag, unless it sees a nearer one, or one as near and earlier on the map. */
static void show_flag(const ch_war *war, ch_cell cell, int flag) {
    const ch_night_grid *grid = &war->grid;
    ch_square *square = ch_war_square(war, cell);
    if (square->sighted == 0) {
        square->sighted = flag;
        grid->sighted[grid->counts->sighted++] = cell;
    } else if (square->sighted != flag &&
               steps_to_flag(war, cell, flag) == steps_to_flag(war, cell, square->sighted) &&
               ch_war_square(war, grid->flags[flag].cell) <
                   ch_war_square(war, grid->flags[square->sighted].cell)) {
        square->sighted = flag;
    }
}

/* Floods outward from all the flags at once, so each cell hears first from its nearest. */
void ch_grid_spread_sight(const ch_war *war) {
    const ch_night_grid *grid = &war->grid;
    if (war->realm->rules.sight <= 1) {
        return; /* `beside` says it all */
    }
    for (int flag = 1; flag <= grid->counts->flags; flag++) {
        show_flag(war, grid->flags[flag].cell, flag);
    }
    for (int next = 0; next < grid->counts->sighted; next++) {
        const ch_cell cell = grid->sighted[next];
        const int flag = ch_war_square(war, cell)->sighted;
        if (steps_to_flag(war, cell, flag) == war->realm->rules.sight) {
            return;
        }
        for (ch_compass direction = 0; direction < CH_COMPASS_POINTS; direction++) {
            const ch_cell neighbour = ch_compass_step(cell, direction);
            if (ch_realm_contains(war->realm, neighbour)) {
                show_flag(war, neighbour, flag);
            }
        }
    }
}

void ch_grid_add_lord(const ch_war *war, int lord) {
    const int flag = ch_war_square(war, war->lords[lord].cell)->flag;
    if (flag != 0 && ch_lord_is_abroad(&war->lords[lord])) {
        war->grid.next_lord[lord] = war->grid.flags[flag].first_lord;
        war->grid.flags[flag].first_lord = lord;
    }
}

void ch_grid_list_armies(const ch_war *war) {
    const ch_night_grid *grid = &war->grid;
    /* Backwards, so that each list is in file order. */
    for (int index = war->realm->regiment_count - 1; index >= 0; index--) {
        const int flag = ch_war_square(war, war->regiments[index].cell)->flag;
        if (flag != 0 && war->regiments[index].units > 0) {
            grid->next_regiment[index] = grid->flags[flag].first_regiment;
            grid->flags[flag].first_regiment = index;
        }
    }
    for (int index = 0; index < war->realm->lord_count; index++) {
        ch_grid_add_lord(war, index);
    }
}

void ch_grid_clear(const ch_war *war) {
    const ch_night_grid *grid = &war->grid;
    for (int index = 0; index < war->realm->regiment_count; index++) {
        ch_war_square(war, war->regiments[index].cell)->dark_armies = 0;
    }
    for (int index = 0; index < war->realm->stronghold_count; index++) {
        ch_war_square(war, war->realm->strongholds[index].cell)->dark_armies = 0;
    }
    for (int flag = 1; flag <= grid->counts->flags; flag++) {
        ch_square *square = ch_war_square(war, grid->flags[flag].cell);
        square->flag = 0;
        for (ch_compass direction = 0; direction < CH_COMPASS_POINTS; direction++) {
            square[war->realm->strides[direction]].beside = 0;
        }
    }
    for (int index = 0; index < grid->counts->sighted; index++) {
        ch_war_square(war, grid->sighted[index])->sighted = 0;
    }
    *grid->counts = (ch_grid_counts){0};
}
