/* Questions about a world that change nothing: for drawing, the inspector and the commands. */
#include "platformer/sim/world/play.h"

const char *const ch_event_names[] = {
    "spot", "forget",     "charge", "act",    "recovered", "hit",    "die",         "block", "heal",
    "call", "checkpoint", "exit",   "revive", "switch",    "summon", "interrupted", NULL};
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
        .size = {ch_body_of(level, actor)->width, ch_body_of(level, actor)->height},
    };
    int atomic = CH_NONE;
    if (actor < CH_MOST_SINS) {
        view.id = actor == 0 ? "player" : "player-2";
        view.phase = world->sins[actor].action.phase;
        atomic = ch_sin_atomic(&world->sins[actor]);
    } else {
        const ch_mind *mind = &world->angels[actor - CH_MOST_SINS].mind;
        const int angel = actor - CH_MOST_SINS;
        view.id = angel < level->cast.written_count ? level->cast.spawns[angel].id
                                                    : ch_summoned_id(level, world, angel)->text;
        view.phase = mind->action.phase;
        atomic = mind->atomic;
    }
    view.phase = view.alive ? view.phase : CH_FREE;
    view.atomic = view.phase == CH_FREE ? NULL : ch_atomic_of(level, actor, atomic);
    return view;
}

ch_tile_map ch_level_tile_map(const ch_level *level) {
    const ch_tiles *tiles = &level->nav_map.tiles;
    return (ch_tile_map){tiles->width, tiles->height, tiles->cells, tiles->devices,
                         tiles->device_count};
}

ch_moment ch_world_moment(const ch_world *world) {
    return world->moment;
}

ch_exit_view ch_world_exit(const ch_level *level, const ch_world *world) {
    const ch_landmark *exit = &level->cast.exit;
    if (exit->record == NULL) {
        return (ch_exit_view){0};
    }
    return (ch_exit_view){true, ch_ticks_to_exit(level, world) == 0, ch_feet_in(exit->position),
                          exit->text};
}

int ch_world_shot_count(const ch_world *world) {
    return world->sin_shot_count + world->angel_shot_count;
}

ch_shot_view ch_world_shot(const ch_level *level, const ch_world *world, int shot) {
    if (!ch_is_index(shot, ch_world_shot_count(world))) {
        return (ch_shot_view){0};
    }
    const ch_shot *found = shot < world->sin_shot_count
                               ? &world->sin_shots[shot]
                               : &ch_world_angel_shots(world)[shot - world->sin_shot_count];
    return (ch_shot_view){found->position, found->velocity, found->owner,
                          ch_atomic_of(level, found->owner, found->atomic)};
}

int ch_world_event_count(const ch_world *world) {
    return world->event_count;
}

ch_event_view ch_world_event(const ch_level *level, const ch_world *world, int event) {
    if (!ch_is_index(event, world->event_count)) {
        return (ch_event_view){.actor = CH_NONE, .other = CH_NONE, .text = ""};
    }
    const ch_event *found = &ch_world_events(world)[event];
    const char *text = NULL;
    if (found->kind == CH_EVENT_CALL) {
        text = ch_words_of(level, found->actor - CH_MOST_SINS, found->call);
    } else if (found->kind == CH_EVENT_SWITCH) {
        text = ch_door_name(&level->nav_map, ch_door_bit(found->door));
    }
    return (ch_event_view){found->kind,   found->actor,
                           found->other,  ch_event_atomic(level, found),
                           found->amount, text ? text : ""};
}
