/* Questions about a world that change nothing: for drawing, the inspector and the commands. */
#include "platformer/sim/world/play.h"

const char *const ch_event_names[] = {"spot",       "forget", "charge", "act",  "recovered",
                                      "hit",        "die",    "block",  "heal", "call",
                                      "checkpoint", "exit",   "revive", NULL};
const char *const ch_side_names[] = {"none", "left", "right", "above", NULL};
const char *const ch_stage_names[] = {"default", "prototype", "pathfinding", "orders",
                                      "timing",  "teamwork",  NULL};

double ch_full_health(const ch_level *level, int actor) {
    return actor < CH_MOST_SINS ? level->cast.players[actor].health
                                : ch_kind_of(level, actor - CH_MOST_SINS)->traits.health;
}

const ch_atomic *ch_event_atomic(const ch_level *level, const ch_event *event) {
    return ch_atomic_of(level, event->kind == CH_EVENT_ACT ? event->actor : event->other,
                        event->atomic);
}

const char *ch_words_of(const ch_level *level, int angel, ch_call call) {
    const char *text = ch_squad_kind_of(level, ch_squad_of(level, angel))->calls[call];
    return text != NULL && text[0] != '\0' ? text : NULL;
}

const char *ch_call_text(const ch_level *level, const ch_world *world, int angel) {
    const ch_member *member = &world->angels[angel].member;
    if (world->tick - member->call_tick >= CH_CALL_TICKS ||
        !ch_is_alive(&world->angels[angel].self)) {
        return NULL;
    }
    return ch_words_of(level, angel, member->call);
}

int ch_ticks_to_exit(const ch_level *level, const ch_world *world) {
    if (world->angels_alive == 0) {
        return 0;
    }
    return ch_max(0,
                  ch_seconds_to_ticks(level->cast.exit.opens) - (world->tick - world->round_tick));
}

int ch_world_actor_count(const ch_level *level) {
    return ch_actor_of_angel(level->cast.spawn_count);
}

ch_actor_view ch_world_actor(const ch_level *level, const ch_world *world, int actor) {
    if (!ch_is_index(actor, ch_world_actor_count(level))) {
        return (ch_actor_view){.id = ""};
    }
    const ch_fighter *fighter = ch_fighter_of(world, actor);
    ch_actor_view view = {
        .alive = ch_is_alive(fighter),
        .feet = fighter->motion.feet,
        .facing = fighter->facing,
        .health = fighter->health,
    };
    int atomic = CH_NONE;
    if (actor < CH_MOST_SINS) {
        view.id = actor == 0 ? "player" : "player-2";
        view.phase = world->sins[actor].action.phase;
        atomic = ch_sin_atomic(&world->sins[actor]);
    } else {
        const ch_mind *mind = &world->angels[actor - CH_MOST_SINS].mind;
        view.id = level->cast.spawns[actor - CH_MOST_SINS].id;
        view.phase = mind->action.phase;
        atomic = mind->atomic;
    }
    view.phase = view.alive ? view.phase : CH_FREE;
    view.atomic = view.phase == CH_FREE ? NULL : ch_atomic_of(level, actor, atomic);
    return view;
}

static void add_point(ch_path *path, ch_vec2 point) {
    if (path->point_count < CH_MAX_PATH_POINTS) {
        path->points[path->point_count++] = point;
    }
}

/* The link's arc from its tick `first` on. One too long to keep is drawn straight. */
static void add_arc(const ch_level *level, ch_path *path, const ch_link *link, int first) {
    if (path->point_count + link->ticks >= CH_MAX_PATH_POINTS) {
        add_point(path, link->take_off);
        add_point(path, link->landing);
        return;
    }
    ch_vec2 *arc = &path->points[path->point_count];
    ch_link_replay(&level->nav_map.tiles, path->graph->body, link, arc);
    for (int tick = first; tick <= link->ticks; tick++) {
        add_point(path, arc[tick]);
    }
}

static void trace_walk(const ch_level *level, const ch_follower *follower, ch_navigator *navigator,
                       ch_path *path) {
    path->link_count = ch_follower_route(follower, navigator, path->links, CH_MAX_PATH_LINKS);
    for (int index = 0; index < path->link_count; index++) {
        add_arc(level, path, &path->graph->links[path->links[index]],
                index == 0 ? follower->link_tick : 0);
    }
    if (follower->has_course && follower->course.end.ground != CH_NONE &&
        path->link_count < CH_MAX_PATH_LINKS) {
        add_point(path, ch_place_feet(path->graph, follower->course.end));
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
            ch_flight_find(finder->flights, ch_body_centre(body, feet),
                           ch_body_centre(body, journey->goal.feet), CH_FLIGHT_SNAP);
        for (int index = 0; index < flight.point_count; index++) {
            add_point(path, flight.points[index]);
        }
        return;
    }
    add_point(path, feet);
    if (journey->direct) {
        add_point(path, journey->goal.feet);
    } else {
        trace_walk(level, &journey->follower, finder->navigator, path);
    }
}
