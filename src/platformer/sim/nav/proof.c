#include "platformer/sim/nav/proof.h"

#include "core/random.h"
#include "core/vector.h"

#include <stdlib.h>

#define LATENESS 1.25 /* each link may cost a tick or two more than was planned */
#define LAST_TILES                                                                                 \
    2.0 /* the course ends in the middle of a tile, and the trip on the very spot                  \
         */

enum {
    SPARE_TICKS = 60,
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

bool ch_trip_begin(ch_trip *trip, ch_navigator *navigator, ch_motion motion, ch_vec2 goal) {
    const ch_graph *graph = ch_navigator_graph(navigator);
    *trip = (ch_trip){.navigator = navigator, .goal = {.feet = goal}, .motion = motion};
    int falling = 0;
    while (motion.footing == CH_IN_AIR) {
        ch_move(&graph->nav_map->tiles, graph->body, (ch_controls){0}, &motion);
        falling++;
    }
    trip->start = ch_place_of(graph, motion.feet);
    const ch_course course = ch_navigate(navigator, trip->start, trip->goal);
    const double last_steps = LAST_TILES / graph->body->tuning.run;
    trip->deadline = falling + (int64_t)(course.ticks * LATENESS + last_steps) + SPARE_TICKS;
    return course.reaches;
}

bool ch_trip_step(ch_trip *trip) {
    const ch_graph *graph = ch_navigator_graph(trip->navigator);
    const ch_controls controls =
        ch_follow(&trip->follower, trip->navigator, &trip->motion, trip->goal);
    trip->arrived = trip->follower.progress == CH_ARRIVED;
    if (trip->arrived || trip->ticks >= trip->deadline || trip->motion.footing == CH_ON_SPIKES) {
        return false;
    }
    ch_move(&graph->nav_map->tiles, graph->body, controls, &trip->motion);
    trip->ticks++;
    return true;
}

static bool link_lands(const ch_graph *graph, const ch_link *link) {
    const ch_tiles *tiles = &graph->nav_map->tiles;
    const ch_motion start = ch_motion_at(tiles, graph->body, link->take_off);
    const ch_motion end = ch_link_replay(tiles, graph->body, link, NULL);
    return start.footing == CH_ON_GROUND && ch_body_fits(tiles, graph->body, start.feet) &&
           end.footing == CH_ON_GROUND && ch_ground_at(&graph->grounds, end.feet) == link->to;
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
static bool choose_pairs(const ch_graph *graph, sample *chosen) {
    const int grounds = graph->grounds.count;
    bool *reached = calloc((size_t)grounds + 1, sizeof(bool));
    int *order = calloc((size_t)grounds + 1, sizeof(int));
    const bool fine = reached && order;
    int seen = 0;
    for (int64_t turn = 0; fine && turn < grounds && seen < chosen->max * PAIRS_FOR_A_TRIP;
         turn++) {
        const int to = (int)(turn * GOAL_STRIDE % grounds);
        const int count = ch_graph_flood_back(graph, to, reached, order);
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

static ch_vec2 spot_on(const ch_ground *ground, ch_random *dice) {
    const double x = ch_random_between(dice, ground->left, ground->right);
    return ch_vec(ch_on_grain(ch_ground_clamp(ground, x)), ground->y);
}

static bool trip_arrives(ch_navigator *navigator, ch_vec2 start, ch_vec2 goal) {
    const ch_graph *graph = ch_navigator_graph(navigator);
    ch_trip trip;
    bool going = ch_trip_begin(&trip, navigator,
                               ch_motion_at(&graph->nav_map->tiles, graph->body, start), goal);
    while (going) {
        going = ch_trip_step(&trip);
    }
    return trip.arrived && trip.motion.feet.x == goal.x && trip.motion.feet.y == goal.y;
}

static void make_trips(ch_navigator *navigator, sample *chosen, ch_proof *proof) {
    const ch_ground *grounds = ch_navigator_graph(navigator)->grounds.items;
    qsort(chosen->pairs, (size_t)chosen->count, sizeof(pair), compare_pairs);
    ch_vec2 goal = {0};
    for (int index = 0; index < chosen->count; index++) {
        const pair *ends = &chosen->pairs[index];
        if (index == 0 || ends->to != ends[-1].to) {
            goal = spot_on(&grounds[ends->to], &chosen->dice);
        }
        proof->trips++;
        proof->trips_failed +=
            !trip_arrives(navigator, spot_on(&grounds[ends->from], &chosen->dice), goal);
    }
}

bool ch_prove(const ch_graph *graph, uint64_t seed, int max_trips, ch_proof *proof) {
    *proof = (ch_proof){0};
    for (int index = 0; index < graph->link_count; index++) {
        proof->links_failed += !link_lands(graph, &graph->links[index]);
    }
    sample chosen = {calloc((size_t)max_trips + 1, sizeof(pair)), 0, max_trips,
                     ch_random_seeded(seed)};
    void *memory = calloc(1, ch_navigator_size(graph));
    const bool fine = chosen.pairs && memory && choose_pairs(graph, &chosen);
    if (fine) {
        make_trips(ch_navigator_in(memory, graph), &chosen, proof);
    }
    free(chosen.pairs);
    free(memory);
    return fine;
}
