/* Turns "go there" into one tick's controls: walk to the next link, play it, and ask again on
   landing. A follower only ever presses keys, so a knock costs it nothing but a new course.

   Before a link it looks before it leaps. As it comes near, it rehearses the link on a copy of the
   body, and if that lands it goes on without stopping. If not, it backs up to where the link was
   proved from, stops, and takes the run from there. */
#include "platformer/sim/nav/follower.h"

#include "core/hash.h"
#include "core/vector.h"

#define NEAR_THE_RUN_UP 0.05 /* tiles */

enum {
    TICKS_OF_WARNING = 2,
    TICKS_BETWEEN_LOOKS = 4, /* while it waits for a lift */
    MAX_DOUBTS = 200,        /* failed rehearsals, after which a link is switched off */
};

typedef struct ch_follower_memory memory;

/* ---- On a link ---- */

static void leave_link(ch_follower *follower, ch_link_state state) {
    follower->links_landed += state == CH_LINK_LANDED;
    follower->links_missed += state == CH_LINK_MISSED;
    follower->own.ticks = 0;
    follower->own.is_ending = false;
    follower->own.has_course = false;
}

/* The link as it was proved or, after so many doubts, a variation of it. */
static ch_link link_to_play(const ch_graph *graph, const ch_follower *follower,
                            ch_leg legs[CH_MAX_LEGS]) {
    const ch_link *link = &graph->links[follower->link];
    ch_random dice = ch_random_seeded((uint64_t)follower->own.doubts);
    return follower->own.doubts == 0 ? *link : ch_link_vary(graph, link, &dice, legs, CH_MAX_LEGS);
}

/* False, with no controls, when the link is over. */
static bool play_link(ch_follower *follower, const ch_runner *runner, ch_controls *controls) {
    memory *own = &follower->own;
    ch_leg legs[CH_MAX_LEGS];
    const ch_link link = link_to_play(runner->graph, follower, legs);
    ch_playback playback = {0};
    if (own->ticks > 0) {
        playback = (ch_playback){own->launched, own->clock, own->ticks};
    }
    const ch_link_state state = ch_link_play(&link, runner, &playback, controls);
    own->launched = playback.launched;
    own->clock = playback.clock;
    own->ticks = playback.ticks;
    own->is_ending = runner->graph->is_exact && own->ticks == link.ticks;
    if (state != CH_LINK_GOING) {
        leave_link(follower, state);
    }
    return state == CH_LINK_GOING;
}

/* Goes on with a link that is under way, unless something has spoilt it. */
static bool goes_on(const ch_nav *nav, ch_follower *follower, const ch_runner *runner,
                    ch_controls *controls) {
    const memory *own = &follower->own;
    ch_runner on_its_graph = *runner;
    on_its_graph.graph = own->edition == nav->edition ? nav->graph : nav->previous;
    const ch_graph *graph = nav->edition - own->edition <= 1 ? on_its_graph.graph : NULL;
    const bool is_spoilt =
        !graph || !ch_is_index(follower->link, graph->link_count) || runner->motion.stunned > 0 ||
        !ch_link_is_open(&graph->links[follower->link], nav->moment.open_doors) ||
        (graph != nav->graph && !own->launched);
    if (is_spoilt) {
        leave_link(follower, CH_LINK_GOING);
    }
    return !is_spoilt && play_link(follower, &on_its_graph, controls);
}

/* The ground on which the body is free to choose its way. Otherwise CH_NONE, and the `controls`. */
static int free_ground(const ch_nav *nav, ch_follower *follower, const ch_runner *runner,
                       ch_controls *controls) {
    memory *own = &follower->own;
    /* Our own body counts its ticks, so it shows when somebody else has steered it meanwhile. */
    if (!nav->graph->mover && own->age != runner->motion.age) {
        leave_link(follower, CH_LINK_GOING);
    }
    own->age = runner->motion.age + 1;
    follower->progress = CH_UNDER_WAY;
    if (own->ticks > 0 && goes_on(nav, follower, runner, controls)) {
        return CH_NONE;
    }
    own->has_course = own->has_course && own->edition == nav->edition;
    int ground = runner->motion.stunned > 0 ? CH_NONE : ch_runner_ground(runner);
    if (ground == CH_NONE && own->has_course && nav->graph->mover &&
        ch_runner_keeps_to(runner, own->ground)) {
        ground = own->ground;
    }
    if (ground == CH_NONE) {
        own->has_course = false;
        follower->link = CH_NONE;
        *controls = ch_recover(nav, runner);
    }
    return ground;
}

/* ---- On a ground ---- */

static ch_controls walk_by(const ch_runner *runner, double distance, bool dash) {
    ch_controls controls = ch_drive_by(runner, (ch_controls){.dash = dash}, distance);
    if (runner->motion.lift == 0) {
        ch_keep_off_lifts(runner, &controls);
    }
    return controls;
}

