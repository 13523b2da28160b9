/* Shortest flights: the exact shortest way through the air of a grid, for a box of any size.

       ch_flight_grid grid = {.width = 40, .height = 30, .blocked = cells};
       ch_flight_mesh *mesh = ch_flight_mesh_build(&grid, (ch_vec2){0.75, 0.75});
       ch_flight_scratch *scratch = mesh ? ch_flight_scratch_create(mesh) : NULL;
       if (scratch == NULL) { ... }
       ch_flight flight = ch_flight_find(scratch, from, to, CH_FLIGHT_SNAP);
       ...if flight.point_count > 0, steer towards flight.points[1]...
       ch_flight_scratch_free(scratch);
       ch_flight_mesh_free(mesh);

   Lengths are in cells, and cell x,y is the square from x,y to x+1,y+1. Points are the centre of
   the box. It may touch walls, but passes no gap that leaves it no room to spare, such as that
   between two cells that touch at a corner. Outside the grid is blocked. */
#ifndef CHOREO_FLIGHT_H
#define CHOREO_FLIGHT_H

#include <choreo/core.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { CH_FLIGHT_MOST_SIDE = 2048 };

typedef struct ch_flight_grid {
    int width; /* 1 to CH_FLIGHT_MOST_SIDE */
    int height;
    const uint8_t *blocked; /* row by row; 0 is free */
} ch_flight_grid;

/* The free air as convex polygons. It never changes, so threads may share it. */
typedef struct ch_flight_mesh ch_flight_mesh;

/* `size` is the box's width and height, rounded up to four decimals; 0,0 is a point. The grid is
   not kept. NULL when a size is out of range or memory runs out. */
ch_flight_mesh *ch_flight_mesh_build(const ch_flight_grid *grid, ch_vec2 size);
void ch_flight_mesh_free(ch_flight_mesh *mesh);

/* Working memory for searches on one mesh, in one thread. It never changes a result. */
typedef struct ch_flight_scratch ch_flight_scratch;

/* NULL when memory runs out. The mesh must last as long as the scratch is used. */
ch_flight_scratch *ch_flight_scratch_create(const ch_flight_mesh *mesh);
void ch_flight_scratch_free(ch_flight_scratch *scratch);

/* What becomes of an end where the box does not fit. */
typedef enum ch_flight_ends {
    CH_FLIGHT_EXACT, /* there is no flight */
    CH_FLIGHT_SNAP,  /* it moves to the nearest point where the box fits */
} ch_flight_ends;

typedef struct ch_flight {
    int point_count;       /* 0 when there is no way; otherwise at least 2 */
    const ch_vec2 *points; /* the start, each turn, the goal; they last until the next search */
    double length;
} ch_flight;

/* Allocates nothing. A goal that cannot be reached is answered without a search. */
ch_flight ch_flight_find(ch_flight_scratch *scratch, ch_vec2 from, ch_vec2 to, ch_flight_ends ends);

/* Moves `point` to the nearest place where the box fits, if it does not fit there.
   False when it fits nowhere. */
bool ch_flight_snap(const ch_flight_mesh *mesh, ch_vec2 *point);

/* For drawing the mesh. A polygon's sides go clockwise, and count from 0. An index that names no
   polygon has no sides, and one that names no side gives a wall of no length. */
typedef struct ch_flight_side {
    ch_vec2 from;
    ch_vec2 to;
    int neighbour; /* the polygon beyond, or -1 for a wall */
} ch_flight_side;

int ch_flight_polygon_count(const ch_flight_mesh *mesh);
int ch_flight_side_count(const ch_flight_mesh *mesh, int polygon);
ch_flight_side ch_flight_side_at(const ch_flight_mesh *mesh, int polygon, int side);

#ifdef __cplusplus
}
#endif

#endif
