/* A link as key presses: the run-up, and then leg after leg. Each tick's controls go by where the
   body now is, so one that is a little off its line steers back to it. */
#include "platformer/sim/nav/runner.h"

#include "core/vector.h"

#define PAST_THE_TAKE_OFF 0.5 /* tiles, beyond which it is too late to leap */
#define SHORT_CLIMB 0.1       /* tiles; a climb of less only takes hold, or moves along a rung */
#define RUNG_SLACK 0.02       /* how near a caller's body must climb to where it should */
#define AT_THE_FAR_END 0.55   /* tiles to the side of where a teleport leads */

enum {
    PATIENCE = 5,       /* a link may take so many times as long as it was drawn */
    TAKE_OFF_TICKS = 2, /* a caller's body may still stand for so long after the press */
};

static const ch_leg *last_leg(const ch_link *link) {
    return &link->legs[link->leg_count - 1];
}

/* The leg of this tick, or NULL when they are over. */
static const ch_leg *leg_at(const ch_link *link, int clock) {
    for (const ch_leg *leg = link->legs; leg <= last_leg(link); leg++) {
        if (leg->until > clock) {
            return leg;
        }
    }
    return NULL;
}

const ch_leg *ch_link_gate(const ch_link *link, int clock) {
    for (const ch_leg *leg = link->legs; leg <= last_leg(link); leg++) {
        if (leg->until > clock && leg->keys >= CH_KEYS_CLIMB) {
            return leg;
        }
    }
    return NULL;
}

static ch_controls keys_of(const ch_leg *leg, int clock) {
    const bool presses = (leg->keys == CH_KEYS_JUMP || leg->keys == CH_KEYS_DROP) &&
                         clock >= leg->press && clock < leg->release;
    return (ch_controls){.jump = presses, .climb = presses && leg->keys == CH_KEYS_DROP};
}

/* ---- On an exact graph, the body is on its line at every tick ---- */

/* The point `done` ticks of `ticks` along, on the grain. */
static double along(double from, double to, int done, int ticks) {
    return from + ch_on_grain((to - from) * done / ticks);
}

static ch_controls trace_line(const ch_link *link, const ch_runner *runner, int clock) {
    const ch_body_tuning *tuning = &runner->graph->body->tuning;
    const ch_vec2 feet = runner->motion.feet;
    const ch_leg *leg = leg_at(link, clock);
    const ch_vec2 from = leg == link->legs ? link->take_off : leg[-1].to;
    const int began = leg == link->legs ? 0 : leg[-1].until;
    const int done = clock + 1 - began;
    const int ticks = leg->until - began;
    ch_controls controls = keys_of(leg, clock);
    controls.run =
        ch_clamp_real((along(from.x, leg->to.x, done, ticks) - feet.x) / tuning->run, -1, 1);
    if (leg->keys == CH_KEYS_CLIMB) {
        const double climb = (along(from.y, leg->to.y, done, ticks) - feet.y) / tuning->climb;
        controls.climb = ch_clamp_real(climb, -1, 1);
    }
    return controls;
}

static ch_link_state play_exactly(const ch_link *link, const ch_runner *runner,
                                  ch_playback *playback, ch_controls *controls) {
    if (playback->ticks == last_leg(link)->until) {
        return ch_runner_ground(runner) == link->to ? CH_LINK_LANDED : CH_LINK_MISSED;
    }
    playback->launched = true;
    *controls = trace_line(link, runner, playback->ticks++);
    return CH_LINK_GOING;
}

/* ---- The run-up ---- */

