/* Plays a link through the body's own step, and says what came of it. */
#include "platformer/sim/nav/runner.h"

#include "core/vector.h"

#define GATE_MISS 4.0 /* tiles; what a gate that was not passed counts as */
#define LOW_MISS 2.0  /* to be below the mark is so much worse than to be beside it */
#define FAR_MISS 1000.0
#define LONGEST_STEP 4.0 /* tiles; a longer one is a teleport's */

enum { LONGEST_PERIOD = 60 * 60 * CH_TICKS_PER_SECOND };

static int64_t common_period(int64_t period, int64_t other) {
    int64_t divisor = period;
    for (int64_t rest = other; rest != 0;) {
        const int64_t next = divisor % rest;
        divisor = rest;
        rest = next;
    }
    return period == 0 ? other : period > LONGEST_PERIOD ? period : period / divisor * other;
}

/* Notes the doors and lifts that could have changed the last step. */
static void note_devices(ch_trial *trial, const ch_runner *runner, ch_vec2 before) {
    const ch_tiles *tiles = &runner->graph->grounds.tiles;
    const ch_body *body = runner->graph->body;
    const ch_vec2 feet = runner->motion.feet;
    before = ch_vec_distance(before, feet) > LONGEST_STEP ? feet : before;
    const ch_area low =
        ch_body_area(body, ch_vec(ch_max_real(before.x, feet.x), ch_max_real(before.y, feet.y)));
    const ch_area high =
        ch_body_area(body, ch_vec(ch_min_real(before.x, feet.x), ch_min_real(before.y, feet.y)));
    const double margin = CH_GRAIN + runner->graph->precision;
    const ch_area swept = {high.left, high.top, low.right, low.bottom + margin};
    /* On a slope, a shut door can stop a body a step short of it. */
    const double step = body->tuning.run;
    const double near = tiles->has_slopes ? margin + step : margin;
    const ch_area touched = {swept.left - near, swept.top - near, swept.right + near, swept.bottom};
    trial->doors |= (ch_doors_within(tiles, swept) & runner->moment.open_doors) |
                    (ch_doors_within(tiles, touched) & ~runner->moment.open_doors);
    trial->was_thrown |=
        runner->motion.velocity.y < 0 && ch_spring_under(tiles, feet, body->tuning.half_width);
    const ch_area feet_area = {touched.left - step, high.bottom - step, touched.right + step,
                               touched.bottom + step};
    for (int index = 0; index < tiles->device_count; index++) {
        const ch_device *lift = &tiles->devices[index];
        if (lift->kind == CH_LIFT && ch_lift_passes(lift, feet_area)) {
            trial->period = common_period(trial->period, ch_lift_timetable(lift).period);
        }
    }
}

/* How far the body is from where the link would have it next come down. */
static double distance_to_go(const ch_link *link, const ch_runner *runner, int clock) {
    const ch_leg *gate = ch_link_gate(link, clock);
    const ch_vec2 off = ch_vec_subtract(runner->motion.feet, gate ? gate->to : link->landing);
    const double gates = gate ? GATE_MISS * (double)(link->legs + link->leg_count - gate) : 0;
    return gates + fabs(off.x) + (off.y > 0 ? LOW_MISS * off.y : -off.y);
}

/* Brakes, and says whether it came to rest on the ground. */
static bool stops_on(ch_runner *runner, int ground, ch_trial *trial, bool notes_devices) {
    const ch_ground *floor = &runner->graph->grounds.items[ground];
    const double x = ch_runner_x(runner, ground);
    const double end = x + ch_sign(runner->motion.velocity.x) * ch_stopping_distance(runner);
    if (!runner->graph->mover && end >= floor->min_x && end <= floor->max_x) {
        return true;
    }
    const double aim = ch_ground_clamp(floor, x);
    for (int ticks = ch_ticks_of_momentum(runner->graph->body); ticks > 0; ticks--) {
        const ch_vec2 before = runner->motion.feet;
        const double speed = runner->motion.velocity.x;
        ch_controls controls =
            ch_drive_by(runner, (ch_controls){0}, aim - ch_runner_x(runner, ground));
        ch_runner_step(runner, controls);
        if (notes_devices) {
            note_devices(trial, runner, before);
        }
        if (!ch_runner_keeps_to(runner, ground)) {
            return false;
        }
        if (ch_is_at_rest(runner) || speed * runner->motion.velocity.x < 0) {
            return true;
        }
    }
    return false;
}

static void write_down(const ch_trace *trace, int tick, ch_controls controls, ch_vec2 feet) {
    if (trace->controls && tick < trace->max) {
        trace->controls[tick] = controls;
    }
    if (trace->feet && tick < trace->max) {
        trace->feet[tick] = feet;
    }
}

static ch_trial play(const ch_link *link, ch_runner *runner, const ch_trace *trace) {
    const ch_graph *graph = runner->graph;
    ch_trial trial = {.miss = FAR_MISS, .take_off = runner->motion.feet};
    const bool notes_devices = trace && trace->notes_devices;
    ch_playback playback = {0};
    ch_controls controls = {0};
    ch_link_state state = CH_LINK_GOING;
    while ((state = ch_link_play(link, runner, &playback, &controls)) == CH_LINK_GOING) {
        const ch_vec2 before = runner->motion.feet;
        ch_runner_step(runner, controls);
        if (!playback.launched) {
            trial.take_off = runner->motion.feet;
            trial.speed = runner->motion.velocity.x;
        } else if (!graph->is_exact && runner->motion.velocity.y >= 0) {
            trial.miss = ch_min_real(trial.miss, distance_to_go(link, runner, playback.clock));
        }
        if (notes_devices) {
            note_devices(&trial, runner, before);
        }
        if (trace) {
            write_down(trace, playback.ticks - 1, controls, runner->motion.feet);
        }
    }
    trial.ticks = playback.ticks;
    trial.landing = runner->motion.feet;
    if (state == CH_LINK_LANDED && trial.ticks > 0) {
        trial.miss = fabs(runner->motion.velocity.x);
        trial.landed = stops_on(runner, link->to, &trial, notes_devices);
    }
    trial.is_broken = runner->is_broken;
    return trial;
}

ch_trial ch_link_rehearse(const ch_link *link, const ch_runner *runner, const ch_trace *trace) {
    ch_state_room room;
    ch_runner copy = ch_runner_copy(runner, &room);
    return play(link, &copy, trace);
}

ch_trial ch_link_try(const ch_graph *graph, const ch_link *link, uint64_t open_doors, double aside,
                     const ch_trace *trace) {
    const ch_ground *ground = &graph->grounds.items[link->from];
    const double x = ch_clamp_real(link->run_up.start + aside, ground->min_x, ground->max_x);
    ch_state_room room;
    ch_runner runner = ch_runner_on(graph, (ch_moment){link->run_up.tick, open_doors},
                                    (ch_place){link->from, x}, &room);

    if (!ch_runner_keeps_to(&runner, link->from)) {
        return (ch_trial){.miss = FAR_MISS, .is_broken = runner.is_broken};
    }
    return play(link, &runner, trace);
}

void ch_link_replay(const ch_graph *graph, const ch_link *link, ch_vec2 *arc) {
    arc[0] = ch_ground_feet(&graph->grounds, link->from, link->run_up.start, link->run_up.tick);
    const ch_trace trace = {.feet = arc + 1, .max = link->ticks};
    for (int tick = ch_link_try(graph, link, link->needs_open, 0, &trace).ticks; tick < link->ticks;
         tick++) {
        arc[tick + 1] = link->landing;
    }
}
