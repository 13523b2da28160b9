#include "pitch/sim/coach/formation.h"

#include "core/vector.h"

/* A formation is named for how it defends: in attack, its wingers stand with the forwards. */
enum { OWN_HALF_ROW = CH_HALF_WAY_ROW + 1 };

/* The centre column is left out, since the original's editor never mirrors it. */
static bool mirrors_on_wings(const ch_tactic_table *table, int player, int other) {
    for (int area = 0; area < CH_AREAS; area++) {
        const int wing = ch_tactic_other_wing(area);
        const ch_cell image = ch_tactic_mirror_cell(ch_tactic_entry(table, other, wing));
        const ch_cell own = ch_tactic_entry(table, player, area);
        if (wing != area && !ch_cell_equal(own, image)) {
            return false;
        }
    }
    return true;
}

/* The signs of being twins, the surest first. */
typedef enum kinship { KIN_MIRROR_LINE, KIN_CELLS, KIN_PAIR, KINSHIPS } kinship;

static bool are_kin(const ch_tactic *tactic, const ch_tactic_table *table, kinship kin, int player,
                    int other) {
    const ch_tactic_player *first = &tactic->players[player];
    const ch_tactic_player *second = &tactic->players[other];
    if (kin == KIN_MIRROR_LINE) {
        return first->block == second->block && first->mirrored != second->mirrored;
    }
    if (kin == KIN_CELLS) {
        return mirrors_on_wings(table, player, other);
    }
    return player != other && first->pair != CH_NONE && first->pair == second->pair;
}

static void find_twins(const ch_tactic *tactic, ch_formation *formation) {
    bool found[CH_OUTFIELD_PLAYERS] = {false};
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        formation->twins[player] = player;
    }
    for (int kin = 0; kin < KINSHIPS; kin++) {
        for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
            for (int other = player; other < CH_OUTFIELD_PLAYERS; other++) {
                if (!found[player] && !found[other] &&
                    are_kin(tactic, &formation->table, (kinship)kin, player, other)) {
                    formation->twins[player] = other;
                    formation->twins[other] = player;
                    found[player] = true;
                    found[other] = true;
                }
            }
        }
    }
}

/* The mean of his and his twin's, over the areas from `first_row` back to his own goal. */
static double depth_of(const ch_formation *formation, const ch_tactic_table *table, int player,
                       int first_row) {
    const int first = first_row * CH_AREA_COLUMNS;
    int sum = 0;
    for (int area = first; area < CH_AREAS; area++) {
        sum += ch_tactic_entry(table, player, area).y;
        sum += ch_tactic_entry(table, formation->twins[player], area).y;
    }
    return sum / (2.0 * (CH_AREAS - first));
}

/* Midfield runs from one depth to another, both included. */
static ch_formation_line line_at(double depth, double deepest, double highest) {
    if (depth < deepest) {
        return CH_LINE_DEFENCE;
    }
    return depth > highest ? CH_LINE_ATTACK : CH_LINE_MIDFIELD;
}

/* The sum of squares of each man's distance from the mean depth of his line. */
static double raggedness(const double *depths, double deepest, double highest) {
    double sums[CH_LINES] = {0};
    int sizes[CH_LINES] = {0};
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        const ch_formation_line line = line_at(depths[player], deepest, highest);
        sums[line] += depths[player];
        sizes[line]++;
    }
    double squares = 0;
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        const ch_formation_line line = line_at(depths[player], deepest, highest);
        const double offset = depths[player] - sums[line] / sizes[line];
        squares += offset * offset;
    }
    return squares;
}

/* Tries every midfield, and takes the one that leaves the straightest lines. */
static void find_lines(ch_formation *formation) {
    double depths[CH_OUTFIELD_PLAYERS];
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        depths[player] = depth_of(formation, &formation->table, player, OWN_HALF_ROW);
    }
    double min = INFINITY;
    for (int index = 0; index < CH_OUTFIELD_PLAYERS * CH_OUTFIELD_PLAYERS; index++) {
        const double deepest = depths[index / CH_OUTFIELD_PLAYERS];
        const double highest = depths[index % CH_OUTFIELD_PLAYERS];
        const double squares = raggedness(depths, deepest, highest);
        if (deepest > highest || squares >= min) {
            continue;
        }
        min = squares;
        for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
            formation->lines[player] = line_at(depths[player], deepest, highest);
        }
    }
}

ch_formation ch_formation_of(const ch_tactic *tactic) {
    ch_formation formation = {.table = ch_tactic_cells(tactic)};
    find_twins(tactic, &formation);
    find_lines(&formation);
    return formation;
}

/* The cells between the highest man behind `line` and the deepest of the rest. */
static double gap_behind(const ch_formation *formation, const ch_tactic_table *table,
                         ch_formation_line line, int first_row) {
    double behind = -INFINITY;
    double ahead = INFINITY;
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        const double depth = depth_of(formation, table, player, first_row);
        if (formation->lines[player] < line) {
            behind = ch_max_real(behind, depth);
        } else {
            ahead = ch_min_real(ahead, depth);
        }
    }
    return ahead - behind;
}

bool ch_formation_keeps_apart(const ch_formation *formation, const ch_tactic_table *table,
                              ch_formation_line line) {
    static const int first_rows[] = {0, OWN_HALF_ROW};
    for (int index = 0; index < CH_COUNT(first_rows); index++) {
        const double was = gap_behind(formation, &formation->table, line, first_rows[index]);
        if (gap_behind(formation, table, line, first_rows[index]) < ch_min_real(was, was / 2)) {
            return false;
        }
    }
    return true;
}
