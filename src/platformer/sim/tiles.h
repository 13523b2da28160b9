/* The map as movement sees it, at one moment. A copy is cheap, and may be given another. */
#ifndef CHOREO_PLATFORMER_TILES_H
#define CHOREO_PLATFORMER_TILES_H

#include "core/basics.h"

#include <choreo/tile_map.h>

/* Every length is a multiple of this, so that sums are exact. */
#define CH_GRAIN (1.0 / (1 << 20))

#define CH_ALL_DOORS UINT64_MAX

/* The letter of each ch_tile in a map block, in lower case. */
#define CH_TILE_LETTERS ".=h#^/\\"

/* As it is written, which for a ladder is H. */
static inline char ch_tile_letter(ch_tile tile) {
    return (char)(tile == CH_TILE_LADDER ? 'H' : CH_TILE_LETTERS[tile]);
}

typedef struct ch_tiles {
    int width;
    int height;
    const uint8_t *cells; /* row by row, each a ch_tile */
    const uint8_t *doors; /* for each cell, 1 + the number of its door; NULL when there are none */
    const ch_device *devices;
    int device_count;
    bool has_slopes;
    ch_moment moment;
} ch_tiles;

static inline ch_tiles ch_tiles_with_doors(const ch_tiles *tiles, uint64_t open_doors) {
    ch_tiles copy = *tiles;
    copy.moment.open_doors = open_doors;
    return copy;
}

static inline bool ch_tiles_contain(const ch_tiles *tiles, int x, int y) {
    return x >= 0 && y >= 0 && x < tiles->width && y < tiles->height;
}

static inline uint64_t ch_door_bit(int door) {
    return (uint64_t)1 << door;
}

/* The bit of the door in this tile, open or shut, or 0. */
static inline uint64_t ch_door_at(const ch_tiles *tiles, int x, int y) {
    const int door =
        tiles->doors && ch_tiles_contain(tiles, x, y) ? tiles->doors[y * tiles->width + x] : 0;
    return door == 0 ? 0 : ch_door_bit(door - 1);
}

/* A shut door is solid. */
static inline ch_tile ch_tile_at(const ch_tiles *tiles, int x, int y) {
    if (!ch_tiles_contain(tiles, x, y) || (ch_door_at(tiles, x, y) & ~tiles->moment.open_doors)) {
        return CH_TILE_SOLID;
    }
    return (ch_tile)tiles->cells[y * tiles->width + x];
}

static inline bool ch_is_block(ch_tile tile) {
    return tile == CH_TILE_SOLID || tile == CH_TILE_SPIKES;
}

static inline bool ch_is_slope(ch_tile tile) {
    return tile >= CH_TILE_RISE;
}

/* Whether it stops a body from every side: solid, or spikes. */
static inline bool ch_tile_blocks(const ch_tiles *tiles, int x, int y) {
    return ch_is_block(ch_tile_at(tiles, x, y));
}

/* Whether any of it is solid, so that it stops a rising head: what blocks, or a slope. */
static inline bool ch_tile_is_stone(const ch_tiles *tiles, int x, int y) {
    return ch_tile_at(tiles, x, y) >= CH_TILE_SOLID;
}

/* Whether its top edge stops falling feet: what blocks, a one-way platform, or a ladder's top. */
static inline bool ch_tile_supports(const ch_tiles *tiles, int x, int y) {
    const ch_tile tile = ch_tile_at(tiles, x, y);
    if (tile == CH_TILE_LADDER) {
        return ch_tile_at(tiles, x, y - 1) != CH_TILE_LADDER;
    }
    return tile != CH_TILE_EMPTY && !ch_is_slope(tile);
}

/* Whether it is ground: it supports or slopes, does not hurt, and is not buried. */
static inline bool ch_tile_is_floor(const ch_tiles *tiles, int x, int y) {
    const ch_tile tile = ch_tile_at(tiles, x, y);
    return (ch_is_slope(tile) || ch_tile_supports(tiles, x, y)) && tile != CH_TILE_SPIKES &&
           !ch_tile_is_stone(tiles, x, y - 1);
}

/* The tile in which a coordinate lies. floor() is a library call on plain x86-64. */
static inline int ch_tile_of(double coordinate) {
    const int whole = (int)coordinate;
    return whole - (coordinate < whole);
}

/* The tile that ends at a coordinate, or else the one in which it lies. */
static inline int ch_tile_before(double coordinate) {
    const int whole = (int)coordinate;
    return whole - (coordinate <= whole);
}

/* The nearest multiple of CH_GRAIN. */
static inline double ch_on_grain(double length) {
    return (double)(int64_t)(length / CH_GRAIN + (length < 0 ? -0.5 : 0.5)) * CH_GRAIN;
}

/* The row of the first tile that would stop a point falling from here. */
static inline int ch_floor_below(const ch_tiles *tiles, ch_vec2 point) {
    const int x = ch_tile_of(point.x);
    int y = ch_tile_before(point.y);
    while (!ch_is_slope(ch_tile_at(tiles, x, y)) &&
           (y < point.y || !ch_tile_supports(tiles, x, y))) {
        y++;
    }
    return y;
}

/* A `position` is the tile that the feet stand in: these go from one to the other. */
static inline ch_vec2 ch_feet_in(ch_cell position) {
    return (ch_vec2){position.x + 0.5, position.y + 1.0};
}

static inline ch_cell ch_position_of(ch_vec2 feet) {
    return (ch_cell){ch_tile_of(feet.x), ch_tile_before(feet.y)};
}

/* ---- slopes.c ---- */

/* How many tiles alike lie beside this one in its row, going one `way`; at most a whole run. */
int ch_tiles_alike(const ch_tiles *tiles, int x, int y, int way);

/* The y of a floor tile's highest point between `left` and `right`. For any but a slope it is `y`.
 */
double ch_tile_top(const ch_tiles *tiles, int x, int y, double left, double right);

/* The highest surface of a slope between `left` and `right` that lies from `top` down to `bottom`;
   INFINITY when there is none. */
double ch_slope_within(const ch_tiles *tiles, double left, double right, double top, double bottom);

#endif
