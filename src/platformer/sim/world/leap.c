/* A jump by orders, which is no link of the graph. It is tried first on a copy of the body. */
#include "platformer/sim/world/play.h"

enum { LONGEST_LEAP = 4 * CH_TICKS_PER_SECOND, SHORTER_TRIES = 8 };

static const double least_headway = 0.25; /* tiles; with less, one on its routine turns round */

ch_controls ch_leap_controls(const ch_tiles *tiles, const ch_body *body, ch_leap leap) {
    if (leap.lift != 0) {
        const ch_device *lift = &tiles->devices[leap.lift - 1];
        leap.speed += ch_lift_offset(lift, tiles->moment.tick + 1).x -
                      ch_lift_offset(lift, tiles->moment.tick).x;
    }
    return (ch_controls){leap.speed / body->tuning.dash, .dash = true};
}

bool ch_leap_lands(ch_tiles tiles, const ch_body *body, ch_leap leap, ch_motion motion,
                   ch_vec2 *feet) {
    for (int tick = 0; tick < LONGEST_LEAP && motion.footing == CH_IN_AIR; tick++) {
        ch_move(&tiles, body, ch_leap_controls(&tiles, body, leap), &motion);
        tiles.moment.tick++;
    }
    *feet = motion.feet;
    return motion.footing == CH_ON_GROUND;
}

/* The longest leap up to `distance` that comes down safely, and no lower than it could leap back
   from. Returns how far that takes it; or else it is a leap on the spot. */
static double plan(const ch_play *play, const ch_body *body, ch_motion motion, double height,
                   double distance, ch_leap *leap) {
    const double ticks = -2 * motion.velocity.y / body->tuning.gravity;
    const double fastest = ch_clamp_real(distance / ticks, -body->tuning.dash, body->tuning.dash);
    for (int part = SHORTER_TRIES; part > 0 && distance != 0; part--) {
        ch_vec2 feet;
        leap->speed = ch_on_grain(fastest * part / SHORTER_TRIES);
        motion.velocity.x = leap->speed;
        if (ch_leap_lands(play->tiles, body, *leap, motion, &feet) &&
            feet.y < motion.feet.y + height) {
            return fabs(feet.x - motion.feet.x);
        }
    }
    leap->speed = 0;
    return 0;
}

void ch_leap_begin(const ch_play *play, int index, double height, double distance) {
    ch_angel *angel = &play->world->angels[index];
    ch_fighter *self = &angel->self;
    const ch_body *body = ch_body_of(play->level, ch_actor_of_angel(index));
    if (body->flies || ch_body_is_rooted(body) || height == 0) {
        ch_mind_end_act(&angel->mind);
        return;
    }
    angel->leap = (ch_leap){true, self->motion.lift, 0};
    ch_throw_up(body, height, &self->motion);
    const double headway =
        plan(play, body, self->motion, height, self->facing * distance, &angel->leap);
    if (angel->mind.in_routine && distance > 0 &&
        headway < ch_min_real(least_headway, distance / 2)) {
        self->facing = -self->facing;
        plan(play, body, self->motion, height, self->facing * distance, &angel->leap);
    }
    self->motion.velocity.x = angel->leap.speed;
}
