/* What the editor asks of the graph: the route between two points, and whether a written link can
   be made. The answers are about the graph or the mesh that the overlays show. */
#include "core/hash.h"
#include "platformer/scene/view.h"
#include "platformer/sim/flight/airway.h"
#include "platformer/sim/nav/graph.h"

#include <stdio.h>
#include <stdlib.h>

static uint64_t question_key(const struct frame *frame, ch_cell first, ch_cell second) {
    uint64_t key = CH_HASH_START + frame->navs.version;
    CH_HASH_INTS(&key, first.x, first.y, second.x, second.y, frame->view->editor.body,
                 (int64_t)editor_open_doors(frame->context));
    return key;
}

/* An end of a route, with a tick at which a lift is there. */
struct stop {
    ch_place place;
    ch_moment moment;
};

/* False, with the cause, when the body cannot stand there. */
static bool find_stop(const ch_nav *nav, ch_cell position, struct stop *stop, ch_buffer *why) {
    const ch_nav_map *nav_map = nav->graph->nav_map;
    const ch_grounds *grounds = &nav->graph->grounds;
    const uint64_t open_doors = nav->moment.open_doors;
    const int index = ch_ground_of_position(grounds, position);
    if (index == CH_NONE) {
        const bool is_spring = ch_spring_under(&grounds->tiles, ch_feet_in(position), 0) != NULL;
        ch_buffer_print(why, "%s at %d,%d",
                        is_spring ? "nobody can stand on the spring" : "it has no room to stand",
                        position.x, position.y);
        return false;
    }
    const ch_ground *ground = &grounds->items[index];
    if (!ch_ground_exists(ground, open_doors)) {
        const uint64_t shut = ground->needs_open & ~open_doors;
        ch_buffer_print(why, "it cannot stand at %d,%d while the door \"%s\" is %s", position.x,
                        position.y, ch_door_name(nav_map, shut != 0 ? shut : ground->needs_shut),
                        shut != 0 ? "shut" : "open");
        return false;
    }
    const int tick = stop_tick(nav_map, ground, position);
    const double x = position.x + 0.5 - ch_ground_offset(grounds, ground, tick).x;
    *stop = (struct stop){{index, ch_ground_clamp(ground, x)}, {tick, open_doors}};
    return true;
}

static void find_walk(struct route *route, ch_nav *nav, const ch_cell ends[2]) {
    struct stop from;
    struct stop to;
    if (!find_stop(nav, ends[0], &from, &route->why_not) ||
        !find_stop(nav, ends[1], &to, &route->why_not)) {
        return;
    }
    ch_path *path = &route->path;
    ch_nav_set_moment(nav, from.moment);
    ch_path_add(path, ch_place_feet(nav, from.place));
    ch_nav_set_moment(nav, to.moment);
    const ch_goal goal = ch_goal_at(nav, to.place);
    const ch_course course = ch_navigate(nav, from.place, goal);
    route->is_found = course.reaches;
    if (!course.reaches) {
        ch_explain_route(nav, from.place, to.place, &route->why_not);
        return;
    }
    /* From one end of a lift to the other there is no link to count the ride. */
    const int64_t ride = course.link == CH_NONE ? llabs(to.moment.tick - from.moment.tick) : 0;
    route->seconds = (course.ticks + (double)ride) / CH_TICKS_PER_SECOND;
    for (int link = course.link; link != CH_NONE && path->link_count < CH_MAX_PATH_LINKS;) {
        path->links[path->link_count++] = link;
        link = ch_navigate(nav, ch_link_end_place(nav->graph, &nav->graph->links[link]), goal).link;
    }
    ch_path_follow(path, nav, 0, to.place);
}

/* It blames a door that the flight cannot do without, if the doors are to blame at all. */
static void explain_flight(ch_airway *airway, const ch_nav_map *nav_map, uint64_t open_doors,
                           const ch_vec2 ends[2], ch_buffer *why) {
    if (!ch_airway_exists(airway, CH_ALL_DOORS, ends[0], ends[1])) {
        ch_buffer_print(why, "no gap between the two is wide enough for it");
        return;
    }
    uint64_t opened = 0;
    for (int door = 0; door < CH_MAX_DOORS; door++) {
        opened |= ch_door_bit(door);
        if (ch_airway_exists(airway, open_doors | opened, ends[0], ends[1])) {
            ch_buffer_print(why, "the door \"%s\" is shut",
                            ch_door_name(nav_map, ch_door_bit(door)));
            return;
        }
    }
}

static void find_flight(struct route *route, const struct frame *frame, const ch_body *body) {
    const ch_cell *cells = frame->view->editor.ends;
    const ch_vec2 ends[] = {{cells[0].x + 0.5, cells[0].y + 0.5},
                            {cells[1].x + 0.5, cells[1].y + 0.5}};
    const ch_level *meshed = frame->context->prepared;
    const uint64_t open_doors = editor_open_doors(frame->context);
    ch_airway *airway = ch_airway_create(frame->navs.mesh, &meshed->nav_map.tiles,
                                         ch_vec(body->width, body->height));
    if (airway == NULL) {
        ch_buffer_print(&route->why_not, CH_NO_MEMORY);
        return;
    }
    const ch_flight flight = ch_airway_find(airway, open_doors, ends[0], ends[1], CH_FLIGHT_SNAP);
    route->is_found = flight.point_count > 0;
    route->seconds = flight.length / body->speed;
    for (int index = 0; index < flight.point_count; index++) {
        ch_path_add(&route->path, flight.points[index]);
    }
    if (!route->is_found) {
        explain_flight(airway, &meshed->nav_map, open_doors, ends, &route->why_not);
    }
    ch_airway_free(airway);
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
    if (ch_body_is_rooted(body)) {
        ch_buffer_print(&route->why_not, "the body never moves");
    } else if (body->flies) {
        find_flight(route, frame, body);
    } else {
        ch_nav *nav = ch_nav_over(navs->graph);
        route->path.graph = navs->graph;
        if (nav != NULL) {
            ch_nav_set_moment(nav, (ch_moment){.open_doors = editor_open_doors(frame->context)});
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
