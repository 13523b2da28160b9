/* The tools of the original game's tactics editor, on a table in memory. */
#include "pitch/scene/plan.h"

#include "core/vector.h"

#include <stdlib.h>
#include <string.h>

enum { CENTRE_COLUMN = CH_AREA_COLUMNS / 2 };

struct plan plan_of(const ch_tactic *tactic) {
    struct plan plan;
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        memcpy(plan.cells[player], tactic->players[player].cells, sizeof plan.cells[player]);
        plan.pairs[player] = tactic->players[player].pair;
    }
    return plan;
}

int plan_occupant(const struct plan *plan, ch_cell area, ch_cell cell) {
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        if (ch_cell_equal(plan->cells[player][area.y][area.x], cell)) {
            return player;
        }
    }
    return CH_NONE;
}

int plan_partner(const struct plan *plan, int player) {
    for (int other = 0; other < CH_OUTFIELD_PLAYERS; other++) {
        if (other != player && plan->pairs[other] != CH_NONE &&
            plan->pairs[other] == plan->pairs[player]) {
            return other;
        }
    }
    return player;
}

/* -1 on the left, 0 in the centre column and 1 on the right. */
static int side_of(ch_cell area) {
    return ch_sign(area.x - CENTRE_COLUMN);
}

static void mirror_area(struct plan *plan, ch_cell from, ch_cell to) {
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        const ch_cell cell = plan->cells[plan_partner(plan, player)][from.y][from.x];
        plan->cells[player][to.y][to.x] = ch_tactic_mirror_cell(cell);
    }
}

static void update_twin(struct plan *plan, ch_cell area, bool flip) {
    if (flip && side_of(area) != 0) {
        mirror_area(plan, area, ch_tactic_mirror_area(area));
    }
}

bool plan_move_player(struct plan *plan, int player, ch_cell area, ch_cell cell, bool flip) {
    ch_cell *own = &plan->cells[player][area.y][area.x];
    if (ch_cell_equal(*own, cell)) {
        return true;
    }
    if (cell.x < 0 || cell.x >= CH_CELL_COLUMNS || cell.y < 0 || cell.y >= CH_CELL_ROWS ||
        plan_occupant(plan, area, cell) != CH_NONE) {
        return false;
    }
    *own = cell;
    update_twin(plan, area, flip);
    return true;
}

/* One cell for each who can. A man may have to wait for the one ahead, so it takes several
   passes. */
static bool step_team(struct plan *plan, ch_cell area, ch_cell step) {
    bool moved[CH_OUTFIELD_PLAYERS] = {false};
    bool any = false;
    for (int pass = 0; pass < CH_OUTFIELD_PLAYERS; pass++) {
        for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
            const ch_cell cell = plan->cells[player][area.y][area.x];
            const ch_cell next = {cell.x + step.x, cell.y + step.y};
            moved[player] = moved[player] || plan_move_player(plan, player, area, next, false);
            any |= moved[player];
        }
    }
    return any;
}

void plan_move_team(struct plan *plan, ch_cell area, ch_cell shift, bool flip) {
    bool moved = false;
    for (int step = 0; step < abs(shift.x); step++) {
        moved |= step_team(plan, area, (ch_cell){ch_sign(shift.x), 0});
    }
    for (int step = 0; step < abs(shift.y); step++) {
        moved |= step_team(plan, area, (ch_cell){0, ch_sign(shift.y)});
    }
    update_twin(plan, area, flip && moved);
}

void plan_copy_area(struct plan *plan, ch_cell from, ch_cell to, bool flip) {
    if (ch_cell_equal(from, to)) {
        return;
    }
    if (flip && side_of(from) * side_of(to) < 0) {
        mirror_area(plan, from, to);
    } else {
        for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
            plan->cells[player][to.y][to.x] = plan->cells[player][from.y][from.x];
        }
    }
    update_twin(plan, to, flip && side_of(from) != 0);
}

static void unpair(struct plan *plan, int player) {
    plan->pairs[plan_partner(plan, player)] = CH_NONE;
    plan->pairs[player] = CH_NONE;
}

static bool is_pair_taken(const struct plan *plan, int pair) {
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        if (plan->pairs[player] == pair) {
            return true;
        }
    }
    return false;
}

void plan_pair(struct plan *plan, int first, int second) {
    const bool parting = first == second || plan_partner(plan, first) == second;
    unpair(plan, first);
    unpair(plan, second);
    if (parting) {
        return;
    }
    /* The other eight hold at most four of the five ids. */
    int pair = 0;
    while (is_pair_taken(plan, pair)) {
        pair++;
    }
    plan->pairs[first] = pair;
    plan->pairs[second] = pair;
}
