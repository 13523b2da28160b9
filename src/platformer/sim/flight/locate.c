/* Which polygons hold a point, and the nearest free point to one in a wall. Both look only at the
   polygons that are listed for the squares round it. */
#include "platformer/sim/flight/mesh.h"

/* A point is kept to this part of a unit, so that its distance to any vertex is an exact double.
   That also puts 0.3 on the wall that stands at 0.3. */
#define PARTS_OF_A_UNIT 1048576.0

/* Points further off than this many cells are first brought this near. */
#define FARTHEST 1e6

static int column_of(const ch_mesh_buckets *buckets, double x) {
    return (int)ch_clamp_real(x / buckets->side, 0, buckets->columns - 1);
}

static int row_of(const ch_mesh_buckets *buckets, double y) {
    return (int)ch_clamp_real(y / buckets->side, 0, buckets->rows - 1);
}

typedef struct extent {
    double min;
    double max;
} extent;

static void widen(extent *range, double value) {
    range->min = ch_min_real(range->min, value);
    range->max = ch_max_real(range->max, value);
}

/* Widens `spans`, the polygon's extent in each row of squares, by one of its edges. */
static void trace_edge(const ch_mesh_buckets *buckets, ch_vec2 from, ch_vec2 to, extent *spans) {
    const ch_vec2 top = from.y < to.y ? from : to;
    const ch_vec2 bottom = from.y < to.y ? to : from;
    widen(&spans[row_of(buckets, from.y)], from.x);
    const int last = row_of(buckets, bottom.y);
    for (int row = row_of(buckets, top.y); row < last; row++) {
        const double part = ((row + 1) * buckets->side - top.y) / (bottom.y - top.y);
        widen(&spans[row], ch_mix(top.x, bottom.x, part));
        widen(&spans[row + 1], ch_mix(top.x, bottom.x, part));
    }
}

/* Counts the polygon in each square that it touches or, once there is a list, enters it there. */
static void list_polygon(ch_flight_mesh *mesh, int polygon, extent *spans) {
    ch_mesh_buckets *buckets = &mesh->buckets;
    const ch_mesh_edge *edges = &mesh->edges[mesh->polygons[polygon].first_edge];
    const int edge_count = mesh->polygons[polygon].edge_count;
    extent height = {INFINITY, -INFINITY};
    for (int index = 0; index < edge_count; index++) {
        widen(&height, edges[index].at.y);
    }
    const int first_row = row_of(buckets, height.min);
    const int last_row = row_of(buckets, height.max);
    for (int row = first_row; row <= last_row; row++) {
        spans[row] = (extent){INFINITY, -INFINITY};
    }
    for (int index = 0; index < edge_count; index++) {
        trace_edge(buckets, edges[index].at, mesh->edges[edges[index].next].at, spans);
    }
    for (int row = first_row; row <= last_row; row++) {
        /* A unit to spare covers the rounding in trace_edge. */
        const int last = column_of(buckets, spans[row].max + 1);
        for (int column = column_of(buckets, spans[row].min - 1); column <= last; column++) {
            int *start = &buckets->starts[row * buckets->columns + column];
            if (buckets->polygons) {
                buckets->polygons[--*start] = polygon;
            } else {
                ++*start;
            }
        }
    }
}

bool ch_mesh_index(ch_flight_mesh *mesh) {
    ch_mesh_buckets *buckets = &mesh->buckets;
    /* About one square to a polygon. */
    buckets->side = ceil(sqrt(mesh->extent.x * mesh->extent.y / (mesh->polygon_count + 1)));
    buckets->columns = (int)(mesh->extent.x / buckets->side) + 1;
    buckets->rows = (int)(mesh->extent.y / buckets->side) + 1;
    const int squares = buckets->columns * buckets->rows;
    buckets->starts = ch_arena_allocate(&mesh->arena, (size_t)squares + 1, sizeof(int));
    extent *spans = ch_arena_allocate(&mesh->arena, (size_t)buckets->rows, sizeof *spans);
    if (!buckets->starts || !spans) {
        return false;
    }
    for (int polygon = 0; polygon < mesh->polygon_count; polygon++) {
        list_polygon(mesh, polygon, spans);
    }
    for (int square = 0; square < squares; square++) {
        buckets->starts[square + 1] += buckets->starts[square];
    }
    buckets->polygons =
        ch_arena_allocate(&mesh->arena, (size_t)buckets->starts[squares], sizeof(int));
    for (int polygon = 0; buckets->polygons && polygon < mesh->polygon_count; polygon++) {
        list_polygon(mesh, polygon, spans);
    }
    return buckets->polygons != NULL;
}

