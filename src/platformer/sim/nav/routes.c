/* The nodes of the search are the ends of the links, sorted along their grounds. From each end one
   can walk to its two neighbours or, at a take-off, take the link; so the work grows with the links
   and not with their square. The search runs backward from the goal. */
#include "platformer/sim/nav/navigator.h"

#include "core/arena.h"
#include "core/basics.h"
#include "core/heap.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_LINKS = 100000000 };

typedef struct link_end {
    ch_place place;
    int link;
    bool lands;
} link_end;

struct ch_routes {
    ch_arena arena;
    ch_route_link *links;
    link_end *ends;
    int *take_offs; /* the two ends of each link */
    int *landings;
    int *end_starts; /* for each ground, and one more */
    int end_count;
    int ground_count;
    double pace;     /* the cost of walking one unit */
    double min_pace; /* the least that one unit costs by any means: A*'s estimate */
};

typedef enum visit_state { UNSEEN, OFFERED, SETTLED } visit_state;

typedef struct visit {
    double cost; /* from this end to the goal */
    int first_link;
    visit_state state;
} visit;

/* After the labels come the heap's entries, and then the list of the ends that have been seen. */
typedef struct search_memory {
    ch_place goal;
    int side;
    const bool *closed; /* for each link; NULL when all are open */
    int heap_count;
    int seen_count;
    visit visits[];
} search_memory;

typedef struct searcher {
    const ch_routes *routes;
    search_memory *memory;
    ch_heap heap;
    int *seen;
    double start_x;
    double estimate_pace; /* 0 makes A* Dijkstra's search, which is good for any start */
} searcher;

static bool is_place(const ch_routes *routes, ch_place place) {
    return place.ground >= 0 && place.ground < routes->ground_count && isfinite(place.x);
}

static int compare_ends(const void *first_item, const void *second_item) {
    const link_end *first = first_item;
    const link_end *second = second_item;
    if (first->place.x != second->place.x) {
        return ch_sign(first->place.x - second->place.x);
    }
    return first->link != second->link ? first->link - second->link : first->lands - second->lands;
}

static bool copy_links(ch_routes *routes, const ch_route_link *links, int count) {
    for (int index = 0; index < count; index++) {
        const ch_route_link link = links[index];
        if (!is_place(routes, link.from) || !is_place(routes, link.to) || !isfinite(link.cost) ||
            link.cost <= 0) {
            return false;
        }
        routes->links[index] = link;
        routes->end_starts[link.from.ground]++;
        routes->end_starts[link.to.ground]++;
        const double distance = fabs(link.to.x - link.from.x);
        if (distance * routes->min_pace > link.cost) {
            routes->min_pace = link.cost / distance;
        }
    }
    return true;
}

/* The ends are dealt out to their grounds, and sorted there. `end_starts` holds their counts. */
static void sort_ends(ch_routes *routes) {
    int *starts = routes->end_starts;
    for (int ground = 0; ground < routes->ground_count; ground++) {
        starts[ground + 1] += starts[ground];
    }
    for (int index = 0; index < routes->end_count / 2; index++) {
        const ch_route_link *link = &routes->links[index];
        routes->ends[--starts[link->from.ground]] = (link_end){link->from, index, false};
        routes->ends[--starts[link->to.ground]] = (link_end){link->to, index, true};
    }
    for (int ground = 0; ground < routes->ground_count; ground++) {
        qsort(&routes->ends[starts[ground]], (size_t)(starts[ground + 1] - starts[ground]),
              sizeof(link_end), compare_ends);
    }
    for (int index = 0; index < routes->end_count; index++) {
        const link_end *end = &routes->ends[index];
        int *ends_of_links = end->lands ? routes->landings : routes->take_offs;
        ends_of_links[end->link] = index;
    }
}

