/* Cuts the free air into triangles, with no vertices but the corners of the grown walls.

   A line sweeps down the map. The air on it is a row of strips, and a strip ends where its width
   changes. Then the vertices on its top and on its bottom are zipped together, and the slivers
   that this leaves along its two walls are filled as far as they can be seen. */
#include "platformer/sim/flight/mesh.h"

#include "core/buffer.h"

#include <stdlib.h>

typedef struct range {
    int first;
    int last;
} range;

typedef struct strip {
    int left;
    int right;
    range top; /* vertices */
} strip;

typedef struct strip_row {
    strip *strips;
    int count;
} strip_row;

enum { LEFT, RIGHT };

/* The vertex above this one in the sliver along each wall, or CH_NONE at the wall's top. */
typedef struct sliver {
    int above[2];
} sliver;

typedef struct sweep {
    ch_mesh_builder *builder;
    const ch_flight_grid *grid;
    ch_cell reach;
    int *blocked; /* for each column, how many of its cells the box would touch on the line */
    strip_row above;
    strip_row below;
    sliver *slivers;
    int sliver_capacity;
    bool failed;
} sweep;

static ch_vec2 vertex_at(const sweep *line, int vertex) {
    return line->builder->vertices[vertex].at;
}

static void add_vertex(sweep *line, ch_mesh_vertex vertex) {
    ch_mesh_builder *builder = line->builder;
    const int count = builder->vertex_count;
    ch_mesh_vertex *vertices =
        ch_array_grow(builder->vertices, count, &builder->vertex_capacity, sizeof *vertices);
    sliver *slivers = ch_array_grow(line->slivers, count, &line->sliver_capacity, sizeof *slivers);
    builder->vertices = vertices ? vertices : builder->vertices;
    line->slivers = slivers ? slivers : line->slivers;
    if (!vertices || !slivers) {
        line->failed = true;
        return;
    }
    slivers[count] = (sliver){{CH_NONE, CH_NONE}};
    vertices[builder->vertex_count++] = vertex;
}

static void add_triangle(sweep *line, int first, int second, int third) {
    ch_mesh_builder *builder = line->builder;
    const int corners[] = {first, second, third};
    const int base = builder->edge_count;
    for (int index = 0; index < 3; index++) {
        ch_builder_edge *edges = ch_array_grow(builder->edges, builder->edge_count,
                                               &builder->edge_capacity, sizeof *edges);
        if (!edges) {
            line->failed = true;
            return;
        }
        builder->edges = edges;
        edges[builder->edge_count++] = (ch_builder_edge){corners[index], base + (index + 1) % 3,
                                                         base + (index + 2) % 3, CH_NONE};
    }
}

static void find_strips(sweep *line) {
    const int width = line->grid->width;
    for (int x = 0; x < width; x++) {
        const int first = x;
        while (x < width && line->blocked[x] == 0) {
            x++;
        }
        const int left = first * CH_UNITS_PER_CELL + line->reach.x;
        const int right = x * CH_UNITS_PER_CELL - line->reach.x;
        if (left < right) {
            line->below.strips[line->below.count++] = (strip){.left = left, .right = right};
        }
    }
}

/* The ends of a row's strips, counted from the left: an even one opens air, an odd one shuts it. */
static int end_of(const strip_row *row, int end) {
    if (end == 2 * row->count) {
        return INT32_MAX;
    }
    return end % 2 == 0 ? row->strips[end / 2].left : row->strips[end / 2].right;
}

/* A vertex stands at each end of a strip, unless the same wall goes on across the line. */
static void add_vertices(sweep *line, int y) {
    int upper = 0;
    int lower = 0;
    while (upper < 2 * line->above.count || lower < 2 * line->below.count) {
        const int x = ch_min(end_of(&line->above, upper), end_of(&line->below, lower));
        const bool north_west = upper % 2 == 1;
        const bool south_west = lower % 2 == 1;
        upper += end_of(&line->above, upper) == x;
        lower += end_of(&line->below, lower) == x;
        const bool north_east = upper % 2 == 1;
        const bool south_east = lower % 2 == 1;
        const int free_quarters = north_west + south_west + north_east + south_east;
        ch_mesh_vertex vertex = {.at = ch_vec(x, y), .pinch = free_quarters == 2};
        if (free_quarters == 3) {
            vertex.wall_x = (int8_t)(north_west && south_west ? 1 : -1);
            vertex.wall_y = (int8_t)(north_west && north_east ? 1 : -1);
        }
        if (north_west != south_west || north_east != south_east) {
            add_vertex(line, vertex);
        }
    }
}

/* The line's vertices from one end of the strip to the other. `cursor` only moves right. */
static range vertices_along(const sweep *line, const strip *along, int *cursor) {
    const int count = line->builder->vertex_count;
    while (*cursor < count && vertex_at(line, *cursor).x < along->left) {
        (*cursor)++;
    }
    range found = {*cursor, *cursor - 1};
    while (found.last + 1 < count && vertex_at(line, found.last + 1).x <= along->right) {
        found.last++;
    }
    return found;
}

