#include "platformer/sim/nav/proof.h"

#include "core/random.h"
#include "core/vector.h"

#include <stdlib.h>

#define LATENESS 1.25 /* each link may cost a tick or two more than was planned */
/* The course ends in the middle of a tile, and the trip on the very spot. */
#define LAST_TILES 2.0

enum {
    SPARE_TICKS = 60,
    LONGEST_DROP = 60 * CH_TICKS_PER_SECOND,
    STOPS_FOR_A_LINK = 3,  /* a body with momentum stops to back up, to turn, and to land */
    STARTING_TICKS = 1000, /* trips begin at different times, for the sake of the lifts */
    PAIRS_FOR_A_TRIP = 50, /* how many a sample is drawn from, on a large level */
    GOAL_STRIDE = 100003,  /* a prime, to go through the grounds in a scattered order */
};

typedef struct pair {
    int from;
    int to;
} pair;

typedef struct sample {
    pair *pairs;
    int count;
    int max;
    ch_random dice;
} sample;

/* What the route's cost leaves out: gaining speed, backing up, and the longest wait for a lift. */
static double time_for_links(ch_nav *nav, ch_place from, ch_goal goal) {
    const ch_graph *graph = nav->graph;
    const int stop = ch_ticks_of_momentum(graph->body);
    double ticks = stop;
    int link = ch_navigate(nav, from, goal).link;
    for (int count = 0; link != CH_NONE && count < graph->link_count; count++) {
        const ch_link *taken = &graph->links[link];
        ticks += STOPS_FOR_A_LINK * stop + (double)taken->run_up.period;
        link = ch_navigate(nav, ch_link_end_place(graph, taken), goal).link;
    }
    return ticks;
}

bool ch_trip_begin(ch_trip *trip, ch_nav *nav, ch_runner runner, ch_place goal) {
    *trip = (ch_trip){.nav = nav, .goal = goal, .runner = runner};
    ch_state_room room;
    ch_runner faller = ch_runner_copy(&runner, &room);
    int falling = 0;
    ch_nav_set_moment(nav, runner.moment);
    for (; ch_runner_ground(&faller) == CH_NONE && falling < LONGEST_DROP; falling++) {
        ch_runner_step(&faller, ch_recover(nav, &faller));
    }
    ch_nav_set_moment(nav, faller.moment);
    const int ground = ch_runner_ground(&faller);
    trip->start = ground == CH_NONE ? ch_place_of(nav, faller.motion.feet)
                                    : (ch_place){ground, ch_runner_x(&faller, ground)};
    const ch_goal end = ch_goal_at(nav, goal);
    const ch_course course = ch_navigate(nav, trip->start, end);
    const double last_steps = LAST_TILES / nav->graph->body->tuning.run;
    const double extra = nav->graph->is_exact ? 0 : time_for_links(nav, trip->start, end);
    trip->deadline =
        falling + (int64_t)(course.ticks * LATENESS + last_steps + extra) + SPARE_TICKS;
    return course.reaches &&
           (!ch_body_is_rooted(nav->graph->body) || fabs(goal.x - trip->start.x) < 0.5);
}

bool ch_trip_step(ch_trip *trip) {
    ch_runner *runner = &trip->runner;
    ch_nav_set_moment(trip->nav, runner->moment);
    const void *state = runner->graph->mover ? runner->state : &runner->motion;
    const ch_goal goal = ch_goal_at(trip->nav, trip->goal);
    const ch_controls controls = ch_nav_steer(trip->nav, &trip->follower, state, goal);
    trip->arrived =
        trip->follower.progress == CH_ARRIVED && ch_runner_ground(runner) == trip->goal.ground;
    if (trip->arrived || trip->ticks >= trip->deadline || runner->motion.footing == CH_ON_SPIKES) {
        return false;
    }
    ch_runner_step(runner, controls);
    trip->ticks++;
    return true;
}

static bool link_lands(const ch_graph *graph, const ch_link *link, uint64_t open_doors) {
    const int last = link->run_up.tolerance > 0;
    for (int side = -last; side <= last; side++) {
        if (!ch_link_try(graph, link, open_doors, side * link->run_up.tolerance, NULL).landed) {
            return false;
        }
    }
    return true;
}

/* Keeps an even sample of all the pairs offered, of which this is number `seen`. */
static void offer(sample *chosen, pair offered, int seen) {
    const int slot =
        seen < chosen->max ? chosen->count++ : ch_random_below(&chosen->dice, seen + 1);
    if (slot < chosen->max) {
        chosen->pairs[slot] = offered;
    }
}