/* A point on a pinch belongs to the air below it only, or a flight could slip through in two. */
static bool holds(const ch_flight_mesh *mesh, int polygon, ch_vec2 point) {
    const ch_mesh_edge *edges = &mesh->edges[mesh->polygons[polygon].first_edge];
    for (int index = 0; index < mesh->polygons[polygon].edge_count; index++) {
        const ch_mesh_edge *edge = &edges[index];
        const ch_vec2 end = mesh->edges[edge->next].at;
        const double side =
            ch_vec_cross(ch_vec_subtract(edge->at, point), ch_vec_subtract(end, point));
        if (side < 0) {
            return false;
        }
        if (side == 0 && edge->at.x == point.x && edge->at.y == point.y &&
            mesh->vertices[edge->vertex].pinch) {
            return end.y > point.y || mesh->edges[edge->previous].at.y > point.y;
        }
    }
    return true;
}

/* `polygons` may be NULL. */
static int find_holders(const ch_flight_mesh *mesh, ch_vec2 point, int *polygons) {
    const ch_mesh_buckets *buckets = &mesh->buckets;
    const int square = row_of(buckets, point.y) * buckets->columns + column_of(buckets, point.x);
    int count = 0;
    for (int entry = buckets->starts[square]; entry < buckets->starts[square + 1]; entry++) {
        if (holds(mesh, buckets->polygons[entry], point)) {
            if (polygons) {
                polygons[count] = buckets->polygons[entry];
            }
            count++;
        }
    }
    return count;
}

typedef struct nearest {
    ch_vec2 to;
    ch_vec2 point;
    double distance;
} nearest;

/* Walls are level or upright, so clamping to one finds its nearest point. */
static void try_walls(const ch_flight_mesh *mesh, int polygon, nearest *best) {
    const ch_mesh_edge *edges = &mesh->edges[mesh->polygons[polygon].first_edge];
    for (int index = 0; index < mesh->polygons[polygon].edge_count; index++) {
        if (edges[index].twin != CH_NONE) {
            continue;
        }
        const ch_vec2 from = edges[index].at;
        const ch_vec2 to = mesh->edges[edges[index].next].at;
        const ch_vec2 point =
            ch_vec(ch_clamp_real(best->to.x, ch_min_real(from.x, to.x), ch_max_real(from.x, to.x)),
                   ch_clamp_real(best->to.y, ch_min_real(from.y, to.y), ch_max_real(from.y, to.y)));
        const double distance = ch_vec_distance(point, best->to);
        if (distance < best->distance) {
            best->point = point;
            best->distance = distance;
        }
    }
}

static void try_square(const ch_flight_mesh *mesh, int column, int row, nearest *best) {
    const ch_mesh_buckets *buckets = &mesh->buckets;
    if (column < 0 || column >= buckets->columns || row < 0 || row >= buckets->rows) {
        return;
    }
    const int square = row * buckets->columns + column;
    for (int entry = buckets->starts[square]; entry < buckets->starts[square + 1]; entry++) {
        try_walls(mesh, buckets->polygons[entry], best);
    }
}

/* Looks in ever wider rings of squares, until no wider one could hold anything nearer. */
static ch_vec2 nearest_free(const ch_flight_mesh *mesh, ch_vec2 point) {
    const ch_mesh_buckets *buckets = &mesh->buckets;
    const int column = column_of(buckets, point.x);
    const int row = row_of(buckets, point.y);
    const int rings = ch_max(buckets->columns, buckets->rows);
    nearest best = {.to = point, .point = point, .distance = INFINITY};
    try_square(mesh, column, row, &best);
    for (int ring = 1; ring < rings && (ring - 1) * buckets->side < best.distance; ring++) {
        for (int step = -ring; step < ring; step++) {
            try_square(mesh, column + step, row - ring, &best);
            try_square(mesh, column + ring, row + step, &best);
            try_square(mesh, column - step, row + ring, &best);
            try_square(mesh, column - ring, row - step, &best);
        }
    }
    return best.point;
}

static double to_units(double cells) {
    const double near = ch_clamp_real(cells, -FARTHEST, FARTHEST);
    return floor(near * (CH_UNITS_PER_CELL * PARTS_OF_A_UNIT) + 0.5) / PARTS_OF_A_UNIT;
}

int ch_mesh_locate(const ch_flight_mesh *mesh, ch_vec2 *point, ch_flight_ends ends, int *polygons) {
    if (isnan(point->x) || isnan(point->y)) {
        return 0;
    }
    *point = ch_vec(to_units(point->x), to_units(point->y));
    const int count = find_holders(mesh, *point, polygons);
    if (count > 0 || ends == CH_FLIGHT_EXACT) {
        return count;
    }
    *point = nearest_free(mesh, *point);
    return find_holders(mesh, *point, polygons);
}

bool ch_flight_snap(const ch_flight_mesh *mesh, ch_vec2 *point) {
    ch_vec2 moved = *point;
    if (ch_mesh_locate(mesh, &moved, CH_FLIGHT_EXACT, NULL) > 0) {
        return true;
    }
    moved = *point;
    if (ch_mesh_locate(mesh, &moved, CH_FLIGHT_SNAP, NULL) == 0) {
        return false;
    }
    *point = ch_units_to_cells(moved);
    return true;
}
