/* Other people's games: movement steps that share no code with ch_move, and know of the library
   only what <choreo/nav.h> says. */
#ifndef CHOREO_TESTS_PLATFORMER_MOVERS_MOVERS_H
#define CHOREO_TESTS_PLATFORMER_MOVERS_MOVERS_H

#include "support/testing.h"

#include <choreo/nav.h>

/* A game is opened on a map, which must last until it is closed. */
struct game_kind {
    const char *name;
    ch_mover (*open)(const ch_tile_map *map);
    void (*close)(ch_mover mover); /* may be NULL */
};

/* Whole pixels, with acceleration, a capped fall, ladders, and a jump that can be cut short. */
extern const struct game_kind pixel_game;

/* Floats with drag. It stands on its middle, falls faster than it rises, and has one jump. */
extern const struct game_kind float_game;

/* The same, but its stick lags and its jump has a wind-up. */
extern const struct game_kind sluggish_game;

/* A box in Chipmunk2D. It is built, with its tests, only where that library is. */
extern const struct game_kind rigid_game;

/* What is outside the map is solid. */
static inline ch_tile map_tile(const ch_tile_map *map, int x, int y) {
    const bool is_inside = x >= 0 && y >= 0 && x < map->width && y < map->height;
    return is_inside ? (ch_tile)map->cells[y * map->width + x] : CH_TILE_SOLID;
}

/* The y of a slope's surface at `x`, which is within its tile. */
double map_slope_y(const ch_tile_map *map, ch_cell tile, double x);

/* A platform, or the top of a ladder. */
bool map_is_one_way(const ch_tile_map *map, int x, int y);

struct tally {
    int trips;
    int arrivals;
    int links_landed;
    int links_missed;
};

/* Drives the game's body between the grounds that its graph joins, on each shipped level and on so
   many random ones: between all of them, or about `max_trips` a level. Every trip must arrive, and
   99 links in 100 must land at the first try. */
void assert_gets_about(const struct game_kind *game, int random_levels, int max_trips);

#endif
