/* A body that is on no ground of the graph comes down on one. Over spikes it tries four ways ahead
   of time; if none of them ends well, it makes for the nearest ground. */
#include "platformer/sim/nav/follower.h"

#include "core/vector.h"

enum { LOOK_AHEAD_TICKS = 180 };

/* Where it could stop, that is, since it may be drifting. */
static bool is_over_ground(const ch_runner *runner) {
    const ch_graph *graph = runner->graph;
    const ch_tiles tiles = ch_runner_tiles(runner);
    const double drift = ch_sign(runner->motion.velocity.x) *
                         ch_min_real(ch_stopping_distance(runner), CH_MAX_MAP_SIDE);
    const double slack = graph->mover ? CH_FOOT_SLACK : 0;
    ch_vec2 feet = {runner->motion.feet.x, runner->motion.feet.y - slack};
    feet.x = ch_slide(&tiles, graph->body, feet, drift);
    feet.y = ch_body_floor(&tiles, graph->body, feet);
    const int ground = ch_ground_at(&graph->grounds, feet);
    return ch_runner_ground(runner) != CH_NONE ||
           (ground != CH_NONE &&
            ch_ground_exists(&graph->grounds.items[ground], tiles.moment.open_doors));
}

/* With `jump`, the button is pressed on each landing and held while the body rises. */
static ch_controls keep_hopping(ch_controls way, const ch_motion *motion) {
    way.jump = way.jump && (motion->footing == CH_IN_AIR ? motion->leaping : !motion->jump_held);
    return way;
}

/* The ticks until it is over a ground, going on like this; at most `max`. */
static int ticks_to_safety(const ch_runner *runner, ch_controls way, int max) {
    ch_state_room room;
    ch_runner copy = ch_runner_copy(runner, &room);
    int ticks = 0;
    do {
        ch_runner_step(&copy, keep_hopping(way, &copy.motion));
    } while (++ticks < max && !is_over_ground(&copy));
    return ticks;
}

ch_controls ch_recover(const ch_nav *nav, const ch_runner *runner) {
    static const ch_controls ways[] = {
        {.run = -1, .jump = true}, {.run = 1, .jump = true}, {.run = -1}, {.run = 1}};
    const ch_motion *motion = &runner->motion;
    if (motion->stunned > 0 || ch_body_is_rooted(runner->graph->body)) {
        return (ch_controls){0};
    }
    const bool is_stuck =
        motion->footing == CH_ON_GROUND && motion->lift == 0 && motion->velocity.x == 0;
    if (!is_stuck && is_over_ground(runner)) {
        /* It climbs down a ladder, and drops off a lift on which it has no room to ride. */
        const bool drops = motion->lift != 0 && !motion->jump_held;
        return ch_drive_at(
            runner, (ch_controls){.climb = motion->footing == CH_ON_LADDER || drops, .jump = drops},
            0);
    }
    const ch_place nearest = ch_place_of(nav, motion->feet);
    const double x = nearest.ground == CH_NONE ? motion->feet.x : ch_place_feet(nav, nearest).x;
    ch_controls best = ch_drive_by(runner, (ch_controls){0}, ch_on_grain(x) - motion->feet.x);
    best.jump = true;
    int min = LOOK_AHEAD_TICKS;
    for (int index = 0; index < CH_COUNT(ways); index++) {
        const int ticks = ticks_to_safety(runner, ways[index], min);
        if (ticks < min) {
            min = ticks;
            best = ways[index];
        }
    }
    return keep_hopping(best, motion);
}
