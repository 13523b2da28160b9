/* Fills the scratch map from the state, and wipes it again. */
#include "midnight/sim/war.h"

ch_field_map ch_field_lay_out(const ch_realm *realm, ch_layout *layout) {
    const size_t squares = ch_realm_square_count(realm);
    const int searched = ch_min((int)squares, CH_MOST_SEARCHED + CH_COMPASS_POINTS);
    ch_field_map field;
    CH_LAY_OUT(layout, field.counts, 1);
    CH_LAY_OUT(layout, field.squares, squares);
    CH_LAY_OUT(layout, field.flags, 1 + realm->lord_count + realm->stronghold_count);
    CH_LAY_OUT(layout, field.sighted, realm->rules.sight > 1 ? squares : 0);
    CH_LAY_OUT(layout, field.next_regiment, realm->regiment_count);
    CH_LAY_OUT(layout, field.next_lord, realm->lord_count);
    CH_LAY_OUT(layout, field.dark_fighters, 1 + realm->regiment_count);
    CH_LAY_OUT(layout, field.free_fighters, 1 + CH_TROOP_KINDS * realm->lord_count);
    CH_LAY_OUT(layout, field.lords_present, realm->lord_count);
    CH_LAY_OUT(layout, field.lord_sorter, realm->lord_count);
    CH_LAY_OUT(layout, field.footprints, squares);
    /* A cell is queued at most twice: by a diagonal step, and then by a cheaper straight one. */
    field.frontier_capacity = 2 * searched;
    CH_LAY_OUT(layout, field.frontier, field.frontier_capacity);
    CH_LAY_OUT(layout, field.reached, searched);
    return field;
}

static void raise_flag(const ch_war *war, ch_cell cell) {
    ch_square *square = ch_war_square(war, cell);
    if (square->flag != 0) {
        return;
    }
    square->flag = ++war->field.counts->flags;
    war->field.flags[square->flag] = (ch_flag){cell, true, CH_NONE, CH_NONE};
    if (war->realm->rules.sight == 0) {
        return;
    }
    /* Telling the neighbours once is cheaper than every regiment looking round at every step. */
    for (ch_compass direction = 0; direction < CH_COMPASS_POINTS; direction++) {
        square[-war->realm->strides[direction]].beside |= 1U << direction;
    }
}

void ch_field_set(const ch_war *war) {
    const ch_realm *realm = war->realm;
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
}

static int steps_to_flag(const ch_war *war, ch_cell cell, int flag) {
    const ch_cell flagged = war->field.flags[flag].cell;
    return ch_max(abs(flagged.x - cell.x), abs(flagged.y - cell.y));
}

/* Lets `cell` see this flag, unless it sees a nearer one, or one as near and earlier on the map. */
static void show_flag(const ch_war *war, ch_cell cell, int flag) {
    const ch_field_map *field = &war->field;
    ch_square *square = ch_war_square(war, cell);
    if (square->sighted == 0) {
        square->sighted = flag;
        field->sighted[field->counts->sighted++] = cell;
    } else if (square->sighted != flag &&
               steps_to_flag(war, cell, flag) == steps_to_flag(war, cell, square->sighted) &&
               ch_war_square(war, field->flags[flag].cell) <
                   ch_war_square(war, field->flags[square->sighted].cell)) {
        square->sighted = flag;
    }
}

/* Floods outward from all the flags at once, so each cell hears first from its nearest. */
void ch_field_spread_sight(const ch_war *war) {
    const ch_field_map *field = &war->field;
    if (war->realm->rules.sight <= 1) {
        return; /* `beside` says it all */
    }
    for (int flag = 1; flag <= field->counts->flags; flag++) {
        show_flag(war, field->flags[flag].cell, flag);
    }
    for (int next = 0; next < field->counts->sighted; next++) {
        const ch_cell cell = field->sighted[next];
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

void ch_field_add_lord(const ch_war *war, int lord) {
    const int flag = ch_war_square(war, war->lords[lord].cell)->flag;
    if (flag != 0 && ch_lord_is_abroad(&war->lords[lord])) {
        war->field.next_lord[lord] = war->field.flags[flag].first_lord;
        war->field.flags[flag].first_lord = lord;
    }
}

void ch_field_muster(const ch_war *war) {
    const ch_field_map *field = &war->field;
    /* Backwards, so that each list is in file order. */
    for (int index = war->realm->regiment_count - 1; index >= 0; index--) {
        const int flag = ch_war_square(war, war->regiments[index].cell)->flag;
        if (flag != 0 && war->regiments[index].units > 0) {
            field->next_regiment[index] = field->flags[flag].first_regiment;
            field->flags[flag].first_regiment = index;
        }
    }
    for (int index = 0; index < war->realm->lord_count; index++) {
        ch_field_add_lord(war, index);
    }
}

void ch_field_wipe(const ch_war *war) {
    const ch_field_map *field = &war->field;
    for (int index = 0; index < war->realm->regiment_count; index++) {
        ch_war_square(war, war->regiments[index].cell)->dark_armies = 0;
    }
    for (int index = 0; index < war->realm->stronghold_count; index++) {
        ch_war_square(war, war->realm->strongholds[index].cell)->dark_armies = 0;
    }
    for (int flag = 1; flag <= field->counts->flags; flag++) {
        ch_square *square = ch_war_square(war, field->flags[flag].cell);
        square->flag = 0;
        for (ch_compass direction = 0; direction < CH_COMPASS_POINTS; direction++) {
            square[war->realm->strides[direction]].beside = 0;
        }
    }
    for (int index = 0; index < field->counts->sighted; index++) {
        ch_war_square(war, field->sighted[index])->sighted = 0;
    }
    *field->counts = (ch_field_counts){0};
}
