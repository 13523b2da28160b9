/* Fits a proposal to a body that the sweep does not describe exactly. Most need only a run-up. The
   rest are kept as misses, and those that matter are then varied at random until they land. */
#include "platformer/sim/nav/builder.h"

#include "core/random.h"
#include "core/vector.h"

#include <stdlib.h>
#include <string.h>

#define TOLERANCE (1.0 / 16) /* tiles, for our own body */
#define FINEST_CHANGE (1.0 / 64)
#define SETBACK 0.02 /* tiles by which a variation may be worse, and still be taken up */

enum { SPARE_LEGS = 2, SIZES_OF_CHANGE = 8, SIZES_OF_DELAY = 5 };

/* Sets the run-up for a take-off at this speed, as far as the ground has room for one. */
static void back_up(const ch_graph *graph, ch_link *link, double speed) {
    const ch_body_tuning *tuning = &graph->body->tuning;
    ch_run_up *run = &link->run_up;
    const int way = ch_sign(speed);
    const double room =
        (run->end - ch_safe_x(graph, link->from, run->end - way * CH_MAX_MAP_SIDE)) * way;
    run->speed = ch_on_grain(ch_clamp_real(speed, -tuning->run, tuning->run));
    double length = 0;
    double pace = 0;
    while (pace < fabs(run->speed) && tuning->acceleration < CH_AT_ONCE) {
        pace = ch_min_real(pace + ch_max_real(tuning->acceleration, CH_GRAIN), fabs(run->speed));
        if (length + pace > room) {
            break;
        }
        length += pace;
    }
    run->start = ch_safe_x(graph, link->from, run->end - way * length);
}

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
    link.run_up.tolerance =
        graph->mover ? graph->precision : TOLERANCE * ch_body_has_momentum(graph->body);
    ch_trial middle = ch_builder_try(builder, &link, 0);
    *miss = middle.landed ? 0 : middle.miss;
    ch_trial all = middle;
    for (int side = -1; side <= 1 && all.landed && link.run_up.tolerance > 0; side += 2) {
        const ch_trial edge = ch_builder_try(builder, &link, side * link.run_up.tolerance);
        all.landed = edge.landed;
        all.doors |= edge.doors;
    }
    if (middle.landed && !all.landed && insists && !graph->mover) {
        link.run_up.tolerance = 0;
        all = ch_builder_try(builder, &link, 0);
    }
    return all.landed && ch_builder_keep(builder, link, &all);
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
        back_up(graph, &link, speeds[ch_max(guess, 0)]);
        link.run_up.start =
            guess == CH_NONE ? ch_safe_x(graph, link.from, link.run_up.end) : link.run_up.start;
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

/* ---- Variations ---- */

typedef struct variation {
    const ch_graph *graph;
    ch_random *dice;
    ch_link link;
    ch_leg legs[CH_MAX_LEGS];
    int leg_capacity;
} variation;

/* As likely to be small as to be large. */
static double some_length(ch_random *dice) {
    const double size = FINEST_CHANGE * (1 << ch_random_below(dice, SIZES_OF_CHANGE));
    return ch_on_grain(ch_random_between(dice, -2 * size, 2 * size));
}

static int some_ticks(ch_random *dice) {
    const int ticks = 1 + ch_random_below(dice, 1 << ch_random_below(dice, SIZES_OF_DELAY));
    return ch_random_chance(dice, 0.5) ? ticks : -ticks;
}

static ch_leg *some_leg(variation *varied) {
    return &varied->legs[ch_random_below(varied->dice, varied->link.leg_count)];
}

static void vary_take_off(variation *varied) {
    ch_run_up *run = &varied->link.run_up;
    const ch_ground *ground = &varied->graph->grounds.items[varied->link.from];
    run->end = ch_clamp_real(run->end + some_length(varied->dice), ground->min_x, ground->max_x);
    back_up(varied->graph, &varied->link, run->speed);
}

static void vary_speed(variation *varied) {
    const double top = varied->graph->body->tuning.run;
    const double speed = ch_random_chance(varied->dice, 0.5)
                             ? top * (ch_random_below(varied->dice, 3) - 1)
                             : varied->link.run_up.speed + top * some_length(varied->dice) / 2;
    back_up(varied->graph, &varied->link, speed);
}

