/* What lifts, springs and teleports do to a body. */
#include "platformer/sim/body.h"

#include "core/vector.h"

/* The lift at this index if its way comes near these feet, or else NULL. */
static const ch_device *lift_near(const ch_tiles *tiles, int index, const ch_body *body,
                                  ch_vec2 feet) {
    const ch_device *lift = &tiles->devices[index];
    const double reach = body->tuning.half_width + 1;
    const ch_area near = {feet.x - reach, feet.y - 1, feet.x + reach, feet.y + 1};
    return lift->kind == CH_LIFT && ch_lift_passes(lift, near) ? lift : NULL;
}

static bool is_over(const ch_device *lift, ch_vec2 corner, double x, double reach) {
    return x + reach > corner.x && x - reach < corner.x + lift->width;
}

int ch_lift_under(const ch_tiles *tiles, const ch_body *body, ch_vec2 feet) {
    for (int index = 0; index < tiles->device_count; index++) {
        const ch_device *lift = lift_near(tiles, index, body, feet);
        if (!lift) {
            continue;
        }
        const ch_vec2 corner = ch_lift_corner(lift, tiles->moment.tick);
        if (corner.y == feet.y && is_over(lift, corner, feet.x, body->tuning.half_width)) {
            return index + 1;
        }
    }
    return 0;
}

bool ch_lift_would_take(const ch_tiles *tiles, const ch_body *body, const ch_motion *motion) {
    const ch_vec2 feet = motion->feet;
    if (motion->footing != CH_ON_GROUND || motion->lift != 0) {
        return motion->lift != 0 && ch_footing_at(tiles, body, feet) == CH_ON_GROUND;
    }
    /* It may yet run on to the lift in this tick, and on a slope run down to it. */
    const double step = body->tuning.run;
    const double margin = tiles->has_slopes ? step : 0;
    for (int index = 0; index < tiles->device_count; index++) {
        const ch_device *lift = lift_near(tiles, index, body, feet);
        if (!lift) {
            continue;
        }
        const ch_vec2 next = ch_lift_corner(lift, tiles->moment.tick + 1);
        if (ch_lift_corner(lift, tiles->moment.tick).y >= feet.y && next.y < feet.y + margin &&
            is_over(lift, next, feet.x, body->tuning.half_width + step)) {
            return true;
        }
    }
    return false;
}

void ch_lift_carry(const ch_tiles *tiles, const ch_body *body, ch_motion *motion) {
    const ch_device *lift = &tiles->devices[motion->lift - 1];
    const ch_vec2 way = ch_vec_subtract(ch_lift_offset(lift, tiles->moment.tick + 1),
                                        ch_lift_offset(lift, tiles->moment.tick));
    const double y = motion->feet.y + way.y;
    ch_shift(tiles, body, &motion->feet, ch_min_real(way.y, 0), false);
    motion->feet = ch_slide_uphill(tiles, body, motion->feet, way.x);
    ch_shift(tiles, body, &motion->feet, ch_max_real(way.y, 0), false);
    /* One who drops off a sinking lift is not to be overtaken by it. */
    motion->velocity.y = ch_max_real(way.y, 0);
    if (motion->feet.y != y) {
        motion->footing = ch_footing_at(tiles, body, motion->feet);
    }
}

bool ch_lift_holds(const ch_tiles *tiles, const ch_body *body, const ch_motion *motion) {
    const ch_device *lift = &tiles->devices[motion->lift - 1];
    const ch_vec2 corner = ch_lift_corner(lift, tiles->moment.tick + 1);
    return motion->footing == CH_ON_GROUND && corner.y == motion->feet.y &&
           is_over(lift, corner, motion->feet.x, body->tuning.half_width);
}

void ch_lift_catch(const ch_tiles *tiles, const ch_body *body, double from_y, int left,
                   ch_motion *motion) {
    for (int index = 0; index < tiles->device_count; index++) {
        const ch_device *lift = lift_near(tiles, index, body, motion->feet);
        if (!lift || index + 1 == left) {
            continue;
        }
        const ch_vec2 next = ch_lift_corner(lift, tiles->moment.tick + 1);
        const ch_vec2 feet = {motion->feet.x, next.y};
        /* Where a floor and a lift are level, the floor has the feet. */
        const bool crossed =
            motion->footing == CH_IN_AIR ? motion->feet.y >= next.y : motion->feet.y > next.y;
        if (crossed && from_y <= ch_lift_corner(lift, tiles->moment.tick).y &&
            is_over(lift, next, feet.x, body->tuning.half_width) &&
            ch_body_fits(tiles, body, feet)) {
            motion->feet = feet;
            motion->velocity.y = 0;
            motion->footing = CH_ON_GROUND;
            motion->leaping = false;
            motion->lift = index + 1;
        }
    }
}

void ch_throw_up(const ch_body *body, double height, ch_motion *motion) {
    motion->velocity.y = ch_throw_speed(body, height);
    motion->footing = CH_IN_AIR;
    motion->lift = 0;
    motion->leaping = false;
    motion->coyote = 0;
    motion->buffer = 0;
}

void ch_spring_throw(const ch_tiles *tiles, const ch_body *body, ch_motion *motion) {
    const bool stands = motion->footing == CH_ON_GROUND && motion->lift == 0;
    const ch_device *spring =
        stands ? ch_spring_under(tiles, motion->feet, body->tuning.half_width) : NULL;
    if (spring) {
        ch_throw_up(body, spring->height, motion);
    }
}

bool ch_teleport_take(const ch_tiles *tiles, const ch_body *body, ch_motion *motion) {
    const ch_cell here = ch_position_of(motion->feet);
    for (int index = 0; motion->footing == CH_ON_GROUND && index < tiles->device_count; index++) {
        const ch_device *teleport = &tiles->devices[index];
        const bool goes_back = teleport->both && ch_cell_equal(teleport->to, here);
        ch_motion there;
        if (ch_teleport_is_at(teleport, here) &&
            ch_motion_place(tiles, body, goes_back ? teleport->position : teleport->to, &there)) {
            motion->feet = there.feet;
            motion->velocity = there.velocity;
            motion->footing = there.footing;
            motion->lift = there.lift;
            motion->coyote = 0;
            return true;
        }
    }
    return false;
}
