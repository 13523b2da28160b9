/* Turns any triangles into good polygons. A search pays for each edge that it crosses, so edges
   should be few and short: flips make the triangulation Delaunay, and then the longest edges are
   taken out wherever what remains is convex. */
#include "platformer/sim/flight/mesh.h"

#include <stdlib.h>

/* Four points this near to one circle are left as they are, so that rounding flips nothing back. */
#define CIRCLE_MARGIN 1e-9

/* Light that enters a polygon looks at all its sides, so a long gallery is better in parts. */
enum { MAX_SIDES = 8 };

static ch_vec2 start_of(const ch_mesh_builder *builder, int edge) {
    return builder->vertices[builder->edges[edge].from].at;
}

static int end_vertex(const ch_mesh_builder *builder, int edge) {
    return builder->edges[builder->edges[edge].next].from;
}

static void chain(ch_mesh_builder *builder, int edge, int next) {
    builder->edges[edge].next = next;
    builder->edges[next].previous = edge;
}

/* Lists the edges by their lower vertex; within a list, twins share the higher one. */
static bool join_twins(ch_mesh_builder *builder, ch_arena *arena) {
    /* All three hold an edge + 1, so that zero is none. */
    int *first = ch_arena_allocate(arena, (size_t)builder->vertex_count, sizeof *first);
    int *waiting = ch_arena_allocate(arena, (size_t)builder->vertex_count, sizeof *waiting);
    int *later = ch_arena_allocate(arena, (size_t)builder->edge_count, sizeof *later);
    if (!first || !waiting || !later) {
        return false;
    }
    ch_builder_edge *edges = builder->edges;
    for (int edge = 0; edge < builder->edge_count; edge++) {
        const int low = ch_min(edges[edge].from, end_vertex(builder, edge));
        later[edge] = first[low];
        first[low] = edge + 1;
    }
    for (int low = 0; low < builder->vertex_count; low++) {
        for (int edge = first[low] - 1; edge != CH_NONE; edge = later[edge] - 1) {
            const int high = ch_max(edges[edge].from, end_vertex(builder, edge));
            const int other = waiting[high] - 1;
            if (other != CH_NONE && ch_min(edges[other].from, end_vertex(builder, other)) == low) {
                edges[edge].twin = other;
                edges[other].twin = edge;
            }
            waiting[high] = edge + 1;
        }
    }
    return true;
}

/* Whether the two angles that face the edge add up to more than a half turn. */
static bool wants_flip(const ch_mesh_builder *builder, int edge) {
    const int twin = builder->edges[edge].twin;
    const ch_vec2 from = start_of(builder, edge);
    const ch_vec2 to = start_of(builder, twin);
    const ch_vec2 near = start_of(builder, builder->edges[edge].previous);
    const ch_vec2 far = start_of(builder, builder->edges[twin].previous);
    const double near_part = ch_vec_dot(ch_vec_subtract(from, near), ch_vec_subtract(to, near)) *
                             ch_side_of(to, from, far);
    const double far_part = ch_vec_dot(ch_vec_subtract(from, far), ch_vec_subtract(to, far)) *
                            ch_side_of(from, to, near);
    return near_part + far_part < -CIRCLE_MARGIN * (fabs(near_part) + fabs(far_part));
}

/* Swings `edge` to join the far corners of its two triangles; `near` and `far` are their other
   sides, in order. */
static void swing(ch_mesh_builder *builder, int edge, const int near[2], const int far[2]) {
    builder->edges[edge].from = builder->edges[far[1]].from;
    chain(builder, edge, near[1]);
    chain(builder, near[1], far[0]);
    chain(builder, far[0], edge);
}

typedef struct doubts {
    int *edges; /* of two twins, the lower */
    bool *listed;
    int count;
} doubts;

static void doubt(doubts *list, const ch_mesh_builder *builder, int edge) {
    const int lower = ch_min(edge, builder->edges[edge].twin);
    if (lower != CH_NONE && !list->listed[lower]) {
        list->listed[lower] = true;
        list->edges[list->count++] = lower;
    }
}

