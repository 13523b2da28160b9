#include "platformer/sim/nav/follower.h"

#include "core/hash.h"
#include "core/vector.h"

#define RISE_EFFORT 3 /* a tile up is as hard as so many along */

static double stick_toward(const ch_motion *motion, double x, double speed) {
    return ch_clamp_real((ch_on_grain(x) - motion->feet.x) / speed, -1, 1);
}

static ch_controls run_toward(const ch_graph *graph, const ch_motion *motion, double x) {
    return (ch_controls){.run = stick_toward(motion, x, graph->body->stride.run)};
}

static int ground_under(const ch_graph *graph, const ch_motion *motion) {
    return motion->footing == CH_ON_GROUND ? ch_ground_at(&graph->grounds, motion->feet) : CH_NONE;
}

/* The easiest ground to get to from over spikes: not below them, and not above a jump. */
static int way_off_spikes(const ch_graph *graph, ch_vec2 feet) {
    const ch_grounds *grounds = &graph->grounds;
    const int spikes = ch_floor_below(&graph->terrain->tiles, feet);
    int best = CH_NONE;
    double least = INFINITY;
    for (int y = spikes; y >= feet.y - graph->body->jump; y--) {
        const int next = ch_grounds_from(grounds, feet.x, y);
        for (int index = ch_max(next - 1, 0); index <= next && index < grounds->count; index++) {
            const ch_ground *ground = &grounds->items[index];
            const double effort = fabs(ch_ground_clamp(ground, feet.x) - feet.x) +
                                  ch_max_real(feet.y - y, 0) * RISE_EFFORT;
            if (ground->y == y && effort < least) {
                best = index;
                least = effort;
            }
        }
    }
    return best != CH_NONE ? best : ch_place_of(graph, feet).ground;
}

/* Back to a ground, from wherever a knock or a player has left the body. */
static ch_controls recover(const ch_graph *graph, const ch_motion *motion) {
    const bool in_air = motion->footing == CH_IN_AIR;
    const bool on_ladder = motion->footing == CH_ON_LADDER;
    const int below = ch_ground_below(&graph->grounds, &graph->terrain->tiles, motion->feet);
    if (below != CH_NONE && (in_air || on_ladder)) {
        return (ch_controls){.climb = on_ladder};
    }
    const int safe = below != CH_NONE ? below : way_off_spikes(graph, motion->feet);
    if (safe == CH_NONE) {
        return (ch_controls){0};
    }
    ch_controls controls =
        run_toward(graph, motion, ch_ground_clamp(&graph->grounds.items[safe], motion->feet.x));
    controls.jump = in_air ? motion->leaping : below == CH_NONE && !motion->jump_held;
    return controls;
}

bool ch_follower_busy(const ch_follower *follower, const ch_motion *motion) {
    return follower->link_tick > 0 && follower->age == motion->age && motion->stunned == 0;
}

static ch_controls play_link(ch_follower *follower, const ch_graph *graph,
                             const ch_motion *motion) {
    const ch_link *link = &graph->links[follower->plan.link];
    const ch_controls controls =
        ch_link_controls(link, graph->body, follower->link_tick, motion->feet);
    follower->link_tick = (follower->link_tick + 1) % link->ticks;
    follower->landed = follower->link_tick == 0;
    return controls;
}

/* Fills `controls` and returns true while the body is not free to choose its way. */
static bool is_committed(ch_follower *follower, const ch_graph *graph, const ch_motion *motion,
                         ch_controls *controls) {
    const bool busy = ch_follower_busy(follower, motion);
    follower->planned = follower->planned && follower->age == motion->age;
    follower->age = motion->age + 1;
    follower->progress = CH_UNDER_WAY;
    if (busy) {
        *controls = play_link(follower, graph, motion);
        return true;
    }
    follower->planned = follower->planned && follower->link_tick == 0 && !follower->landed;
    follower->link_tick = 0;
    follower->landed = false;
    if (motion->stunned > 0 || ground_under(graph, motion) == CH_NONE) {
        follower->planned = false;
        *controls = recover(graph, motion);
        return true;
    }
    return false;
}

