/* A drawing as cells: first what lies on each, then the tile that wins. */
#ifndef CHOREO_PLATFORMER_IMPORT_GRID_H
#define CHOREO_PLATFORMER_IMPORT_GRID_H

#include "platformer/import/drawing.h"
#include "platformer/sim/devices.h"

/* Feet that are sunk this far into a floor were meant to stand on it. */
#define SUNK 0.25

struct grid {
    struct importer *importer;
    const struct drawing *drawing;
    ch_tiles tiles;
    uint8_t *cells;   /* those of `tiles` */
    uint32_t *claims; /* for each cell, a bit for each role that lies on it; see terrain.c */
    const struct map_layer *fallback; /* the ground, if nothing else is; may be NULL */
    struct finding *findings;
    struct finding *last_finding;
    struct object *marks; /* where somebody starts, or a landmark or a device stands */
    struct object *last_mark;
    int mark_count;
    ch_device devices[CH_MAX_DEVICES];
    const struct object *device_marks[CH_MAX_DEVICES];
    int device_count;
    int door_count;
    const struct object *player; /* may be NULL */
    int steps;                   /* slopes and curves that became whole tiles */
    int rooms;                   /* polygons that were left hollow */
    bool may_be_buried;          /* one that was filled covers most of the map */
    bool is_guessed;             /* the ground is a layer that nothing names as such */
};

static inline bool is_terrain(enum role role) {
    return role >= ROLE_BOXES && role <= ROLE_LADDER && role != ROLE_SCENERY && role != ROLE_ITEM;
}

/* Whether it claims to be terrain on a layer that is named as scenery, or lies in front. */
bool finding_is_aside(const struct finding *finding);

/* The name that it is told by. What nothing speaks for goes by its own. */
struct name *finding_reason(const struct finding *finding);

/* raster.c: each gives a finding the cells of a shape, whose points are in cells. However thin a
   box or a line is, it gets cells. The polygon returns how many it got. */
void raster_bounds(struct grid *grid, struct finding *finding, struct bounds bounds,
                   enum slant slant);
int raster_polygon(struct grid *grid, const struct object *object);
void raster_outline(struct grid *grid, const struct object *object);
void raster_slopes(struct grid *grid, const struct object *object);

/* Says "heading (count)" in a note, unless there are none. */
void grid_tell_count(const struct grid *grid, const char *heading, int count);

/* The steps, in order. Those that write, write to the importer's records. */
void grid_paint(struct grid *grid);
void grid_settle(struct grid *grid);
void grid_place_devices(struct grid *grid);
void grid_write_devices(struct grid *grid);
void grid_report(struct grid *grid);
void grid_tell_doubts(struct grid *grid);
void grid_write_cast(const struct grid *grid);

/* The open tile nearest to `feet`, upward first; with `grounded`, dropped on to a floor. */
bool grid_find_near(const struct grid *grid, ch_vec2 feet, bool grounded, ch_cell *found);

/* Whether the player stands on one of a finding's cells that is not yet a tile. */
bool grid_is_underfoot(const struct grid *grid, const struct finding *finding);

/* For a map without a player; false when no floor has headroom. */
bool grid_find_start(const struct grid *grid, ch_cell *start);

/* Writes bodies that suit the level, if the usual ones would not get far from `start`, or not to
   `exit`, which may be NULL. The records must hold the map. */
void grid_write_bodies(const struct grid *grid, ch_cell start, const ch_cell *exit);

#endif
