/* One tick is: read the keys, move sideways, then move up or down. */
#include "platformer/sim/body.h"

#include "core/hash.h"
#include "core/vector.h"

#define KNOCK_DRAG 0.92 /* what a tick leaves of a knock's speed */
#define PRESSED 0.5     /* a stick that is pushed further is a press of up or down */

ch_motion ch_motion_at(const ch_tiles *tiles, const ch_body *body, ch_vec2 feet) {
    feet = ch_vec(ch_on_grain(feet.x), ch_on_grain(feet.y));
    ch_motion motion = {.feet = feet, .footing = ch_footing_at(tiles, body, feet), .facing = 1};
    if (motion.footing != CH_ON_GROUND && !body->flies) {
        /* One that never moves stands wherever it is put. */
        motion.lift = ch_body_is_rooted(body) ? 0 : ch_lift_under(tiles, body, feet);
        motion.footing =
            motion.lift != 0 || ch_body_is_rooted(body) ? CH_ON_GROUND : motion.footing;
    }
    return motion;
}

static double approach(double value, double goal, double step) {
    return ch_clamp_real(goal, value - step, value + step);
}

/* The sideways speed, one tick nearer to the one that the stick asks for. */
static double next_speed(const ch_body_tuning *tuning, const ch_motion *motion, double asked) {
    const double speed = motion->velocity.x;
    const double goal = ch_on_grain(asked);
    if (motion->stunned > 0 || motion->footing == CH_ON_LADDER) {
        return goal;
    }
    if (motion->footing == CH_IN_AIR) {
        return approach(speed, goal, tuning->air_acceleration);
    }
    if (asked == 0) {
        return approach(speed, 0, tuning->friction);
    }
    if (goal * speed < 0) {
        const double braked = approach(speed, 0, tuning->braking);
        return braked != 0 ? braked : approach(0, goal, tuning->acceleration);
    }
    return approach(speed, goal, fabs(goal) < fabs(speed) ? tuning->braking : tuning->acceleration);
}

static bool ladder_at(const ch_tiles *tiles, double x, int y) {
    return ch_tile_at(tiles, ch_tile_of(x), y) == CH_TILE_LADDER;
}

/* Whether a ladder goes on from the feet, up (a negative direction) or down. */
static bool ladder_leads(const ch_tiles *tiles, ch_vec2 feet, double direction) {
    return ladder_at(tiles, feet.x, direction < 0 ? ch_tile_before(feet.y) : ch_tile_of(feet.y));
}

/* Returns whether the body is dropping through the platform under it. */
static bool read_jump(const ch_body *body, ch_controls controls, ch_motion *motion) {
    const bool pressed = controls.jump && !motion->jump_held;
    const bool wanted = pressed || motion->buffer > 0;
    const bool able = motion->footing != CH_IN_AIR || motion->coyote > 0;
    const bool standing = motion->footing == CH_ON_GROUND;
    motion->jump_held = controls.jump;
    motion->buffer = pressed ? body->tuning.buffer : ch_max(motion->buffer - 1, 0);
    motion->coyote = standing ? body->tuning.coyote : ch_max(motion->coyote - 1, 0);
    if (!wanted || !able) {
        return false;
    }
    motion->buffer = 0;
    motion->coyote = 0;
    motion->footing = CH_IN_AIR;
    if (controls.climb > PRESSED) {
        return standing;
    }
    motion->velocity.y = ch_take_off_speed(body);
    motion->leaping = true;
    return false;
}

static void take_ladder(const ch_tiles *tiles, ch_controls controls, ch_motion *motion) {
    const bool leaving = controls.jump && (motion->leaping || controls.climb > 0);
    if (controls.climb != 0 && !leaving && ladder_leads(tiles, motion->feet, controls.climb)) {
        motion->footing = CH_ON_LADDER;
        motion->leaping = false;
        motion->velocity.y = 0;
    }
}

/* A shoulder has caught the side of the shaft. */
static void sidle_to_middle(const ch_tiles *tiles, const ch_body *body, ch_vec2 *feet) {
    const double off = ch_tile_of(feet->x) + 0.5 - feet->x;
    feet->x = ch_slide(tiles, body, *feet, ch_clamp_real(off, -body->tuning.run, body->tuning.run));
}

