/* A drawing as cells: first every role that lies on each, then the tile that wins. */
#ifndef CHOREO_PLATFORMER_IMPORT_CANVAS_H
#define CHOREO_PLATFORMER_IMPORT_CANVAS_H

#include "platformer/import/drawing.h"
#include "platformer/sim/tiles.h"

/* A cell has a bit for each role up to a ladder's, and this one for what says that it collides. */
enum { COLLIDES_BIT = 1 << (ROLE_LADDER + 1) };

enum { MOST_TALLIES = 200, TALLY_HASHES = 512 };

/* How many things had one role for one reason. */
struct tally {
    enum role role;
    const char *reason;
    int count;
    struct tally *next; /* with the same hash */
};

struct tallies {
    struct tally items[MOST_TALLIES + ROLE_COUNT]; /* the last are for each role's "others" */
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

struct canvas {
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

static inline ch_tiles canvas_tiles(const struct canvas *canvas) {
    return (ch_tiles){canvas->width, canvas->height, canvas->cells};
}

/* raster.c: each sets `bits` in the cells of a shape, whose points are in cells. However thin a box
   or a line is, it gets cells. The polygon returns how many it got. */
void raster_box(struct canvas *canvas, struct box box, unsigned bits);
int raster_polygon(struct canvas *canvas, const ch_vec2 *points, int count, unsigned bits);
void raster_outline(struct canvas *canvas, const ch_vec2 *points, int count, enum outline outline,
                    unsigned bits);

bool polygon_holds(const ch_vec2 *points, int count, ch_vec2 point);

/* tally.c */
struct tally *tallies_find(struct tallies *tallies, const struct meaning *meaning);

/* Says in notes what became of everything. `tiles` has the tile that each role came to. */
void tallies_tell(const struct tallies *tallies, struct importer *importer,
                  const ch_tile tiles[ROLE_COUNT]);

/* The steps, in order. False after an error. */
bool canvas_paint(struct canvas *canvas, struct drawing *drawing);
bool canvas_settle(struct canvas *canvas);
void canvas_write_cast(const struct canvas *canvas, ch_buffer *records);

/* For a map without a player; false when no floor has headroom. */
bool canvas_find_start(const struct canvas *canvas, ch_cell *start);

/* Writes bodies that suit the level, if the usual ones would not get far from `start`, or not to
   `exit`, which may be NULL. `records` must hold the map. */
void canvas_write_bodies(const struct canvas *canvas, ch_cell start, const ch_cell *exit,
                         ch_buffer *records);

#endif
