/* Turns any triangles into good polygons. A search pays for each edge that it crosses, so edges
   should be few and short: flips make the triangulation Delaunay, and then the longest edges are
   taken out wherever what remains is convex. */
#include "platformer/sim/flight/mesh.h"

#include <stdlib.h>
#include <string.h>

/* Four points this near to one circle are left as they are, so that rounding flips nothing back. */
#define CIRCLE_MARGIN 1e-9

/* Light that enters a polygon looks at all its sides, so a long gallery is better in parts. */
enum { MOST_SIDES = 8 };

static ch_vec2 start_of(const ch_mesh_draft *draft, int edge) {
    return draft->vertices[draft->edges[edge].from].at;
}

static int end_vertex(const ch_mesh_draft *draft, int edge) {
    return draft->edges[draft->edges[edge].next].from;
}

static void chain(ch_mesh_draft *draft, int edge, int next) {
    draft->edges[edge].next = next;
    draft->edges[next].previous = edge;
}

/* Lists the edges by their lower vertex; within a list, twins share the higher one. */
static bool join_twins(ch_mesh_draft *draft, ch_arena *arena) {
    /* All three hold an edge + 1, so that zero is none. */
    int *first = ch_arena_allocate(arena, (size_t)draft->vertex_count, sizeof *first);
    int *waiting = ch_arena_allocate(arena, (size_t)draft->vertex_count, sizeof *waiting);
    int *later = ch_arena_allocate(arena, (size_t)draft->edge_count, sizeof *later);
    if (!first || !waiting || !later) {
        return false;
    }
    ch_mesh_draft_edge *edges = draft->edges;
    for (int edge = 0; edge < draft->edge_count; edge++) {
        const int low = ch_min(edges[edge].from, end_vertex(draft, edge));
        later[edge] = first[low];
        first[low] = edge + 1;
    }
    for (int low = 0; low < draft->vertex_count; low++) {
        for (int edge = first[low] - 1; edge != CH_NONE; edge = later[edge] - 1) {
            const int high = ch_max(edges[edge].from, end_vertex(draft, edge));
            const int other = waiting[high] - 1;
            if (other != CH_NONE && ch_min(edges[other].from, end_vertex(draft, other)) == low) {
                edges[edge].twin = other;
                edges[other].twin = edge;
            }
            waiting[high] = edge + 1;
        }
    }
    return true;
}

/* Whether the two angles that face the edge add up to more than a half turn. */
static bool wants_flip(const ch_mesh_draft *draft, int edge) {
    const int twin = draft->edges[edge].twin;
    const ch_vec2 from = start_of(draft, edge);
    const ch_vec2 to = start_of(draft, twin);
    const ch_vec2 near = start_of(draft, draft->edges[edge].previous);
    const ch_vec2 far = start_of(draft, draft->edges[twin].previous);
    const double near_part = ch_vec_dot(ch_vec_subtract(from, near), ch_vec_subtract(to, near)) *
                             ch_side_of(to, from, far);
    const double far_part = ch_vec_dot(ch_vec_subtract(from, far), ch_vec_subtract(to, far)) *
                            ch_side_of(from, to, near);
    return near_part + far_part < -CIRCLE_MARGIN * (fabs(near_part) + fabs(far_part));
}

/* Swings `edge` to join the far corners of its two triangles; `near` and `far` are their other
   sides, in order. */
static void swing(ch_mesh_draft *draft, int edge, const int near[2], const int far[2]) {
    draft->edges[edge].from = draft->edges[far[1]].from;
    chain(draft, edge, near[1]);
    chain(draft, near[1], far[0]);
    chain(draft, far[0], edge);
}

typedef struct doubts {
    int *edges; /* of two twins, the lower */
    bool *listed;
    int count;
} doubts;

static void doubt(doubts *list, const ch_mesh_draft *draft, int edge) {
    const int lower = ch_min(edge, draft->edges[edge].twin);
    if (lower != CH_NONE && !list->listed[lower]) {
        list->listed[lower] = true;
        list->edges[list->count++] = lower;
    }
}

static bool flip_to_delaunay(ch_mesh_draft *draft, ch_arena *arena) {
    doubts list = {0};
    list.edges = ch_arena_allocate(arena, (size_t)draft->edge_count / 2, sizeof *list.edges);
    list.listed = ch_arena_allocate(arena, (size_t)draft->edge_count, sizeof *list.listed);
    if (!list.edges || !list.listed) {
        return false;
    }
    for (int edge = draft->edge_count - 1; edge >= 0; edge--) {
        doubt(&list, draft, edge);
    }
    while (list.count > 0) {
        const int edge = list.edges[--list.count];
        list.listed[edge] = false;
        if (!wants_flip(draft, edge)) {
            continue;
        }
        const int twin = draft->edges[edge].twin;
        const int near[] = {draft->edges[edge].next, draft->edges[edge].previous};
        const int far[] = {draft->edges[twin].next, draft->edges[twin].previous};
        swing(draft, edge, near, far);
        swing(draft, twin, far, near);
        for (int index = 0; index < 2; index++) {
            doubt(&list, draft, near[index]);
            doubt(&list, draft, far[index]);
        }
    }
    return true;
}

/* Whether the corner at which `edge` begins would be convex without it. */
static bool stays_convex(const ch_mesh_draft *draft, int edge) {
    const ch_mesh_draft_edge *edges = draft->edges;
    const int leaving = edges[edges[edge].twin].next;
    return ch_side_of(start_of(draft, edges[edge].previous), start_of(draft, edge),
                      start_of(draft, edges[leaving].next)) >= 0;
}

static int count_sides(const ch_mesh_draft *draft, int edge) {
    int count = 1;
    for (int side = draft->edges[edge].next; side != edge; side = draft->edges[side].next) {
        count++;
    }
    return count;
}

static void merge_across(ch_mesh_draft *draft, int edge) {
    ch_mesh_draft_edge *near = &draft->edges[edge];
    ch_mesh_draft_edge *far = &draft->edges[near->twin];
    chain(draft, near->previous, far->next);
    chain(draft, far->previous, near->next);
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

static bool merge(ch_mesh_draft *draft, ch_arena *arena) {
    candidate *list = ch_arena_allocate(arena, (size_t)draft->edge_count / 2, sizeof *list);
    if (!list) {
        return false;
    }
    size_t count = 0;
    for (int edge = 0; edge < draft->edge_count; edge++) {
        const int twin = draft->edges[edge].twin;
        if (twin > edge) {
            const double length_squared =
                ch_vec_distance_squared(start_of(draft, edge), start_of(draft, twin));
            list[count++] = (candidate){length_squared, edge};
        }
    }
    qsort(list, count, sizeof *list, longest_first);
    for (size_t index = 0; index < count; index++) {
        const int edge = list[index].edge;
        const int twin = draft->edges[edge].twin;
        if (stays_convex(draft, edge) && stays_convex(draft, twin) &&
            count_sides(draft, edge) + count_sides(draft, twin) - 2 <= MOST_SIDES) {
            merge_across(draft, edge);
        }
    }
    return true;
}

bool ch_mesh_improve(ch_mesh_draft *draft) {
    bool (*const steps[])(ch_mesh_draft *, ch_arena *) = {join_twins, flip_to_delaunay, merge};
    bool done = true;
    for (int index = 0; index < CH_COUNT(steps) && done; index++) {
        ch_arena arena = {0};
        done = steps[index](draft, &arena);
        ch_arena_free(arena);
    }
    return done;
}