static void vary_aim(variation *varied) {
    ch_leg *leg = some_leg(varied);
    leg->to.x += leg->keys < CH_KEYS_CLIMB ? some_length(varied->dice) : 0;
}

/* Makes one leg longer or shorter: at the cost of the next, or else moving all that follow. */
static void vary_time(variation *varied) {
    ch_leg *leg = some_leg(varied);
    const ch_leg *end = varied->legs + varied->link.leg_count;
    const int began = leg == varied->legs ? 0 : leg[-1].until;
    const int change = ch_max(some_ticks(varied->dice), began + 1 - leg->until);
    const bool borrows = leg + 1 < end && leg[1].until > leg->until + change &&
                         leg[1].keys == leg->keys && ch_random_chance(varied->dice, 0.5);
    bool is_same_flight = true;
    leg->until += change;
    for (ch_leg *later = leg + 1; later < end && !borrows; later++) {
        is_same_flight &= later->keys == leg->keys;
        later->until += change;
        later->release += is_same_flight ? 0 : change;
    }
}

static void vary_release(variation *varied) {
    const ch_leg chosen = *some_leg(varied);
    const int change = some_ticks(varied->dice);
    for (int index = 0; index < varied->link.leg_count; index++) {
        ch_leg *leg = &varied->legs[index];
        if (leg->keys == CH_KEYS_JUMP && leg->release == chosen.release) {
            leg->release = ch_max(leg->release + change, 1);
        }
    }
}

static void add_bend(variation *varied) {
    ch_leg *leg = some_leg(varied);
    const bool is_first = leg == varied->legs;
    const int began = is_first ? 0 : leg[-1].until;
    const int ticks = leg->until - began;
    if (varied->link.leg_count == varied->leg_capacity || leg->keys >= CH_KEYS_CLIMB || ticks < 2) {
        return;
    }
    memmove(leg + 1, leg, (size_t)(varied->legs + varied->link.leg_count++ - leg) * sizeof *leg);
    const int done = 1 + ch_random_below(varied->dice, ticks - 1);
    const double from = is_first ? varied->link.take_off.x : leg[-1].to.x;
    leg->to.x =
        ch_on_grain(ch_mix(from, leg->to.x, (double)done / ticks)) + some_length(varied->dice);
    leg->until = began + done;
}

static void vary_moment(variation *varied) {
    ch_run_up *run = &varied->link.run_up;
    run->tick += (int64_t)some_ticks(varied->dice) * abs(some_ticks(varied->dice));
}

bool ch_mend_miss(ch_builder *builder, ch_miss *miss, int tries) {
    static void (*const changes[])(variation *) = {vary_take_off, vary_speed, vary_aim,
                                                   vary_aim,      vary_time,  vary_release,
                                                   add_bend,      vary_moment};
    const int kinds =
        CH_COUNT(changes) - (builder->graph->grounds.first_lift == builder->graph->grounds.count);
    const size_t size = (size_t)miss->leg_capacity * sizeof(ch_leg);
    /* By where it is, so that a change to the map elsewhere leaves this link as it was. */
    const ch_vec2 seed =
        ch_vec_add(miss->link.take_off, ch_vec_scale(miss->link.landing, CH_MAX_MAP_SIDE));
    ch_random dice = ch_random_seeded(
        (uint64_t)(int64_t)(seed.x + seed.y * CH_MAX_MAP_SIDE + miss->distance / CH_GRAIN) +
        (uint64_t)tries);
    variation varied = {builder->graph, &dice, .leg_capacity = miss->leg_capacity};
    for (int attempt = 0; attempt < tries && ch_budget_holds(&builder->budget); attempt++) {
        varied.link = miss->link;
        varied.link.legs = memcpy(varied.legs, miss->legs, size);
        for (bool goes_on = attempt > 0 || miss->distance > 0; goes_on;
             goes_on = ch_random_chance(&dice, 0.5)) {
            changes[ch_random_below(&dice, kinds)](&varied);
        }
        double distance = 0;
        if (prove(builder, varied.link, true, &distance)) {
            return true;
        }
        if (distance <= miss->distance + SETBACK) {
            miss->link = varied.link;
            miss->link.legs = memcpy(miss->legs, varied.legs, size);
            miss->distance = ch_min_real(miss->distance + SETBACK / 4, distance);
        }
    }
    return false;
}
