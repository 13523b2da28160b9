/* The table lookup, and its three samplings. Nothing here knows of a match. */
#ifndef CHOREO_PITCH_TABLE_H
#define CHOREO_PITCH_TABLE_H

#include "pitch/sim/geometry.h"
#include "pitch/sim/tactic.h"

enum { CH_MAX_LOOKUP_AREAS = 4 };

/* The cells, in the pitch's pixels. */
enum { CH_FIRST_CELL_X = 98, CH_FIRST_CELL_Y = 149, CH_CELL_WIDTH = 34, CH_CELL_HEIGHT = 40 };

/* The entries that count for one place of the ball. It is the same for a whole team. */
typedef struct ch_lookup {
    ch_vec2 ball;
    ch_end end;
    int count;                           /* 4 when bilinear, and otherwise 1 */
    ch_cell areas[CH_MAX_LOOKUP_AREAS];  /* as the tactic holds them; see ch_table_turn */
    double weights[CH_MAX_LOOKUP_AREAS]; /* 0 beyond `count` */
    ch_vec2 slide;                       /* what `original` adds */
} ch_lookup;

/* NULL-ended, in the order of ch_sampling. */
extern const char *const ch_sampling_names[];

/* The lower limits of the areas on the pitch, then the far line. */
extern const int ch_area_lefts[CH_AREA_COLUMNS + 1];
extern const int ch_area_tops[CH_AREA_ROWS + 1];

/* Where `player`, 1 to 10, should be: the plain, stepped lookup. */
ch_vec2 ch_table_target(const ch_tactic *tactic, int player, ch_vec2 ball, ch_end end);

/* The area of the pitch that holds `point`, counted from the top left. */
ch_cell ch_table_area(ch_vec2 point);

/* From an area of the pitch to the tactic's, or back: the top team sees it turned half round. */
ch_cell ch_table_turn(ch_cell area, ch_end end);

/* Where a tactic's cell, or a blend of cells, is on the pitch. */
static inline ch_vec2 ch_table_position(ch_vec2 cell, ch_end end) {
    const double x = end == CH_END_BOTTOM ? cell.x : CH_CELL_COLUMNS - 1 - cell.x;
    const double y = end == CH_END_BOTTOM ? CH_CELL_ROWS - 1 - cell.y : cell.y;
    return ch_vec(CH_FIRST_CELL_X + CH_CELL_WIDTH * x, CH_FIRST_CELL_Y + CH_CELL_HEIGHT * y);
}

static inline ch_vec2 ch_table_cell_position(ch_cell cell, ch_end end) {
    return ch_table_position(ch_vec(cell.x, cell.y), end);
}

ch_lookup ch_table_lookup(ch_vec2 ball, ch_end end, ch_sampling sampling);

/* The weighted sum of a player's entries, in cells. `player` is 1 to 10. */
ch_vec2 ch_table_blend(const ch_tactic *tactic, int player, const ch_lookup *lookup);

/* The whole team's targets, player 1 first. */
void ch_lookup_targets(const ch_tactic *tactic, const ch_lookup *lookup,
                       ch_vec2 targets[CH_OUTFIELD_PLAYERS]);

/* `player` is 1 to 10. */
static inline ch_cell ch_table_cell(const ch_tactic *tactic, int player, ch_cell area) {
    return tactic->players[player - 1].cells[area.y][area.x];
}

#endif
