/* A drawing as cells: first every role that lies on each, then the tile that wins. */
#ifndef CHOREO_PLATFORMER_IMPORT_CANVAS_H
#define CHOREO_PLATFORMER_IMPORT_CANVAS_H

#include "platformer/import/drawing.h"
#include "platformer/sim/tiles.h"

/* A cell has a bit for each role up to a ladder's, and this one for what says that it collides. */
enum { COLLIDES_BIT = 1 << (ROLE_LADDER + 1), MOST_TALLIES = 200 };

/* How many things had one role for one reason. */
struct tally {
    enum role role;
    const char *reason;
    int count;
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
    struct tally tallies[MOST_TALLIES];
    int tally_count;
    int slopes;
    struct mark *marks; /* malloc'd */
    int mark_count;
    int mark_capacity;
};

static inline ch_tiles canvas_tiles(const struct canvas *canvas) {
    return (ch_tiles){canvas->width, canvas->height, canvas->cells};
}

struct box {
    ch_vec2 least;
    ch_vec2 most;
};

struct box box_round(const ch_vec2 *points, int count);

/* raster.c: each sets `bits` in the cells of a shape, whose points are in cells. However thin a
   shape is, it gets cells. */
void raster_box(struct canvas *canvas, struct box box, unsigned bits);
void raster_polygon(struct canvas *canvas, const ch_vec2 *points, int count, unsigned bits);
void raster_line(struct canvas *canvas, ch_vec2 from, ch_vec2 to, unsigned bits);

/* The steps, in order. Each returns false after an error. */
bool canvas_paint(struct canvas *canvas, struct drawing *drawing);
bool canvas_settle(struct canvas *canvas);
bool canvas_write_cast(struct canvas *canvas, ch_buffer *records);

/* For a map without a player; false when no floor has headroom. */
bool canvas_find_start(const struct canvas *canvas, ch_cell *start);

/* Writes bodies that suit the level, if the usual ones would not get far from `start`, or not to
   `exit`, which may be NULL. */
void canvas_write_bodies(const struct canvas *canvas, ch_cell start, const ch_cell *exit,
                         ch_buffer *records);

#endif
