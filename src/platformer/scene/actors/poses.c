/* Which pose and which tint an actor's state asks for. */
#include "platformer/scene/view.h"

enum {
    ACT_POSE_TICKS = 10,
    FLASH_TICKS = 10,
    FLAP_TICKS = 6,
    BREATH_TICKS = 40,
    BLINK_TICKS = 4,
    DRIFT_TICKS = 14
};

/* Legs keep time with the distance covered, so that feet never slide. */
static const double strides_a_tile = 1.75;
static const double steps_a_tile = 3;
static const double rungs_a_tile = 2;

static const double hidden_fade = 0.55;

/* One whom a lift carries along stands still. */
static bool is_moving(const struct frame *frame, int actor) {
    const ch_motion *motion = &ch_fighter_of(frame->world, actor)->motion;
    if (motion->lift != 0) {
        return motion->velocity.x != 0;
    }
    return motion->feet.x != ch_fighter_of(frame->context->previous, actor)->motion.feet.x;
}

static struct pose moving_pose(const struct frame *frame, int actor) {
    static const char *const strides[] = {"walk_1", "walk_2", "walk_3", "walk_4"};
    static const char *const flaps[] = {"up", "level", "down", "level"};
    const ch_motion *motion = &ch_fighter_of(frame->world, actor)->motion;
    const ch_body *body = ch_body_of(frame->level, actor);
    /* No two breathe or flap in step. */
    const int beat = frame->world->tick + actor * 7;
    struct pose pose = resting_pose(body);
    if (body->flies) {
        const struct costume costume = costume_of(frame->level, actor);
        pose.wings = flaps[beat / FLAP_TICKS % CH_COUNT(flaps)];
        pose.gait = pose.wings;
        if (figure_find(frame->sprites, &costume, pose.gait) == NULL) {
            pose.gait = beat / DRIFT_TICKS % 2 ? "rest_2" : NULL;
        }
        pose.lean = fabs(motion->velocity.x) > 0.03 ? 2 : 0;
    } else if (motion->footing == CH_ON_LADDER) {
        const char *rung = (int)(motion->feet.y * rungs_a_tile) % 2 ? "climb_1" : "climb_2";
        pose = (struct pose){.legs = rung, .wings = "back", .arm = rung, .from_behind = true};
    } else if (motion->footing == CH_IN_AIR) {
        pose.legs = motion->velocity.y < 0 ? "jump" : "fall";
        pose.wings = motion->velocity.y < 0 ? "level" : "up";
        pose.gait = "jump";
    } else if (is_moving(frame, actor)) {
        const int last = CH_COUNT(strides) - 1;
        const int stride = (int)(motion->feet.x * strides_a_tile) & last;
        pose.legs = strides[motion->facing > 0 ? stride : last - stride];
        pose.crouch = stride % 2 == 0;
        pose.lean = 1;
        pose.gait = (int)(motion->feet.x * steps_a_tile) % 2 ? "walk_1" : "walk_2";
    } else {
        pose.crouch = beat / BREATH_TICKS % 2;
        pose.gait = pose.crouch ? "rest_2" : NULL;
    }
    return pose;
}

/* It leans back with wings raised; or forward for a dash, and down for a jump. */
static struct pose charging_pose(const ch_atomic *atomic, ch_action action) {
    struct pose pose = {"brace", "up", atomic->deed, .lean = -1, .crouch = 1};
    pose.phase = action.ticks * 2 > action.length ? "ready" : "charge";
    if (atomic->does == CH_DASH) {
        pose.lean = 2;
    } else if (atomic->does == CH_JUMP) {
        pose.legs = "kneel";
        pose.crouch = 2;
        pose.lean = 1;
    }
    return pose;
}

/* The act throws itself forward, and an opening sags. The legs are those of one who stands;
   `moving` gives what the action leaves be. */
