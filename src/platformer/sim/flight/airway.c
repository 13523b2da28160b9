#include "platformer/sim/flight/airway.h"

#include "platformer/sim/flight/search.h"

#include <stdlib.h>

#define BRUSH 1e-4 /* tiles by which a box may seem to be in a wall that it only touches */

enum { MAX_TURNS = 1024 };

/* A node is a block of whole tiles with room to spare for the box, known by its top left tile. The
   search spreads from the goal, and is kept for others who go there. */
struct ch_airway {
    ch_arena arena;
    ch_flight_scratch *flights;
    ch_tiles tiles;
    ch_vec2 half; /* of the box */
    ch_cell block;
    int goal;
    uint32_t search;
    uint32_t *searches; /* for each node, the last that came to it */
    int *onward;        /* and its neighbour on the way to the goal */
    int *queue;
    int queued;
    int done;
    ch_vec2 points[MAX_TURNS];
};

ch_airway *ch_airway_create(const ch_flight_mesh *mesh, const ch_tiles *tiles, ch_vec2 size) {
    ch_airway *airway = calloc(1, sizeof *airway);
    if (!airway) {
        return NULL;
    }
    const size_t nodes = tiles->doors ? (size_t)tiles->width * (size_t)tiles->height : 0;
    airway->flights = ch_flight_scratch_create(mesh);
    airway->tiles = *tiles;
    airway->half = ch_vec(size.x / 2 - BRUSH, size.y / 2 - BRUSH);
    airway->block = (ch_cell){(int)size.x + 1, (int)size.y + 1};
    airway->goal = CH_NONE;
    airway->searches = ch_arena_allocate(&airway->arena, nodes, sizeof(uint32_t));
    airway->onward = ch_arena_allocate(&airway->arena, nodes, sizeof(int));
    airway->queue = ch_arena_allocate(&airway->arena, nodes, sizeof(int));
    if (!airway->flights || !airway->searches || !airway->onward || !airway->queue) {
        ch_airway_free(airway);
        return NULL;
    }
    return airway;
}

void ch_airway_free(ch_airway *airway) {
    if (airway) {
        ch_flight_scratch_free(airway->flights);
        ch_arena_free(airway->arena);
        free(airway);
    }
}

/* Narrows the part of a line that lies between two sides, along one axis. */
static void clip(double from, double to, double min, double max, double part[2]) {
    if (from == to) {
        part[1] = from > min && from < max ? part[1] : -1;
        return;
    }
    const double enters = (min - from) / (to - from);
    const double leaves = (max - from) / (to - from);
    part[0] = ch_max_real(part[0], ch_min_real(enters, leaves));
    part[1] = ch_min_real(part[1], ch_max_real(enters, leaves));
}

static bool meets_shut_door(const ch_airway *airway, ch_flight flight) {
    const ch_tiles *tiles = &airway->tiles;
    const ch_vec2 half = ch_vec_add(airway->half, ch_vec(BRUSH / 2, BRUSH / 2));
    for (int index = 0; tiles->doors && index < tiles->device_count; index++) {
        const ch_device *door = &tiles->devices[index];
        const bool is_shut =
            door->kind == CH_DOOR && !(tiles->moment.open_doors & ch_door_bit(door->door));
        const ch_cell foot = door->position;
        for (int point = 1; is_shut && point < flight.point_count; point++) {
            const ch_vec2 from = flight.points[point - 1];
            const ch_vec2 to = flight.points[point];
            double part[2] = {0, 1};
            /* A little over, so that nothing slips between a door and its frame. */
            clip(from.x, to.x, foot.x - half.x, foot.x + 1 + half.x, part);
            clip(from.y, to.y, foot.y + 1 - door->height - half.y - BRUSH,
                 foot.y + 1 + half.y + BRUSH, part);
            if (part[0] < part[1]) {
                return true;
            }
        }
    }
    return false;
}

static bool is_free(const ch_airway *airway, ch_cell node) {
    for (int y = node.y; y < node.y + airway->block.y; y++) {
        for (int x = node.x; x < node.x + airway->block.x; x++) {
            if (ch_tile_is_stone(&airway->tiles, x, y)) {
                return false;
            }
        }
    }
    return true;
}

static ch_vec2 centre_of(const ch_airway *airway, int node) {
    const ch_cell corner = {node % airway->tiles.width, node / airway->tiles.width};
    return ch_vec(corner.x + airway->block.x / 2.0, corner.y + airway->block.y / 2.0);
}

