/* The stick that gives a body a speed, or stops it on a spot. For our own body that is a sum, and
   exact. A caller's gets left, right or nothing, whichever does best when it is tried on a copy. */
#include "platformer/sim/nav/runner.h"

#include "core/vector.h"

#define FEATHER 1e-9     /* a stick that asks for no speed at all, but is not let go */
#define EDGE_MARGIN 0.25 /* a caller's body may overshoot, and may need its middle on the floor */
#define WELL_WITHIN 0.7  /* of its precision */

enum { SPARE_TICKS = 30, LONGEST_MOMENTUM = 100 * CH_TICKS_PER_SECOND };

static double speed_after(const ch_runner *runner, ch_controls controls) {
    ch_state_room room;
    ch_runner copy = ch_runner_copy(runner, &room);
    ch_runner_step(&copy, controls);
    return copy.motion.velocity.x;
}

static ch_controls try_sticks(const ch_runner *runner, ch_controls keys, double speed) {
    ch_controls pushed = keys;
    pushed.run = ch_sign(speed);
    if (fabs(speed) >= runner->graph->body->tuning.run && speed * runner->motion.velocity.x >= 0) {
        return pushed;
    }
    const double shortfall = speed - speed_after(runner, keys);
    pushed.run = ch_sign(shortfall);
    if (shortfall == 0) {
        return keys;
    }
    /* Against a wall both do alike, and it leans on the wall until that ends. */
    const double error = fabs(speed - speed_after(runner, pushed));
    return error < fabs(shortfall) || (error == fabs(shortfall) && speed != 0) ? pushed : keys;
}

ch_controls ch_drive_at(const ch_runner *runner, ch_controls keys, double speed) {
    const ch_body_tuning *tuning = &runner->graph->body->tuning;
    const double now = runner->motion.velocity.x;
    if (runner->graph->mover) {
        return try_sticks(runner, keys, speed);
    }
    keys.run = ch_clamp_real(speed / (keys.dash ? tuning->dash : tuning->run), -1, 1);
    if (speed == 0 && now != 0 && tuning->friction < tuning->braking) {
        keys.run = ch_sign(now) * FEATHER;
    }
    return keys;
}

static double braking_of(const ch_runner *runner) {
    const ch_body *body = runner->graph->body;
    if (runner->motion.footing == CH_ON_LADDER) {
        return CH_AT_ONCE;
    }
    const bool is_aloft = runner->motion.footing == CH_IN_AIR;
    return ch_max_real(is_aloft ? body->tuning.air_acceleration : body->tuning.braking, CH_GRAIN);
}

/* The greatest speed for this tick from which whole ticks of braking add up to `distance`. */
static double speed_to_stop_in(double distance, double braking) {
    if (distance <= braking) {
        return distance;
    }
    const double ticks = floor((sqrt(1 + 8 * distance / braking) - 1) / 2);
    const double speed = distance / (ticks + 1) + braking * ticks / 2;
    return floor(speed / CH_GRAIN) * CH_GRAIN;
}

ch_controls ch_drive_by(const ch_runner *runner, ch_controls keys, double distance) {
    const bool is_there = fabs(distance) <= runner->graph->precision * WELL_WITHIN;
    const double speed = is_there ? 0 : speed_to_stop_in(fabs(distance), braking_of(runner));
    return ch_drive_at(runner, keys, ch_sign(distance) * speed);
}

double ch_stopping_distance(const ch_runner *runner) {
    const double speed = fabs(runner->motion.velocity.x);
    const double braking = braking_of(runner);
    const double ticks = floor(speed / braking);
    return ticks * (speed - braking * (ticks + 1) / 2);
}

bool ch_is_at_rest(const ch_runner *runner) {
    const double speed = fabs(runner->motion.velocity.x);
    return runner->graph->mover ? speed <= CH_CRAWL && !runner->is_on_its_way
                                : speed == 0 || !ch_body_has_momentum(runner->graph->body);
}

void ch_keep_off_lifts(const ch_runner *runner, ch_controls *controls) {
    const ch_graph *graph = runner->graph;
    if (graph->grounds.tiles.device_count == 0 || controls->jump || controls->climb != 0) {
        return;
    }
    const ch_tiles tiles = ch_runner_tiles(runner);
    controls->climb = ch_lift_would_take(&tiles, graph->body, &runner->motion);
}

double ch_safe_x(const ch_graph *graph, int ground, double x) {
    const ch_ground *floor = &graph->grounds.items[ground];
    if (graph->mover) {
        x = ch_clamp_real(x, floor->left + EDGE_MARGIN, floor->right - EDGE_MARGIN);
    }
    return ch_clamp_real(ch_on_grain(x), floor->min_x, floor->max_x);
}

int ch_ticks_of_momentum(const ch_body *body) {
    const double ticks = 2 * body->tuning.run / ch_max_real(body->tuning.acceleration, CH_GRAIN);
    return SPARE_TICKS + (int)ch_min_real(ticks, LONGEST_MOMENTUM);
}