/* The last stretch, along the goal's own ground. */
static ch_controls arrive(ch_follower *follower, const ch_graph *graph, const ch_motion *motion,
                          ch_goal goal) {
    const ch_plan *plan = &follower->plan;
    const ch_ground *ground = &graph->grounds.items[plan->end.ground];
    const double x =
        plan->reaches ? ch_on_grain(ch_ground_clamp(ground, goal.feet.x)) : plan->end.x;
    const double within = plan->reaches ? goal.within : 0;
    const bool overhangs = motion->feet.x != ch_ground_clamp(ground, motion->feet.x);
    if (fabs(x - motion->feet.x) > within || overhangs) {
        return run_toward(graph, motion, x);
    }
    follower->progress = plan->reaches ? CH_ARRIVED : CH_STRANDED;
    return (ch_controls){0};
}

ch_controls ch_follow(ch_follower *follower, ch_navigator *navigator, const ch_motion *motion,
                      ch_goal goal) {
    const ch_graph *graph = ch_navigator_graph(navigator);
    ch_controls controls = {0};
    if (is_committed(follower, graph, motion, &controls)) {
        return controls;
    }
    const ch_place here = {ground_under(graph, motion), motion->feet.x};
    const ch_cell tile = ch_position_of(goal.feet);
    const int goal_ground = ch_ground_at(&graph->grounds, goal.feet);
    if (!follower->planned || follower->ground != here.ground || follower->side != goal.side ||
        !ch_cell_equal(follower->goal, tile) || follower->goal_ground != goal_ground) {
        follower->plan = ch_navigate(navigator, here, goal);
        follower->planned = true;
        follower->ground = here.ground;
        follower->goal = tile;
        follower->goal_ground = goal_ground;
        follower->side = goal.side;
    }
    if (follower->plan.link == CH_NONE) {
        return arrive(follower, graph, motion, goal);
    }
    /* A link was proved from exactly its take-off, with the button up. */
    const double take_off = graph->links[follower->plan.link].take_off.x;
    if (here.x != take_off || motion->jump_held || motion->buffer > 0) {
        return run_toward(graph, motion, take_off);
    }
    return play_link(follower, graph, motion);
}

ch_controls ch_follow_halt(ch_follower *follower, const ch_graph *graph, const ch_motion *motion) {
    ch_controls controls = {0};
    if (!is_committed(follower, graph, motion, &controls)) {
        follower->planned = false;
        follower->progress = CH_ARRIVED;
    }
    return controls;
}

int ch_follower_route(const ch_follower *follower, ch_navigator *navigator, int *links, int most) {
    const ch_graph *graph = ch_navigator_graph(navigator);
    if (!follower->planned) {
        return 0;
    }
    const ch_goal end = {ch_place_feet(graph, follower->plan.end), 0, follower->plan.side};
    int count = 0;
    for (int link = follower->plan.link; link != CH_NONE && count < most;) {
        const ch_place landing = {graph->links[link].to, graph->links[link].landing.x};
        links[count] = link;
        count += !follower->landed || link != follower->plan.link;
        link = ch_navigate(navigator, landing, end).link;
    }
    return count;
}

ch_controls ch_run_on_ground(const ch_graph *graph, const ch_motion *motion, double x, bool dash) {
    const ch_stride *stride = &graph->body->stride;
    const int ground = ground_under(graph, motion);
    if (ground == CH_NONE) {
        return recover(graph, motion);
    }
    x = ch_ground_clamp(&graph->grounds.items[ground], x);
    return (ch_controls){.run = stick_toward(motion, x, dash ? stride->dash : stride->run),
                         .dash = dash};
}

void ch_follower_hash(uint64_t *hash, const ch_follower *follower) {
    const ch_plan *plan = &follower->plan;
    const int64_t fields[] = {follower->progress, follower->planned,   follower->ground,
                              follower->goal.x,   follower->goal.y,    follower->goal_ground,
                              follower->side,     follower->link_tick, follower->age,
                              follower->landed,   plan->reaches,       plan->side,
                              plan->end.ground,   plan->link};
    for (int index = 0; index < CH_COUNT(fields); index++) {
        ch_hash_whole(hash, fields[index]);
    }
    ch_hash_real(hash, plan->end.x);
}
