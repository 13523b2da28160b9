/* Brushes say an intention in one stroke: these players, in these areas, deeper. The editor paints
   with them a cell at a time, and the coach mixes them. Players count from 0 here. */
#ifndef CHOREO_PITCH_COACH_BRUSH_H
#define CHOREO_PITCH_COACH_BRUSH_H

#include "pitch/sim/tactic.h"

enum { CH_HALF_WAY_ROW = CH_AREA_ROWS / 2 }; /* of the areas */

typedef enum ch_brush {
    CH_BRUSH_DEEPER,
    CH_BRUSH_HIGHER,
    CH_BRUSH_WIDER, /* away from the middle of the team */
    CH_BRUSH_NARROWER,
    CH_BRUSH_TO_BALL,
    CH_BRUSHES,
} ch_brush;

/* Where each entry is to go, in cells from where it is. Start it as {0}. */
typedef struct ch_stroke {
    bool areas[CH_AREAS]; /* those that may change, in the order of ch_tactic_area */
    ch_vec2 shifts[CH_OUTFIELD_PLAYERS][CH_AREAS];
} ch_stroke;

/* The way that one entry goes under a brush: at most a cell, and less when he is nearly there. */
ch_vec2 ch_brush_shift(const ch_tactic_table *table, ch_brush brush, int player, int area);

/* Moves each man to the free cell that is nearest to where the stroke sends him, and parts any who
   share a cell in its areas. Twins who are mirror images, and are sent as such, stay so. */
void ch_stroke_apply(const ch_stroke *stroke, const int twins[CH_OUTFIELD_PLAYERS],
                     ch_tactic_table *table);

/* Where a player stands while the ball is in area number `area`. */
static inline ch_cell ch_tactic_entry(const ch_tactic_table *table, int player, int area) {
    return table->cells[player][area / CH_AREA_COLUMNS][area % CH_AREA_COLUMNS];
}

/* The number of the same area on the other wing. */
static inline int ch_tactic_other_wing(int area) {
    return ch_tactic_area_index(ch_tactic_mirror_area(ch_tactic_area(area)));
}

/* How far he stands to the right of the middle of his team, in cells. */
double ch_brush_aside(const ch_tactic_table *table, int player, int area);

/* From him to the middle of the area, in cells. */
ch_vec2 ch_brush_to_ball(const ch_tactic_table *table, int player, int area);

#endif