/* Sets `launched` when the next step, or the wind-up of a jump, would take it past the take-off. */
static ch_link_state run_up(const ch_link *link, const ch_runner *runner, ch_playback *playback,
                            ch_controls *controls) {
    const ch_run_up *run = &link->run_up;
    const ch_body_tuning *tuning = &runner->graph->body->tuning;
    const double x = ch_runner_x(runner, link->from);
    const int way = ch_sign(run->speed);
    const double speed =
        way == 0 ? fabs(runner->motion.velocity.x) : runner->motion.velocity.x * way;
    const double ahead = way == 0 ? fabs(run->end - x) : (run->end - x) * way;
    const double next_step =
        ch_max_real(speed, ch_min_real(speed + tuning->acceleration, fabs(run->speed)));
    if (ahead < -PAST_THE_TAKE_OFF) {
        return CH_LINK_MISSED;
    }
    const int wind_up = link->legs->keys == CH_KEYS_JUMP ? runner->graph->wind_up : 0;
    playback->launched = ahead < next_step * (1 + wind_up) ||
                         ahead <= (run->start == run->end ? run->tolerance : 0) ||
                         !ch_runner_keeps_to(runner, link->from);
    if (playback->launched) {
        playback->clock = -wind_up;
        return CH_LINK_GOING;
    }
    /* One who comes from further back than the start keeps his speed for as long as he can. */
    const double early = ch_max_real((run->start - x) * way - run->tolerance, 0);
    *controls = way == 0
                    ? ch_drive_by(runner, (ch_controls){0}, run->end - x)
                    : ch_drive_at(runner, (ch_controls){0},
                                  way * sqrt(run->speed * run->speed + tuning->braking * early));
    return CH_LINK_GOING;
}

/* ---- Gates ---- */

/* How far down a climb goes. */
static double descent_of(const ch_link *link, const ch_leg *leg) {
    return leg->to.y - (leg == link->legs ? link->take_off.y : leg[-1].to.y);
}

static bool has_climbed(const ch_link *link, const ch_leg *leg, const ch_runner *runner) {
    const ch_motion *motion = &runner->motion;
    const double descent = descent_of(link, leg);
    const ch_vec2 rest = ch_vec_subtract(leg->to, motion->feet);
    const bool holds_on = fabs(descent) < SHORT_CLIMB && motion->footing == CH_ON_LADDER;
    if (motion->footing == CH_IN_AIR) {
        return false;
    }
    if (!runner->graph->mover) {
        return rest.x == 0 && (rest.y == 0 || holds_on);
    }
    const bool is_far_enough =
        fabs(descent) >= SHORT_CLIMB && rest.y * ch_sign(descent) <= RUNG_SLACK;
    return leg != last_leg(link) && (holds_on || is_far_enough);
}

static ch_controls climb(const ch_link *link, const ch_leg *leg, const ch_runner *runner) {
    const ch_vec2 rest = ch_vec_subtract(leg->to, runner->motion.feet);
    const double descent = descent_of(link, leg);
    ch_controls keys = {.climb = ch_clamp_real(rest.y / runner->graph->body->tuning.climb, -1, 1)};
    if (runner->motion.footing == CH_IN_AIR) {
        keys.climb = -1;
    } else if (runner->graph->mover) {
        /* To step off on to a floor it must not be below it. */
        keys.climb = fabs(descent) >= SHORT_CLIMB ? ch_sign(descent) : -(rest.y < 0);
    }
    return ch_drive_by(runner, keys, rest.x);
}

static bool has_passed(const ch_link *link, const ch_leg *gate, const ch_runner *runner,
                       int clock) {
    const ch_motion *motion = &runner->motion;
    const ch_vec2 off = ch_vec_subtract(motion->feet, gate->to);
    const ch_leg *leg = leg_at(link, clock);
    if (gate->keys == CH_KEYS_SPRING) {
        /* It may be thrown before it was due. */
        const bool has_jumped = leg->keys == CH_KEYS_JUMP && clock <= leg->release + TAKE_OFF_TICKS;
        return motion->velocity.y < 0 && !has_jumped && fabs(off.y) <= -motion->velocity.y &&
               fabs(off.x) < 1 + runner->graph->body->width;
    }
    if (gate->keys == CH_KEYS_TELEPORT) {
        return fabs(off.x) <= AT_THE_FAR_END && fabs(off.y) < 1;
    }
    return gate == leg && has_climbed(link, gate, runner);
}

/* ---- From the take-off on ---- */

static double bottom_of(const ch_graph *graph, const ch_ground *ground) {
    if (ground->lift != 0) {
        return ch_max(ground->y, graph->grounds.tiles.devices[ground->lift - 1].to.y + 1);
    }
    return ground->profile ? ground->profile->bottom + 1 : ground->y;
}

