/* The shape of a slope. It is solid under its surface, and a box rests on it by its corner. */
#include "platformer/sim/tiles.h"

#include <math.h>

int ch_tiles_alike(const ch_tiles *tiles, int x, int y, int way) {
    const ch_tile tile = ch_tile_at(tiles, x, y);
    int count = 0;
    while (count < CH_MAX_SLOPE_RUN && ch_tile_at(tiles, x + way * (count + 1), y) == tile) {
        count++;
    }
    return count;
}

double ch_tile_top(const ch_tiles *tiles, int x, int y, double left, double right) {
    const ch_tile tile = ch_tile_at(tiles, x, y);
    if (!ch_is_slope(tile)) {
        return y;
    }
    const int first = x - ch_tiles_alike(tiles, x, y, -1);
    const int end = x + 1 + ch_tiles_alike(tiles, x, y, 1);
    const double from_peak = tile == CH_TILE_RISE ? end - ch_clamp_real(right, x, x + 1)
                                                  : ch_clamp_real(left, x, x + 1) - first;
    return y + ch_on_grain(from_peak / (end - first));
}

double ch_slope_within(const ch_tiles *tiles, double left, double right, double top,
                       double bottom) {
    double highest = INFINITY;
    for (int y = ch_tile_before(top); y <= ch_tile_of(bottom) && y <= highest; y++) {
        for (int x = ch_tile_of(left); x <= ch_tile_before(right); x++) {
            if (ch_is_slope(ch_tile_at(tiles, x, y))) {
                const double surface = ch_tile_top(tiles, x, y, left, right);
                highest =
                    surface >= top && surface <= bottom ? ch_min_real(highest, surface) : highest;
            }
        }
    }
    return highest;
}
