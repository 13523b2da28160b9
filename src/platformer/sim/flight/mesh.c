/* Builds a mesh step by step, and shows its polygons. */
#include "platformer/sim/flight/mesh.h"

#include <stdlib.h>

/* Keeps a size such as 0.7, which is a hair off in binary, from being rounded up a whole unit. */
#define ROUNDING_MARGIN 1e-6

static int half_in_units(double size) {
    return (int)ceil(size * CH_UNITS_PER_CELL / 2 - ROUNDING_MARGIN);
}

ch_flight_mesh *ch_mesh_build(const ch_flight_grid *grid, ch_vec2 size, const ch_cancel *cancel) {
    const int max = CH_FLIGHT_MOST_SIDE;
    if (!grid->blocked || !ch_is_between(grid->width, 1, max) ||
        !ch_is_between(grid->height, 1, max) || !ch_is_between(size.x, 0, max) ||
        !ch_is_between(size.y, 0, max)) {
        return NULL;
    }
    ch_arena arena = {0};
    ch_flight_mesh *mesh = ch_arena_allocate(&arena, 1, sizeof *mesh);
    if (!mesh) {
        return NULL;
    }
    mesh->arena = arena;
    mesh->extent = ch_vec_scale(ch_vec(grid->width, grid->height), CH_UNITS_PER_CELL);
    const ch_cell reach = {half_in_units(size.x), half_in_units(size.y)};
    ch_mesh_builder builder = {.cancel = cancel};
    const bool arranged = ch_mesh_triangulate(&builder, grid, reach) && ch_mesh_improve(&builder) &&
                          ch_mesh_arrange(mesh, &builder);
    free(builder.vertices);
    free(builder.edges);
    if (!arranged || ch_is_cancelled(cancel) || !ch_mesh_index(mesh) ||
        !ch_mesh_add_landmarks(mesh, cancel)) {
        ch_flight_mesh_free(mesh);
        return NULL;
    }
    return mesh;
}

ch_flight_mesh *ch_flight_mesh_build(const ch_flight_grid *grid, ch_vec2 size) {
    return ch_mesh_build(grid, size, NULL);
}

void ch_flight_mesh_free(ch_flight_mesh *mesh) {
    if (mesh) {
        ch_arena_free(mesh->arena);
    }
}

int ch_flight_polygon_count(const ch_flight_mesh *mesh) {
    return mesh->polygon_count;
}

int ch_flight_side_count(const ch_flight_mesh *mesh, int polygon) {
    return ch_is_index(polygon, mesh->polygon_count) ? mesh->polygons[polygon].edge_count : 0;
}

ch_flight_side ch_flight_side_at(const ch_flight_mesh *mesh, int polygon, int side) {
    if (!ch_is_index(side, ch_flight_side_count(mesh, polygon))) {
        return (ch_flight_side){.neighbour = CH_NONE};
    }
    const ch_mesh_edge *edge = &mesh->edges[mesh->polygons[polygon].first_edge + side];
    return (ch_flight_side){ch_units_to_cells(edge->at),
                            ch_units_to_cells(mesh->edges[edge->next].at),
                            edge->twin == CH_NONE ? CH_NONE : mesh->edges[edge->twin].polygon};
}
