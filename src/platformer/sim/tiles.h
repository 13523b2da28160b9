/* The map as movement sees it. Tile x,y is the square from x,y to x+1,y+1; outside all is solid. */
#ifndef CHOREO_PLATFORMER_TILES_H
#define CHOREO_PLATFORMER_TILES_H

#include "core/basics.h"

typedef enum ch_tile {
    CH_TILE_EMPTY,
    CH_TILE_ONE_WAY,
    CH_TILE_LADDER,
    CH_TILE_SOLID,
    CH_TILE_SPIKES,
} ch_tile;

/* The letter of each ch_tile in a map block, in lower case. A ladder is written H. */
#define CH_TILE_LETTERS ".=h#^"

typedef struct ch_tiles {
    int width;
    int height;
    const uint8_t *cells; /* row by row, each a ch_tile */
} ch_tiles;

static inline bool ch_tiles_contain(const ch_tiles *tiles, int x, int y) {
    return x >= 0 && y >= 0 && x < tiles->width && y < tiles->height;
}

static inline ch_tile ch_tile_at(const ch_tiles *tiles, int x, int y) {
    return ch_tiles_contain(tiles, x, y) ? (ch_tile)tiles->cells[y * tiles->width + x]
                                         : CH_TILE_SOLID;
}

/* Whether it stops a body from every side: solid, or spikes. */
static inline bool ch_tile_blocks(const ch_tiles *tiles, int x, int y) {
    return ch_tile_at(tiles, x, y) >= CH_TILE_SOLID;
}

/* Whether it stops falling feet: what blocks, a one-way platform, or the top of a ladder. */
static inline bool ch_tile_supports(const ch_tiles *tiles, int x, int y) {
    const ch_tile tile = ch_tile_at(tiles, x, y);
    if (tile == CH_TILE_LADDER) {
        return ch_tile_at(tiles, x, y - 1) != CH_TILE_LADDER;
    }
    return tile != CH_TILE_EMPTY;
}

/* Whether its top edge is ground: it supports, does not hurt, and is not buried. */
static inline bool ch_tile_is_floor(const ch_tiles *tiles, int x, int y) {
    return ch_tile_supports(tiles, x, y) && ch_tile_at(tiles, x, y) != CH_TILE_SPIKES &&
           !ch_tile_blocks(tiles, x, y - 1);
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

/* The row of the first tile that would stop a point falling from here. */
static inline int ch_floor_below(const ch_tiles *tiles, ch_vec2 point) {
    int y = ch_tile_before(point.y) + 1;
    while (!ch_tile_supports(tiles, ch_tile_of(point.x), y)) {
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

#endif
