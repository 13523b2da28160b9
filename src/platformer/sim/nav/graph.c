/* A graph's links, indexed for floods and for routes. */
#include "platformer/sim/nav/graph.h"

#include <stdlib.h>

/* A body with momentum may have to stop for a link, and should not hop where it can run. */
enum { LEAP_TICKS = 12 };

bool ch_graph_append(ch_graph *graph, ch_link link) {
    ch_link *links =
        ch_array_grow(graph->links, graph->link_count, &graph->link_capacity, sizeof link);
    if (links) {
        graph->links = links;
        links[graph->link_count++] = link;
    }
    return links != NULL;
}

static bool list_neighbours(const ch_graph *graph, ch_arena *arena, ch_neighbours *list,
                            bool backward) {
    list->starts = ch_arena_allocate(arena, (size_t)graph->grounds.count + 1, sizeof(int));
    list->links = ch_arena_allocate(arena, (size_t)graph->link_count, sizeof(int));
    if (!list->starts || !list->links) {
        return false;
    }
    for (int index = 0; index < graph->link_count; index++) {
        list->starts[backward ? graph->links[index].to : graph->links[index].from]++;
    }
    for (int ground = 0; ground < graph->grounds.count; ground++) {
        list->starts[ground + 1] += list->starts[ground];
    }
    for (int index = graph->link_count - 1; index >= 0; index--) {
        const ch_link *link = &graph->links[index];
        list->links[--list->starts[backward ? link->to : link->from]] = index;
    }
    return true;
}

ch_place ch_link_end_place(const ch_graph *graph, const ch_link *link) {
    const ch_vec2 offset = ch_ground_offset(&graph->grounds, &graph->grounds.items[link->to],
                                            link->run_up.tick + link->ticks);
    return (ch_place){link->to, link->landing.x - offset.x};
}

/* To board a lift one waits for half of its round, as a rule, and to leave it one rides as long. */
static int wait_for(const ch_graph *graph, int ground) {
    const int lift = graph->grounds.items[ground].lift;
    return lift == 0 ? 0 : ch_lift_timetable(&graph->grounds.tiles.devices[lift - 1]).period / 2;
}

static int cost_of(const ch_graph *graph, const ch_link *link) {
    const bool leaps = !graph->is_exact && link->kind != CH_LINK_DOOR && link->kind != CH_LINK_OWN;
    return link->ticks + leaps * LEAP_TICKS + wait_for(graph, link->from) +
           wait_for(graph, link->to);
}

static ch_routes *create_routes(const ch_graph *graph) {
    ch_route_link *costs = calloc((size_t)graph->link_count + 1, sizeof *costs);
    if (!costs) {
        return NULL;
    }
    for (int index = 0; index < graph->link_count; index++) {
        const ch_link *link = &graph->links[index];
        costs[index] = (ch_route_link){
            {link->from, link->run_up.start}, ch_link_end_place(graph, link), cost_of(graph, link)};
    }
    ch_routes *routes =
        ch_routes_create(graph->grounds.count, costs, graph->link_count, graph->body->tuning.run);
    free(costs);
    return routes;
}

bool ch_graph_index(ch_graph *graph) {
    ch_arena arena = {0};
    ch_neighbours onward;
    ch_neighbours back;
    ch_routes *routes = create_routes(graph);
    if (!routes || !list_neighbours(graph, &arena, &onward, false) ||
        !list_neighbours(graph, &arena, &back, true)) {
        ch_routes_free(routes);
        ch_arena_free(arena);
        return false;
    }
    ch_routes_free(graph->routes);
    ch_arena_free(graph->index_arena);
    graph->index_arena = arena;
    graph->onward = onward;
    graph->back = back;
    graph->routes = routes;
    for (int index = 0; index < graph->link_count; index++) {
        const ch_link_kind kind = graph->links[index].kind;
        graph->has_short_cuts |= kind == CH_LINK_TELEPORT || kind == CH_LINK_OWN;
    }
    return true;
}

void ch_graph_free(ch_graph *graph) {
    if (graph) {
        ch_routes_free(graph->routes);
        free(graph->links);
        ch_arena_free(graph->index_arena);
        ch_arena_free(graph->arena);
    }
}

int ch_graph_flood(const ch_graph *graph, const ch_neighbours *list, const bool *closed, int from,
                   bool *reached, int *order) {
    int count = 0;
    order[count++] = from;
    reached[from] = true;
    for (int done = 0; done < count; done++) {
        const int ground = order[done];
        for (int entry = list->starts[ground]; entry < list->starts[ground + 1]; entry++) {
            const int index = list->links[entry];
            const ch_link *link = &graph->links[index];
            const int next = link->from == ground ? link->to : link->from;
            if (!reached[next] && !(closed && closed[index])) {
                reached[next] = true;
                order[count++] = next;
            }
        }
    }
    return count;
}
