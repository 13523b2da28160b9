/* Which way a brush sends a man, and how ten men get there without treading on each other. */
#include "pitch/sim/coach/brush.h"

#include "core/vector.h"

#include <limits.h>

/* Within this many cells of what he moves to or from, a brush fades. */
static const double fading_cells = 2;

double ch_brush_aside(const ch_tactic_table *table, int player, int area) {
    int sum = 0;
    for (int other = 0; other < CH_OUTFIELD_PLAYERS; other++) {
        sum += ch_tactic_entry(table, player, area).x - ch_tactic_entry(table, other, area).x;
    }
    return (double)sum / CH_OUTFIELD_PLAYERS;
}

ch_vec2 ch_brush_to_ball(const ch_tactic_table *table, int player, int area) {
    const ch_cell cell = ch_tactic_entry(table, player, area);
    const ch_cell ball = ch_tactic_area(area);
    const double x = (ball.x + 0.5) * CH_CELL_COLUMNS / CH_AREA_COLUMNS - 0.5;
    const double y = (CH_AREA_ROWS - ball.y - 0.5) * CH_CELL_ROWS / CH_AREA_ROWS - 0.5;
    return ch_vec(x - cell.x, y - cell.y);
}

static ch_vec2 faded(ch_vec2 way) {
    const double length = ch_max_real(ch_vec_length(way), fading_cells);
    return ch_vec(way.x / length, way.y / length);
}

ch_vec2 ch_brush_shift(const ch_tactic_table *table, ch_brush brush, int player, int area) {
    switch (brush) {
    case CH_BRUSH_DEEPER:
        return ch_vec(0, -1);
    case CH_BRUSH_HIGHER:
        return ch_vec(0, 1);
    case CH_BRUSH_WIDER:
        return faded(ch_vec(ch_brush_aside(table, player, area), 0));
    case CH_BRUSH_NARROWER:
        return faded(ch_vec(-ch_brush_aside(table, player, area), 0));
    default:
        return faded(ch_brush_to_ball(table, player, area));
    }
}

typedef struct entry {
    int player;
    int area;
} entry;

/* An entry on its way. */
typedef struct mover {
    entry own;
    entry twin; /* moves as its mirror image, if it is tied */
    bool is_tied;
    ch_cell goal;
} mover;

static ch_cell *cell_of(ch_tactic_table *table, entry at) {
    const ch_cell area = ch_tactic_area(at.area);
    return &table->cells[at.player][area.y][area.x];
}

/* Halves round away from zero, so both wings round alike. */
static ch_cell goal_of(const ch_stroke *stroke, const ch_tactic_table *table, entry at) {
    const ch_cell cell = ch_tactic_entry(table, at.player, at.area);
    const ch_vec2 shift = stroke->shifts[at.player][at.area];
    return (ch_cell){ch_clamp(cell.x + (int)round(shift.x), 0, CH_CELL_COLUMNS - 1),
                     ch_clamp(cell.y + (int)round(shift.y), 0, CH_CELL_ROWS - 1)};
}

static mover mover_of(const ch_stroke *stroke, const int *twins, const ch_tactic_table *table,
                      entry own) {
    const entry twin = {twins[own.player], ch_tactic_other_wing(own.area)};
    const ch_cell goal = goal_of(stroke, table, own);
    const bool is_tied =
        stroke->areas[twin.area] &&
        ch_cell_equal(ch_tactic_mirror_cell(goal), goal_of(stroke, table, twin)) &&
        ch_cell_equal(ch_tactic_mirror_cell(ch_tactic_entry(table, own.player, own.area)),
                      ch_tactic_entry(table, twin.player, twin.area));
    return (mover){own, twin, is_tied, goal};
}

static bool is_taken(const ch_tactic_table *table, entry at, ch_cell cell) {
    for (int other = 0; other < CH_OUTFIELD_PLAYERS; other++) {
        if (other != at.player && ch_cell_equal(ch_tactic_entry(table, other, at.area), cell)) {
            return true;
        }
    }
    return false;
}

static bool can_stand(const ch_tactic_table *table, const mover *man, ch_cell cell) {
    const ch_cell image = ch_tactic_mirror_cell(cell);
    if (is_taken(table, man->own, cell)) {
        return false;
    }
    if (!man->is_tied) {
        return true;
    }
    /* With the ball in the centre, only a man who is his own twin stands on the centre line. */
    const bool is_own_twin = man->twin.player == man->own.player;
    if (man->twin.area == man->own.area && is_own_twin != ch_cell_equal(cell, image)) {
        return false;
    }
    return !is_taken(table, man->twin, image);
}

static int squared_distance(ch_cell from, ch_cell to) {
    return (to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y);
}

/* True when he has moved: to a cell that is nearer his goal, or off one that he shared. */
static bool approach(ch_tactic_table *table, const mover *man) {
    const ch_cell from = *cell_of(table, man->own);
    ch_cell best = from;
    int min = can_stand(table, man, from) ? squared_distance(from, man->goal) : INT_MAX;
    for (int index = 0; min > 0 && index < CH_CELL_COLUMNS * CH_CELL_ROWS; index++) {
        const ch_cell cell = {index % CH_CELL_COLUMNS, index / CH_CELL_COLUMNS};
        const int distance = squared_distance(cell, man->goal);
        const bool is_shorter_run = squared_distance(from, cell) < squared_distance(from, best);
        if ((distance < min || (distance == min && is_shorter_run)) &&
            can_stand(table, man, cell)) {
            min = distance;
            best = cell;
        }
    }
    *cell_of(table, man->own) = best;
    if (man->is_tied) {
        *cell_of(table, man->twin) = ch_tactic_mirror_cell(best);
    }
    return !ch_cell_equal(best, from);
}

void ch_stroke_apply(const ch_stroke *stroke, const int twins[CH_OUTFIELD_PLAYERS],
                     ch_tactic_table *table) {
    mover movers[CH_AREAS * CH_OUTFIELD_PLAYERS];
    int count = 0;
    for (int area = 0; area < CH_AREAS; area++) {
        for (int player = 0; stroke->areas[area] && player < CH_OUTFIELD_PLAYERS; player++) {
            movers[count++] = mover_of(stroke, twins, table, (entry){player, area});
        }
    }
    /* A man may have to wait for the one ahead. Each move ends a sharing or comes nearer a goal,
       so the passes come to an end. */
    bool moved = true;
    while (moved) {
        moved = false;
        for (int index = 0; index < count; index++) {
            moved |= approach(table, &movers[index]);
        }
    }
}