/* Each goal costs a search of the whole graph, so a large level has only some, all over the map. */
static bool choose_pairs(ch_nav *nav, sample *chosen) {
    const ch_graph *graph = nav->graph;
    const int grounds = graph->grounds.count;
    bool *reached = calloc((size_t)grounds + 1, sizeof(bool));
    int *order = calloc((size_t)grounds + 1, sizeof(int));
    const bool fine = reached && order;
    int seen = 0;
    for (int64_t turn = 0; fine && turn < grounds && seen < chosen->max * PAIRS_FOR_A_TRIP;
         turn++) {
        const int to = (int)(turn * GOAL_STRIDE % grounds);
        const int count =
            ch_graph_flood(graph, &graph->back, ch_nav_closed_links(nav), to, reached, order);
        for (int index = 0; index < count; index++) {
            reached[order[index]] = false;
            if (index > 0) {
                offer(chosen, (pair){order[index], to}, seen++);
            }
        }
    }
    free(reached);
    free(order);
    return fine;
}

/* By goal, so that trips share their searches. */
static int compare_pairs(const void *first_item, const void *second_item) {
    const pair *first = first_item;
    const pair *second = second_item;
    return first->to != second->to ? first->to - second->to : first->from - second->from;
}

static ch_place spot_on(const ch_graph *graph, int index, ch_random *dice) {
    const ch_ground *ground = &graph->grounds.items[index];
    const double x = ch_random_between(dice, ground->left, ground->right);
    return (ch_place){index, ch_on_grain(ch_ground_clamp(ground, x))};
}

static void make_trip(ch_nav *nav, ch_moment moment, ch_place start, ch_place goal,
                      ch_proof *proof) {
    ch_state_room room;
    ch_trip trip;
    bool going = ch_trip_begin(&trip, nav, ch_runner_on(nav->graph, moment, start, &room), goal);
    while (going) {
        going = ch_trip_step(&trip);
    }
    proof->trips++;
    proof->trips_failed += !trip.arrived || fabs(ch_runner_x(&trip.runner, goal.ground) - goal.x) >
                                                nav->graph->precision;
    proof->links_taken += trip.follower.links_landed + trip.follower.links_missed;
    proof->links_missed += trip.follower.links_missed;
}

static bool make_trips(ch_nav *nav, uint64_t open_doors, sample *chosen, ch_proof *proof) {
    const ch_graph *graph = nav->graph;
    const bool has_lifts = graph->grounds.first_lift < graph->grounds.count;
    ch_nav_set_moment(nav, (ch_moment){.open_doors = open_doors});
    chosen->count = 0;
    if (!choose_pairs(nav, chosen)) {
        return false;
    }
    qsort(chosen->pairs, (size_t)chosen->count, sizeof(pair), compare_pairs);
    ch_place goal = {0};
    for (int index = 0; index < chosen->count; index++) {
        const pair *ends = &chosen->pairs[index];
        if (index == 0 || ends->to != ends[-1].to) {
            goal = spot_on(graph, ends->to, &chosen->dice);
        }
        const ch_moment moment = {has_lifts ? ch_random_below(&chosen->dice, STARTING_TICKS) : 0,
                                  open_doors};
        make_trip(nav, moment, spot_on(graph, ends->from, &chosen->dice), goal, proof);
    }
    return true;
}

bool ch_nav_prove(const ch_nav *nav, uint64_t seed, int max_trips, ch_proof *proof) {
    const ch_graph *graph = nav->graph;
    *proof = (ch_proof){0};
    if (!graph) {
        return true;
    }
    max_trips = ch_clamp(max_trips, 0, INT32_MAX / 2 / PAIRS_FOR_A_TRIP);
    sample chosen = {calloc((size_t)max_trips + 1, sizeof(pair)), 0, max_trips,
                     ch_random_seeded(seed)};
    ch_nav *apart = ch_nav_over(graph);
    const bool has_doors = graph->grounds.tiles.doors != NULL;
    bool fine = chosen.pairs && apart;
    for (int index = 0; fine && index < graph->link_count; index++) {
        const ch_link *link = &graph->links[index];
        const bool counts = link->kind != CH_LINK_OWN && !nav->is_off[index];
        ch_nav_switch_link(apart, index, counts);
        /* With the doors that it does not mind all shut, and all open. */
        proof->links_failed +=
            counts && (!link_lands(graph, link, link->needs_open) ||
                       (has_doors && !link_lands(graph, link, ~link->needs_shut)));
    }
    fine = fine && make_trips(apart, 0, &chosen, proof) &&
           (!has_doors || make_trips(apart, CH_ALL_DOORS, &chosen, proof));
    free(chosen.pairs);
    ch_nav_free(apart);
    return fine;
}
