/* The way that somebody still has to go, as points to draw. */
#include "platformer/sim/world/play.h"

void ch_path_add(ch_path *path, ch_vec2 point) {
    if (path->point_count < CH_MAX_PATH_POINTS) {
        path->points[path->point_count++] = point;
    }
}

/* The link's arc from its tick `first` on. One too long to keep is drawn straight. */
static void add_arc(ch_path *path, const ch_link *link, int first) {
    if (path->point_count + link->ticks >= CH_MAX_PATH_POINTS) {
        ch_path_add(path, link->take_off);
        ch_path_add(path, link->landing);
        return;
    }
    ch_vec2 *arc = &path->points[path->point_count];
    ch_link_replay(path->graph, link, arc);
    for (int tick = ch_min(first, link->ticks); tick <= link->ticks; tick++) {
        ch_path_add(path, arc[tick]);
    }
}

/* A walk to a place. Over slopes it keeps to them. */
static void add_walk(const ch_nav *nav, ch_path *path, ch_place to) {
    const double from = path->points[path->point_count - 1].x;
    const int steps = nav->graph->grounds.items[to.ground].profile ? (int)fabs(to.x - from) * 2 : 0;
    for (int step = 1; step < steps; step++) {
        ch_path_add(path, ch_place_feet(nav, (ch_place){to.ground,
                                                        ch_mix(from, to.x, (double)step / steps)}));
    }
}

void ch_path_follow(ch_path *path, const ch_nav *nav, int first_tick, ch_place end) {
    for (int index = 0; index < path->link_count; index++) {
        const ch_link *link = &path->graph->links[path->links[index]];
        if (index > 0 || first_tick == 0) {
            add_walk(nav, path, (ch_place){link->from, link->run_up.start});
        }
        add_arc(path, link, index == 0 ? first_tick : 0);
    }
    if (end.ground != CH_NONE && path->link_count < CH_MAX_PATH_LINKS) {
        add_walk(nav, path, end);
        ch_path_add(path, ch_place_feet(nav, end));
    }
}

void ch_world_path(const ch_level *level, const ch_world *world, ch_world_scratch *scratch,
                   int actor, ch_path *path) {
    const ch_journey *journey = actor < CH_MOST_SINS ? &world->sins[actor].autopilot.journey
                                                     : &world->angels[actor - CH_MOST_SINS].journey;
    const ch_finder *finder = scratch->body_finders[ch_body_index(level, actor)];
    const ch_body *body = ch_body_of(level, actor);
    const ch_vec2 feet = ch_fighter_of(world, actor)->motion.feet;
    path->graph = ch_graph_of(level, actor);
    path->link_count = 0;
    path->point_count = 0;
    if (!journey->under_way || journey->arrived) {
        return;
    }
    if (path->graph == NULL) {
        const ch_flight flight =
            ch_airway_find(finder->airway, world->moment.open_doors, ch_body_centre(body, feet),
                           ch_body_centre(body, journey->goal.feet), CH_FLIGHT_SNAP);
        for (int index = 0; index < flight.point_count; index++) {
            ch_path_add(path, flight.points[index]);
        }
        return;
    }
    ch_path_add(path, feet);
    if (journey->direct) {
        ch_path_add(path, journey->goal.feet);
        return;
    }
    const ch_follower *follower = &journey->follower;
    ch_nav_set_moment(finder->nav, world->moment);
    path->link_count = ch_follower_route(follower, finder->nav, path->links, CH_MAX_PATH_LINKS);
    ch_path_follow(path, finder->nav, follower->own.is_ending ? 0 : follower->own.ticks,
                   ch_follower_end(follower));
}
