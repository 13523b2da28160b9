/* A drawing as cells: first every role that lies on each, then the tile that wins. */
#ifndef CHOREO_PLATFORMER_IMPORT_GRID_H
#define CHOREO_PLATFORMER_IMPORT_GRID_H

#include "platformer/import/drawing.h"
#include "platformer/sim/tiles.h"

/* A cell has a bit for each role up to a ladder's, and this one for what says that it collides. */
enum { COLLIDES_BIT = 1 << (ROLE_LADDER + 1) };

enum { MAX_TALLIES = 200, TALLY_HASHES = 512 };

/* How many things had one role for one reason. */
struct tally {
    enum role role;
    const char *reason;
    int count;
    struct tally *next; /* with the same hash */
};

struct tallies {
    struct tally items[MAX_TALLIES + ROLE_COUNT]; /* the last are for each role's "others" */
    int count;
    struct tally *by_hash[TALLY_HASHES];
};

/* Where someone starts, or a checkpoint or the exit. In cells. */
struct mark {
    enum role role;
    const char *actor; /* may be NULL */
    ch_vec2 feet;
    bool patrols;
    ch_vec2 patrol_end;
};

struct grid {
    struct importer *importer;
    int width;
    int height;
    uint16_t *roles;
    uint8_t *cells; /* each a ch_tile, once settled */
    struct tallies tallies;
    int slopes;
    int rooms;          /* polygons that were left hollow */
    bool may_be_buried; /* one that was filled covers most of the map */
    struct mark *marks; /* malloc'd */
    int mark_count;
    int mark_capacity;
};

static inline ch_tiles grid_tiles(const struct grid *grid) {
    return (ch_tiles){grid->width, grid->height, .cells = grid->cells};
}

/* raster.c: each sets `bits` in the cells of a shape, whose points are in cells. However thin a box
   or a line is, it gets cells. The polygon returns how many it got. */
void raster_bounds(struct grid *grid, struct bounds bounds, unsigned bits);
int raster_polygon(struct grid *grid, const ch_vec2 *points, int count, unsigned bits);
void raster_outline(struct grid *grid, const ch_vec2 *points, int count, enum outline outline,
                    unsigned bits);

bool polygon_holds(const ch_vec2 *points, int count, ch_vec2 point);

/* report.c */
struct tally *tallies_find(struct tallies *tallies, const struct meaning *meaning);

/* Says in notes what became of everything. `tiles` has the tile that each role came to. */
void tallies_tell(const struct tallies *tallies, struct importer *importer,
                  const ch_tile tiles[ROLE_COUNT]);

/* The steps, in order. False after an error. */
bool grid_paint(struct grid *grid, struct drawing *drawing);
bool grid_settle(struct grid *grid);
void grid_write_cast(const struct grid *grid, ch_buffer *records);

/* For a map without a player; false when no floor has headroom. */
bool grid_find_start(const struct grid *grid, ch_cell *start);

/* Writes bodies that suit the level, if the usual ones would not get far from `start`, or not to
   `exit`, which may be NULL. `records` must hold the map. */
void grid_write_bodies(const struct grid *grid, ch_cell start, const ch_cell *exit,
                       ch_buffer *records);

#endif
