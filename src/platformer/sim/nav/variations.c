/* A link with something changed at random: its take-off, its speed, its aim or its timing. */
#include "platformer/sim/nav/runner.h"

#include "core/vector.h"

#include <stdlib.h>
#include <string.h>

#define FINEST_CHANGE (1.0 / 64)

enum { SIZES_OF_CHANGE = 8, SIZES_OF_DELAY = 5 };

typedef struct variation {
    const ch_graph *graph;
    ch_random *dice;
    ch_link link;
    ch_leg *legs;
    int leg_capacity;
} variation;

void ch_back_up(const ch_graph *graph, ch_link *link, double speed) {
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
    ch_back_up(varied->graph, &varied->link, run->speed);
}

static void vary_speed(variation *varied) {
    const double top = varied->graph->body->tuning.run;
    const double speed = ch_random_chance(varied->dice, 0.5)
                             ? top * (ch_random_below(varied->dice, 3) - 1)
                             : varied->link.run_up.speed + top * some_length(varied->dice) / 2;
    ch_back_up(varied->graph, &varied->link, speed);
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
        later->press += is_same_flight ? 0 : change;
        later->release += is_same_flight ? 0 : change;
    }
}

static void vary_release(variation *varied) {
    const ch_leg chosen = *some_leg(varied);
    const int change = some_ticks(varied->dice);
    for (int index = 0; index < varied->link.leg_count; index++) {
        ch_leg *leg = &varied->legs[index];
        if (leg->keys == CH_KEYS_JUMP && leg->release == chosen.release) {
            leg->release = ch_max(leg->release + change, leg->press + 1);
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

ch_link ch_link_vary(const ch_graph *graph, const ch_link *link, ch_random *dice, ch_leg *legs,
                     int leg_capacity) {
    static void (*const changes[])(variation *) = {vary_take_off, vary_speed, vary_aim,
                                                   vary_aim,      vary_time,  vary_release,
                                                   add_bend,      vary_moment};
    const bool has_lifts = graph->grounds.first_lift < graph->grounds.count;
    variation varied = {graph, dice, *link, legs, leg_capacity};
    varied.link.legs = memcpy(legs, link->legs, (size_t)link->leg_count * sizeof *legs);
    do {
        changes[ch_random_below(dice, CH_COUNT(changes) - !has_lifts)](&varied);
    } while (ch_random_chance(dice, 0.5));
    return varied.link;
}
