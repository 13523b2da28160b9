/* A link as key presses. */
#include "platformer/sim/nav/graph.h"

#include "core/vector.h"

/* The point `done` ticks of `ticks` along, on the grain. */
static double along(double from, double to, int done, int ticks) {
    return from + ch_on_grain((to - from) * done / ticks);
}

ch_controls ch_link_controls(const ch_link *link, const ch_body *body, int tick, ch_vec2 feet) {
    const ch_leg *leg = link->legs;
    ch_vec2 from = link->take_off;
    int began = 0;
    while (leg->until <= tick && leg + 1 < link->legs + link->leg_count) {
        from = leg->to;
        began = leg->until;
        leg++;
    }
    const int done = tick + 1 - began;
    const int ticks = leg->until - began;
    const double run = (along(from.x, leg->to.x, done, ticks) - feet.x) / body->tuning.run;
    ch_controls controls = {.run = ch_clamp_real(run, -1, 1)};
    if (leg->keys == CH_KEYS_CLIMB) {
        const double climb = (along(from.y, leg->to.y, done, ticks) - feet.y) / body->tuning.climb;
        controls.climb = ch_clamp_real(climb, -1, 1);
    } else if (leg->keys != CH_KEYS_NONE && tick < leg->release) {
        controls.jump = true;
        controls.climb = leg->keys == CH_KEYS_DROP;
    }
    return controls;
}

ch_motion ch_link_replay(const ch_tiles *tiles, const ch_body *body, const ch_link *link,
                         ch_vec2 *arc) {
    ch_motion motion = ch_motion_at(tiles, body, link->take_off);
    if (arc) {
        arc[0] = motion.feet;
    }
    for (int tick = 0; tick < link->ticks; tick++) {
        ch_move(tiles, body, ch_link_controls(link, body, tick, motion.feet), &motion);
        if (arc) {
            arc[tick + 1] = motion.feet;
        }
        if (motion.footing == CH_ON_SPIKES && !arc) {
            break;
        }
    }
    return motion;
}