static void climb(const ch_tiles *tiles, const ch_body *body, double stick, ch_motion *motion) {
    ch_vec2 *feet = &motion->feet;
    double distance = ch_on_grain(stick * body->tuning.climb);
    if (distance == 0) {
        return;
    }
    const int edge = distance < 0 ? ch_tile_before(feet->y) : ch_tile_of(feet->y) + 1;
    bool ladder_ends = !ladder_leads(tiles, *feet, distance);
    if (ladder_ends) {
        distance = 0;
    } else if (fabs(distance) >= fabs(edge - feet->y) &&
               !ladder_leads(tiles, ch_vec(feet->x, edge), distance)) {
        ladder_ends = true;
        distance = edge - feet->y;
    }
    const bool stopped = ch_shift(tiles, body, feet, distance, false);
    if (stopped && !ladder_ends) {
        sidle_to_middle(tiles, body, feet);
    }
    /* It lets go at a floor and at either end, but not under a ceiling. */
    if (stopped ? stick > 0 : ladder_ends) {
        motion->footing = ch_footing_at(tiles, body, *feet);
    }
}

/* Moves a rising head past the corner that it would clip, unless the stick says otherwise. */
static void nudge(const ch_tiles *tiles, const ch_body *body, double stick, ch_motion *motion) {
    const ch_body_tuning *tuning = &body->tuning;
    const ch_vec2 feet = motion->feet;
    ch_vec2 trial = feet;
    if (!ch_shift(tiles, body, &trial, motion->velocity.y, false)) {
        return;
    }
    const double shifts[] = {
        ch_tile_of(feet.x - tuning->half_width) + 1 + tuning->half_width - feet.x,
        ch_tile_before(feet.x + tuning->half_width) - tuning->half_width - feet.x,
    };
    for (int index = 0; index < CH_COUNT(shifts); index++) {
        if (fabs(shifts[index]) <= tuning->nudge && shifts[index] * stick >= 0) {
            trial = ch_vec(ch_slide(tiles, body, feet, shifts[index]), feet.y);
            if (!ch_shift(tiles, body, &trial, motion->velocity.y, false)) {
                motion->feet.x = trial.x;
                return;
            }
        }
    }
}

static void fall(const ch_tiles *tiles, const ch_body *body, ch_controls controls, bool dropping,
                 ch_motion *motion) {
    const double speed = ch_fall_speed(body, motion->velocity.y, motion->leaping && !controls.jump);
    motion->velocity.y = speed;
    if (speed < 0 && body->tuning.nudge > 0) {
        nudge(tiles, body, controls.run, motion);
    }
    const bool stopped = ch_shift(tiles, body, &motion->feet, speed, !dropping);
    motion->velocity.y = stopped ? 0 : speed;
    motion->leaping = motion->leaping && motion->velocity.y < 0;
    motion->footing = stopped && speed >= 0 ? ch_footing_at(tiles, body, motion->feet) : CH_IN_AIR;
}

static void run(const ch_tiles *tiles, const ch_body *body, double distance, ch_motion *motion) {
    const ch_vec2 feet = ch_slide_uphill(tiles, body, motion->feet, distance);
    motion->velocity.x = feet.x - motion->feet.x;
    motion->feet = feet;
}

/* One who runs down a slope keeps his feet on it. None is steeper than he is fast. */
static void hug_slope(const ch_tiles *tiles, const ch_body *body, double from_y,
                      ch_motion *motion) {
    ch_vec2 feet = motion->feet;
    if (ch_shift(tiles, body, &feet, from_y - feet.y + fabs(motion->velocity.x) + CH_GRAIN, true)) {
        motion->feet = feet;
    }
}

/* `asked` is the sideways speed that the stick, or a knock, asks for. */
static void walk(const ch_tiles *tiles, const ch_body *body, ch_controls controls, double asked,
                 ch_motion *motion) {
    const double from_y = motion->feet.y;
    double speed = next_speed(&body->tuning, motion, asked);
    const bool dropping = read_jump(body, controls, motion) && motion->lift == 0;
    if (body->climbs) {
        take_ladder(tiles, controls, motion);
        speed = motion->footing == CH_ON_LADDER ? ch_on_grain(asked) : speed;
    }
    run(tiles, body, speed, motion);
    if (motion->lift != 0 && ch_lift_holds(tiles, body, motion)) {
        motion->velocity.y = 0;
        return;
    }
    motion->lift = 0;
    const ch_vec2 feet = motion->feet;
    if (motion->footing == CH_ON_LADDER &&
        (ladder_leads(tiles, feet, -1) || ladder_leads(tiles, feet, 1))) {
        climb(tiles, body, controls.climb, motion);
        motion->velocity.y = 0;
        return;
    }
    if (tiles->has_slopes && motion->footing == CH_ON_GROUND) {
        hug_slope(tiles, body, from_y, motion);
    }
    fall(tiles, body, controls, dropping, motion);
}

