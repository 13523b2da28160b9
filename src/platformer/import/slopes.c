/* Turns the solid cells that slant into slopes. */
#include "platformer/import/grid.h"

#include <string.h>

/* Solid cells in a row that slope alike become a slope. Where the map does not say which way, they
   climb from an open side, or make a peak or a dip. */
static void make_slope(struct grid *grid, int y, int left, int right, enum slant slant) {
    const bool is_open_left = !ch_tile_is_stone(&grid->tiles, left - 1, y);
    const bool is_open_right = !ch_tile_is_stone(&grid->tiles, right, y);
    const bool turns = slant == SLOPES && is_open_left == is_open_right;
    if (right - left > CH_MAX_SLOPE_RUN || (turns && right - left == 1)) {
        grid->steps += right - left;
        return;
    }
    for (int x = left; x < right; x++) {
        const bool rises =
            slant == SLOPES ? is_open_left != (turns && 2 * x >= left + right) : slant == RISES;
        const ch_tile tile = rises ? CH_TILE_RISE : CH_TILE_FALL;
        grid->cells[y * grid->tiles.width + x] = (uint8_t)tile;
        if (ch_tiles_alike(&grid->tiles, x, y, -1) == CH_MAX_SLOPE_RUN) {
            grid->cells[y * grid->tiles.width + x] = CH_TILE_SOLID;
        }
    }
}

/* The claims are done with, so they now hold each cell's slant. Only the top of a wall slopes. */
void grid_make_slopes(struct grid *grid) {
    const int width = grid->tiles.width;
    memset(grid->claims, 0, (size_t)width * (size_t)grid->tiles.height * sizeof *grid->claims);
    for (const struct finding *finding = grid->findings; finding; finding = finding->next) {
        for (const struct run *run = finding->runs; run && finding->tile == CH_TILE_SOLID;
             run = run->next) {
            for (int x = run->left; run->slant != LEVEL && x < run->right; x++) {
                const bool is_top = ch_tile_at(&grid->tiles, x, run->y) == CH_TILE_SOLID &&
                                    !ch_tile_is_stone(&grid->tiles, x, run->y - 1);
                grid->claims[run->y * width + x] |= is_top ? run->slant : LEVEL;
            }
        }
    }
    for (int y = 0; y < grid->tiles.height; y++) {
        const uint32_t *slants = &grid->claims[(size_t)y * (size_t)width];
        for (int left = 0, right = 1; left < width; right++) {
            if (right == width || slants[right] != slants[left]) {
                make_slope(grid, y, left, slants[left] == LEVEL ? left : right,
                           (enum slant)slants[left]);
                left = right;
            }
        }
    }
}
