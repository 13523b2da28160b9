/* A body's box among the tiles: where it fits, and how far it gets along one axis. */
#include "platformer/sim/body.h"

#include "core/vector.h"

/* Whether column `x` has stone beside the box, between `left` and `right`. */
static inline bool column_blocks(const ch_tiles *tiles, const ch_body *body, int x, double feet_y,
                                 double left, double right) {
    for (int y = ch_tile_of(feet_y - body->tuning.height); y <= ch_tile_before(feet_y); y++) {
        const ch_tile tile = ch_tile_at(tiles, x, y);
        if (ch_is_block(tile) ||
            (ch_is_slope(tile) && ch_tile_top(tiles, x, y, left, right) < feet_y)) {
            return true;
        }
    }
    return false;
}

/* Whether `stops` holds for a tile of row `y` under, or over, the box. */
static inline bool row_stops(const ch_tiles *tiles, const ch_body *body, double middle, int y,
                             bool (*stops)(const ch_tiles *, int, int)) {
    const double reach = body->tuning.half_width;
    for (int x = ch_tile_of(middle - reach); x <= ch_tile_before(middle + reach); x++) {
        if (stops(tiles, x, y)) {
            return true;
        }
    }
    return false;
}

bool ch_body_fits(const ch_tiles *tiles, const ch_body *body, ch_vec2 feet) {
    const ch_area box = ch_body_area(body, feet);
    for (int x = ch_tile_of(box.left); x <= ch_tile_before(box.right); x++) {
        if (column_blocks(tiles, body, x, feet.y, box.left, box.right)) {
            return false;
        }
    }
    return true;
}

double ch_slide(const ch_tiles *tiles, const ch_body *body, ch_vec2 feet, double distance) {
    const double reach = body->tuning.half_width;
    const double goal = feet.x + distance;
    if (distance > 0) {
        for (int x = ch_tile_before(feet.x + reach) + 1; x < goal + reach; x++) {
            if (column_blocks(tiles, body, x, feet.y, x, x)) {
                return x - reach;
            }
        }
    } else {
        for (int x = ch_tile_of(feet.x - reach); x > goal - reach; x--) {
            if (column_blocks(tiles, body, x - 1, feet.y, x, x)) {
                return x + reach;
            }
        }
    }
    return goal;
}

ch_vec2 ch_slide_uphill(const ch_tiles *tiles, const ch_body *body, ch_vec2 feet, double distance) {
    if (!tiles->has_slopes) {
        return ch_vec(ch_slide(tiles, body, feet, distance), feet.y);
    }
    /* Where a ceiling closes in over the slope, it goes half as far, and half again. */
    const double reach = body->tuning.half_width;
    for (; fabs(distance) >= CH_GRAIN;
         distance = ch_on_grain(distance / 2 - copysign(CH_GRAIN / 4, distance))) {
        const double left = feet.x - reach + ch_min_real(distance, 0);
        const double right = feet.x + reach + ch_max_real(distance, 0);
        const double steepest = feet.y - fabs(distance) - CH_GRAIN;
        ch_vec2 moved = {
            feet.x, ch_min_real(feet.y, ch_slope_within(tiles, left, right, steepest, feet.y))};
        moved.x = ch_slide(tiles, body, moved, distance);
        const bool is_walled = moved.x != feet.x + distance;
        if (!(is_walled && moved.y < feet.y) && ch_body_fits(tiles, body, moved)) {
            return moved;
        }
    }
    return feet;
}

static bool sink(const ch_tiles *tiles, const ch_body *body, ch_vec2 *feet, double goal,
                 bool platforms) {
    const ch_area box = ch_body_area(body, *feet);
    const double slope =
        tiles->has_slopes ? ch_slope_within(tiles, box.left, box.right, feet->y, goal) : INFINITY;
    const double end = ch_min_real(goal, slope);
    for (int y = ch_tile_before(feet->y) + 1; y <= end; y++) {
        if (platforms ? row_stops(tiles, body, feet->x, y, ch_tile_supports)
                      : row_stops(tiles, body, feet->x, y, ch_tile_blocks)) {
            feet->y = y;
            return true;
        }
    }
    feet->y = end;
    return end == slope;
}

bool ch_shift(const ch_tiles *tiles, const ch_body *body, ch_vec2 *feet, double distance,
              bool platforms) {
    const double height = body->tuning.height;
    const double goal = feet->y + distance;
    if (distance >= 0) {
        return sink(tiles, body, feet, goal, platforms);
    }
    for (int y = ch_tile_of(feet->y - height); y > goal - height; y--) {
        if (row_stops(tiles, body, feet->x, y - 1, ch_tile_is_stone)) {
            feet->y = y + height;
            return true;
        }
    }
    feet->y = goal;
    return false;
}

double ch_body_floor(const ch_tiles *tiles, const ch_body *body, ch_vec2 feet) {
    while (!sink(tiles, body, &feet, feet.y + 1, true)) {
    }
    return feet.y;
}

ch_footing ch_footing_at(const ch_tiles *tiles, const ch_body *body, ch_vec2 feet) {
    if (body->flies) {
        return CH_IN_AIR;
    }
    const int y = ch_tile_of(feet.y);
    const ch_area box = ch_body_area(body, feet);
    bool safe =
        tiles->has_slopes && ch_slope_within(tiles, box.left, box.right, feet.y, feet.y) == feet.y;
    bool spiked = false;
    for (int x = ch_tile_of(box.left); y == feet.y && x <= ch_tile_before(box.right); x++) {
        if (ch_tile_at(tiles, x, y) != CH_TILE_SPIKES) {
            safe = safe || ch_tile_supports(tiles, x, y);
        } else if (fabs(feet.x - (x + 0.5)) < 0.5 + CH_SPIKE_REACH) {
            return CH_ON_SPIKES;
        } else {
            spiked = true;
        }
    }
    if (safe) {
        return CH_ON_GROUND;
    }
    return spiked ? CH_ON_SPIKES : CH_IN_AIR;
}