static bool is_clear(const ch_airway *airway, ch_vec2 from, ch_vec2 to) {
    const ch_vec2 half = airway->half;
    const ch_area box = {from.x - half.x, from.y - half.y, from.x + half.x, from.y + half.y};
    ch_cell tile;
    return !ch_area_hits(&airway->tiles, box, ch_vec_subtract(to, from), &tile);
}

/* The nearest free node, and for choice one that can be flown to in a line; or CH_NONE. */
static int node_near(const ch_airway *airway, ch_vec2 point) {
    enum { HIDDEN_COST = 100 };
    const ch_cell middle = {ch_tile_of(point.x - airway->block.x / 2.0 + 0.5),
                            ch_tile_of(point.y - airway->block.y / 2.0 + 0.5)};
    int best = CH_NONE;
    double min = INFINITY;
    for (int y = middle.y - 1; y <= middle.y + 1; y++) {
        for (int x = middle.x - 1; x <= middle.x + 1; x++) {
            if (!is_free(airway, (ch_cell){x, y})) {
                continue;
            }
            const int node = y * airway->tiles.width + x;
            const ch_vec2 centre = centre_of(airway, node);
            const double cost =
                ch_vec_distance(point, centre) + !is_clear(airway, point, centre) * HIDDEN_COST;
            best = cost < min ? node : best;
            min = ch_min_real(min, cost);
        }
    }
    return best;
}

static void visit(ch_airway *airway, int node, int onward) {
    airway->searches[node] = airway->search;
    airway->onward[node] = onward;
    airway->queue[airway->queued++] = node;
}

static bool spread_to(ch_airway *airway, int start, int goal) {
    static const ch_cell ways[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const int width = airway->tiles.width;
    if (goal != airway->goal) {
        airway->goal = goal;
        airway->search++;
        airway->queued = 0;
        airway->done = 0;
        visit(airway, goal, CH_NONE);
    }
    while (airway->searches[start] != airway->search && airway->done < airway->queued) {
        const int node = airway->queue[airway->done++];
        for (int way = 0; way < CH_COUNT(ways); way++) {
            const ch_cell next = {node % width + ways[way].x, node / width + ways[way].y};
            if (is_free(airway, next) &&
                airway->searches[next.y * width + next.x] != airway->search) {
                visit(airway, next.y * width + next.x, node);
            }
        }
    }
    return airway->searches[start] == airway->search;
}

static void add_turn(ch_airway *airway, ch_flight *flight, ch_vec2 point) {
    flight->length += ch_vec_distance(airway->points[flight->point_count - 1], point);
    airway->points[flight->point_count++] = point;
}

/* Keeps only the nodes at which it must turn. */
static ch_flight pull_tight(ch_airway *airway, ch_vec2 from, int start, ch_vec2 to) {
    ch_flight flight = {1, airway->points, 0};
    airway->points[0] = from;
    for (int node = start; node != CH_NONE && flight.point_count < MAX_TURNS - 1;
         node = airway->onward[node]) {
        const ch_vec2 next =
            airway->onward[node] == CH_NONE ? to : centre_of(airway, airway->onward[node]);
        if (!is_clear(airway, airway->points[flight.point_count - 1], next)) {
            add_turn(airway, &flight, centre_of(airway, node));
        }
    }
    add_turn(airway, &flight, to);
    return flight;
}

ch_flight ch_airway_find(ch_airway *airway, uint64_t open_doors, ch_vec2 from, ch_vec2 to,
                         ch_flight_ends ends) {
    if (open_doors != airway->tiles.moment.open_doors) {
        airway->tiles.moment.open_doors = open_doors;
        airway->goal = CH_NONE;
    }
    const ch_flight shortest = ch_flight_find(airway->flights, from, to, ends);
    if (!meets_shut_door(airway, shortest)) {
        return shortest;
    }
    from = shortest.points[0];
    to = shortest.points[shortest.point_count - 1];
    const int start = node_near(airway, from);
    const int goal = node_near(airway, to);
    const bool is_in_door =
        ends == CH_FLIGHT_EXACT && (!is_clear(airway, from, from) || !is_clear(airway, to, to));
    if (is_in_door || start == CH_NONE || goal == CH_NONE || !spread_to(airway, start, goal)) {
        return (ch_flight){0};
    }
    return pull_tight(airway, from, start, is_clear(airway, to, to) ? to : centre_of(airway, goal));
}

bool ch_airway_exists(ch_airway *airway, uint64_t open_doors, ch_vec2 from, ch_vec2 to) {
    return airway->tiles.doors
               ? ch_airway_find(airway, open_doors, from, to, CH_FLIGHT_SNAP).point_count > 0
               : ch_flight_exists(airway->flights, from, to, CH_FLIGHT_SNAP);
}
