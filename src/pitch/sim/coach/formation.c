#include "pitch/sim/coach/formation.h"

#include "core/vector.h"

/* A formation is named for how it defends: in attack, its wingers stand with the forwards. */
enum { DEFENDING_ROW = CH_HALF_WAY_ROW };

/* A holding midfielder stands little higher than a full back, so in doubt it is a back four. These
   are the costs of each man more or fewer, in cells squared. */
enum { USUAL_BACKS = 4, COST_OF_MORE = 2, COST_OF_FEWER = 1 };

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

/* His mean over the areas from `first_row` back to his own goal. */
static double depth_of(const ch_tactic_table *table, int player, int first_row) {
    const int first = first_row * CH_AREA_COLUMNS;
    int sum = 0;
    for (int area = first; area < CH_AREAS; area++) {
        sum += ch_tactic_entry(table, player, area).y;
    }
    return (double)sum / (CH_AREAS - first);
}

/* Midfield runs from one depth to another, both included. */
static ch_formation_line line_at(double depth, double deepest, double highest) {
    if (depth < deepest) {
        return CH_LINE_DEFENCE;
    }
    return depth > highest ? CH_LINE_ATTACK : CH_LINE_MIDFIELD;
}

/* The sum of squares of each man's distance from the mean depth of his line, and the cost of an
 * unusual defence. */
static double raggedness(const double *depths, double deepest, double highest) {
    double sums[CH_LINES] = {0};
    int sizes[CH_LINES] = {0};
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        const ch_formation_line line = line_at(depths[player], deepest, highest);
        sums[line] += depths[player];
        sizes[line]++;
    }
    const int extra = sizes[CH_LINE_DEFENCE] - USUAL_BACKS;
    double squares = extra * extra * (extra > 0 ? COST_OF_MORE : COST_OF_FEWER);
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
        depths[player] = (depth_of(&formation->table, player, DEFENDING_ROW) +
                          depth_of(&formation->table, formation->twins[player], DEFENDING_ROW)) /
                         2;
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

static bool keeps_gap(const ch_tactic_table *was, const ch_tactic_table *now, int behind, int ahead,
                      int first_row) {
    const double gap = depth_of(was, ahead, first_row) - depth_of(was, behind, first_row);
    return gap <= 0 ||
           depth_of(now, ahead, first_row) - depth_of(now, behind, first_row) >= gap / 2;
}

bool ch_formation_keeps_apart(const ch_formation *formation, const ch_tactic_table *table,
                              ch_formation_line line) {
    for (int ahead = 0; ahead < CH_OUTFIELD_PLAYERS; ahead++) {
        for (int behind = 0; formation->lines[ahead] == line && behind < CH_OUTFIELD_PLAYERS;
             behind++) {
            if (formation->lines[behind] + 1 == line &&
                !(keeps_gap(&formation->table, table, behind, ahead, 0) &&
                  keeps_gap(&formation->table, table, behind, ahead, DEFENDING_ROW))) {
                return false;
            }
        }
    }
    return true;
}
