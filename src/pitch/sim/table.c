/* The tactics of Sensible World of Soccer.

   The pitch is cut into 5 x 7 areas. For each of its ten players, a tactic holds one position for
   each area: where he should be while the ball is there. So find the ball's area, look up the
   player's entry, and send him to it. sampling.c makes that smooth, and overrides.c takes over near
   the ball. */
#include "pitch/sim/table.h"

ch_vec2 ch_table_target(const ch_tactic *tactic, int player, ch_vec2 ball, ch_end end) {
    const ch_cell area = ch_table_turn(ch_table_area(ball), end);
    const ch_cell entry = ch_table_cell(tactic, player, area);
    return ch_table_cell_position(entry, end);
}

/* The original's limits. */
const int ch_area_lefts[] = {81, 183, 285, 387, 489, 590};
const int ch_area_tops[] = {129, 220, 312, 403, 495, 586, 678, 769};

static int band(double value, const int *limits, int count) {
    int index = 0;
    while (index + 1 < count && value >= limits[index + 1]) {
        index++;
    }
    return index;
}

ch_cell ch_table_area(ch_vec2 point) {
    return (ch_cell){band(point.x, ch_area_lefts, CH_AREA_COLUMNS),
                     band(point.y, ch_area_tops, CH_AREA_ROWS)};
}

ch_cell ch_table_turn(ch_cell area, ch_end end) {
    if (end == CH_END_BOTTOM) {
        return area;
    }
    return (ch_cell){CH_AREA_COLUMNS - 1 - area.x, CH_AREA_ROWS - 1 - area.y};
}
