#include "platformer/sim/nav/navigator.h"

#include "core/vector.h"

#define ROOM_TO_RETREAT 0.75 /* tiles; with less, a body has its back to the end of its ground */
#define RETREAT_LENGTH 6.0

enum { ALIGNMENT = 16, MEMORY_FOR_SEARCHES = 4 << 20, FEWEST_SEARCHES = 8, MAX_SEARCHES = 128 };

typedef struct search_key {
    ch_place goal;
    int side;
    uint64_t worth; /* the clock when it was last used, plus its extent; 0 for never */
} search_key;

/* After it in memory come the searches, what a flood needs, and the regions. */
struct ch_navigator {
    const ch_graph *graph;
    ch_regions regions;
    size_t search_size;
    int search_count;
    int latest;
    int flooded;    /* how many grounds the last flood reached */
    uint64_t clock; /* the worth of the last search that was given up */
    search_key keys[MAX_SEARCHES];
};

static size_t aligned(size_t size) {
    return (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
}

static size_t search_size(const ch_graph *graph) {
    return aligned(ch_routes_search_size(graph->routes));
}

static int search_count(const ch_graph *graph) {
    return ch_clamp((int)(MEMORY_FOR_SEARCHES / search_size(graph)), FEWEST_SEARCHES, MAX_SEARCHES);
}

static size_t flood_size(const ch_graph *graph) {
    return aligned((size_t)graph->grounds.count * (sizeof(int) + sizeof(bool)));
}

size_t ch_navigator_size(const ch_graph *graph) {
    return aligned(sizeof(ch_navigator)) + (size_t)search_count(graph) * search_size(graph) +
           flood_size(graph) + aligned(ch_regions_size(graph));
}

static void *search_memory(ch_navigator *navigator, int index) {
    return (char *)navigator + aligned(sizeof(ch_navigator)) +
           (size_t)index * navigator->search_size;
}

static void *flood_memory(ch_navigator *navigator) {
    return search_memory(navigator, navigator->search_count);
}

ch_navigator *ch_navigator_in(void *memory, const ch_graph *graph) {
    ch_navigator *navigator = memory;
    if (navigator->graph != graph) {
        *navigator = (ch_navigator){
            .graph = graph, .search_size = search_size(graph), .search_count = search_count(graph)};
        navigator->regions =
            ch_regions_find(graph, (char *)flood_memory(navigator) + flood_size(graph));
    }
    return navigator;
}

const ch_graph *ch_navigator_graph(const ch_navigator *navigator) {
    return navigator->graph;
}

static bool is_key(const search_key *key, ch_place goal, int side) {
    return key->worth > 0 && key->goal.ground == goal.ground && key->goal.x == goal.x &&
           key->side == side;
}

/* The search for this goal: a kept one, or a new one in the place of the one worth least. So many
   short trips do not push out the long search that a crowd shares (this is GreedyDual). */
static int search_for(ch_navigator *navigator, ch_place goal, int side) {
    if (is_key(&navigator->keys[navigator->latest], goal, side)) {
        return navigator->latest;
    }
    const search_key *keys = navigator->keys;
    int min = 0;
    for (int index = 0; index < navigator->search_count; index++) {
        if (is_key(&keys[index], goal, side)) {
            return index;
        }
        min = keys[index].worth < keys[min].worth ? index : min;
    }
    navigator->clock = keys[min].worth;
    ch_search_begin(navigator->graph->routes, search_memory(navigator, min), goal, side);
    return min;
}

static ch_route route_to(ch_navigator *navigator, ch_place from, ch_place goal, int side) {
    const ch_graph *graph = navigator->graph;
    /* No link is faster than running, so along one ground there is nothing to search. */
    if (from.ground == goal.ground && (from.x - goal.x) * side >= 0) {
        return (ch_route){true, fabs(goal.x - from.x) / graph->body->tuning.run, CH_NONE};
    }
    if (ch_never_leads(&navigator->regions, from.ground, goal.ground)) {
        return (ch_route){false, INFINITY, CH_NONE};
    }
    navigator->latest = search_for(navigator, goal, side);
    void *search = search_memory(navigator, navigator->latest);
    const ch_route route = ch_search_reach(graph->routes, search, from);
    const uint64_t worth = navigator->clock + 1 + (uint64_t)ch_search_extent(search);
    navigator->keys[navigator->latest] = (search_key){goal, side, worth};
    return route;
}

/* Makes `ground` the `nearest` to `point` if it is nearer, or as near and earlier. */
static void try_nearest(const ch_graph *graph, int ground, ch_vec2 point, ch_place *nearest,
                        double *min) {
    const ch_place place = {ground, ch_ground_clamp(&graph->grounds.items[ground], point.x)};
    const double distance = ch_vec_distance_squared(point, ch_place_feet(graph, place));
    if (distance < *min || (distance == *min && ground < nearest->ground)) {
        *min = distance;
        *nearest = place;
    }
}

ch_place ch_place_of(const ch_graph *graph, ch_vec2 feet) {
    const ch_grounds *grounds = &graph->grounds;
    const int below = ch_ground_below(grounds, &graph->nav_map->tiles, feet);
    if (below != CH_NONE) {
        return (ch_place){
            below, ch_clamp_real(feet.x, grounds->items[below].min_x, grounds->items[below].max_x)};
    }
    ch_place nearest = {CH_NONE, feet.x};
    double min = INFINITY;
    const int y = ch_clamp(ch_tile_of(feet.y), 0, grounds->rows - 1);
    for (int step = 0; step < grounds->rows && (step - 1.0) * (step - 1.0) <= min; step++) {
        for (int row = y - step; row <= y + step; row += ch_max(2 * step, 1)) {
            const int next = ch_grounds_from(grounds, feet.x, row);
            for (int index = ch_max(next - 1, 0); index <= next && index < grounds->count;
                 index++) {
                try_nearest(graph, index, feet, &nearest, &min);
            }
        }
    }
    return nearest;
}

ch_vec2 ch_place_feet(const ch_graph *graph, ch_place place) {
    return ch_vec(place.x, graph->grounds.items[place.ground].y);
}

/* The place nearest to `point` on the grounds that are marked, of which there is at least one. */
static ch_place nearest_among(const ch_graph *graph, const bool *marked, ch_vec2 point) {
    const ch_grounds *grounds = &graph->grounds;
    const int y = ch_tile_of(point.y);
    ch_place nearest = {CH_NONE, point.x};
    double min = INFINITY;
    for (int radius = 1;; radius *= 2) {
        for (int row = ch_max(y - radius, 0); row <= y + radius && row < grounds->rows; row++) {
            for (int index = ch_grounds_from(grounds, point.x - radius, row);
                 index < grounds->count && grounds->items[index].y == row &&
                 grounds->items[index].min_x <= point.x + radius;
                 index++) {
                if (marked[index]) {
                    try_nearest(graph, index, point, &nearest, &min);
                }
            }
        }
        if (min < radius * radius) {
            return nearest;
        }
    }
}

/* The route to the place nearest to `point` that can be reached. Going there only ever takes
   choices away, never this one, so the answer holds all the way. */
static ch_route route_toward(ch_navigator *navigator, ch_place from, ch_vec2 point, ch_place *end) {
    const ch_graph *graph = navigator->graph;
    int *order = flood_memory(navigator);
    bool *reached = (bool *)(order + graph->grounds.count);
    /* A flood that came to this ground covers all that lies beyond it. If its nearest place can be
       reached from here too, a new flood would find no other. */
    if (reached[from.ground]) {
        *end = nearest_among(graph, reached, point);
        const ch_route route = route_to(navigator, from, *end, 0);
        if (route.found) {
            return route;
        }
    }
    for (int index = 0; index < navigator->flooded; index++) {
        reached[order[index]] = false;
    }
    navigator->flooded = ch_graph_flood(graph, from.ground, reached, order);
    *end = nearest_among(graph, reached, point);
    return route_to(navigator, from, *end, 0);
}

ch_course ch_navigate(ch_navigator *navigator, ch_place from, ch_goal goal) {
    const ch_graph *graph = navigator->graph;
    ch_course course = {.end = ch_place_of(graph, goal.feet), .side = goal.side, .link = CH_NONE};
    if (from.ground == CH_NONE || course.end.ground == CH_NONE) {
        return (ch_course){.end = from, .link = CH_NONE};
    }
    /* To the middle of a tile, so that a crowd after one moving target shares its searches. */
    course.end.x =
        ch_ground_clamp(&graph->grounds.items[course.end.ground], ch_tile_of(course.end.x) + 0.5);
    ch_route route = route_to(navigator, from, course.end, course.side);
    if (!route.found && course.side != 0) {
        course.side = 0;
        route = route_to(navigator, from, course.end, 0);
    }
    course.reaches = route.found;
    if (!route.found) {
        route = route_toward(navigator, from, ch_place_feet(graph, course.end), &course.end);
    }
    course.link = route.first_link;
    course.ticks = route.cost;
    return course;
}

bool ch_can_reach(ch_navigator *navigator, ch_place from, ch_vec2 feet) {
    const ch_place to = ch_place_of(navigator->graph, feet);
    return from.ground != CH_NONE && to.ground != CH_NONE &&
           (ch_surely_leads(&navigator->regions, from.ground, to.ground) ||
            route_to(navigator, from, to, 0).found);
}

/* Where one who lands at `x` would run on to, away from the threat. */
static ch_vec2 run_from(const ch_graph *graph, int ground, double x, int away) {
    const ch_ground *floor = &graph->grounds.items[ground];
    return ch_vec(ch_ground_clamp(floor, x + away * RETREAT_LENGTH), floor->y);
}

bool ch_find_retreat(const ch_graph *graph, ch_vec2 feet, ch_vec2 threat, ch_vec2 *refuge) {
    const ch_place here = ch_place_of(graph, feet);
    if (here.ground == CH_NONE) {
        return false;
    }
    const ch_ground *ground = &graph->grounds.items[here.ground];
    const bool more_room_left = feet.x - ground->left > ground->right - feet.x;
    const int away = feet.x < threat.x || (feet.x == threat.x && more_room_left) ? -1 : 1;
    *refuge = run_from(graph, here.ground, here.x, away);
    if ((refuge->x - here.x) * away >= ROOM_TO_RETREAT) {
        return true;
    }
    /* A link must gain on the best that this ground offers, or two would lead back and forth. */
    const double to_beat =
        ch_max_real(ch_vec_distance(*refuge, threat), ch_vec_distance(feet, threat)) +
        ROOM_TO_RETREAT;
    double best = -INFINITY;
    for (int index = graph->link_starts[here.ground]; index < graph->link_starts[here.ground + 1];
         index++) {
        const ch_link *link = &graph->links[index];
        const double back = (here.x - link->take_off.x) * away;
        const double distance = ch_vec_distance(link->landing, threat);
        const double worth = distance - (link->ticks * graph->body->tuning.run + fabs(back)) / 2;
        if (distance > to_beat &&
            back < ch_min_real(fabs(here.x - threat.x) / 2, RETREAT_LENGTH / 2) && worth > best) {
            best = worth;
            *refuge = link->landing;
        }
    }
    return best > -INFINITY;
}
