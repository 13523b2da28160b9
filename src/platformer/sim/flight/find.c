/* A query from end to end: places the two points on the mesh, searches, and lists the turns. */
#include "platformer/sim/flight/search.h"

ch_flight_scratch *ch_flight_scratch_create(const ch_flight_mesh *mesh) {
    const size_t turns = (size_t)mesh->vertex_count + 2;
    const size_t polygons = (size_t)mesh->polygon_count;
    const size_t slots = polygons; /* for waiting beams; any number would do */
    ch_arena arena = {0};
    ch_flight_scratch made = {
        .mesh = mesh, .slot_count = (int)slots, .queue.capacity = (int)(slots + 2 * turns)};
    made.goal_search = ch_arena_allocate(&arena, polygons, sizeof *made.goal_search);
    made.holders = ch_arena_allocate(&arena, polygons, sizeof *made.holders);
    made.arrivals = ch_arena_allocate(&arena, turns, sizeof *made.arrivals);
    made.queue.entries =
        ch_arena_allocate(&arena, (size_t)made.queue.capacity, sizeof *made.queue.entries);
    made.waiting = ch_arena_allocate(&arena, slots, sizeof *made.waiting);
    made.spares = ch_arena_allocate(&arena, slots, sizeof *made.spares);
    made.urgent = ch_arena_allocate(&arena, (size_t)mesh->edge_count, sizeof *made.urgent);
    made.points = ch_arena_allocate(&arena, turns, sizeof *made.points);
    ch_flight_scratch *scratch = ch_arena_allocate(&arena, 1, sizeof *scratch);
    if (!made.goal_search || !made.holders || !made.arrivals || !made.queue.entries ||
        !made.waiting || !made.spares || !made.urgent || !made.points || !scratch) {
        ch_arena_free(arena);
        return NULL;
    }
    made.arena = arena;
    *scratch = made;
    return scratch;
}

void ch_flight_scratch_free(ch_flight_scratch *scratch) {
    if (scratch) {
        ch_arena_free(scratch->arena);
    }
}

static bool set_goal(ch_flight_scratch *search, ch_vec2 goal, ch_flight_ends ends) {
    const int count = ch_mesh_locate(search->mesh, &goal, ends, search->holders);
    for (int index = 0; index < count; index++) {
        search->goal_search[search->holders[index]] = search->number;
        search->goal_polygon = (unsigned)search->holders[index];
    }
    search->goal = goal;
    return count > 0;
}

/* Goes back from the goal, leaving out the corners that the flight passes without turning. */
static ch_flight list_turns(ch_flight_scratch *search) {
    const int start = search->mesh->vertex_count;
    ch_vec2 *const end = &search->points[start + 2];
    ch_vec2 *first = end;
    ch_vec2 later = search->goal;
    *--first = ch_units_to_cells(later);
    for (int turn = search->last_turn; turn != start; turn = search->arrivals[turn].from) {
        const ch_arrival *arrival = &search->arrivals[turn];
        if (ch_side_of(search->arrivals[arrival->from].at, arrival->at, later) != 0) {
            later = arrival->at;
            *--first = ch_units_to_cells(later);
        }
    }
    *--first = ch_units_to_cells(search->arrivals[start].at);
    return (ch_flight){(int)(end - first), first, search->shortest / CH_UNITS_PER_CELL};
}

/* Leaves `from` in units. Returns how many polygons hold it, or 0 when there is no flight. */
static int set_ends(ch_flight_scratch *search, ch_vec2 *from, ch_vec2 to, ch_flight_ends ends) {
    const ch_flight_mesh *mesh = search->mesh;
    search->number++;
    if (!set_goal(search, to, ends)) {
        return 0;
    }
    const int holder_count = ch_mesh_locate(mesh, from, ends, search->holders);
    const bool joined = holder_count > 0 && mesh->polygons[search->holders[0]].region ==
                                                mesh->polygons[search->goal_polygon].region;
    return joined ? holder_count : 0;
}

bool ch_flight_exists(ch_flight_scratch *scratch, ch_vec2 from, ch_vec2 to, ch_flight_ends ends) {
    return set_ends(scratch, &from, to, ends) > 0;
}

ch_flight ch_flight_find(ch_flight_scratch *scratch, ch_vec2 from, ch_vec2 to,
                         ch_flight_ends ends) {
    const ch_flight none = {0};
    const int holder_count = set_ends(scratch, &from, to, ends);
    if (holder_count == 0) {
        return none;
    }
    ch_flight_search(scratch, from, holder_count);
    return scratch->shortest < INFINITY ? list_turns(scratch) : none;
}
