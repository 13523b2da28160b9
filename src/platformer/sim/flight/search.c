/* The shortest flight, by A* over beams of light (after Polyanya: Cui, Harabor and Grastien, 2017).

   The start shines in all directions. A beam crosses polygon after polygon, and splits where it
   meets several edges. Each corner that it grazes shines in turn, into the shadow behind itself.
   Beams and corners wait in one queue, ordered by the shortest flight that they could be part of,
   and the search ends when none could beat the best light that has reached the goal.

   Light stays out of dead ends (arrange.c), landmarks sharpen the order (landmarks.c), and a beam
   is dropped once other light has outrun it (after Xin and Wang, 2009). */
#include "platformer/sim/flight/search.h"

/* Lengths this near, in units, are equal but for rounding. */
#define MARGIN 1e-5

/* A way that is this much shorter is so whatever the rounding. */
#define CLEAR_LEAD 1e-2

/* While fewer wait than this, a beam is followed sooner than it is found to be outrun. */
enum { LONG_QUEUE = 256 };

static bool leads_to_goal(const ch_flight_scratch *search, const ch_mesh_edge *edge) {
    return search->flooding ? edge->twin != CH_NONE
                            : search->goal_polygon - edge->first_goal < edge->goal_count;
}

/* Positive when a flight that arrives along `heading` would turn right round the corner. */
static double bend_round(const ch_mesh_edge *corner, ch_vec2 heading) {
    return ch_vec_cross(heading, ch_vec(corner->wall_x, corner->wall_y));
}

/* The edge that light crosses as it swings round the corner at which `edge` begins. */
static const ch_mesh_edge *edge_round(const ch_flight_mesh *mesh, const ch_mesh_edge *edge,
                                      double bend) {
    return bend > 0 ? &mesh->edges[edge->previous] : edge;
}

/* No flight from the vertex to the goal is shorter than this, by what the landmarks say. */
static double landmark_bound(const ch_flight_scratch *search, int vertex) {
    if (!search->mesh->bearings) {
        return 0;
    }
    const int16_t *steps = search->mesh->bearings[vertex].steps;
    int16_t bound = 0;
    for (int index = 0; index < CH_MAX_LANDMARKS; index++) {
        const int16_t beyond = (int16_t)(steps[index] - search->goal_max.steps[index]);
        const int16_t before = (int16_t)(search->goal_min.steps[index] - steps[index] - 1);
        const int16_t larger = (int16_t)(beyond > before ? beyond : before);
        bound = (int16_t)(larger > bound ? larger : bound);
    }
    return bound * search->mesh->bearing_step;
}

static double rest_from(const ch_flight_scratch *search, const ch_mesh_edge *edge) {
    return search->flooding ? 0
                            : ch_max_real(ch_vec_distance(edge->at, search->goal),
                                          landmark_bound(search, edge->vertex));
}

/* A corner is queued again for each better way to it. Keeping one entry each makes room. */
static void tidy_queue(ch_flight_scratch *search) {
    const int count = search->queue.count;
    search->queue.count = 0;
    for (int index = 0; index < count; index++) {
        const ch_heap_entry entry = search->queue.entries[index];
        if (entry.item >= 0 || entry.cost == search->arrivals[-1 - entry.item].estimate) {
            ch_heap_push(&search->queue, entry.cost, entry.item);
        }
    }
}

static void enqueue(ch_flight_scratch *search, double estimate, int item) {
    if (search->queue.count == search->queue.capacity) {
        tidy_queue(search);
    }
    ch_heap_push(&search->queue, estimate, item);
}

/* Light from `source` has reached the vertex at which `edge` begins, along `heading`. */
static void reach_vertex(ch_flight_scratch *search, int source, const ch_mesh_edge *edge,
                         ch_vec2 heading) {
    const double bend = bend_round(edge, heading);
    const bool head_on = heading.x * edge->wall_x > 0 && heading.y * edge->wall_y > 0;
    const bool turns =
        bend != 0 && !head_on && leads_to_goal(search, edge_round(search->mesh, edge, bend));
    if (!turns && !search->flooding) {
        return;
    }
    const double length = search->arrivals[source].length + ch_vec_length(heading);
    ch_arrival *arrival = &search->arrivals[edge->vertex];
    if (arrival->search == search->number && arrival->length <= length + MARGIN) {
        return;
    }
    *arrival = (ch_arrival){.at = edge->at,
                            .length = length,
                            .estimate = turns ? length + rest_from(search, edge) : -1,
                            .search = search->number,
                            .from = source,
                            .edge = (int)(edge - search->mesh->edges)};
    if (turns) {
        enqueue(search, arrival->estimate, -1 - edge->vertex);
    }
}

static void reach_goal(ch_flight_scratch *search, int source) {
    const ch_arrival *turn = &search->arrivals[source];
    const double length = turn->length + ch_vec_distance(turn->at, search->goal);
    if (length < search->shortest) {
        search->shortest = length;
        search->last_turn = source;
    }
}