/* The last stretch, along the goal's own ground. */
static ch_controls arrive(ch_follower *follower, const ch_runner *runner, ch_place here,
                          ch_goal goal) {
    const memory *own = &follower->own;
    const ch_graph *graph = runner->graph;
    const ch_ground *ground = &graph->grounds.items[here.ground];
    const double aim = own->reaches ? goal.feet.x - runner->motion.feet.x + here.x : own->end_x;
    double x = ch_on_grain(ch_ground_clamp(ground, aim));
    double within = own->reaches ? goal.within : 0;
    if (goal.is_prey && own->reaches) {
        x = fabs(x - aim) > within ? ch_safe_x(graph, here.ground, aim) : x;
        within = ch_max_real(within - fabs(x - aim), 0);
    }
    const double overhang =
        fabs(here.x - ch_ground_clamp(ground, here.x)) - fabs(x - ch_ground_clamp(ground, x));
    const bool is_there =
        fabs(x - here.x) <= ch_max_real(within, graph->precision) && overhang <= graph->precision;
    if (!is_there && !ch_body_is_rooted(graph->body)) {
        return walk_by(runner, x - here.x, false);
    }
    if (ch_is_at_rest(runner)) {
        follower->progress = own->reaches && is_there ? CH_ARRIVED : CH_STRANDED;
    }
    return walk_by(runner, 0, false);
}

/* Whether it is between the two ends of the run-up, or must brake now if it is to stop at the
 * first. */
static bool is_at_run_up(const ch_link *link, const ch_runner *runner, double x) {
    const ch_run_up *run = &link->run_up;
    const double speed = runner->motion.velocity.x;
    const double warning =
        ch_stopping_distance(runner) + TICKS_OF_WARNING * fabs(speed) + NEAR_THE_RUN_UP;
    return fabs(x - run->start) <= warning || (x - run->start) * (x - run->end) <= 0;
}

/* For a body at rest at the start of the run-up. Ours is then just as it was in the proof. A
   caller's may differ in ways that cannot be seen, and if the link then fails it tries a variation
   a tick. */
static bool is_safe_from_rest(ch_nav *nav, ch_follower *follower, const ch_runner *runner) {
    ch_leg legs[CH_MAX_LEGS];
    const ch_link link = link_to_play(nav->graph, follower, legs);
    const int64_t period = link.run_up.period;
    if (period != 0) {
        const int64_t phase = ((nav->moment.tick - link.run_up.tick) % period + period) % period;
        return phase % TICKS_BETWEEN_LOOKS == 0 && ch_link_rehearse(&link, runner, NULL).landed;
    }
    if (!nav->graph->mover || ch_link_rehearse(&link, runner, NULL).landed) {
        return true;
    }
    if (++follower->own.doubts > MAX_DOUBTS) {
        ch_nav_switch_link(nav, follower->link, false);
    }
    return false;
}

static ch_controls approach(ch_nav *nav, ch_follower *follower, const ch_runner *runner,
                            ch_place here) {
    const ch_graph *graph = nav->graph;
    const ch_link *link = &graph->links[follower->link];
    memory *own = &follower->own;
    const double start = link->run_up.start;
    /* A link was proved with the keys up. */
    const bool has_keys_up =
        !runner->motion.jump_held && !runner->motion.up_held && runner->motion.buffer == 0;
    const bool is_in_place =
        fabs(start - here.x) <= graph->precision && ch_is_at_rest(runner) && has_keys_up;
    bool sets_out = false;
    if (link->kind == CH_LINK_OWN) {
        follower->progress = is_in_place ? CH_AT_OWN_LINK : CH_UNDER_WAY;
        own->has_course = !is_in_place;
    } else if (is_in_place) {
        sets_out = is_safe_from_rest(nav, follower, runner);
    } else if (!graph->is_exact && !own->rehearsed && own->doubts == 0 &&
               is_at_run_up(link, runner, here.x)) {
        own->rehearsed = true;
        sets_out = ch_link_rehearse(link, runner, NULL).landed;
    }
    ch_controls controls = {0};
    return sets_out && play_link(follower, runner, &controls)
               ? controls
               : walk_by(runner, start - here.x, false);
}

