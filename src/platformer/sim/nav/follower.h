/* Turns "go there" into one tick's controls: walk to the next link's take-off, play the link, and
   ask again on landing. It only ever presses keys, so a knock costs it nothing but a new course. */
#ifndef CHOREO_PLATFORMER_FOLLOWER_H
#define CHOREO_PLATFORMER_FOLLOWER_H

#include "platformer/sim/nav/navigator.h"

typedef enum ch_progress {
    CH_UNDER_WAY,
    CH_ARRIVED,  /* standing at the goal */
    CH_STRANDED, /* standing as near as it can get to a goal that it cannot reach */
} ch_progress;

/* Part of the state: no pointers, and all zero is a good start. */
typedef struct ch_follower {
    ch_progress progress;
    bool has_course; /* `course` holds for `goal` from the ground `ground` */
    int ground;
    ch_cell goal;
    int goal_ground;
    int side;
    ch_course course;
    int link_tick; /* ticks of `course.link` played; 0 until the take-off */
    bool landed;   /* the last of them was just played */
    uint32_t age;  /* the motion's age that the next call should see */
} ch_follower;

/* Call it once a tick, and hand the result to ch_move. A link under way is finished first, whatever
   the goal has become. If ticks are skipped it finds its course again. */
ch_controls ch_follow(ch_follower *follower, ch_navigator *navigator, const ch_motion *motion,
                      ch_goal goal);

/* The same with nowhere to go: finishes a link, comes down safely, leaves spikes, and stands. */
ch_controls ch_follow_halt(ch_follower *follower, const ch_graph *graph, const ch_motion *motion);

/* Whether it is in the middle of a link, and had better not be interrupted. */
bool ch_follower_busy(const ch_follower *follower, const ch_motion *motion);

/* The links still to take, the one under way first, for drawing. Returns how many it wrote.
   The route ends at `follower->course.end`. */
int ch_follower_route(const ch_follower *follower, ch_navigator *navigator, int *links, int max);

/* Runs, or dashes, toward `x`, but never off the ground under the feet. */
ch_controls ch_run_on_ground(const ch_graph *graph, const ch_motion *motion, double x, bool dash);

void ch_follower_hash(uint64_t *hash, const ch_follower *follower);

#endif