static void zip(sweep *line, range top, range bottom) {
    int upper = top.first;
    int lower = bottom.first;
    while (upper < top.last || lower < bottom.last) {
        if (lower == bottom.last ||
            (upper < top.last && vertex_at(line, upper + 1).x < vertex_at(line, lower + 1).x)) {
            add_triangle(line, upper, upper + 1, lower);
            upper++;
        } else {
            add_triangle(line, upper, lower + 1, lower);
            lower++;
        }
    }
}

static void fill_sliver(sweep *line, int wall, int top, int bottom) {
    for (int above = line->slivers[top].above[wall]; above != CH_NONE;
         above = line->slivers[top].above[wall]) {
        const int first = wall == LEFT ? above : top;
        const int second = wall == LEFT ? top : above;
        if (ch_side_of(vertex_at(line, first), vertex_at(line, second), vertex_at(line, bottom)) <=
            0) {
            break;
        }
        add_triangle(line, first, second, bottom);
        top = above;
    }
    line->slivers[bottom].above[wall] = top;
}

static void close_strips(sweep *line, int first_vertex) {
    int cursor = first_vertex;
    for (int index = 0; index < line->above.count; index++) {
        const strip *old = &line->above.strips[index];
        const range bottom = vertices_along(line, old, &cursor);
        if (bottom.first <= bottom.last) {
            zip(line, old->top, bottom);
            fill_sliver(line, LEFT, old->top.first, bottom.first);
            fill_sliver(line, RIGHT, old->top.last, bottom.last);
        }
    }
}

static void open_strips(sweep *line, int first_vertex) {
    int cursor = first_vertex;
    const strip *old = line->above.strips;
    for (int index = 0; index < line->below.count; index++) {
        strip *fresh = &line->below.strips[index];
        fresh->top = vertices_along(line, fresh, &cursor);
        if (fresh->top.first > fresh->top.last) {
            /* No vertex touches it, so it is an old strip that goes on. */
            while (old->left < fresh->left) {
                old++;
            }
            fresh->top = old->top;
            continue;
        }
        if (vertex_at(line, fresh->top.first).x == fresh->left) {
            line->slivers[fresh->top.first].above[LEFT] = CH_NONE;
        }
        if (vertex_at(line, fresh->top.last).x == fresh->right) {
            line->slivers[fresh->top.last].above[RIGHT] = CH_NONE;
        }
    }
}

static void cross_line(sweep *line, int y) {
    const int first_vertex = line->builder->vertex_count;
    add_vertices(line, y);
    if (line->failed) {
        return;
    }
    close_strips(line, first_vertex);
    open_strips(line, first_vertex);
    const strip_row spare = {line->above.strips, 0};
    line->above = line->below;
    line->below = spare;
}

static void count_row(sweep *line, int row, int change) {
    const ch_flight_grid *grid = line->grid;
    const uint8_t *cells = &grid->blocked[(size_t)row * (size_t)grid->width];
    for (int x = 0; x < grid->width; x++) {
        line->blocked[x] += cells[x] ? change : 0;
    }
}

/* The strips can change only where the box begins or ceases to touch a row of cells. */
static void sweep_down(sweep *line) {
    const int reach = line->reach.y;
    const int bottom = line->grid->height * CH_UNITS_PER_CELL - reach;
    int entering = 0;
    int leaving = 0;
    for (int y = reach; y < bottom && !line->failed;) {
        while (entering * CH_UNITS_PER_CELL - reach <= y) {
            count_row(line, entering++, 1);
        }
        while ((leaving + 1) * CH_UNITS_PER_CELL + reach <= y) {
            count_row(line, leaving++, -1);
        }
        find_strips(line);
        cross_line(line, y);
        line->failed |= ch_is_cancelled(line->builder->cancel);
        y = ch_min(entering * CH_UNITS_PER_CELL - reach, (leaving + 1) * CH_UNITS_PER_CELL + reach);
    }
    if (!line->failed) {
        cross_line(line, bottom);
    }
}

bool ch_mesh_triangulate(ch_mesh_builder *builder, const ch_flight_grid *grid, ch_cell reach) {
    const size_t width = (size_t)grid->width;
    ch_arena arena = {0};
    sweep line = {.builder = builder, .grid = grid, .reach = reach};
    line.blocked = ch_arena_allocate(&arena, width, sizeof *line.blocked);
    line.above.strips = ch_arena_allocate(&arena, width, sizeof(strip));
    line.below.strips = ch_arena_allocate(&arena, width, sizeof(strip));
    line.failed = !line.blocked || !line.above.strips || !line.below.strips;
    sweep_down(&line);
    free(line.slivers);
    ch_arena_free(arena);
    return !line.failed;
}
