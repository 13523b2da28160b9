/* Numbers the polygons in the order of a depth-first walk, and finds the dead ends.

   In that order, all that lies behind a polygon has the numbers that follow its own. So where one
   edge is the only way into a part of the map, a range of numbers tells whether the goal is in
   there, and a search neither goes in without need nor comes out again. */
#include "platformer/sim/flight/mesh.h"

#include <limits.h>

/* A polygon that the walk has entered and not yet left. */
typedef struct visit {
    int polygon;
    int sides_tried;
    int earliest; /* the lowest polygon that it, or anything behind it, borders on */
} visit;

typedef struct walk {
    ch_flight_mesh *mesh;
    const ch_mesh_builder *builder;
    int *placed; /* for each edge of the builder, its edge in the mesh + 1 */
    visit *path;
    int depth;
} walk;

/* Copies the polygon of a builder's edge, beginning with that edge. Twins are still the builder's.
 */
static void enter(walk *tour, int entry, int region) {
    ch_flight_mesh *mesh = tour->mesh;
    const int polygon = mesh->polygon_count++;
    const int first = mesh->edge_count;
    int source = entry;
    do {
        const ch_builder_edge *old = &tour->builder->edges[source];
        const ch_mesh_vertex *vertex = &mesh->vertices[old->from];
        const int edge = mesh->edge_count++;
        mesh->edges[edge] = (ch_mesh_edge){.at = vertex->at,
                                           .vertex = old->from,
                                           .next = edge + 1,
                                           .previous = edge - 1,
                                           .twin = old->twin,
                                           .polygon = polygon,
                                           .goal_count = old->twin == CH_NONE ? 0 : UINT_MAX,
                                           .wall_x = vertex->wall_x,
                                           .wall_y = vertex->wall_y};
        tour->placed[source] = edge + 1;
        source = old->next;
    } while (source != entry);
    mesh->edges[first].previous = mesh->edge_count - 1;
    mesh->edges[mesh->edge_count - 1].next = first;
    mesh->polygons[polygon] = (ch_mesh_polygon){first, mesh->edge_count - first, region};
    /* The first side leads back to where the walk came from, if it came from anywhere. */
    tour->path[tour->depth] = (visit){polygon, tour->depth > 0, polygon};
    tour->depth++;
}

static void leave(walk *tour) {
    ch_flight_mesh *mesh = tour->mesh;
    const visit done = tour->path[--tour->depth];
    if (tour->depth == 0) {
        return;
    }
    visit *before = &tour->path[tour->depth - 1];
    before->earliest = ch_min(before->earliest, done.earliest);
    if (done.earliest == done.polygon) {
        ch_mesh_edge *way_out = &mesh->edges[mesh->polygons[done.polygon].first_edge];
        ch_mesh_edge *way_in = &mesh->edges[tour->placed[way_out->twin] - 1];
        way_in->first_goal = (unsigned)done.polygon;
        way_in->goal_count = (unsigned)(mesh->polygon_count - done.polygon);
        way_out->first_goal = (unsigned)mesh->polygon_count;
        way_out->goal_count = 0U - way_in->goal_count;
    }
}

static void walk_region(walk *tour, int entry) {
    ch_flight_mesh *mesh = tour->mesh;
    const int region = mesh->polygon_count;
    enter(tour, entry, region);
    while (tour->depth > 0) {
        visit *here = &tour->path[tour->depth - 1];
        const ch_mesh_polygon *polygon = &mesh->polygons[here->polygon];
        if (here->sides_tried == polygon->edge_count) {
            leave(tour);
            continue;
        }
        const int twin = mesh->edges[polygon->first_edge + here->sides_tried++].twin;
        if (twin != CH_NONE && tour->placed[twin] == 0) {
            enter(tour, twin, region);
        } else if (twin != CH_NONE) {
            here->earliest = ch_min(here->earliest, mesh->edges[tour->placed[twin] - 1].polygon);
        }
    }
}

static void walk_all(walk *tour) {
    for (int edge = 0; edge < tour->builder->edge_count; edge++) {
        if (tour->builder->edges[edge].from != CH_NONE && tour->placed[edge] == 0) {
            walk_region(tour, edge);
        }
    }
    for (int edge = 0; edge < tour->mesh->edge_count; edge++) {
        int *twin = &tour->mesh->edges[edge].twin;
        *twin = *twin == CH_NONE ? CH_NONE : tour->placed[*twin] - 1;
    }
}

bool ch_mesh_arrange(ch_flight_mesh *mesh, const ch_mesh_builder *builder) {
    size_t edges = 0;
    for (int edge = 0; edge < builder->edge_count; edge++) {
        edges += builder->edges[edge].from != CH_NONE;
    }
    /* Each merge made one polygon of two, and took two edges away. */
    const size_t polygons =
        (size_t)builder->edge_count / 3 - ((size_t)builder->edge_count - edges) / 2;
    mesh->vertices =
        ch_arena_allocate(&mesh->arena, (size_t)builder->vertex_count, sizeof *mesh->vertices);
    mesh->edges = ch_arena_allocate(&mesh->arena, edges, sizeof *mesh->edges);
    mesh->polygons = ch_arena_allocate(&mesh->arena, polygons, sizeof *mesh->polygons);
    ch_arena arena = {0};
    walk tour = {.mesh = mesh, .builder = builder};
    tour.placed = ch_arena_allocate(&arena, (size_t)builder->edge_count, sizeof *tour.placed);
    tour.path = ch_arena_allocate(&arena, polygons, sizeof *tour.path);
    const bool ready = mesh->vertices && mesh->edges && mesh->polygons && tour.placed && tour.path;
    if (ready) {
        for (int vertex = 0; vertex < builder->vertex_count; vertex++) {
            mesh->vertices[mesh->vertex_count++] = builder->vertices[vertex];
        }
        walk_all(&tour);
    }
    ch_arena_free(arena);
    return ready;
}
