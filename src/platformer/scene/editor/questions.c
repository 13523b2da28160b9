/* What the editor asks of the graph: the route between two points, and whether a written link can
   be made. The answers are about the latest level that has its graphs. */
#include "platformer/scene/view.h"

#include "core/hash.h"
#include "platformer/sim/nav/explain.h"

#include <choreo/flight.h>

#include <stdio.h>
#include <stdlib.h>

static uint64_t question_key(const struct picture *picture, ch_cell first, ch_cell second) {
    const int numbers[] = {first.x, first.y, second.x, second.y, picture->view->editor.body};
    uint64_t key = CH_HASH_START + picture->view->surveyor.count;
    ch_hash_bytes(&key, numbers, sizeof numbers);
    return key;
}

static void add_point(ch_path *path, ch_vec2 point) {
    if (path->point_count < CH_MOST_PATH_POINTS) {
        path->points[path->point_count++] = point;
    }
}

static void trace_links(ch_path *path) {
    const ch_graph *graph = path->graph;
    while (path->link_count < CH_MOST_PATH_LINKS && path->links[path->link_count] != CH_NONE) {
        const ch_link *link = &graph->links[path->links[path->link_count++]];
        if (path->point_count + link->ticks + 2 * CH_MOST_PATH_LINKS < CH_MOST_PATH_POINTS) {
            ch_link_replay(&graph->terrain->tiles, graph->body, link,
                           &path->points[path->point_count]);
            path->point_count += link->ticks + 1;
        } else {
            add_point(path, link->take_off);
            add_point(path, link->landing);
        }
    }
}

static void find_walk(struct route *route, const ch_graph *graph, const ch_cell ends[2]) {
    ch_place places[2];
    for (int end = 0; end < 2; end++) {
        const int ground = ch_ground_at(&graph->grounds, ch_feet_in(ends[end]));
        if (ground == CH_NONE) {
            ch_buffer_print(&route->why_not, "it has no room to stand at %d,%d", ends[end].x,
                            ends[end].y);
            return;
        }
        places[end] =
            (ch_place){ground, ch_ground_clamp(&graph->grounds.items[ground], ends[end].x + 0.5)};
    }
    void *search = malloc(ch_routes_search_size(graph->routes));
    if (search == NULL) {
        ch_buffer_print(&route->why_not, "there is not enough memory");
        return;
    }
    ch_path *path = &route->path;
    const ch_route found = ch_routes_find(graph->routes, search, places[0], places[1], path->links,
                                          CH_MOST_PATH_LINKS);
    free(search);
    route->is_found = found.found;
    if (!found.found) {
        ch_explain_route(graph, places[0], places[1], &route->why_not);
        return;
    }
    route->seconds = found.cost / CH_TICKS_PER_SECOND;
    add_point(path, ch_place_feet(graph, places[0]));
    trace_links(path);
    if (path->link_count < CH_MOST_PATH_LINKS) {
        add_point(path, ch_place_feet(graph, places[1]));
    }
}

static void find_flight(struct route *route, const ch_flight_mesh *mesh, const ch_body *body,
                        const ch_cell ends[2]) {
    ch_flight_scratch *scratch = ch_flight_scratch_create(mesh);
    if (scratch == NULL) {
        ch_buffer_print(&route->why_not, "there is not enough memory");
        return;
    }
    const ch_flight flight =
        ch_flight_find(scratch, ch_vec(ends[0].x + 0.5, ends[0].y + 0.5),
                       ch_vec(ends[1].x + 0.5, ends[1].y + 0.5), CH_FLIGHT_SNAP);
    route->is_found = flight.point_count > 0;
    route->seconds = flight.length / body->speed;
    for (int index = 0; index < flight.point_count; index++) {
        add_point(&route->path, flight.points[index]);
    }
    if (!route->is_found) {
        ch_buffer_print(&route->why_not, "no gap between the two is wide enough for it");
    }
    ch_flight_scratch_free(scratch);
}

const struct route *editor_route(const struct picture *picture) {
    struct editor *editor = &picture->view->editor;
    const ch_level *level = picture->surveyed;
    if (editor->end_count < 2 || level == NULL || editor->body >= level->body_count ||
        !ch_cast_uses_body(level, editor->body)) {
        return NULL;
    }
    struct route *route = &editor->route;
    const uint64_t key = question_key(picture, editor->ends[0], editor->ends[1]);
    if (route->key != key) {
        const ch_ways *ways = &level->ways[editor->body];
        route->key = key;
        route->is_found = false;
        route->path.graph = ways->graph;
        route->path.link_count = 0;
        route->path.point_count = 0;
        ch_buffer_clear(&route->why_not);
        if (ways->graph != NULL) {
            find_walk(route, ways->graph, editor->ends);
        } else {
            find_flight(route, (const ch_flight_mesh *)ways->mesh, &level->bodies[editor->body],
                        editor->ends);
        }
    }
    return route;
}

/* The first of a body's grounds that is part of one of the map's, or CH_NONE. */
static int part_of(const ch_graph *graph, int whole) {
    const ch_ground *ground = &graph->terrain->grounds.items[whole];
    const int first = ch_grounds_from(&graph->grounds, ground->left + 0.5, ground->y);
    return first < graph->grounds.count && graph->grounds.items[first].whole == whole ? first
                                                                                      : CH_NONE;
}

static void judge(const ch_graph *graph, const ch_link_rule *rule, char text[VERDICT_SIZE]) {
    text[0] = '\0';
    for (int index = 0; index < graph->link_count; index++) {
        const ch_link *link = &graph->links[index];
        if (link->kind == rule->kind &&
            graph->grounds.items[link->from].whole == rule->from.ground &&
            graph->grounds.items[link->to].whole == rule->to.ground) {
            return;
        }
    }
    const int from = part_of(graph, rule->from.ground);
    const int to = part_of(graph, rule->to.ground);
    ch_buffer why = {0};
    if (from == CH_NONE || to == CH_NONE) {
        ch_buffer_print(&why, "the body has no room to stand there");
    } else {
        ch_explain_link(graph, rule->kind, from, to, &why);
    }
    snprintf(text, VERDICT_SIZE, "%s", ch_buffer_text(&why));
    ch_buffer_free(&why);
}

const struct verdicts *editor_verdicts(const struct picture *picture) {
    struct editor *editor = &picture->view->editor;
    const ch_graph *graph = shown_graph(picture);
    if (graph == NULL || picture->surveyed != picture->level) {
        return NULL;
    }
    struct verdicts *verdicts = &editor->verdicts;
    const uint64_t key = question_key(picture, editor->ground_at, editor->ground_at);
    if (verdicts->key == key) {
        return verdicts;
    }
    const ch_terrain *terrain = &picture->level->terrain;
    const int ground = ch_ground_at(&terrain->grounds, ch_feet_in(editor->ground_at));
    *verdicts = (struct verdicts){.key = key};
    for (int index = 0; index < terrain->rule_count && verdicts->count < MOST_LISTED_RULES;
         index++) {
        const ch_link_rule *rule = &terrain->rules[index];
        if (rule->from.ground == ground) {
            if (!rule->forbids) {
                judge(graph, rule, verdicts->texts[verdicts->count]);
            }
            verdicts->rules[verdicts->count++] = index;
        }
    }
    return verdicts;
}
