/* Builds a graph: fit the grounds to the body, find the links from each, and index them. */
#include "platformer/sim/nav/ladders.h"

#include <math.h>
#include <stdlib.h>

#define LEAST_CLEARANCE 0.25 /* tiles by which a lower jump should top a ledge */

enum { MOST_GROUNDS = 100000 };

/* How high the feet rise when the button is held for so many ticks. */
static double jump_height(const ch_body *body, int release) {
    double height = 0;
    double speed = -body->stride.leap;
    for (int tick = 2; speed < 0; tick++) {
        height -= speed;
        speed = ch_fall_speed(body, speed, tick > release);
    }
    return height;
}

/* A tap, a few lower jumps, and the highest. The lower ones clear a whole number of tiles and,
   where the body's height allows, stop just short of a ceiling: a bump would end the flight
   early. */
static void choose_releases(ch_builder *builder) {
    static const int tiles[] = {0, 1, 2, 4, 8};
    const ch_body *body = builder->graph->body;
    const int longest = (int)(body->stride.leap / body->stride.gravity) + 1;
    const double headroom = ceil(body->height) - body->height;
    const double clearance = headroom < LEAST_CLEARANCE ? 2 * LEAST_CLEARANCE : headroom;
    int release = 1;
    for (int index = 0; body->variable_jump && index < CH_COUNT(tiles); index++) {
        while (release < longest && jump_height(body, release + 1) <= tiles[index] + clearance) {
            release++;
        }
        if (jump_height(body, release) < body->jump - LEAST_CLEARANCE) {
            builder->releases[builder->release_count++] = release++;
        }
    }
    if (body->jump > 0) {
        builder->releases[builder->release_count++] = longest;
    }
}

static int *empty_chains(ch_builder *builder, int count) {
    int *first = ch_builder_allocate(builder, count, sizeof(int));
    for (int index = 0; first && index < count; index++) {
        first[index] = CH_NONE;
    }
    return first;
}

static void find_links(ch_builder *builder) {
    const ch_graph *graph = builder->graph;
    const ch_terrain *terrain = graph->terrain;
    ch_chains *rules = &builder->rule_chains;
    builder->link_chains.first = empty_chains(builder, graph->grounds.count);
    rules->first = empty_chains(builder, terrain->grounds.count);
    rules->next = empty_chains(builder, terrain->rule_count);
    builder->flood_marks = ch_builder_allocate(builder, graph->grounds.count, sizeof(int));
    builder->flood_queue = ch_builder_allocate(builder, graph->grounds.count, sizeof(int));
    ch_ladders *ladders = ch_ladders_find(builder);
    if (builder->fan.failure) {
        return;
    }
    for (int index = terrain->rule_count - 1; index >= 0; index--) {
        rules->next[index] = rules->first[terrain->rules[index].from.ground];
        rules->first[terrain->rules[index].from.ground] = index;
    }
    choose_releases(builder);
    /* From the bottom up, so that a deep fall can be weighed against two short ones. */
    for (int ground = graph->grounds.count - 1; ground >= 0 && !builder->fan.failure; ground--) {
        if (!terrain->manual || ch_builder_rule(builder, ground, NULL)) {
            ch_link_leaps(builder, ground);
            ch_ladders_catch(ladders, ground);
        }
    }
    ch_link_climbs(ladders);
}

/* Puts the links in order of their grounds, and hands them to the search. */
static bool index_links(ch_builder *builder) {
    ch_graph *graph = builder->graph;
    const ch_chains *chains = &builder->link_chains;
    const int count = builder->link_count;
    ch_link *links = ch_arena_allocate(&graph->arena, (size_t)count, sizeof(ch_link));
    int *starts = ch_arena_allocate(&graph->arena, (size_t)graph->grounds.count + 1, sizeof(int));
    ch_route_link *costs = ch_builder_allocate(builder, count, sizeof(ch_route_link));
    if (!links || !starts || !costs) {
        return false;
    }
    int end = count;
    starts[graph->grounds.count] = count;
    for (int ground = graph->grounds.count - 1; ground >= 0; ground--) {
        for (int index = chains->first[ground]; index != CH_NONE; index = chains->next[index]) {
            const ch_link link = builder->links[index];
            links[--end] = link;
            costs[end] = (ch_route_link){
                {link.from, link.take_off.x}, {link.to, link.landing.x}, link.ticks};
        }
        starts[ground] = end;
    }
    graph->links = links;
    graph->link_count = count;
    graph->link_starts = starts;
    graph->routes = ch_routes_create(graph->grounds.count, costs, count, graph->body->stride.run);
    return graph->routes != NULL;
}

ch_graph *ch_graph_build(const ch_terrain *terrain, const ch_body *body, const char **why) {
    if (terrain->grounds.count > MOST_GROUNDS) {
        *why = "the map has more than 100,000 grounds";
        return NULL;
    }
    ch_arena arena = {0};
    ch_graph *graph = ch_arena_allocate(&arena, 1, sizeof(ch_graph));
    *why = "there is not enough memory";
    if (!graph) {
        return NULL;
    }
    *graph = (ch_graph){.arena = arena, .terrain = terrain, .body = body};
    ch_builder builder = {.graph = graph, .fan.graph = graph};
    bool built =
        ch_grounds_fit(&graph->grounds, &graph->arena, &terrain->grounds, &terrain->tiles, body);
    if (built) {
        find_links(&builder);
        built = !builder.fan.failure && index_links(&builder);
    }
    if (built || builder.fan.failure) {
        *why = builder.fan.failure;
    }
    ch_fan_free(&builder.fan);
    free(builder.links);
    free(builder.link_chains.next);
    ch_arena_free(builder.arena);
    if (!built) {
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

int ch_graph_flood(const ch_graph *graph, int from, bool *reached, int *order) {
    int count = 0;
    order[count++] = from;
    reached[from] = true;
    for (int done = 0; done < count; done++) {
        const int ground = order[done];
        for (int link = graph->link_starts[ground]; link < graph->link_starts[ground + 1]; link++) {
            const int to = graph->links[link].to;
            if (!reached[to]) {
                reached[to] = true;
                order[count++] = to;
            }
        }
    }
    return count;
}
