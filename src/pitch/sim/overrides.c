/* Where the table gives way: near the ball, go for it; near an opponent who has it, tackle.
   What to do with the ball is in carrier.c.

   One man a team, the nearest, is moved by the stick. The computer only chooses a direction and a
   button for him, as a human would. */
#include "pitch/sim/play.h"

/* The stick stays with a man for at least this long, unless the ball goes to another. */
enum { STEADY_TICKS = 18 };

/* Where the ball will soon be: nearness to that favours the man whom it is coming towards. */
static ch_vec2 ball_soon(const ch_match_rules *rules, const ch_ball *ball) {
    if (ball->height > rules->trap.height) {
        return ch_ball_landing(rules, ball);
    }
    return ch_vec_ahead(ball->position, ball->velocity, rules->chase.ahead);
}

static int choose_controlled(const ch_match *match, const ch_match_state *state, int team) {
    if (ch_footballer_plays_for(state->owner, team)) {
        return state->owner;
    }
    if (state->phase != CH_MATCH_PLAYING) {
        return CH_NONE;
    }
    if (ch_footballer_plays_for(state->kick.receiver, team)) {
        return state->kick.receiver;
    }
    if (ch_kick_is_steered_by(state, team) &&
        ch_footballer_number(state->kick.kicker) != CH_KEEPER) {
        return state->kick.kicker;
    }
    const ch_vec2 point = ball_soon(&match->rules, &state->ball);
    const int nearest = ch_footballer_nearest(state, team, point);
    const int current = state->teams[team].controlled;
    if (nearest == CH_NONE || current == CH_NONE || current == nearest ||
        ch_footballer_number(current) == CH_KEEPER ||
        state->footballers[current].stance != CH_STANCE_UPRIGHT) {
        return nearest;
    }
    const double lead = ch_vec_distance(state->footballers[current].position, point) -
                        ch_vec_distance(state->footballers[nearest].position, point);
    const bool settled = state->tick - state->teams[team].controlled_tick >= STEADY_TICKS;
    return settled && lead > match->rules.chase.loyalty ? nearest : current;
}

static void go_for_ball(const ch_match *match, ch_match_state *state, int index, ch_duty duty,
                        ch_vec2 measured_to) {
    ch_footballer *footballer = &state->footballers[index];
    const ch_vec2 meeting =
        ch_ball_meeting(&match->rules, &state->ball, footballer->position, footballer->speed);
    ch_footballer_send(footballer, meeting, duty,
                       ch_vec_distance(footballer->position, measured_to));
}

/* Nobody reads a kick as it leaves the other team's boot. */
static bool is_surprised(const ch_match *match, const ch_match_state *state, int team) {
    return state->kick.kind != CH_KICK_NONE && ch_footballer_team(state->kick.kicker) != team &&
           state->tick - state->kick.tick < ch_match_ticks(match->rules.chase.reaction);
}

static void close_in(const ch_match *match, ch_match_state *state, int team) {
    const double near = match->rules.chase.near;
    const ch_vec2 point = ball_soon(&match->rules, &state->ball);
    for (int number = 1; number <= CH_OUTFIELD_PLAYERS; number++) {
        const int index = ch_footballer_index(team, number);
        const ch_footballer *footballer = &state->footballers[index];
        if (ch_vec_distance_squared(footballer->position, point) < near * near &&
            index != state->teams[team].controlled && state->tick >= footballer->touch_after) {
            go_for_ball(match, state, index, CH_DUTY_CLOSE_IN, point);
        }
    }
}

/* From the front or the side: from behind, a slide does not reach the ball. */
static bool can_slide(const ch_match *match, const ch_match_state *state, int index) {
    const ch_footballer *footballer = &state->footballers[index];
    const ch_vec2 to_ball = ch_vec_subtract(state->ball.position, footballer->position);
    return state->owner != CH_NONE && ch_vec_length(to_ball) < match->rules.slide.range &&
           ch_vec_dot(ch_vec_unit(to_ball), state->footballers[state->owner].facing) <
               match->rules.slide.angle;
}

static ch_stick chase(const ch_match *match, ch_match_state *state, int team) {
    ch_team_state *own = &state->teams[team];
    ch_footballer *chaser = &state->footballers[own->controlled];
    ch_footballer_send(chaser, chaser->position, CH_DUTY_CHASE,
                       ch_vec_distance(chaser->position, state->ball.position));
    if (is_surprised(match, state, team)) {
        return (ch_stick){own->intent.x, own->intent.y, false};
    }
    if (state->tick >= own->intent_until) {
        go_for_ball(match, state, own->controlled, CH_DUTY_CHASE, state->ball.position);
        own->intent_until = state->tick + ch_match_ticks(match->rules.chase.think);
        own->intent_target = chaser->target;
        own->intent.button = can_slide(match, state, own->controlled) &&
                             ch_random_chance(&state->random, match->rules.slide.chance);
    }
    /* However seldom he thinks, he does not run past the place that he is making for. */
    const ch_stick toward = ch_stick_toward(ch_vec_subtract(own->intent_target, chaser->position));
    own->intent = (ch_stick){toward.x, toward.y, own->intent.button};
    if (own->intent.button) {
        chaser->duty = CH_DUTY_SLIDE;
    }
    return own->intent;
}

/* Pushes the stick across the shot, towards the side of the goal that the keeper has left open. */
static ch_stick curl(ch_match_state *state, int team) {
    const int keeper = ch_footballer_index(ch_team_other(team), CH_KEEPER);
    const ch_vec2 to_keeper =
        ch_vec_subtract(state->footballers[keeper].position, state->ball.position);
    const ch_vec2 along = state->kick.direction;
    ch_footballer *kicker = &state->footballers[state->kick.kicker];
    ch_footballer_send(kicker, kicker->position, CH_DUTY_CURL,
                       (state->tick - state->kick.tick) * CH_MATCH_TICK);
    if (!ch_ball_is_goalbound(&state->ball, ch_footballer_end(state, keeper), 0)) {
        return ch_stick_toward(along);
    }
    const int side = ch_sign(ch_vec_cross(to_keeper, state->ball.velocity));
    return ch_stick_toward(ch_vec_ahead(along, ch_vec_across(along), side));
}

ch_stick ch_overrides_apply(const ch_match *match, ch_match_state *state, int team) {
    ch_team_state *own = &state->teams[team];
    const int controlled = choose_controlled(match, state, team);
    if (controlled != own->controlled) {
        own->controlled = controlled;
        own->controlled_tick = state->tick;
        own->intent = (ch_stick){0};
        own->intent_until = 0;
    }
    if (state->phase == CH_MATCH_PLAYING) {
        ch_keeper_decide(match, state, team);
    }
    if (controlled == CH_NONE) {
        return (ch_stick){0};
    }
    if (controlled == state->owner) {
        return ch_carrier_stick(match, state, team);
    }
    if (controlled == state->kick.receiver) {
        go_for_ball(match, state, controlled, CH_DUTY_RECEIVE, state->ball.position);
        return (ch_stick){0};
    }
    if (ch_kick_is_steered_by(state, team) && state->kick.kind == CH_KICK_SHOT) {
        return curl(state, team);
    }
    if (!is_surprised(match, state, team)) {
        close_in(match, state, team);
    }
    return chase(match, state, team);
}