/* From the beam's source to where one of its rims meets its edge. */
static ch_vec2 rim_end(const ch_flight_scratch *search, const ch_beam *beam, ch_vec2 rim) {
    const ch_mesh_edge *edge = &search->mesh->edges[beam->edge];
    const ch_vec2 along = ch_vec_subtract(search->mesh->edges[edge->next].at, edge->at);
    const ch_vec2 to_edge = ch_vec_subtract(edge->at, search->arrivals[beam->source].at);
    return ch_vec_scale(rim, ch_vec_cross(to_edge, along) / ch_vec_cross(rim, along));
}

/* The shortest way from the beam's source, through the lit part of its edge, to the goal. */
static double beam_estimate(const ch_flight_scratch *search, const ch_beam *beam) {
    const ch_mesh_edge *edge = &search->mesh->edges[beam->edge];
    const ch_vec2 source = search->arrivals[beam->source].at;
    const ch_vec2 along = ch_vec_subtract(search->mesh->edges[edge->next].at, edge->at);
    const double goal_depth = ch_vec_cross(ch_vec_subtract(edge->at, search->goal), along);
    ch_vec2 goal = ch_vec_subtract(search->goal, source);
    if (goal_depth > 0) {
        /* The way would have to come back, which is as long as going on to the mirror image. */
        const double part = 2 * goal_depth / ch_vec_dot(along, along);
        goal = ch_vec_add(goal, ch_vec_scale(ch_vec(along.y, -along.x), part));
    }
    const bool to_the_left = ch_vec_cross(beam->left, goal) < 0;
    if (!to_the_left && ch_vec_cross(beam->right, goal) <= 0) {
        return beam->length + ch_vec_length(goal);
    }
    const ch_vec2 end = rim_end(search, beam, to_the_left ? beam->left : beam->right);
    return beam->length + ch_vec_length(end) + ch_vec_distance(end, goal);
}

/* Sends the beams from `first` on to the queue, but for those that would leave it at once. */
static void defer_beams(ch_flight_scratch *search, int first) {
    if (search->flooding) {
        return;
    }
    const int count = search->urgent_count;
    search->urgent_count = first;
    for (int index = first; index < count; index++) {
        const ch_beam *beam = &search->urgent[index];
        const double estimate = beam_estimate(search, beam);
        const bool is_full = search->spare_count == 0 && search->slots_used == search->slot_count;
        if (estimate <= search->frontier + MARGIN || is_full) {
            search->urgent[search->urgent_count++] = *beam;
        } else if (estimate < search->shortest) {
            const int slot = search->spare_count > 0 ? search->spares[--search->spare_count]
                                                     : search->slots_used++;
            search->waiting[slot] = *beam;
            enqueue(search, estimate, slot);
        }
    }
}

/* Takes a beam across the polygon beyond its edge, whose other edges go from left to right. */
static void follow_beam(ch_flight_scratch *search, ch_beam beam) {
    const ch_mesh_edge *edges = search->mesh->edges;
    const ch_mesh_edge *entry = &edges[edges[beam.edge].twin];
    const ch_vec2 source = search->arrivals[beam.source].at;
    if (search->goal_search[entry->polygon] == search->number) {
        const ch_vec2 goal = ch_vec_subtract(search->goal, source);
        if (ch_vec_cross(beam.left, goal) >= 0 && ch_vec_cross(beam.right, goal) <= 0) {
            reach_goal(search, beam.source);
        }
    }
    const int first = search->urgent_count;
    const ch_mesh_edge *edge = &edges[entry->next];
    ch_vec2 left = beam.left;
    bool at_rim = false;
    while (edge != entry) {
        const ch_mesh_edge *next = &edges[edge->next];
        const ch_vec2 heading = ch_vec_subtract(next->at, source);
        const double past_left = ch_vec_cross(beam.left, heading);
        const double past_right = ch_vec_cross(beam.right, heading);
        if (past_left > 0 && !at_rim && leads_to_goal(search, edge)) {
            search->urgent[search->urgent_count++] =
                (ch_beam){left, past_right < 0 ? heading : beam.right, beam.length, beam.source,
                          (int)(edge - edges)};
        }
        if (past_right > 0 || next == entry) {
            break;
        }
        if (past_left >= 0) {
            reach_vertex(search, beam.source, next, heading);
            left = heading;
        }
        at_rim = past_right == 0;
        edge = next;
    }
    if (search->urgent_count > first + 1) {
        defer_beams(search, first);
    }
}

/* Lights a polygon that touches the source, but only to the right of `rim` (`side` is 1) or to its
   left (-1). With a `side` of 0 it lights all of it. */
static void light_polygon(ch_flight_scratch *search, int source, int polygon, ch_vec2 rim,
                          double side) {
    const ch_mesh_edge *edges = search->mesh->edges;
    const ch_arrival *origin = &search->arrivals[source];
    if (search->goal_search[polygon] == search->number) {
        reach_goal(search, source);
    }
    const int first = search->mesh->polygons[polygon].first_edge;
    for (int index = first; index < first + search->mesh->polygons[polygon].edge_count; index++) {
        const ch_mesh_edge *edge = &edges[index];
        const ch_vec2 left = ch_vec_subtract(edge->at, origin->at);
        const ch_vec2 right = ch_vec_subtract(edges[edge->next].at, origin->at);
        const double left_lit = side * ch_vec_cross(rim, left);
        const double right_lit = side * ch_vec_cross(rim, right);
        if (left_lit >= 0) {
            reach_vertex(search, source, edge, left);
        }
        if ((side == 0 || left_lit > 0 || right_lit > 0) && leads_to_goal(search, edge) &&
            ch_vec_cross(left, right) > 0) {
            search->urgent[search->urgent_count++] =
                (ch_beam){left_lit < 0 ? rim : left, right_lit < 0 ? rim : right, origin->length,
                          source, index};
        }
    }
}

