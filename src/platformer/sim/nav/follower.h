/* What our own game asks of a follower, beside ch_nav_steer and ch_nav_halt. */
#ifndef CHOREO_PLATFORMER_FOLLOWER_H
#define CHOREO_PLATFORMER_FOLLOWER_H

#include "platformer/sim/nav/navigator.h"
#include "platformer/sim/nav/runner.h"

/* Whether it is in the middle of a link, and had better not be interrupted. */
static inline bool ch_follower_busy(const ch_follower *follower, const ch_motion *motion) {
    return follower->own.ticks > 0 && !follower->own.is_ending &&
           follower->own.age == motion->age && motion->stunned == 0;
}

/* The links still to take, the one under way first, for drawing. Returns how many it wrote. */
int ch_follower_route(const ch_follower *follower, ch_nav *nav, int *links, int max);

/* Where that route ends. Its ground is CH_NONE when there is none. */
ch_place ch_follower_end(const ch_follower *follower);

/* Runs, or dashes, toward `x`, but never off the ground under the feet. */
ch_controls ch_run_on_ground(const ch_nav *nav, const ch_motion *motion, double x, bool dash);

void ch_follower_hash(uint64_t *hash, const ch_follower *follower);

/* ---- recovery.c ---- */

/* The way back to a ground, from wherever a knock, a miss or a player has left the body. */
ch_controls ch_recover(const ch_nav *nav, const ch_runner *runner);

#endif