static bool flip_to_delaunay(ch_mesh_builder *builder, ch_arena *arena) {
    doubts list = {0};
    list.edges = ch_arena_allocate(arena, (size_t)builder->edge_count / 2, sizeof *list.edges);
    list.listed = ch_arena_allocate(arena, (size_t)builder->edge_count, sizeof *list.listed);
    if (!list.edges || !list.listed) {
        return false;
    }
    for (int edge = builder->edge_count - 1; edge >= 0; edge--) {
        doubt(&list, builder, edge);
    }
    while (list.count > 0 && !ch_is_cancelled(builder->cancel)) {
        const int edge = list.edges[--list.count];
        list.listed[edge] = false;
        if (!wants_flip(builder, edge)) {
            continue;
        }
        const int twin = builder->edges[edge].twin;
        const int near[] = {builder->edges[edge].next, builder->edges[edge].previous};
        const int far[] = {builder->edges[twin].next, builder->edges[twin].previous};
        swing(builder, edge, near, far);
        swing(builder, twin, far, near);
        for (int index = 0; index < 2; index++) {
            doubt(&list, builder, near[index]);
            doubt(&list, builder, far[index]);
        }
    }
    return true;
}

/* Whether the corner at which `edge` begins would be convex without it. */
static bool stays_convex(const ch_mesh_builder *builder, int edge) {
    const ch_builder_edge *edges = builder->edges;
    const int leaving = edges[edges[edge].twin].next;
    return ch_side_of(start_of(builder, edges[edge].previous), start_of(builder, edge),
                      start_of(builder, edges[leaving].next)) >= 0;
}

static int count_sides(const ch_mesh_builder *builder, int edge) {
    int count = 1;
    for (int side = builder->edges[edge].next; side != edge; side = builder->edges[side].next) {
        count++;
    }
    return count;
}

static void merge_across(ch_mesh_builder *builder, int edge) {
    ch_builder_edge *near = &builder->edges[edge];
    ch_builder_edge *far = &builder->edges[near->twin];
    chain(builder, near->previous, far->next);
    chain(builder, far->previous, near->next);
    near->from = CH_NONE;
    far->from = CH_NONE;
}

typedef struct candidate {
    double length_squared;
    int edge;
} candidate;

static int longest_first(const void *first_item, const void *second_item) {
    const candidate *first = first_item;
    const candidate *second = second_item;
    const int order = ch_sign(second->length_squared - first->length_squared);
    return order != 0 ? order : first->edge - second->edge;
}

static bool merge(ch_mesh_builder *builder, ch_arena *arena) {
    candidate *list = ch_arena_allocate(arena, (size_t)builder->edge_count / 2, sizeof *list);
    if (!list) {
        return false;
    }
    size_t count = 0;
    for (int edge = 0; edge < builder->edge_count; edge++) {
        const int twin = builder->edges[edge].twin;
        if (twin > edge) {
            const double length_squared =
                ch_vec_distance_squared(start_of(builder, edge), start_of(builder, twin));
            list[count++] = (candidate){length_squared, edge};
        }
    }
    qsort(list, count, sizeof *list, longest_first);
    for (size_t index = 0; index < count; index++) {
        const int edge = list[index].edge;
        const int twin = builder->edges[edge].twin;
        if (stays_convex(builder, edge) && stays_convex(builder, twin) &&
            count_sides(builder, edge) + count_sides(builder, twin) - 2 <= MAX_SIDES) {
            merge_across(builder, edge);
        }
    }
    return true;
}

bool ch_mesh_improve(ch_mesh_builder *builder) {
    bool (*const steps[])(ch_mesh_builder *, ch_arena *) = {join_twins, flip_to_delaunay, merge};
    bool done = true;
    for (int index = 0; index < CH_COUNT(steps) && done; index++) {
        ch_arena arena = {0};
        done = steps[index](builder, &arena) && !ch_is_cancelled(builder->cancel);
        ch_arena_free(arena);
    }
    return done;
}
