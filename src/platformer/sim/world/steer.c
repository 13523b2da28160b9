/* Turns the movement that an angel's orders ask for into one tick's controls. */
#include "platformer/sim/world/play.h"

enum { PATROL_REST_TICKS = CH_TICKS_PER_SECOND / 2, STRETCH_TILES = 16 };

/* How near is near enough. */
static const double chase_gap = 0.5;
static const double buddy_gap = 1.25;
static const double shuffle = 0.28; /* of its speed, when it makes room for a comrade */
/* Slower than this, it looks at its target rather than where it is going. */
static const double min_turning_run = 0.3;

ch_controls ch_travel(const ch_play *play, int actor, ch_journey *journey, ch_goal goal) {
    journey->under_way = true;
    journey->direct = false;
    journey->goal = goal;
    ch_nav *nav = ch_nav_of(play, actor);
    if (nav == NULL) {
        return ch_fly_to(play, actor, journey);
    }
    const ch_motion *motion = &ch_fighter_of(play->world, actor)->motion;
    const ch_controls controls = ch_nav_steer(nav, &journey->follower, motion, goal);
    journey->arrived = journey->follower.progress != CH_UNDER_WAY;
    return controls;
}

ch_controls ch_stay(const ch_play *play, int actor, ch_journey *journey) {
    ch_nav *nav = ch_nav_of(play, actor);
    journey->ticks_to_search = 0;
    if (nav == NULL) {
        return ch_fly_along(play, actor, journey, ch_vec(0, 0));
    }
    return ch_nav_halt(nav, &journey->follower, &ch_fighter_of(play->world, actor)->motion);
}

static ch_controls go(const ch_play *play, int index, ch_goal goal) {
    return ch_travel(play, ch_actor_of_angel(index), &play->world->angels[index].journey, goal);
}

static ch_controls stay(const ch_play *play, int index) {
    ch_angel *angel = &play->world->angels[index];
    const ch_motion *motion = &angel->self.motion;
    const ch_controls controls = ch_stay(play, ch_actor_of_angel(index), &angel->journey);
    const bool stands =
        motion->footing == CH_ON_GROUND && !ch_follower_busy(&angel->journey.follower, motion);
    const int way = stands ? ch_way_to_make_room(play, index) : 0;
    if (way == 0) {
        return controls;
    }
    const ch_nav *nav = ch_nav_of(play, ch_actor_of_angel(index));
    return ch_run_on_ground(nav, motion,
                            motion->feet.x + way * shuffle * nav->graph->body->tuning.run, false);
}

/* A goal that moves with a comrade would need a new search at each of his steps. Until it is on
   the goal's own ground, the middle of that stretch does as well, and that search can be shared. */
static ch_controls join(const ch_play *play, int index, ch_goal goal) {
    const ch_nav *nav = ch_nav_of(play, ch_actor_of_angel(index));
    const int ground = nav == NULL ? CH_NONE : ch_goal_ground(nav, goal);
    const ch_ground *floor = ground == CH_NONE ? NULL : &nav->graph->grounds.items[ground];
    if (floor && floor->lift == 0 &&
        !ch_stands_on(&play->world->angels[index].self.motion, nav, ground)) {
        const int start =
            floor->left + ((int)goal.feet.x - floor->left) / STRETCH_TILES * STRETCH_TILES;
        const double middle = (start + ch_min(start + STRETCH_TILES, floor->right)) / 2.0;
        goal.feet = ch_place_feet(nav, (ch_place){ground, ch_ground_clamp(floor, middle)});
    }
    return go(play, index, goal);
}

/* A walker who has got as near as he can, and has not found the target there, waits until the
   target moves. He is then free to make room for the others who come. */
static ch_controls pursue(const ch_play *play, int index) {
    const ch_angel *angel = &play->world->angels[index];
    const ch_journey *journey = &angel->journey;
    const bool in_vain = angel->mind.mode == CH_SEARCHING || !angel->mind.judged.same_ground;
    if (journey->arrived && in_vain && ch_walks(play, index) &&
        ch_vec_distance(journey->goal.feet, angel->last_seen) == 0 &&
        journey->follower.own.open_doors == play->tiles.moment.open_doors) {
        return stay(play, index);
    }
    const double within =
        ch_min_real(chase_gap, ch_kind_of(play->level, index)->repertoire.shortest_range / 2);
    return go(play, index,
              (ch_goal){angel->last_seen, within, .is_prey = true, .lift = angel->last_seen_lift});
}

/* A spot that a spawn names. One that is on a lift at the start goes with the lift. */
static ch_goal post_at(const ch_play *play, int index, ch_vec2 feet) {
    const ch_body *body = ch_body_of(play->level, ch_actor_of_angel(index));
    const int lift = play->tiles.device_count == 0
                         ? 0
                         : ch_motion_at(&play->level->nav_map.tiles, body, feet).lift;
    if (lift != 0) {
        feet = ch_vec_add(feet,
                          ch_lift_offset(&play->tiles.devices[lift - 1], play->tiles.moment.tick));
    }
    return (ch_goal){feet, .lift = lift};
}