static void walk_among_devices(const ch_tiles *tiles, const ch_body *body, ch_controls controls,
                               double asked, ch_motion *motion) {
    const bool presses_up = controls.climb < -PRESSED && !motion->up_held;
    motion->up_held = controls.climb < -PRESSED;
    if (presses_up && ch_teleport_take(tiles, body, motion)) {
        return;
    }
    const bool stays_behind =
        controls.climb > PRESSED && !controls.jump && ch_lift_would_take(tiles, body, motion);
    if (stays_behind) {
        controls.climb = 0;
        motion->lift = 0;
    }
    const double from_y = motion->feet.y;
    const int ridden = motion->lift;
    if (ridden != 0) {
        ch_lift_carry(tiles, body, motion);
    }
    walk(tiles, body, controls, asked, motion);
    if (!stays_behind && motion->lift == 0 && motion->footing != CH_ON_LADDER) {
        ch_lift_catch(tiles, body, from_y, ridden, motion);
    }
    ch_spring_throw(tiles, body, motion);
}

static void fly(const ch_tiles *tiles, const ch_body *body, ch_vec2 way, ch_motion *motion) {
    const double y = motion->feet.y;
    const double rate = body->tuning.air_acceleration;
    const ch_vec2 change = ch_vec_subtract(way, motion->velocity);
    if (motion->stunned == 0 && ch_vec_dot(change, change) > rate * rate) {
        way = ch_vec_ahead(motion->velocity, ch_vec_unit(change), rate);
    }
    run(tiles, body, ch_on_grain(way.x), motion);
    ch_shift(tiles, body, &motion->feet, ch_on_grain(way.y), false);
    motion->velocity.y = motion->feet.y - y;
}

void ch_move(const ch_tiles *tiles, const ch_body *body, ch_controls controls, ch_motion *motion) {
    ch_vec2 stick = {ch_clamp_real(controls.run, -1, 1), ch_clamp_real(controls.climb, -1, 1)};
    if (body->flies && ch_vec_dot(stick, stick) > 1) {
        stick = ch_vec_unit(stick);
    }
    ch_vec2 way = ch_vec_scale(stick, controls.dash ? body->tuning.dash : body->tuning.run);
    controls.climb = stick.y;
    motion->age++;
    if (motion->stunned > 0) {
        controls = (ch_controls){0};
        way = ch_vec_scale(motion->velocity, KNOCK_DRAG);
    } else if (stick.x != 0) {
        motion->facing = ch_sign(stick.x);
    }
    if (ch_body_is_rooted(body)) {
        motion->velocity = ch_vec(0, 0);
    } else if (body->flies) {
        fly(tiles, body, way, motion);
    } else if (tiles->device_count > 0) {
        walk_among_devices(tiles, body, controls, way.x, motion);
    } else {
        walk(tiles, body, controls, way.x, motion);
    }
    motion->stunned -= motion->stunned > 0;
}

void ch_knock(ch_motion *motion, ch_vec2 velocity, int ticks) {
    motion->velocity.x = ch_on_grain(velocity.x / CH_TICKS_PER_SECOND);
    motion->velocity.y = ch_on_grain(velocity.y / CH_TICKS_PER_SECOND);
    motion->stunned = ch_max(ticks, 1);
    motion->footing = CH_IN_AIR;
    motion->lift = 0;
    motion->leaping = false;
    motion->coyote = 0;
    motion->buffer = 0;
}

void ch_motion_hash(uint64_t *hash, const ch_motion *motion) {
    ch_hash_vec(hash, motion->feet);
    ch_hash_vec(hash, motion->velocity);
    CH_HASH_INTS(hash, motion->footing, motion->facing, motion->stunned, motion->coyote,
                 motion->buffer, motion->age, motion->jump_held, motion->leaping, motion->up_held,
                 motion->lift);
}