ch_routes *ch_routes_create(int ground_count, const ch_route_link *links, int link_count,
                            double speed) {
    if (ground_count < 0 || link_count < 0 || link_count > MAX_LINKS || !isnormal(speed) ||
        speed < 0) {
        return NULL;
    }
    ch_routes made = {.end_count = 2 * link_count,
                      .ground_count = ground_count,
                      .pace = 1 / speed,
                      .min_pace = 1 / speed};
    ch_routes *routes = ch_arena_allocate(&made.arena, 1, sizeof made);
    made.links = ch_arena_allocate(&made.arena, (size_t)link_count, sizeof(ch_route_link));
    made.ends = ch_arena_allocate(&made.arena, 2 * (size_t)link_count, sizeof(link_end));
    made.end_starts = ch_arena_allocate(&made.arena, (size_t)ground_count + 1, sizeof(int));
    made.take_offs = ch_arena_allocate(&made.arena, (size_t)link_count, sizeof(int));
    made.landings = ch_arena_allocate(&made.arena, (size_t)link_count, sizeof(int));
    if (!routes || !made.links || !made.ends || !made.end_starts || !made.take_offs ||
        !made.landings || !copy_links(&made, links, link_count)) {
        ch_arena_free(made.arena);
        return NULL;
    }
    sort_ends(&made);
    *routes = made;
    return routes;
}

void ch_routes_free(ch_routes *routes) {
    if (routes) {
        ch_arena_free(routes->arena);
    }
}

/* Of two neighbours only the first to be settled makes an offer, and each link makes one.
   The goal makes two. */
static int heap_capacity(const ch_routes *routes) {
    return routes->end_count + routes->end_count / 2 + 2;
}

size_t ch_routes_search_size(const ch_routes *routes) {
    return sizeof(search_memory) + (size_t)routes->end_count * sizeof(visit) +
           (size_t)heap_capacity(routes) * sizeof(ch_heap_entry) +
           (size_t)routes->end_count * sizeof(int);
}

/* The first end of the place's ground that is not left of it. */
static int end_from(const ch_routes *routes, ch_place place) {
    int first = routes->end_starts[place.ground];
    int last = routes->end_starts[place.ground + 1];
    while (first < last) {
        const int middle = first + (last - first) / 2;
        if (routes->ends[middle].place.x < place.x) {
            first = middle + 1;
        } else {
            last = middle;
        }
    }
    return first;
}

static bool is_on_side(const search_memory *memory, double x) {
    return (x - memory->goal.x) * memory->side >= 0;
}

/* One who must arrive from one side may not walk through the goal to get there. */
static bool can_walk(const search_memory *memory, ch_place from, ch_place to) {
    return from.ground == to.ground && (from.ground != memory->goal.ground ||
                                        is_on_side(memory, from.x) == is_on_side(memory, to.x));
}

static double walk_cost(const ch_routes *routes, ch_place from, ch_place to) {
    return fabs(to.x - from.x) * routes->pace;
}

static void offer(searcher *search, int end, double cost, int first_link) {
    visit *known = &search->memory->visits[end];
    if (known->state == UNSEEN) {
        search->seen[search->memory->seen_count++] = end;
    } else if (known->state == SETTLED || cost >= known->cost) {
        return;
    }
    *known = (visit){cost, first_link, OFFERED};
    const double away = fabs(search->routes->ends[end].place.x - search->start_x);
    ch_heap_push(&search->heap, cost + away * search->estimate_pace, end);
}

static void offer_walk(searcher *search, int end, ch_place to, visit onward) {
    const ch_routes *routes = search->routes;
    if (end >= 0 && end < routes->end_count &&
        can_walk(search->memory, routes->ends[end].place, to)) {
        offer(search, end, onward.cost + walk_cost(routes, routes->ends[end].place, to),
              onward.first_link);
    }
}

static void settle(searcher *search, int index) {
    const link_end *end = &search->routes->ends[index];
    visit *known = &search->memory->visits[index];
    known->state = SETTLED;
    offer_walk(search, index - 1, end->place, *known);
    offer_walk(search, index + 1, end->place, *known);
    if (end->lands && !(search->memory->closed && search->memory->closed[end->link])) {
        const double cost = known->cost + search->routes->links[end->link].cost;
        offer(search, search->routes->take_offs[end->link], cost, end->link);
    }
}