/* A flight is only shortest if it bends towards the wall, so a corner lights just the polygons
   between the way straight on and that wall. */
static void light_shadow(ch_flight_scratch *search, int corner) {
    const ch_flight_mesh *mesh = search->mesh;
    const ch_arrival *arrival = &search->arrivals[corner];
    const ch_vec2 heading = ch_vec_subtract(arrival->at, search->arrivals[arrival->from].at);
    const double bend = bend_round(&mesh->edges[arrival->edge], heading);
    const ch_mesh_edge *crossed = edge_round(mesh, &mesh->edges[arrival->edge], bend);
    while (leads_to_goal(search, crossed)) {
        const ch_mesh_edge *twin = &mesh->edges[crossed->twin];
        light_polygon(search, corner, twin->polygon, heading, ch_sign(bend));
        crossed = &mesh->edges[bend > 0 ? twin->previous : twin->next];
    }
}

/* Whether the best way to one end of the beam's edge, and on along that edge, beats the beam to all
   that it lights there. It does if it wins even at the far rim. */
static bool is_outrun_from(const ch_flight_scratch *search, const ch_beam *beam, int vertex,
                           ch_vec2 far_rim) {
    const ch_arrival *rival = &search->arrivals[vertex];
    if (rival->search != search->number) {
        return false;
    }
    const ch_vec2 end = rim_end(search, beam, far_rim);
    const ch_vec2 lit = ch_vec_add(search->arrivals[beam->source].at, end);
    return rival->length + ch_vec_distance(rival->at, lit) + CLEAR_LEAD <
           beam->length + ch_vec_length(end);
}

static bool is_outrun(const ch_flight_scratch *search, const ch_beam *beam) {
    if (beam->length != search->arrivals[beam->source].length) {
        return true;
    }
    const ch_mesh_edge *edge = &search->mesh->edges[beam->edge];
    return search->queue.count >= LONG_QUEUE &&
           (is_outrun_from(search, beam, edge->vertex, beam->right) ||
            is_outrun_from(search, beam, search->mesh->edges[edge->next].vertex, beam->left));
}

static void take_from_queue(ch_flight_scratch *search) {
    const ch_heap_entry entry = ch_heap_pop(&search->queue);
    search->frontier = entry.cost;
    if (entry.item >= 0) {
        const ch_beam *beam = &search->waiting[entry.item];
        search->spares[search->spare_count++] = entry.item;
        if (!is_outrun(search, beam)) {
            search->urgent[search->urgent_count++] = *beam;
        }
    } else if (entry.cost == search->arrivals[-1 - entry.item].estimate) {
        light_shadow(search, -1 - entry.item);
        defer_beams(search, 0);
    }
}

/* False when the beams run out before the search does. */
static bool shine(ch_flight_scratch *search, ch_vec2 from, int holder_count, int64_t *beams_left) {
    const int start = search->mesh->vertex_count;
    search->arrivals[start] = (ch_arrival){.at = from};
    search->shortest = INFINITY;
    search->urgent_count = 0;
    search->queue.count = 0;
    /* Slots break ties in the queue, so every search hands them out in the same order. */
    search->slots_used = 0;
    search->spare_count = 0;
    for (int index = 0; index < holder_count; index++) {
        light_polygon(search, start, search->holders[index], ch_vec(0, 0), 0);
    }
    defer_beams(search, 0);
    while (*beams_left > 0 && search->frontier + MARGIN < search->shortest) {
        if (search->urgent_count > 0) {
            follow_beam(search, search->urgent[--search->urgent_count]);
            --*beams_left;
        } else if (search->queue.count > 0) {
            take_from_queue(search);
            --*beams_left;
        } else {
            break;
        }
    }
    return *beams_left > 0;
}

void ch_flight_search(ch_flight_scratch *search, ch_vec2 from, int holder_count) {
    int64_t beams_left = INT64_MAX;
    search->flooding = false;
    search->frontier = ch_vec_distance(from, search->goal);
    if (search->mesh->bearings) {
        ch_flight_take_bearings(search);
    }
    shine(search, from, holder_count, &beams_left);
}

bool ch_flight_flood(ch_flight_scratch *search, ch_vec2 from, int64_t *beams_left) {
    search->number++;
    search->flooding = true;
    search->frontier = 0;
    from = ch_units_to_cells(from);
    const int holder_count = ch_mesh_locate(search->mesh, &from, CH_FLIGHT_EXACT, search->holders);
    return shine(search, from, holder_count, beams_left);
}
