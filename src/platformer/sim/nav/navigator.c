#include "platformer/sim/nav/navigator.h"

#include "core/vector.h"

#include <stdlib.h>
#include <string.h>

#define ALOFT 0.25 /* tiles over its ground, from which a goal counts as in mid-air */

enum { ALIGNMENT = 16, MEMORY_FOR_SEARCHES = 4 << 20, FEWEST_SEARCHES = 8 };

bool ch_nav_attach(ch_nav *nav, const ch_graph *graph, int kept) {
    const size_t size =
        (ch_routes_search_size(graph->routes) + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    const int count = ch_clamp((int)(MEMORY_FOR_SEARCHES / size), FEWEST_SEARCHES, CH_MAX_SEARCHES);
    ch_arena arena = {0};
    bool *flags = ch_arena_allocate(&arena, 2 * (size_t)graph->link_count, sizeof(bool));
    void *region_memory = ch_arena_allocate(&arena, 1, ch_regions_size(graph));
    char *searches = ch_arena_allocate(&arena, (size_t)count, size);
    if (!flags || !region_memory || !searches) {
        ch_arena_free(arena);
        return false;
    }
    if (kept > 0) {
        memcpy(flags, nav->is_off, (size_t)kept * sizeof(bool));
    }
    ch_arena_free(nav->arena);
    nav->arena = arena;
    nav->graph = graph;
    nav->is_off = flags;
    nav->is_closed = flags + graph->link_count;
    nav->region_memory = region_memory;
    nav->searches = searches;
    nav->search_size = size;
    nav->search_count = count;
    nav->is_stale = true;
    return true;
}

ch_nav *ch_nav_over(const ch_graph *graph) {
    ch_nav *nav = calloc(1, sizeof *nav);
    if (!nav || !ch_nav_attach(nav, graph, 0)) {
        free(nav);
        return NULL;
    }
    nav->moment = graph->nav_map->tiles.moment;
    return nav;
}

void ch_nav_set_moment(ch_nav *nav, ch_moment moment) {
    nav->is_stale |= moment.open_doors != nav->moment.open_doors;
    nav->moment = moment;
}

void ch_nav_switch_link(ch_nav *nav, int link, bool is_on) {
    if (ch_is_index(link, ch_nav_link_count(nav)) && nav->is_off[link] == is_on) {
        nav->is_off[link] = !is_on;
        nav->is_stale = true;
        nav->revision++;
    }
}

static void refresh(ch_nav *nav) {
    const ch_graph *graph = nav->graph;
    if (!nav->is_stale) {
        return;
    }
    for (int index = 0; index < graph->link_count; index++) {
        nav->is_closed[index] =
            nav->is_off[index] || !ch_link_is_open(&graph->links[index], nav->moment.open_doors);
    }
    nav->regions = ch_regions_find(graph, nav->is_closed, nav->region_memory);
    memset(nav->keys, 0, sizeof nav->keys);
    nav->latest = 0;
    nav->is_stale = false;
}

const bool *ch_nav_closed_links(ch_nav *nav) {
    refresh(nav);
    return nav->is_closed;
}

static void *search_memory(const ch_nav *nav, int index) {
    return nav->searches + (size_t)index * nav->search_size;
}

static bool is_key(const ch_search_key *key, ch_place goal, int side) {
    return key->goal.ground == goal.ground && key->goal.x == goal.x && key->side == side &&
           key->worth > 0;
}

/* The search for this goal: a kept one, or a new one in the place of the one worth least. So many
   short trips do not push out the long search that a crowd shares (this is GreedyDual). */
static int search_for(ch_nav *nav, ch_place goal, int side) {
    if (is_key(&nav->keys[nav->latest], goal, side)) {
        return nav->latest;
    }
    const ch_search_key *keys = nav->keys;
    int min = 0;
    for (int index = 0; index < nav->search_count; index++) {
        if (is_key(&keys[index], goal, side)) {
            return index;
        }
        min = keys[index].worth < keys[min].worth ? index : min;
    }
    nav->clock = keys[min].worth;
    ch_search_begin(nav->graph->routes, search_memory(nav, min), goal, side, nav->is_closed);
    return min;
}

static ch_route route_to(ch_nav *nav, ch_place from, ch_place goal, int side) {
    const ch_graph *graph = nav->graph;
    /* As a rule no link is faster than running, so along one ground there is nothing to search. */
    if (from.ground == goal.ground && (from.x - goal.x) * side >= 0 && !graph->has_short_cuts) {
        return (ch_route){true, fabs(goal.x - from.x) / graph->body->tuning.run, CH_NONE};
    }
    if (ch_never_leads(&nav->regions, from.ground, goal.ground)) {
        return (ch_route){false, INFINITY, CH_NONE};
    }
    nav->latest = search_for(nav, goal, side);
    void *search = search_memory(nav, nav->latest);
    const ch_route route = ch_search_reach(graph->routes, search, from);
    const uint64_t worth = nav->clock + 1 + (uint64_t)ch_search_extent(search);
    nav->keys[nav->latest] = (ch_search_key){goal, side, worth};
    return route;
}

/* Prey that is in the air may only be jumping over the place below it. */
static bool is_lure(const ch_nav *nav, ch_place from, ch_place end, ch_goal goal) {
    return goal.is_prey && !ch_surely_leads(&nav->regions, from.ground, end.ground) &&
           fabs(ch_place_feet(nav, end).y - goal.feet.y) > ALOFT;
}

ch_course ch_navigate(ch_nav *nav, ch_place from, ch_goal goal) {
    refresh(nav);
    ch_course course = {.end = ch_goal_place(nav, goal), .side = goal.side, .link = CH_NONE};
    if (from.ground == CH_NONE || course.end.ground == CH_NONE) {
        return (ch_course){.end = from, .link = CH_NONE};
    }
    const bool holds_back = is_lure(nav, from, course.end, goal);
    /* To the middle of a tile, so that a crowd after one moving target shares its searches. */
    course.end.x = ch_ground_clamp(&nav->graph->grounds.items[course.end.ground],
                                   ch_tile_of(course.end.x) + 0.5);
    ch_route route = holds_back ? (ch_route){0} : route_to(nav, from, course.end, course.side);
    if (!route.found && course.side != 0) {
        course.side = 0;
        route = holds_back ? route : route_to(nav, from, course.end, 0);
    }
    course.reaches = route.found;
    if (!route.found) {
        /* Within its own region, from all of which it can come back. */
        course.end =
            ch_nearest_place(nav, holds_back ? goal.feet : ch_place_feet(nav, course.end), from);
        route = route_to(nav, from, course.end, 0);
    }
    course.link = route.first_link;
    course.ticks = route.cost;
    return course;
}

bool ch_can_reach(ch_nav *nav, ch_place from, ch_vec2 feet) {
    refresh(nav);
    const ch_place to = ch_place_of(nav, feet);
    return from.ground != CH_NONE && to.ground != CH_NONE &&
           (ch_surely_leads(&nav->regions, from.ground, to.ground) ||
            route_to(nav, from, to, 0).found);
}
