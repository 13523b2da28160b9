/* Landmarks tell a search about the detours ahead, which the straight line to the goal knows
   nothing of (Goldberg and Harrelson, 2005). Each vertex holds its distance from a few of them,
   and no flight between two places is shorter than their distances from one landmark differ. */
#include "platformer/sim/flight/search.h"

#include <stdlib.h>

/* A small mesh is searched faster than landmarks are read. */
enum { VERTICES_TO_A_LANDMARK = 50, FEWEST_LANDMARKS = 4 };

/* Floods stop at this many beams and corners in all, or for each edge: vast maps go without, and
   so do open ones, where light goes far and the straight line is guide enough. */
enum { MAX_BEAMS = 1500000, BEAMS_TO_AN_EDGE = 200 };

typedef struct placement {
    ch_flight_mesh *mesh;
    ch_flight_scratch *search;
    double *remoteness; /* of each vertex, from the nearest landmark */
    int64_t beams_left;
    const ch_cancel *cancel;
} placement;

static bool was_reached(const placement *work, int vertex) {
    return work->search->arrivals[vertex].search == work->search->number &&
           !work->mesh->vertices[vertex].pinch;
}

/* The polygons of a region are numbered together, and the first gives it its name. */
static int vertex_of_largest_region(const ch_flight_mesh *mesh) {
    int best = CH_NONE;
    int best_size = -1;
    for (int edge = 0; edge < mesh->edge_count; edge++) {
        const int polygon = mesh->edges[edge].polygon;
        const int size = polygon - mesh->polygons[polygon].region;
        if (size > best_size && !mesh->vertices[mesh->edges[edge].vertex].pinch) {
            best = mesh->edges[edge].vertex;
            best_size = size;
        }
    }
    return best;
}

/* Returns the vertex that is now the most remote, or CH_NONE when the beams or the time ran out. */
static int measure_from(placement *work, int from, bool first) {
    if (ch_is_cancelled(work->cancel) ||
        !ch_flight_flood(work->search, work->mesh->vertices[from].at, &work->beams_left)) {
        return CH_NONE;
    }
    int farthest = from;
    work->remoteness[from] = 0;
    for (int vertex = 0; vertex < work->mesh->vertex_count; vertex++) {
        if (was_reached(work, vertex)) {
            const double length = work->search->arrivals[vertex].length;
            double *remoteness = &work->remoteness[vertex];
            *remoteness = first ? length : ch_min_real(*remoteness, length);
            farthest = *remoteness > work->remoteness[farthest] ? vertex : farthest;
        }
    }
    return farthest;
}

static void place_landmarks(placement *work, ch_bearings *bearings, int count) {
    ch_flight_mesh *mesh = work->mesh;
    int landmark = vertex_of_largest_region(mesh);
    landmark = landmark == CH_NONE ? CH_NONE : measure_from(work, landmark, true);
    if (landmark == CH_NONE) {
        return;
    }
    /* No two places are further apart than twice the farthest from any third. */
    mesh->bearing_step = (2 * work->remoteness[landmark] + 1) / (INT16_MAX - 1);
    for (int index = 0; index < count && landmark != CH_NONE; index++) {
        landmark = measure_from(work, landmark, index == 0);
        for (int vertex = 0; landmark != CH_NONE && vertex < mesh->vertex_count; vertex++) {
            if (was_reached(work, vertex)) {
                bearings[vertex].steps[index] =
                    (int16_t)(work->search->arrivals[vertex].length / mesh->bearing_step);
            }
        }
    }
    mesh->bearings = bearings;
}

bool ch_mesh_add_landmarks(ch_flight_mesh *mesh, const ch_cancel *cancel) {
    const int count = ch_min(mesh->vertex_count / VERTICES_TO_A_LANDMARK, CH_MAX_LANDMARKS);
    if (count < FEWEST_LANDMARKS || mesh->edge_count > MAX_BEAMS / (FEWEST_LANDMARKS + 1)) {
        return true;
    }
    const size_t vertices = (size_t)mesh->vertex_count;
    placement work = {mesh, ch_flight_scratch_create(mesh), calloc(vertices, sizeof(double)),
                      ch_min(MAX_BEAMS, mesh->edge_count * BEAMS_TO_AN_EDGE), cancel};
    ch_bearings *bearings = ch_arena_allocate(&mesh->arena, vertices, sizeof *bearings);
    const bool ready = work.search && work.remoteness && bearings;
    if (ready) {
        place_landmarks(&work, bearings, count);
    }
    ch_flight_scratch_free(work.search);
    free(work.remoteness);
    return ready && !ch_is_cancelled(cancel);
}

void ch_flight_take_bearings(ch_flight_scratch *search) {
    const ch_flight_mesh *mesh = search->mesh;
    const ch_mesh_polygon *polygon = &mesh->polygons[search->goal_polygon];
    ch_bearings min = {0};
    ch_bearings max;
    for (int index = 0; index < CH_MAX_LANDMARKS; index++) {
        max.steps[index] = INT16_MAX;
    }
    for (int side = 0; side < polygon->edge_count; side++) {
        const ch_mesh_edge *edge = &mesh->edges[polygon->first_edge + side];
        if (mesh->vertices[edge->vertex].pinch) {
            continue;
        }
        /* One step more covers the rounding of this, and another that of the bearings. */
        const double steps_away = ch_vec_distance(edge->at, search->goal) / mesh->bearing_step;
        const int near = (int)ch_min_real(steps_away, INT16_MAX) + 2;
        const int16_t *steps = mesh->bearings[edge->vertex].steps;
        for (int index = 0; index < CH_MAX_LANDMARKS; index++) {
            min.steps[index] = (int16_t)ch_max(min.steps[index], steps[index] - near);
            max.steps[index] = (int16_t)ch_min(max.steps[index], steps[index] + near);
        }
    }
    search->goal_min = min;
    search->goal_max = max;
}
