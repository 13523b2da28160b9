#include "platformer/sim/nav/follower.h"

#include "core/hash.h"
#include "core/vector.h"

enum { LOOK_AHEAD_TICKS = 180 };

static double stick_toward(const ch_motion *motion, double x, double speed) {
    return ch_clamp_real((ch_on_grain(x) - motion->feet.x) / speed, -1, 1);
}

static ch_controls run_toward(const ch_graph *graph, const ch_motion *motion, double x) {
    return (ch_controls){.run = stick_toward(motion, x, graph->body->tuning.run)};
}

static int ground_under(const ch_graph *graph, const ch_motion *motion) {
    return motion->footing == CH_ON_GROUND ? ch_ground_at(&graph->grounds, motion->feet) : CH_NONE;
}

static bool is_over_ground(const ch_graph *graph, const ch_motion *motion) {
    const int floor_y = ch_body_floor(&graph->nav_map->tiles, graph->body, motion->feet);
    return ch_ground_at(&graph->grounds, ch_vec(motion->feet.x, floor_y)) != CH_NONE;
}

/* With `jump`, the button is pressed on each landing and held while the body rises. */
static ch_controls keep_hopping(ch_controls way, const ch_motion *motion) {
    way.jump = way.jump && (motion->footing == CH_IN_AIR ? motion->leaping : !motion->jump_held);
    return way;
}

/* The ticks until it is over a ground, going on like this; at most `max`. */
static int ticks_to_safety(const ch_graph *graph, ch_motion motion, ch_controls way, int max) {
    int ticks = 0;
    for (; ticks < max && !is_over_ground(graph, &motion); ticks++) {
        ch_move(&graph->nav_map->tiles, graph->body, keep_hopping(way, &motion), &motion);
    }
    return ticks;
}

/* Back to a ground, from wherever a knock or a player has left the body. Over spikes it tries four
   ways ahead of time; if none of them ends well, it makes for the nearest ground. */
static ch_controls recover(const ch_graph *graph, const ch_motion *motion) {
    static const ch_controls ways[] = {
        {.run = -1, .jump = true}, {.run = 1, .jump = true}, {.run = -1}, {.run = 1}};
    if (motion->stunned > 0 || is_over_ground(graph, motion)) {
        return (ch_controls){.climb = motion->footing == CH_ON_LADDER};
    }
    ch_controls best = run_toward(graph, motion, ch_place_of(graph, motion->feet).x);
    best.jump = true;
    int min = LOOK_AHEAD_TICKS;
    for (int index = 0; index < CH_COUNT(ways); index++) {
        const int ticks = ticks_to_safety(graph, *motion, ways[index], min);
        if (ticks < min) {
            min = ticks;
            best = ways[index];
        }
    }
    return keep_hopping(best, motion);
}

bool ch_follower_busy(const ch_follower *follower, const ch_motion *motion) {
    return follower->link_tick > 0 && follower->age == motion->age && motion->stunned == 0;
}

static ch_controls play_link(ch_follower *follower, const ch_graph *graph,
                             const ch_motion *motion) {
    const ch_link *link = &graph->links[follower->course.link];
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
    follower->has_course = follower->has_course && follower->age == motion->age;
    follower->age = motion->age + 1;
    follower->progress = CH_UNDER_WAY;
    if (busy) {
        *controls = play_link(follower, graph, motion);
        return true;
    }
    follower->has_course = follower->has_course && follower->link_tick == 0 && !follower->landed;
    follower->link_tick = 0;
    follower->landed = false;
    if (motion->stunned > 0 || ground_under(graph, motion) == CH_NONE) {
        follower->has_course = false;
        *controls = recover(graph, motion);
        return true;
    }
    return false;
}

/* The last stretch, along the goal's own ground. */
static ch_controls arrive(ch_follower *follower, const ch_graph *graph, const ch_motion *motion,
                          ch_goal goal) {
    const ch_course *course = &follower->course;
    const ch_ground *ground = &graph->grounds.items[course->end.ground];
    const double x =
        course->reaches ? ch_on_grain(ch_ground_clamp(ground, goal.feet.x)) : course->end.x;
    const double within = course->reaches ? goal.within : 0;
    const bool overhangs = motion->feet.x != ch_ground_clamp(ground, motion->feet.x);
    if (fabs(x - motion->feet.x) > within || overhangs) {
        return run_toward(graph, motion, x);
    }
    follower->progress = course->reaches ? CH_ARRIVED : CH_STRANDED;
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
    if (!follower->has_course || follower->ground != here.ground || follower->side != goal.side ||
        !ch_cell_equal(follower->goal, tile) || follower->goal_ground != goal_ground) {
        follower->course = ch_navigate(navigator, here, goal);
        follower->has_course = true;
        follower->ground = here.ground;
        follower->goal = tile;
        follower->goal_ground = goal_ground;
        follower->side = goal.side;
    }
    if (follower->course.link == CH_NONE) {
        return arrive(follower, graph, motion, goal);
    }
    /* A link was proved from exactly its take-off, with the button up. */
    const double take_off = graph->links[follower->course.link].take_off.x;
    if (here.x != take_off || motion->jump_held || motion->buffer > 0) {
        return run_toward(graph, motion, take_off);
    }
    return play_link(follower, graph, motion);
}

ch_controls ch_follow_halt(ch_follower *follower, const ch_graph *graph, const ch_motion *motion) {
    ch_controls controls = {0};
    if (!is_committed(follower, graph, motion, &controls)) {
        follower->has_course = false;
        follower->progress = CH_ARRIVED;
    }
    return controls;
}

int ch_follower_route(const ch_follower *follower, ch_navigator *navigator, int *links, int max) {
    const ch_graph *graph = ch_navigator_graph(navigator);
    if (!follower->has_course) {
        return 0;
    }
    const ch_goal end = {ch_place_feet(graph, follower->course.end), 0, follower->course.side};
    int count = 0;
    for (int link = follower->course.link; link != CH_NONE && count < max;) {
        const ch_place landing = {graph->links[link].to, graph->links[link].landing.x};
        links[count] = link;
        count += !follower->landed || link != follower->course.link;
        link = ch_navigate(navigator, landing, end).link;
    }
    return count;
}

ch_controls ch_run_on_ground(const ch_graph *graph, const ch_motion *motion, double x, bool dash) {
    const ch_body_tuning *tuning = &graph->body->tuning;
    const int ground = ground_under(graph, motion);
    if (ground == CH_NONE) {
        return recover(graph, motion);
    }
    x = ch_ground_clamp(&graph->grounds.items[ground], x);
    return (ch_controls){.run = stick_toward(motion, x, dash ? tuning->dash : tuning->run),
                         .dash = dash};
}

void ch_follower_hash(uint64_t *hash, const ch_follower *follower) {
    const ch_course *course = &follower->course;
    CH_HASH_INTS(hash, follower->progress, follower->has_course, follower->ground, follower->goal.x,
                 follower->goal.y, follower->goal_ground, follower->side, follower->link_tick,
                 follower->age, follower->landed, course->reaches, course->side, course->end.ground,
                 course->link);
    ch_hash_real(hash, course->end.x);
}