static searcher searcher_in(const ch_routes *routes, search_memory *memory) {
    ch_heap_entry *entries = (ch_heap_entry *)(memory->visits + routes->end_count);
    return (searcher){
        .routes = routes,
        .memory = memory,
        .heap = {entries, heap_capacity(routes), memory->heap_count},
        .seen = (int *)(entries + heap_capacity(routes)),
    };
}

/* For memory that could hold anything. */
static searcher new_searcher(const ch_routes *routes, void *memory) {
    memset(memory, 0, sizeof(search_memory) + (size_t)routes->end_count * sizeof(visit));
    return searcher_in(routes, memory);
}

static void set_goal(searcher *search, ch_place goal, int side) {
    search_memory *memory = search->memory;
    while (memory->seen_count > 0) {
        memory->visits[search->seen[--memory->seen_count]].state = UNSEEN;
    }
    search->heap.count = 0;
    memory->goal = goal;
    memory->side = side;
    if (is_place(search->routes, goal)) {
        const int beside = end_from(search->routes, goal);
        const visit arrived = {.first_link = CH_NONE};
        offer_walk(search, beside - 1, goal, arrived);
        offer_walk(search, beside, goal, arrived);
    }
}

/* Searches until the route from `start` is certain. From no place, that is until every route is. */
static ch_route search_until(searcher *search, ch_place start) {
    const ch_routes *routes = search->routes;
    ch_route best = ch_routes_from(routes, search->memory, start);
    while (search->heap.count > 0 && search->heap.entries[0].cost <= best.cost) {
        const int end = ch_heap_pop(&search->heap).item;
        if (search->memory->visits[end].state == SETTLED) {
            continue;
        }
        settle(search, end);
        if (routes->ends[end].place.ground == start.ground) {
            best = ch_routes_from(routes, search->memory, start);
        }
    }
    return best;
}

void ch_search_begin(const ch_routes *routes, void *search, ch_place goal, int side,
                     const bool *closed) {
    searcher begun = searcher_in(routes, search);
    begun.memory->closed = closed;
    set_goal(&begun, goal, side);
    begun.memory->heap_count = begun.heap.count;
}

ch_route ch_search_reach(const ch_routes *routes, void *search, ch_place from) {
    searcher resumed = searcher_in(routes, search);
    const ch_route route = search_until(&resumed, from);
    resumed.memory->heap_count = resumed.heap.count;
    return route;
}

int ch_search_extent(const void *search) {
    const search_memory *memory = search;
    return memory->seen_count;
}

void ch_routes_spread(const ch_routes *routes, void *search, ch_place to, int side) {
    searcher whole = new_searcher(routes, search);
    set_goal(&whole, to, side);
    search_until(&whole, (ch_place){.ground = CH_NONE});
}

ch_route ch_routes_from(const ch_routes *routes, const void *search, ch_place from) {
    const search_memory *memory = search;
    ch_route best = {false, INFINITY, CH_NONE};
    if (!is_place(routes, from) || !is_place(routes, memory->goal)) {
        return best;
    }
    if (can_walk(memory, from, memory->goal)) {
        best = (ch_route){true, walk_cost(routes, from, memory->goal), CH_NONE};
    }
    const int beside = end_from(routes, from);
    for (int end = ch_max(beside - 1, 0); end <= beside && end < routes->end_count; end++) {
        const visit *onward = &memory->visits[end];
        const double cost = onward->cost + walk_cost(routes, from, routes->ends[end].place);
        if (onward->state != UNSEEN && cost < best.cost &&
            can_walk(memory, from, routes->ends[end].place)) {
            best = (ch_route){true, cost, onward->first_link};
        }
    }
    return best;
}

ch_route ch_routes_find(const ch_routes *routes, void *search, ch_place from, ch_place to,
                        int *links, int most) {
    searcher aimed = new_searcher(routes, search);
    aimed.start_x = from.x;
    aimed.estimate_pace = routes->min_pace;
    set_goal(&aimed, to, 0);
    const ch_route route = search_until(&aimed, from);
    int link = route.first_link;
    for (int count = 0; count < most; count++) {
        links[count] = link;
        if (link == CH_NONE) {
            break;
        }
        link = aimed.memory->visits[routes->landings[link]].first_link;
    }
    return route;
}
