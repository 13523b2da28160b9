/* The flight mesh, and the steps that make it: the outline of the free air is cut into triangles,
   these are made plump and merged into convex polygons, the polygons are indexed, and landmarks
   are surveyed.

   Coordinates are whole numbers of units, held in doubles. The largest product of two is below
   2^53, so every test of which side of a line a vertex lies on is exact. */
#ifndef CHOREO_PLATFORMER_FLIGHT_MESH_H
#define CHOREO_PLATFORMER_FLIGHT_MESH_H

#include "core/arena.h"
#include "core/vector.h"

#include <choreo/flight.h>

/* Half of a size with four decimals is a whole number of these. */
enum { CH_UNITS_PER_CELL = 20000 };

typedef struct ch_mesh_vertex {
    ch_vec2 at;
    /* At a corner that juts into the air, the diagonal into the wall: each is 1 or -1. Flights
       turn nowhere else, and there both are 0. */
    int8_t wall_x;
    int8_t wall_y;
    bool pinch; /* two walls touch here */
} ch_mesh_vertex;

/* One side of one polygon. It runs clockwise, with the air on its right. */
typedef struct ch_builder_edge {
    int from; /* a vertex; CH_NONE once the edge is merged away */
    int next;
    int previous;
    int twin; /* the same side in the polygon beyond; CH_NONE at a wall */
} ch_builder_edge;

/* A mesh in the making. Its arrays are malloc'd. */
typedef struct ch_mesh_builder {
    ch_mesh_vertex *vertices;
    ch_builder_edge *edges;
    int vertex_count;
    int vertex_capacity;
    int edge_count;
    int edge_capacity;
    const ch_cancel *cancel;
} ch_mesh_builder;

/* A side of a finished polygon, with all that a search reads of it in one place. */
typedef struct ch_mesh_edge {
    ch_vec2 at; /* where it begins */
    int vertex;
    int next;
    int previous;
    int twin;
    int polygon;
    /* Crossing is of use only for a goal in these polygons, counted round past the largest
       unsigned: none at a wall, and a few at the mouth of a dead end. */
    unsigned first_goal;
    unsigned goal_count;
    int8_t wall_x; /* of the vertex */
    int8_t wall_y;
} ch_mesh_edge;

typedef struct ch_mesh_polygon {
    int first_edge;
    int edge_count;
    int region; /* equal for polygons that a flight joins */
} ch_mesh_polygon;

/* Squares over the mesh, each with the polygons that touch it. */
typedef struct ch_mesh_buckets {
    double side;
    int columns;
    int rows;
    int *starts; /* into `polygons`; one more than there are squares */
    int *polygons;
} ch_mesh_buckets;

enum { CH_MAX_LANDMARKS = 16 };

/* How far a place is from each landmark, rounded down. */
typedef struct ch_bearings {
    int16_t steps[CH_MAX_LANDMARKS];
} ch_bearings;

struct ch_flight_mesh {
    ch_arena arena;
    ch_vec2 extent;
    ch_mesh_vertex *vertices;
    ch_mesh_edge *edges;
    ch_mesh_polygon *polygons;
    int vertex_count;
    int edge_count;
    int polygon_count;
    ch_mesh_buckets buckets;
    const ch_bearings *bearings; /* of each vertex; NULL without landmarks */
    double bearing_step;
};

/* Positive when `point` is to the right of the line, as one who goes along it sees. */
static inline double ch_side_of(ch_vec2 from, ch_vec2 to, ch_vec2 point) {
    return ch_vec_cross(ch_vec_subtract(to, from), ch_vec_subtract(point, from));
}

static inline ch_vec2 ch_units_to_cells(ch_vec2 point) {
    return ch_vec(point.x / CH_UNITS_PER_CELL, point.y / CH_UNITS_PER_CELL);
}

/* The steps, in order. Each returns false when memory runs out. `reach` is half the box. */
bool ch_mesh_triangulate(ch_mesh_builder *builder, const ch_flight_grid *grid, ch_cell reach);
bool ch_mesh_improve(ch_mesh_builder *builder);
bool ch_mesh_arrange(ch_flight_mesh *mesh, const ch_mesh_builder *builder);
bool ch_mesh_index(ch_flight_mesh *mesh);
bool ch_mesh_add_landmarks(ch_flight_mesh *mesh, const ch_cancel *cancel);

/* ch_flight_mesh_build, which is also NULL when it is cancelled. */
ch_flight_mesh *ch_mesh_build(const ch_flight_grid *grid, ch_vec2 size, const ch_cancel *cancel);

/* Finds the polygons that hold `point`, in cells: several when it is on an edge, none when it is in
   a wall. Returns their number, and leaves the point in units, snapped if `ends` says so. */
int ch_mesh_locate(const ch_flight_mesh *mesh, ch_vec2 *point, ch_flight_ends ends, int *polygons);

#endif