static ch_controls guard(const ch_play *play, int index) {
    const ch_spawn *spawn = &play->level->cast.spawns[index];
    ch_angel *angel = &play->world->angels[index];
    const ch_controls controls = go(play, index, post_at(play, index, spawn->feet));
    if (angel->journey.arrived) {
        angel->self.facing = spawn->facing;
    }
    return controls;
}

static ch_controls patrol(const ch_play *play, int index) {
    const ch_spawn *spawn = &play->level->cast.spawns[index];
    ch_angel *angel = &play->world->angels[index];
    const ch_vec2 end = angel->homeward ? spawn->feet : ch_feet_in(spawn->to);
    const ch_controls controls = go(play, index, post_at(play, index, end));
    angel->rest_ticks = angel->journey.arrived ? angel->rest_ticks + 1 : 0;
    if (angel->rest_ticks >= PATROL_REST_TICKS) {
        angel->rest_ticks = 0;
        angel->homeward = !angel->homeward;
    }
    return controls;
}

static ch_controls follow(const ch_play *play, int index) {
    const int buddy = play->world->angels[index].buddy;
    if (buddy == CH_NONE || !ch_is_alive(&play->world->angels[buddy].self)) {
        return guard(play, index);
    }
    /* One who has come to heal must get within his range, however short. */
    const ch_step *order = ch_mind_order(play->level->orders, &play->world->angels[index].mind);
    const int atomic = order == NULL ? CH_NONE : order->atomic;
    const double range = atomic == CH_NONE ? HUGE_VAL : play->level->orders->atomics[atomic].range;
    const ch_vec2 feet = play->world->angels[buddy].self.motion.feet;
    return join(play, index, (ch_goal){feet, .within = ch_min_real(buddy_gap, range / 2)});
}

static ch_controls dash(const ch_play *play, int index) {
    ch_angel *angel = &play->world->angels[index];
    const int actor = ch_actor_of_angel(index);
    const ch_nav *nav = ch_nav_of(play, actor);
    if (nav != NULL) {
        return ch_run_on_ground(nav, &angel->self.motion, angel->self.aim.x, true);
    }
    const ch_vec2 rest = ch_vec_subtract(angel->self.aim, ch_centre_of(play, actor));
    /* Full speed, but for the last tile. */
    const ch_vec2 stick = ch_vec_length(rest) > 1 ? ch_vec_unit(rest) : rest;
    angel->journey.stick = stick;
    return (ch_controls){stick.x, stick.y, .dash = true};
}

/* The article's first enemies. */
static ch_controls blunder(const ch_play *play, int index) {
    ch_angel *angel = &play->world->angels[index];
    const ch_vec2 offset = ch_vec_subtract(angel->last_seen, angel->self.motion.feet);
    if (angel->mind.mode == CH_IDLE || angel->mind.action.phase != CH_FREE) {
        return (ch_controls){0};
    }
    if (!ch_walks(play, index)) {
        return ch_fly_along(play, ch_actor_of_angel(index), &angel->journey, ch_vec_unit(offset));
    }
    return (ch_controls){.run = fabs(offset.x) > chase_gap ? ch_sign(offset.x) : 0};
}

static ch_controls controls_for(const ch_play *play, int index) {
    const ch_angel *angel = &play->world->angels[index];
    const ch_mind *mind = &angel->mind;
    if (play->world->stage == CH_STAGE_PROTOTYPE) {
        return blunder(play, index);
    }
    if (angel->leap.is_under_way) {
        return ch_leap_controls(&play->tiles, ch_body_of(play->level, ch_actor_of_angel(index)),
                                angel->leap);
    }
    if (ch_is_doing(play, ch_actor_of_angel(index), CH_DASH)) {
        return dash(play, index);
    }
    switch (mind->movement) {
    case CH_CHASE:
    case CH_SEARCH:
        return pursue(play, index);
    case CH_RETREAT:
        return go(play, index, (ch_goal){.feet = angel->refuge});
    case CH_FOLLOW:
        return follow(play, index);
    case CH_FLANK:
        return angel->member.side == CH_SIDE_NONE ? stay(play, index) : ch_place_steer(play, index);
    case CH_TAKE_COVER:
        return angel->member.cover == CH_NONE ? stay(play, index)
                                              : join(play, index, ch_cover_goal(play, index));
    case CH_PROTECT:
        return angel->member.ward == CH_NONE ? stay(play, index)
                                             : join(play, index, ch_protect_goal(play, index));
    case CH_GUARD:
        return guard(play, index);
    case CH_PATROL:
        return patrol(play, index);
    case CH_MARCH:
    case CH_PACE:
        return ch_march(play, index, mind->movement == CH_PACE);
    default:
        return stay(play, index);
    }
}

ch_controls ch_angel_steer(const ch_play *play, int index) {
    ch_angel *angel = &play->world->angels[index];
    if (angel->self.motion.stunned > 0) {
        angel->journey.arrived = false;
    }
    const ch_controls controls = controls_for(play, index);
    if (angel->mind.action.phase != CH_FREE || angel->mind.movement >= CH_MARCH) {
        return controls;
    }
    if (fabs(controls.run) > min_turning_run) {
        angel->self.facing = ch_sign(controls.run);
    } else if (angel->mind.mode == CH_FIGHTING) {
        ch_face(&angel->self, angel->last_seen.x);
    }
    return controls;
}
