#include "pitch/sim/coach/formation.h"

#include "core/vector.h"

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

/* The mean of his and his twin's. */
static double depth_of(const ch_formation *formation, const ch_tactic_table *table, int player) {
    int sum = 0;
    for (int area = 0; area < CH_AREAS; area++) {
        sum += ch_tactic_entry(table, player, area).y;
        sum += ch_tactic_entry(table, formation->twins[player], area).y;
    }
    return sum / (2.0 * CH_AREAS);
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
        depths[player] = depth_of(formation, &formation->table, player);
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

double ch_formation_gap(const ch_formation *formation, const ch_tactic_table *table,
                        ch_formation_line line) {
    double behind = -INFINITY;
    double ahead = INFINITY;
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        const double depth = depth_of(formation, table, player);
        if (formation->lines[player] < line) {
            behind = ch_max_real(behind, depth);
        } else {
            ahead = ch_min_real(ahead, depth);
        }
    }
    return ahead - behind;
}
