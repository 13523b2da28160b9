/* The tools of the original game's tactics editor, on a table in memory. */
#include "pitch/edit/edits.h"

#include "core/vector.h"

#include <stdlib.h>

enum { CENTRE_COLUMN = CH_AREA_COLUMNS / 2 };

struct table table_of(const ch_tactic *tactic) {
    struct table table = {.entries = ch_tactic_cells(tactic)};
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        table.pairs[player] = tactic->players[player].pair;
    }
    return table;
}

int table_occupant(const struct table *table, ch_cell area, ch_cell cell) {
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        if (ch_cell_equal(table->entries.cells[player][area.y][area.x], cell)) {
            return player;
        }
    }
    return CH_NONE;
}

int table_partner(const struct table *table, int player) {
    for (int other = 0; other < CH_OUTFIELD_PLAYERS; other++) {
        if (other != player && table->pairs[other] != CH_NONE &&
            table->pairs[other] == table->pairs[player]) {
            return other;
        }
    }
    return player;
}

/* -1 on the left, 0 in the centre column and 1 on the right. */
static int side_of(ch_cell area) {
    return ch_sign(area.x - CENTRE_COLUMN);
}

static void mirror_area(struct table *table, ch_cell from, ch_cell to) {
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        const ch_cell cell = table->entries.cells[table_partner(table, player)][from.y][from.x];
        table->entries.cells[player][to.y][to.x] = ch_tactic_mirror_cell(cell);
    }
}

static void update_twin(struct table *table, ch_cell area, bool flip) {
    if (flip && side_of(area) != 0) {
        mirror_area(table, area, ch_tactic_mirror_area(area));
    }
}

bool table_move_player(struct table *table, int player, ch_cell area, ch_cell cell, bool flip) {
    ch_cell *own = &table->entries.cells[player][area.y][area.x];
    if (ch_cell_equal(*own, cell)) {
        return true;
    }
    if (cell.x < 0 || cell.x >= CH_CELL_COLUMNS || cell.y < 0 || cell.y >= CH_CELL_ROWS ||
        table_occupant(table, area, cell) != CH_NONE) {
        return false;
    }
    *own = cell;
    update_twin(table, area, flip);
    return true;
}

/* One cell for each who can. A man may have to wait for the one ahead, so it takes several
   passes. */
static bool step_team(struct table *table, ch_cell area, ch_cell step) {
    bool moved[CH_OUTFIELD_PLAYERS] = {false};
    bool any = false;
    for (int pass = 0; pass < CH_OUTFIELD_PLAYERS; pass++) {
        for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
            const ch_cell cell = table->entries.cells[player][area.y][area.x];
            const ch_cell next = {cell.x + step.x, cell.y + step.y};
            moved[player] = moved[player] || table_move_player(table, player, area, next, false);
            any |= moved[player];
        }
    }
    return any;
}

void table_move_team(struct table *table, ch_cell area, ch_cell shift, bool flip) {
    bool moved = false;
    for (int step = 0; step < abs(shift.x); step++) {
        moved |= step_team(table, area, (ch_cell){ch_sign(shift.x), 0});
    }
    for (int step = 0; step < abs(shift.y); step++) {
        moved |= step_team(table, area, (ch_cell){0, ch_sign(shift.y)});
    }
    update_twin(table, area, flip && moved);
}

void table_copy_area(struct table *table, ch_cell from, ch_cell to, bool flip) {
    if (ch_cell_equal(from, to)) {
        return;
    }
    if (flip && side_of(from) * side_of(to) < 0) {
        mirror_area(table, from, to);
    } else {
        for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
            table->entries.cells[player][to.y][to.x] = table->entries.cells[player][from.y][from.x];
        }
    }
    update_twin(table, to, flip && side_of(from) != 0);
}

/* With `flip`, a man's partner is painted on the other wing. So a stroke across both wings moves
   everyone once, and neither wing undoes the other. */
static bool is_painted(const struct table *table, const struct brushwork *work, int player,
                       int area, bool flip) {
    const int wing = ch_tactic_other_wing(area);
    return (work->areas[area] && work->players[player]) ||
           (flip && wing != area && work->areas[wing] &&
            work->players[table_partner(table, player)]);
}

void table_brush(struct table *table, const struct brushwork *work, bool flip) {
    ch_stroke stroke = {0};
    int partners[CH_OUTFIELD_PLAYERS];
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        partners[player] = table_partner(table, player);
        for (int area = 0; area < CH_AREAS; area++) {
            if (is_painted(table, work, player, area, flip)) {
                stroke.areas[area] = true;
                stroke.shifts[player][area] =
                    ch_brush_shift(&table->entries, work->brush, player, area);
            }
        }
    }
    ch_stroke_apply(&stroke, partners, &table->entries);
    for (int area = 0; area < CH_AREAS; area++) {
        update_twin(table, ch_tactic_area(area), flip && work->areas[area] && stroke.areas[area]);
    }
}

static void unpair(struct table *table, int player) {
    table->pairs[table_partner(table, player)] = CH_NONE;
    table->pairs[player] = CH_NONE;
}

static bool is_pair_taken(const struct table *table, int pair) {
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        if (table->pairs[player] == pair) {
            return true;
        }
    }
    return false;
}

void table_pair(struct table *table, int first, int second) {
    const bool parting = first == second || table_partner(table, first) == second;
    unpair(table, first);
    unpair(table, second);
    if (parting) {
        return;
    }
    /* The other eight hold at most four of the five ids. */
    int pair = 0;
    while (is_pair_taken(table, pair)) {
        pair++;
    }
    table->pairs[first] = pair;
    table->pairs[second] = pair;
}