static struct pose acting_pose(const struct frame *frame, int actor, const ch_atomic *atomic,
                               struct pose moving) {
    static const int act_leans[CH_OWN_DEED + 1] = {
        [CH_MELEE] = 2, [CH_DASH] = 4, [CH_OWN_DEED] = 2};
    const ch_world *world = frame->world;
    const ch_action action = action_of(world, actor);
    const bool has_just_acted =
        world->tick - ch_fighter_of(world, actor)->act_tick < ACT_POSE_TICKS;
    const bool is_acting = action.phase == CH_ACTING || has_just_acted ||
                           (!actor_is_sin(actor) && action.length < SHORTEST_OPENING);
    const bool has_gesture = atomic->does != CH_WAIT && atomic->does != CH_JUMP;
    if (action.phase == CH_CHARGING && atomic->does != CH_WAIT) {
        return charging_pose(atomic, action);
    }
    if (actor_is_hidden(frame, actor)) {
        return (struct pose){"kneel",     "down",       atomic->deed, is_acting ? "act" : "recover",
                             .crouch = 2, .hides = true};
    }
    if (is_acting && has_gesture) {
        return (struct pose){
            "brace", "level", atomic->deed, "act", .lean = act_leans[atomic->does], .crouch = 1};
    }
    if (actor_is_open(frame, actor)) {
        return (struct pose){"kneel",   "down",      atomic->deed, "recover",
                             .lean = 2, .crouch = 2, .dazed = true};
    }
    if (has_gesture) {
        moving.arm = atomic->deed;
        moving.phase = "recover";
        moving.from_behind = false;
    }
    return moving;
}

struct pose actor_pose(const struct frame *frame, int actor) {
    const ch_world *world = frame->world;
    const ch_fighter *fighter = ch_fighter_of(world, actor);
    if (!ch_is_alive(fighter)) {
        return (struct pose){"fall",         "down",     "melee",      "recover",
                             .gait = "jump", .lean = -2, .dazed = true};
    }
    struct pose moving = moving_pose(frame, actor);
    const ch_atomic *atomic = ch_world_actor(frame->level, world, actor).atomic;
    if (atomic != NULL) {
        struct pose acting = acting_pose(frame, actor, atomic, moving);
        const bool stands = !ch_body_of(frame->level, actor)->flies &&
                            fighter->motion.footing == CH_ON_GROUND && !is_moving(frame, actor);
        if (!stands) {
            acting.legs = moving.legs;
            acting.crouch = 0;
        }
        acting.gait = moving.gait;
        return acting;
    }
    const ch_angel *angel = angel_of(world, actor);
    if (angel != NULL && angel->member.standing == CH_SHAKEN && !moving.from_behind) {
        moving.wings = world->tick / BLINK_TICKS % 2 ? "up" : "down";
        moving.dazed = true;
    }
    return moving;
}

struct image_style actor_style(const struct frame *frame, int actor) {
    const ch_fighter *fighter = ch_fighter_of(frame->world, actor);
    const ch_action action = action_of(frame->world, actor);
    const int since_hurt = frame->world->tick - fighter->hurt_tick;
    struct image_style style = {.flipped = fighter->facing < 0};
    if (!ch_is_alive(fighter)) {
        style.tint = colour_fade(COLOUR_WHITE, 0.5);
        style.faded = (frame->world->tick - fighter->death_tick) / (double)DYING_TICKS;
    } else if (since_hurt < FLASH_TICKS) {
        style.tint = colour_fade(COLOUR_WHITE, 0.9 - 0.07 * since_hurt);
    } else if (actor_is_sin(actor)) {
        style.faded = since_hurt < CH_MERCY_TICKS && since_hurt / BLINK_TICKS % 2 ? 0.5 : 0;
    } else if (actor_is_hidden(frame, actor)) {
        const struct costume costume = costume_of(frame->level, actor);
        style.faded = figure_find(frame->sprites, &costume, "shelter") != NULL ? 0 : hidden_fade;
    } else if (action.phase == CH_CHARGING && action.length - action.ticks < FLASH_TICKS) {
        style.tint = colour_fade(COLOUR_CHARGE, 0.45);
    } else if (actor_is_open(frame, actor)) {
        style.tint = colour_fade(COLOUR_RECOVERY, 0.22);
    }
    return style;
}
