/* What the editor asks of the graph: the route between two points, and whether a written link can
   be made. The answers are about the graph or the mesh that the overlays show. */
#include "core/hash.h"
#include "platformer/scene/view.h"
#include "platformer/sim/nav/graph.h"

#include <choreo/flight.h>

#include <stdio.h>
#include <stdlib.h>

static uint64_t question_key(const struct frame *frame, ch_cell first, ch_cell second) {
    uint64_t key = CH_HASH_START + frame->navs.version;
    CH_HASH_INTS(&key, first.x, first.y, second.x, second.y, frame->view->editor.body);
    return key;
}

static void add_point(ch_path *path, ch_vec2 point) {
    if (path->point_count < CH_MAX_PATH_POINTS) {
        path->points[path->point_count++] = point;
    }
}

static void find_walk(struct route *route, ch_nav *nav, const ch_cell ends[2]) {
    const ch_grounds *grounds = &nav->graph->grounds;
    ch_place places[2];
    for (int end = 0; end < 2; end++) {
        const int ground = ch_ground_of_position(grounds, ends[end]);
        if (ground == CH_NONE) {
            ch_buffer_print(&route->why_not, "it has no room to stand at %d,%d", ends[end].x,
                            ends[end].y);
            return;
        }
        places[end] =
            (ch_place){ground, ch_ground_clamp(&grounds->items[ground], ends[end].x + 0.5)};
    }
    ch_path *path = &route->path;
    const ch_goal goal = ch_goal_at(nav, places[1]);
    const ch_course course = ch_navigate(nav, places[0], goal);
    route->is_found = course.reaches;
    if (!course.reaches) {
        ch_explain_route(nav, places[0], places[1], &route->why_not);
        return;
    }
    route->seconds = course.ticks / CH_TICKS_PER_SECOND;
    for (int link = course.link; link != CH_NONE && path->link_count < CH_MAX_PATH_LINKS;) {
        path->links[path->link_count++] = link;
        link = ch_navigate(nav, ch_link_end_place(nav->graph, &nav->graph->links[link]), goal).link;
    }
    add_point(path, ch_place_feet(nav, places[0]));
    ch_path_follow(path, nav, 0, places[1]);
}

static void find_flight(struct route *route, const ch_flight_mesh *mesh, const ch_body *body,
                        const ch_cell ends[2]) {
    ch_flight_scratch *scratch = ch_flight_scratch_create(mesh);
    if (scratch == NULL) {
        ch_buffer_print(&route->why_not, CH_NO_MEMORY);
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

const struct route *editor_route(const struct frame *frame) {
    struct editor *editor = &frame->view->editor;
    const ch_body *body = &frame->level->bodies[editor->body];
    const struct navs *navs = &frame->navs;
    const bool has_nav = body->flies ? navs->mesh != NULL : navs->graph != NULL;
    if (editor->end_count < 2 || !has_nav) {
        return NULL;
    }
    struct route *route = &editor->route;
    const uint64_t key = question_key(frame, editor->ends[0], editor->ends[1]);
    if (route->key == key) {
        return route;
    }
    ch_buffer_free(&route->why_not);
    *route = (struct route){.key = key};
    if (body->flies) {
        find_flight(route, navs->mesh, body, editor->ends);
    } else {
        ch_nav *nav = ch_nav_over(navs->graph);
        route->path.graph = navs->graph;
        if (nav != NULL) {
            find_walk(route, nav, editor->ends);
        } else {
            ch_buffer_print(&route->why_not, CH_NO_MEMORY);
        }
        ch_nav_free(nav);
    }
    return route;
}

static struct verdict judge(const ch_graph *graph, int index) {
    const ch_link_rule *rule = &graph->nav_map->rules[index];
    struct verdict verdict = {.record = rule->record};
    if (!rule->forbids && !graph->rules_met[index]) {
        ch_buffer why = {0};
        ch_explain_rule(graph, rule, &why);
        snprintf(verdict.why_not, sizeof verdict.why_not, "%s", ch_buffer_text(&why));
        ch_buffer_free(&why);
    }
    return verdict;
}

const struct verdicts *editor_verdicts(const struct frame *frame) {
    struct editor *editor = &frame->view->editor;
    const ch_graph *graph = current_graph(frame);
    if (graph == NULL) {
        return NULL;
    }
    struct verdicts *verdicts = &editor->verdicts;
    const uint64_t key = question_key(frame, editor->ground_at, editor->ground_at);
    if (verdicts->key == key) {
        return verdicts;
    }
    const ch_nav_map *nav_map = &frame->level->nav_map;
    const int ground = ground_under(nav_map, editor->ground_at);
    *verdicts = (struct verdicts){.key = key};
    const ch_rule_range rules = ch_rules_from(nav_map, ground);
    for (int index = rules.first; index < ch_min(rules.end, rules.first + MAX_LISTED_RULES);
         index++) {
        verdicts->items[verdicts->count++] = judge(graph, index);
    }
    return verdicts;
}