static void plan(ch_nav *nav, ch_follower *follower, ch_place here, ch_goal goal) {
    memory *own = &follower->own;
    const bool has_lifts = nav->graph->grounds.first_lift < nav->graph->grounds.count;
    const bool is_same_way = own->has_course && own->ground == here.ground &&
                             own->revision == nav->revision &&
                             own->open_doors == nav->moment.open_doors;
    const bool is_same_tile = is_same_way && own->side == goal.side &&
                              ch_cell_equal(ch_position_of(own->goal), ch_position_of(goal.feet));
    if (is_same_tile && !has_lifts && own->goal.x == goal.feet.x && own->goal.y == goal.feet.y) {
        return;
    }
    const int goal_ground = has_lifts || nav->graph->mover
                                ? ch_goal_ground(nav, goal)
                                : ch_ground_at(&nav->graph->grounds, goal.feet);
    own->goal = goal.feet;
    if (is_same_tile && own->goal_ground == goal_ground) {
        return;
    }
    const ch_course course = ch_navigate(nav, here, goal);
    const bool is_same_link = is_same_way && course.link == follower->link;
    follower->link = course.link;
    *own = (memory){
        .has_course = true,
        .reaches = course.reaches,
        .rehearsed = is_same_link && own->rehearsed,
        .ground = here.ground,
        .goal = goal.feet,
        .goal_ground = goal_ground,
        .side = goal.side,
        .end_side = course.side,
        .end_ground = course.end.ground,
        .end_x = course.end.x,
        .doubts = is_same_link ? own->doubts : 0,
        .age = own->age,
        .edition = nav->edition,
        .revision = nav->revision,
        .open_doors = nav->moment.open_doors,
    };
}

ch_controls ch_nav_steer(ch_nav *nav, ch_follower *follower, const void *state, ch_goal goal) {
    ch_controls controls = {0};
    if (!nav->graph || !ch_is_near_the_map(goal.feet)) {
        controls = ch_nav_halt(nav, follower, state);
        follower->progress = follower->progress == CH_ARRIVED ? CH_STRANDED : follower->progress;
        return controls;
    }
    const ch_runner runner = ch_runner_of(nav->graph, nav->moment, state);
    const int ground = free_ground(nav, follower, &runner, &controls);
    if (ground == CH_NONE) {
        return controls;
    }
    const ch_place here = {ground, ch_runner_x(&runner, ground)};
    plan(nav, follower, here, goal);
    return follower->link == CH_NONE ? arrive(follower, &runner, here, goal)
                                     : approach(nav, follower, &runner, here);
}

ch_controls ch_nav_halt(ch_nav *nav, ch_follower *follower, const void *state) {
    ch_controls controls = {0};
    if (!nav->graph) {
        *follower = (ch_follower){.progress = CH_ARRIVED, .link = CH_NONE};
        return controls;
    }
    const ch_runner runner = ch_runner_of(nav->graph, nav->moment, state);
    if (free_ground(nav, follower, &runner, &controls) == CH_NONE) {
        return controls;
    }
    follower->own.has_course = false;
    follower->link = CH_NONE;
    follower->progress = ch_is_at_rest(&runner) ? CH_ARRIVED : CH_UNDER_WAY;
    return walk_by(&runner, 0, false);
}

ch_controls ch_run_on_ground(const ch_nav *nav, const ch_motion *motion, double x, bool dash) {
    const ch_runner runner = ch_runner_of(nav->graph, nav->moment, motion);
    const int ground = ch_runner_ground(&runner);
    if (ground == CH_NONE) {
        return ch_recover(nav, &runner);
    }
    const double here = ch_runner_x(&runner, ground);
    x = ch_ground_clamp(&nav->graph->grounds.items[ground], x - motion->feet.x + here);
    return walk_by(&runner, ch_on_grain(x) - here, dash);
}

/* ---- For drawing, and for the hash ---- */

ch_place ch_follower_end(const ch_follower *follower) {
    return (ch_place){follower->own.has_course ? follower->own.end_ground : CH_NONE,
                      follower->own.end_x};
}

int ch_follower_route(const ch_follower *follower, ch_nav *nav, int *links, int max) {
    if (!follower->own.has_course) {
        return 0;
    }
    ch_goal end = ch_goal_at(nav, ch_follower_end(follower));
    end.side = follower->own.end_side;
    int count = 0;
    for (int link = follower->link; link != CH_NONE && count < max;) {
        links[count] = link;
        count += !follower->own.is_ending || link != follower->link;
        link = ch_navigate(nav, ch_link_end_place(nav->graph, &nav->graph->links[link]), end).link;
    }
    return count;
}

void ch_follower_hash(uint64_t *hash, const ch_follower *follower) {
    const memory *own = &follower->own;
    CH_HASH_INTS(hash, follower->progress, follower->link, own->has_course, own->reaches,
                 own->rehearsed, own->launched, own->is_ending, own->ground, own->goal_ground,
                 own->side, own->end_side, own->end_ground, own->ticks, own->clock, own->age,
                 (int64_t)own->open_doors);
    ch_hash_vec(hash, own->goal);
    ch_hash_real(hash, own->end_x);
}