static ch_link_state judge(const ch_link *link, const ch_runner *runner, int clock,
                           const ch_leg *gate) {
    const ch_motion *motion = &runner->motion;
    const ch_ground *target = &runner->graph->grounds.items[link->to];
    if (motion->footing != CH_ON_GROUND) {
        const bool is_past = !gate && motion->footing == CH_IN_AIR && motion->velocity.y > 0 &&
                             motion->feet.y > bottom_of(runner->graph, target) + CH_FOOT_SLACK;
        return is_past ? CH_LINK_MISSED : CH_LINK_GOING;
    }
    const int ground = ch_runner_ground(runner);
    if (ground == link->to && (!gate || gate->keys == CH_KEYS_CLIMB)) {
        return CH_LINK_LANDED;
    }
    const bool is_back = ground == link->from && link->legs->keys == CH_KEYS_JUMP &&
                         clock > link->legs->press + TAKE_OFF_TICKS;
    const bool is_stuck = clock > last_leg(link)->until + TAKE_OFF_TICKS &&
                          motion->velocity.x == 0 && target->lift == 0;
    return is_back || is_stuck || (ground != link->from && ground != CH_NONE) ? CH_LINK_MISSED
                                                                              : CH_LINK_GOING;
}

static ch_controls steer(const ch_link *link, const ch_runner *runner, ch_playback *playback) {
    if (playback->clock < 0) {
        const double ahead = link->run_up.end - ch_runner_x(runner, link->from);
        return ch_drive_at(runner, (ch_controls){.jump = true}, ahead / -playback->clock++);
    }
    const ch_leg *leg = leg_at(link, playback->clock);
    const double rest = (leg ? leg : last_leg(link))->to.x - runner->motion.feet.x;
    if (!leg) {
        playback->clock++;
        return ch_drive_by(runner, (ch_controls){.climb = runner->motion.footing == CH_ON_LADDER},
                           rest);
    }
    if (leg->keys == CH_KEYS_CLIMB) {
        return climb(link, leg, runner);
    }
    if (leg->keys == CH_KEYS_TELEPORT) {
        return (ch_controls){.climb = -1};
    }
    if (leg->keys == CH_KEYS_SPRING) {
        return ch_drive_by(runner, (ch_controls){0}, rest);
    }
    const int clock = playback->clock++;
    return ch_drive_at(runner, keys_of(leg, clock), rest / (leg->until - clock));
}

static bool is_overdue(const ch_link *link, const ch_graph *graph, int ticks) {
    const int lift = graph->grounds.items[link->to].lift;
    const double wait =
        lift == 0 ? 0 : graph->grounds.tiles.devices[lift - 1].wait * CH_TICKS_PER_SECOND;
    const double late = ticks - PATIENCE * last_leg(link)->until - wait;
    return late > 0 &&
           late > 2 * ch_ticks_of_momentum(graph->body) +
                      fabs(link->run_up.end - link->run_up.start) / graph->body->tuning.run;
}

ch_link_state ch_link_play(const ch_link *link, const ch_runner *runner, ch_playback *playback,
                           ch_controls *controls) {
    const ch_graph *graph = runner->graph;
    if (runner->motion.footing == CH_ON_SPIKES) {
        return CH_LINK_MISSED;
    }
    if (graph->is_exact) {
        return play_exactly(link, runner, playback, controls);
    }
    if (is_overdue(link, graph, playback->ticks)) {
        return CH_LINK_MISSED;
    }
    ch_link_state state =
        playback->launched ? CH_LINK_GOING : run_up(link, runner, playback, controls);
    if (playback->launched) {
        const ch_leg *gate = ch_link_gate(link, playback->clock);
        while (gate && has_passed(link, gate, runner, playback->clock)) {
            playback->clock = gate->until;
            gate = ch_link_gate(link, playback->clock);
        }
        state = judge(link, runner, playback->clock, gate);
        *controls = state == CH_LINK_GOING ? steer(link, runner, playback) : *controls;
    }
    const bool may_board = graph->grounds.items[link->to].lift != 0 ||
                           (!playback->launched && runner->motion.lift != 0);
    if (!may_board) {
        ch_keep_off_lifts(runner, controls);
    }
    playback->ticks += state == CH_LINK_GOING;
    return state;
}
