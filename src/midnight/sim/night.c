/* A night: the lords rest, the flags go up, every regiment marches, and then the battles. */
#include "midnight/sim/night.h"

enum { LORD_REST = 9, RIDERS_REST = 6, WARRIORS_REST = 4 };

static void restore(int *energy, int amount) {
    *energy = ch_min(*energy + amount, CH_MAX_ENERGY);
}

static void rest(ch_lord *lord) {
    const int hours_unspent = lord->time / CH_TIME_IN_AN_HOUR;
    restore(&lord->energy, LORD_REST + hours_unspent);
    restore(&lord->companies[CH_RIDERS].energy, RIDERS_REST + hours_unspent);
    restore(&lord->companies[CH_WARRIORS].energy, WARRIORS_REST + hours_unspent);
    lord->time = CH_TIME_IN_A_DAY;
}

/* Lowering the flag holds a cell to one battle a night. */
static void visit(const ch_war *war, ch_cell cell, int hold) {
    const ch_square *square = ch_war_square(war, cell);
    ch_flag *flag = &war->grid.flags[square->flag]; /* number 0 is never raised */
    if (flag->raised) {
        flag->raised = false;
        if (square->dark_armies > 0) {
            ch_war_fight(war, flag, hold);
        }
    }
}

void ch_war_play_night(ch_war *war) {
    const ch_realm *realm = war->realm;
    war->state->night++;
    const int hold = ch_war_hold(war);
    for (int index = 0; index < realm->lord_count; index++) {
        rest(&war->lords[index]);
    }
    ch_grid_fill(war);
    ch_grid_spread_sight(war);
    if (war->campaign != NULL) {
        ch_journal_dusk(war);
    }
    for (int index = 0; index < realm->regiment_count; index++) {
        ch_motive motive;
        ch_war_march(war, index, realm->rules.points, &motive);
    }
    ch_grid_list_armies(war);
    /* The dead and the hidden too: they raise no flag, but they set the order of the battles. */
    for (int index = 0; index < realm->lord_count; index++) {
        visit(war, war->lords[index].cell, hold);
    }
    for (int index = 0; index < realm->stronghold_count; index++) {
        visit(war, realm->strongholds[index].cell, hold);
    }
    ch_grid_clear(war);
}
