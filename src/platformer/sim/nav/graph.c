/* Builds a graph: fit the grounds to the body, find the links from each, and index them. */
#include "platformer/sim/nav/ladders.h"

#include <stdlib.h>

enum { MAX_GROUNDS = 100000 };

static void find_links(ch_builder *builder) {
    const ch_graph *graph = builder->graph;
    ch_ladders ladders;
    ch_ladders_find(&ladders, builder);
    /* From the bottom up, so that a deep fall can be weighed against two short ones. */
    for (int ground = graph->grounds.count - 1; ground >= 0 && !builder->budget.failure; ground--) {
        if (!graph->nav_map->manual || ch_builder_has_rules(builder, ground)) {
            ch_link_jumps(builder, ground);
            ch_ladders_catch(&ladders, ground);
        }
    }
    ch_link_climbs(&ladders);
}

/* Puts the links in order of their grounds, and those of one ground as they were found. */
static bool keep_links(ch_graph *graph, const ch_builder *builder) {
    int end = builder->found_count;
    ch_link *links = ch_arena_allocate(&graph->arena, (size_t)end, sizeof *links);
    if (!links) {
        return false;
    }
    graph->links = links;
    graph->link_count = end;
    for (int ground = graph->grounds.count - 1; ground >= 0; ground--) {
        for (int index = builder->latest[ground]; index != CH_NONE;
             index = builder->found[index].earlier) {
            links[--end] = builder->found[index].link;
        }
    }
    return true;
}

static const char *add_links(ch_graph *graph, const ch_cancel *cancel) {
    ch_builder builder;
    ch_builder_start(&builder, graph);
    builder.budget.cancel = cancel;
    find_links(&builder);
    const char *why = builder.budget.failure;
    if (!why && !keep_links(graph, &builder)) {
        why = CH_NO_MEMORY;
    }
    ch_builder_free(&builder);
    return why;
}

static bool list_neighbours(ch_graph *graph, ch_neighbours *list, bool backward) {
    list->starts = ch_arena_allocate(&graph->arena, (size_t)graph->grounds.count + 1, sizeof(int));
    list->grounds = ch_arena_allocate(&graph->arena, (size_t)graph->link_count, sizeof(int));
    if (!list->starts || !list->grounds) {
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
        const int place = --list->starts[backward ? link->to : link->from];
        list->grounds[place] = backward ? link->from : link->to;
    }
    return true;
}

static ch_routes *create_routes(const ch_graph *graph) {
    ch_route_link *costs = calloc((size_t)graph->link_count + 1, sizeof *costs);
    if (!costs) {
        return NULL;
    }
    for (int index = 0; index < graph->link_count; index++) {
        const ch_link *link = &graph->links[index];
        costs[index] = (ch_route_link){
            {link->from, link->take_off.x}, {link->to, link->landing.x}, link->ticks};
    }
    ch_routes *routes =
        ch_routes_create(graph->grounds.count, costs, graph->link_count, graph->body->tuning.run);
    free(costs);
    return routes;
}

/* Returns NULL, or why it cannot. */
static const char *fill(ch_graph *graph, const ch_cancel *cancel) {
    const ch_nav_map *nav_map = graph->nav_map;
    graph->rules_met = ch_arena_allocate(&graph->arena, (size_t)nav_map->rule_count, sizeof(bool));
    if (!graph->rules_met || !ch_grounds_fit(&graph->grounds, &graph->arena, &nav_map->grounds,
                                             &nav_map->tiles, graph->body)) {
        return CH_NO_MEMORY;
    }
    const char *why = add_links(graph, cancel);
    if (why) {
        return why;
    }
    graph->routes = create_routes(graph);
    if (!graph->routes || !list_neighbours(graph, &graph->onward, false) ||
        !list_neighbours(graph, &graph->back, true)) {
        return CH_NO_MEMORY;
    }
    graph->link_starts = graph->onward.starts;
    return NULL;
}

ch_graph *ch_graph_build(const ch_nav_map *nav_map, const ch_body *body, const ch_cancel *cancel,
                         const char **why) {
    if (nav_map->grounds.count > MAX_GROUNDS) {
        *why = "the map has more than 100,000 grounds";
        return NULL;
    }
    ch_arena arena = {0};
    ch_graph *graph = ch_arena_allocate(&arena, 1, sizeof *graph);
    if (!graph) {
        *why = CH_NO_MEMORY;
        return NULL;
    }
    *graph = (ch_graph){.arena = arena, .nav_map = nav_map, .body = body};
    *why = fill(graph, cancel);
    if (*why) {
        ch_graph_free(graph);
        return NULL;
    }
    return graph;
}

void ch_graph_free(ch_graph *graph) {
    if (graph) {
        ch_routes_free(graph->routes);
        ch_arena_free(graph->arena);
    }
}

static int flood(const ch_neighbours *list, int from, bool *reached, int *order) {
    int count = 0;
    order[count++] = from;
    reached[from] = true;
    for (int done = 0; done < count; done++) {
        const int ground = order[done];
        for (int index = list->starts[ground]; index < list->starts[ground + 1]; index++) {
            const int next = list->grounds[index];
            if (!reached[next]) {
                reached[next] = true;
                order[count++] = next;
            }
        }
    }
    return count;
}

int ch_graph_flood(const ch_graph *graph, int from, bool *reached, int *order) {
    return flood(&graph->onward, from, reached, order);
}

int ch_graph_flood_back(const ch_graph *graph, int to, bool *reached, int *order) {
    return flood(&graph->back, to, reached, order);
}
