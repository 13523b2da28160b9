/* The legs of a link, being put together from a start. */
#include "platformer/sim/nav/reach.h"

#include "core/vector.h"

void ch_trajectory_begin(ch_trajectory *trajectory, ch_vec2 start) {
    trajectory->start = start;
    trajectory->leg_count = 0;
    trajectory->overfull = false;
}

static int ticks_of(const ch_trajectory *trajectory) {
    return trajectory->leg_count > 0 ? trajectory->legs[trajectory->leg_count - 1].until : 0;
}

ch_vec2 ch_trajectory_end(const ch_trajectory *trajectory) {
    return trajectory->leg_count > 0 ? trajectory->legs[trajectory->leg_count - 1].to
                                     : trajectory->start;
}

/* The leg's ticks count from the trajectory's tick `began`. */
static void add_leg(ch_trajectory *trajectory, ch_leg leg, int began) {
    leg.until += began;
    leg.press += began;
    leg.release += began;
    if (trajectory->leg_count == CH_MAX_LEGS) {
        trajectory->overfull = true;
    } else {
        trajectory->legs[trajectory->leg_count++] = leg;
    }
}

void ch_trajectory_append(ch_trajectory *trajectory, const ch_leg *legs, int count) {
    const int began = ticks_of(trajectory);
    for (int index = 0; index < count; index++) {
        add_leg(trajectory, legs[index], began);
    }
}

void ch_trajectory_climb(ch_trajectory *trajectory, const ch_body *body, ch_vec2 to) {
    const ch_vec2 from = ch_trajectory_end(trajectory);
    const double ticks = ceil(ch_max_real(fabs(to.x - from.x) / body->tuning.run,
                                          fabs(to.y - from.y) / body->tuning.climb));
    if (ticks > 0) {
        ch_trajectory_append(trajectory,
                             &(ch_leg){.to = to, .until = (int)ticks, .keys = CH_KEYS_CLIMB}, 1);
    }
}

void ch_trajectory_fly(ch_trajectory *trajectory, ch_reach *reach, const ch_touch *touch,
                       double x) {
    const int began = ticks_of(trajectory);
    ch_leg leg = {
        .to = {ch_trajectory_end(trajectory).x, touch->span.y},
        .keys = touch->launch.keys,
        .press = touch->launch.press,
        .release = ch_min(touch->launch.release, touch->ticks),
    };
    ch_reach_trace(reach, touch, x);
    while (leg.until < touch->ticks && !reach->budget->failure) {
        leg.until = ch_reach_bend(reach, touch, leg.until, &leg.to.x);
        add_leg(trajectory, leg, began);
    }
}
