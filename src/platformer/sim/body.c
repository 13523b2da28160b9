/* From a body's figures as written to those of one tick. */
#include "platformer/sim/body.h"

#include <math.h>

#define FASTEST_FALL (5.0 / 8) /* tiles a tick */
#define HOP_PART 0.4           /* of the take-off speed */
#define DASH_FACTOR 2.2        /* of its speed, for a body that does not say */
#define CLIMB_FACTOR 0.7

/* Rounds down, so that nobody is ever faster than the file says. */
static double per_tick(double per_second) {
    return floor(per_second / CH_TICKS_PER_SECOND / CH_GRAIN) * CH_GRAIN;
}

/* Never 0, since steering divides by it, even for a body that cannot move. */
static double speed_per_tick(double per_second) {
    return ch_max_real(per_tick(per_second), CH_GRAIN);
}

static double rate_per_tick(double rate, double otherwise) {
    return rate == CH_NO_RATE ? otherwise : per_tick(rate / CH_TICKS_PER_SECOND);
}

double ch_leap_speed(const ch_body *body, double height) {
    const double gravity = body->tuning.gravity;
    int ticks = 1;
    while (gravity * ticks * (ticks + 1) / 2 < height) {
        ticks++;
    }
    const double speed = height / ticks + gravity * (ticks - 1) / 2;
    return ceil(speed / CH_GRAIN) * CH_GRAIN;
}

void ch_body_prepare(ch_body *body, double gravity) {
    ch_body_tuning *tuning = &body->tuning;
    if (body->dash == 0) {
        body->dash = ch_min_real(body->speed * DASH_FACTOR, CH_MAX_SPEED);
    }
    if (body->climb_speed == 0) {
        body->climb_speed = body->speed * CLIMB_FACTOR;
    }
    tuning->half_width = ch_on_grain(body->width / 2);
    tuning->height = ch_on_grain(body->height);
    tuning->run = speed_per_tick(body->speed);
    tuning->dash = speed_per_tick(body->dash);
    tuning->climb = speed_per_tick(body->climb_speed);
    tuning->acceleration = rate_per_tick(body->acceleration, CH_AT_ONCE);
    tuning->friction = rate_per_tick(body->friction, tuning->acceleration);
    tuning->braking = ch_max_real(tuning->acceleration, tuning->friction);
    tuning->air_acceleration = rate_per_tick(body->air_acceleration, tuning->acceleration);
    tuning->gravity = per_tick(gravity / CH_TICKS_PER_SECOND);
    tuning->fall_gravity = tuning->gravity;
    tuning->fastest_fall = FASTEST_FALL;
    tuning->leap = ch_leap_speed(body, body->jump);
    tuning->hop = body->variable_jump ? ch_on_grain(tuning->leap * HOP_PART) : tuning->leap;
    tuning->nudge = ch_on_grain(body->nudge);
    tuning->coyote = (int)(body->coyote * CH_TICKS_PER_SECOND + 0.5);
    tuning->buffer = (int)(body->buffer * CH_TICKS_PER_SECOND + 0.5);
}

const char *ch_body_from(ch_body *body, const ch_physique *physique) {
    const double rates[] = {physique->acceleration, physique->friction, physique->air_acceleration};
    if (!ch_is_between(physique->width, CH_MIN_BODY_SIZE, CH_MAX_BODY_SIZE) ||
        !ch_is_between(physique->height, CH_MIN_BODY_SIZE, CH_MAX_BODY_SIZE)) {
        return "a body's width and height are in tiles, from 0.1 to 16";
    }
    if (!ch_is_between(physique->speed, CH_MIN_SPEED, CH_MAX_SPEED)) {
        return "a body's speed is in tiles a second, from 0.1 to 50";
    }
    if (!ch_is_between(physique->jump, 0, CH_MAX_JUMP)) {
        return "a body's jump is in tiles, from 0 to 32";
    }
    if (!ch_is_between(physique->gravity, 1, CH_MAX_GRAVITY)) {
        return "gravity is in tiles a second squared, from 1 to 500";
    }
    for (int index = 0; index < CH_COUNT(rates); index++) {
        if (rates[index] != 0 &&
            !ch_is_between(rates[index], CH_MIN_ACCELERATION, CH_MAX_ACCELERATION)) {
            return "acceleration and friction are in tiles a second squared, from 0.1 to 10,000";
        }
    }
    *body = (ch_body){
        .name = "",
        .width = physique->width,
        .height = physique->height,
        .speed = physique->speed,
        .acceleration = physique->acceleration > 0 ? physique->acceleration : CH_NO_RATE,
        .friction = physique->friction > 0 ? physique->friction : CH_NO_RATE,
        .air_acceleration =
            physique->air_acceleration > 0 ? physique->air_acceleration : CH_NO_RATE,
        .jump = physique->jump,
        .climbs = physique->climbs,
        .variable_jump = true,
    };
    ch_body_prepare(body, physique->gravity);
    return NULL;
}

bool ch_bodies_move_alike(const ch_body *first, const ch_body *second) {
    const bool same_box = first->width == second->width && first->height == second->height;
    if (first->flies || second->flies) {
        return same_box && first->flies == second->flies;
    }
    return same_box && first->speed == second->speed && first->dash == second->dash &&
           first->climb_speed == second->climb_speed && first->jump == second->jump &&
           first->acceleration == second->acceleration && first->friction == second->friction &&
           first->air_acceleration == second->air_acceleration && first->climbs == second->climbs &&
           first->variable_jump == second->variable_jump && first->coyote == second->coyote &&
           first->buffer == second->buffer && first->nudge == second->nudge;
}
