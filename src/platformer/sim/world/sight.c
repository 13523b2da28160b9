/* Lines of sight. Stone and shut doors stop them; platforms and ladders do not. */
#include "platformer/sim/world/play.h"

static const double eye_height = 0.9; /* of the body's */
static const double min_height_above = 1.5;

/* Whether the line is under the surface of a slope, at either end of its way over that tile. */
static bool meets_slope(const ch_tiles *tiles, ch_cell tile, ch_vec2 from, ch_vec2 to) {
    const ch_vec2 ends[] = {from, to};
    for (int end = 0; end < CH_COUNT(ends); end++) {
        const double x = ch_clamp_real(ends[end].x, tile.x, tile.x + 1);
        const double y =
            x == ends[end].x ? ends[end].y : ch_mix(from.y, to.y, (x - from.x) / (to.x - from.x));
        if (y > ch_tile_top(tiles, tile.x, tile.y, x, x)) {
            return true;
        }
    }
    return false;
}

static bool stops_line(const ch_tiles *tiles, ch_cell cell, ch_vec2 from, ch_vec2 to) {
    const ch_tile tile = ch_tile_at(tiles, cell.x, cell.y);
    return tile >= CH_TILE_SOLID && (!ch_is_slope(tile) || meets_slope(tiles, cell, from, to));
}

/* Visits each tile that the line crosses, one axis at a time, so it never slips between two tiles
   that touch at a corner. */
bool ch_line_is_clear(const ch_tiles *tiles, ch_vec2 from, ch_vec2 to) {
    ch_cell tile = {ch_tile_of(from.x), ch_tile_of(from.y)};
    const ch_cell last = {ch_tile_of(to.x), ch_tile_of(to.y)};
    const ch_cell way = {to.x > from.x ? 1 : -1, to.y > from.y ? 1 : -1};
    const ch_vec2 span = {fabs(to.x - from.x), fabs(to.y - from.y)};
    /* How far along the line the next border of each axis is, times span.x * span.y. */
    double next_column = fabs(tile.x + (way.x > 0) - from.x) * span.y;
    double next_row = fabs(tile.y + (way.y > 0) - from.y) * span.x;
    while (!stops_line(tiles, tile, from, to)) {
        if (ch_cell_equal(tile, last)) {
            return true;
        }
        if (tile.y == last.y || (tile.x != last.x && next_column < next_row)) {
            tile.x += way.x;
            next_column += span.y;
        } else {
            tile.y += way.y;
            next_row += span.x;
        }
    }
    return false;
}

bool ch_has_clear_shot(const ch_play *play, int actor, int other) {
    return ch_line_is_clear(&play->tiles, ch_centre_of(play, actor), ch_centre_of(play, other));
}

static ch_vec2 eyes_of(const ch_play *play, int actor) {
    const ch_vec2 feet = ch_feet_of(play, actor);
    return ch_vec(feet.x, feet.y - eye_height * ch_body_of(play->level, actor)->tuning.height);
}

/* One can look over a low wall that would stop an arrow. */
bool ch_can_see(const ch_play *play, int actor, int other) {
    return ch_line_is_clear(&play->tiles, eyes_of(play, actor), eyes_of(play, other)) ||
           ch_has_clear_shot(play, actor, other);
}

ch_side ch_side_taken(ch_vec2 feet, ch_vec2 seen_from) {
    const double height = seen_from.y - feet.y;
    if (height > min_height_above && height > fabs(feet.x - seen_from.x)) {
        return CH_SIDE_ABOVE;
    }
    return feet.x < seen_from.x ? CH_SIDE_LEFT : CH_SIDE_RIGHT;
}
