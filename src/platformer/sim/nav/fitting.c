/* Fits a proposal to a body that the sweep does not describe exactly. Most need only a run-up. The
   rest are kept as misses, and those that matter are then varied at random until they land. */
#include "platformer/sim/nav/builder.h"

#include "core/hash.h"
#include "core/vector.h"

#include <string.h>

#define TOLERANCE (1.0 / 16) /* tiles, for our own body */

#define SETBACK 0.02 /* tiles by which a variation may be worse, and still be taken up */

enum { SPARE_LEGS = 2 };

/* The speed at which the sweep sets out. A spring keeps the speed with which it is stepped on. */
static double first_speed(const ch_link *link) {
    const ch_leg *leg = link->legs;
    if (link->leg_count > 2 && leg->until == 1 && leg[1].keys == CH_KEYS_SPRING) {
        return (leg[2].to.x - leg[1].to.x) / (leg[2].until - leg[1].until);
    }
    return leg->keys >= CH_KEYS_CLIMB ? 0 : (leg->to.x - link->take_off.x) / leg->until;
}

/* Tries a link from the start of its run-up and from both edges of its tolerance, and keeps it if
   all land. Our own body can stop on the very spot, so if it `insists` it does without tolerance.
 */
static bool prove(ch_builder *builder, ch_link link, bool insists, double *miss) {
    const ch_graph *graph = builder->graph;
    const bool has_devices = builder->tiles.device_count > 0;
    link.run_up.tolerance =
        graph->mover ? graph->precision : TOLERANCE * ch_body_has_momentum(graph->body);
    ch_trial middle = ch_builder_try(builder, &link, 0, false);
    *miss = middle.landed ? 0 : middle.miss;
    bool edges_land = middle.landed;
    uint64_t doors = 0;
    /* A caller's body may start anywhere between the edges, so it is tried there too. */
    static const double asides[] = {-1, 1, -0.5, 0.5};
    const int count = graph->mover ? CH_COUNT(asides) : 2;
    for (int index = 0; index < count && edges_land && link.run_up.tolerance > 0; index++) {
        const ch_trial edge =
            ch_builder_try(builder, &link, asides[index] * link.run_up.tolerance, has_devices);
        edges_land = edge.landed;
        doors |= edge.doors;
    }
    if (!edges_land && !(middle.landed && insists && !graph->mover)) {
        return false;
    }
    if (!edges_land) {
        link.run_up.tolerance = 0;
        doors = 0;
    }
    middle = has_devices ? ch_builder_try(builder, &link, 0, true) : middle;
    middle.doors |= doors;
    /* A leap that comes down on a spring by chance is kept only for want of any other way. */
    if (middle.was_thrown && link.kind <= CH_LINK_LADDER) {
        const ch_ground *grounds = graph->grounds.items;
        link.kind = CH_LINK_SPRING;
        middle.landed &= insists && !link.record &&
                         !ch_forbidding_rule(graph->nav_map, link.kind, grounds[link.from].whole,
                                             grounds[link.to].whole);
    }
    /* A step that is not quite the same each time may not land it twice. */
    return middle.landed && ch_builder_keep(builder, link, &middle);
}

static ch_miss *add_miss(ch_builder *builder, const ch_link *link, double distance) {
    const int capacity = ch_min(link->leg_count + SPARE_LEGS, CH_MAX_LEGS);
    ch_leg *legs = ch_builder_allocate(builder, capacity, sizeof *legs);
    ch_miss *misses = ch_array_grow(builder->misses, builder->miss_count, &builder->miss_capacity,
                                    sizeof *misses);
    builder->misses = misses ? misses : builder->misses;
    if (!ch_budget_got(&builder->budget, misses) || !legs) {
        return NULL;
    }
    ch_miss *miss = &misses[builder->miss_count];
    *miss = (ch_miss){*link, legs, capacity, distance, builder->miss_count++};
    miss->link.legs = memcpy(legs, link->legs, (size_t)link->leg_count * sizeof *legs);
    return miss;
}

/* Nobody should wait for a lift with only a toe on the ledge. */
static double standing_start(const ch_graph *graph, const ch_link *link) {
    const double end = link->run_up.end;
    const double back = ch_ground_clamp(&graph->grounds.items[link->from], end);
    const bool steps_back = link->kind == CH_LINK_LIFT && (end - back) * link->run_up.speed > 0;
    return ch_safe_x(graph, link->from, steps_back ? back : end);
}

bool ch_fit_link(ch_builder *builder, ch_link link) {
    enum { TRIES_FOR_A_WRITTEN_LINK = 300 };
    const ch_graph *graph = builder->graph;
    const double speed = first_speed(&link);
    const double speeds[] = {speed, ch_sign(speed) * graph->body->tuning.run};
    ch_link best = link;
    double least = INFINITY;
    /* From a standing start; with the run-up for the sweep's speed; and with the longest. */
    for (int guess = CH_NONE; guess < CH_COUNT(speeds); guess++) {
        const ch_run_up before = link.run_up;
        ch_back_up(graph, &link, speeds[ch_max(guess, 0)]);
        link.run_up.start = guess == CH_NONE ? standing_start(graph, &link) : link.run_up.start;
        double miss = 0;
        if (guess != CH_NONE && before.start == link.run_up.start) {
            continue;
        }
        if (prove(builder, link, false, &miss)) {
            return true;
        }
        best = miss < least ? link : best;
        least = ch_min_real(least, miss);
    }
    ch_miss *miss = add_miss(builder, &best, least);
    return miss && link.record && ch_mend_miss(builder, miss, TRIES_FOR_A_WRITTEN_LINK);
}

bool ch_mend_miss(ch_builder *builder, ch_miss *miss, int tries) {
    /* Seeded by the miss itself, so that a change to the map elsewhere leaves this link as it was.
     */
    uint64_t seed = (uint64_t)tries;
    ch_hash_vec(&seed, miss->link.take_off);
    ch_hash_vec(&seed, miss->link.landing);
    ch_hash_real(&seed, miss->distance);
    ch_random dice = ch_random_seeded(seed);
    for (int attempt = 0; attempt < tries && ch_budget_holds(&builder->budget); attempt++) {
        ch_leg legs[CH_MAX_LEGS];
        /* One that lands from its very spot needs only to do without tolerance. */
        const bool is_as_it_is = attempt == 0 && miss->distance == 0;
        const ch_link varied = is_as_it_is ? miss->link
                                           : ch_link_vary(builder->graph, &miss->link, &dice, legs,
                                                          miss->leg_capacity);
        double distance = 0;
        if (prove(builder, varied, true, &distance)) {
            return true;
        }
        if (distance <= miss->distance + SETBACK) {
            miss->link = varied;
            miss->link.legs =
                memmove(miss->legs, varied.legs, (size_t)varied.leg_count * sizeof(ch_leg));
            miss->distance = ch_min_real(miss->distance + SETBACK / 4, distance);
        }
    }
    return false;
}
