/* Restarts. The table still places the teams; one man goes to the ball, and the others' places are
   only moved where the laws say that they may not stand. */
#include "pitch/sim/play.h"

enum {
    BEHIND_BALL = 5,
    IN_PLACE = 4,
    HAND_HEIGHT = 8,
    THROW_HEIGHT = 14,
    LINE_GAP = 10, /* from a line that he must stay behind */
    WALL_SPACING = 8,
};

static int choose_taker(const ch_match_state *state, ch_restart_kind kind, int team, ch_vec2 spot) {
    if (ch_restart_is_keepers(kind)) {
        return ch_footballer_index(team, CH_KEEPER);
    }
    const int nearest = ch_footballer_nearest(state, team, spot);
    return nearest != CH_NONE ? nearest : ch_footballer_index(team, 1);
}

void ch_restart_award(ch_match_state *state, ch_restart_kind kind, int team, ch_vec2 spot) {
    ch_team_stats *stats = &state->teams[team].stats;
    stats->corners += kind == CH_RESTART_CORNER;
    stats->throw_ins += kind == CH_RESTART_THROW_IN;
    stats->goal_kicks += kind == CH_RESTART_GOAL_KICK;
    state->restart = (ch_restart){kind, choose_taker(state, kind, team, spot), spot};
    state->possessor = team;
}

/* The way that the taker faces: into the pitch. */
static ch_vec2 inward(const ch_match_state *state) {
    const ch_restart *restart = &state->restart;
    if (restart->kind == CH_RESTART_THROW_IN || restart->kind == CH_RESTART_CORNER) {
        return ch_vec(restart->spot.x < CH_PITCH_CENTRE_X ? 1 : -1, 0);
    }
    const double forward = ch_end_forward(ch_footballer_end(state, restart->taker));
    return ch_vec(0, restart->kind == CH_RESTART_KICK_OFF ? -forward : forward);
}

static ch_vec2 taker_place(const ch_match_state *state) {
    return ch_vec_ahead(state->restart.spot, inward(state), -BEHIND_BALL);
}

/* At a kick-off a team's shape is drawn back into its own half. */
static void line_up(const ch_match *match, ch_footballer *footballer, ch_end end) {
    const double depth =
        ch_min_real(ch_end_depth(end, footballer->target) * match->rules.restart.depth,
                    CH_PITCH_LENGTH / 2.0 - LINE_GAP);
    footballer->target.y = ch_end_goal(end).y + ch_end_forward(end) * depth;
    footballer->duty = CH_DUTY_LINE_UP;
}

/* Straight back from the spot or, where a line is in the way, towards the centre. */
static void stand_off(const ch_match *match, ch_footballer *footballer, ch_vec2 spot) {
    const double distance = match->rules.restart.distance;
    const ch_vec2 offset = ch_vec_subtract(footballer->target, spot);
    if (ch_vec_dot(offset, offset) >= distance * distance) {
        return;
    }
    ch_vec2 place = ch_vec_ahead(spot, ch_vec_unit(offset), distance);
    if (ch_vec_distance(ch_pitch_clamp(place, 0), spot) < distance - 1) {
        place = ch_vec_ahead(spot, ch_vec_unit(ch_vec_subtract(ch_pitch_centre(), spot)), distance);
    }
    ch_footballer_send(footballer, place, CH_DUTY_STAND_OFF,
                       ch_vec_distance(footballer->position, spot));
}

/* At a penalty he waits outside the box, and the keeper on his line. */
static void clear_box(ch_match_state *state, int index) {
    ch_footballer *footballer = &state->footballers[index];
    const ch_end end = state->teams[ch_team_other(state->possessor)].end;
    const ch_vec2 goal = ch_end_goal(end);
    if (index == ch_footballer_index(ch_team_other(state->possessor), CH_KEEPER)) {
        footballer->target = ch_pitch_clamp(goal, -2);
    } else if (ch_end_depth(end, footballer->target) < CH_BOX_DEPTH + LINE_GAP) {
        footballer->target.y = goal.y + ch_end_forward(end) * (CH_BOX_DEPTH + LINE_GAP);
    }
}

/* Of those who follow the table, the defender whose place is nearest to `point`. */
static ch_footballer *nearest_place(ch_match_state *state, ch_vec2 point) {
    ch_footballer *nearest = NULL;
    double min = INFINITY;
    for (int number = 1; number <= CH_OUTFIELD_PLAYERS; number++) {
        ch_footballer *footballer =
            &state->footballers[ch_footballer_index(ch_team_other(state->possessor), number)];
        const double distance = ch_vec_distance_squared(footballer->place, point);
        if (footballer->duty != CH_DUTY_WALL && distance < min) {
            min = distance;
            nearest = footballer;
        }
    }
    return nearest;
}

/* Two men stand between a free kick and a goal that is in range. */
static void build_wall(const ch_match_rules *rules, ch_match_state *state) {
    const ch_vec2 spot = state->restart.spot;
    const ch_vec2 to_goal =
        ch_vec_subtract(ch_footballer_goal_ahead(state, state->restart.taker), spot);
    if (ch_vec_length(to_goal) >= rules->shoot.range) {
        return;
    }
    const ch_vec2 along = ch_vec_unit(to_goal);
    const ch_vec2 middle = ch_pitch_clamp(ch_vec_ahead(spot, along, rules->restart.distance), 0);
    for (int side = -1; side <= 1; side += 2) {
        const ch_vec2 place = ch_vec_ahead(middle, ch_vec_across(along), side * WALL_SPACING / 2.0);
        ch_footballer *footballer = nearest_place(state, place);
        ch_footballer_send(footballer, place, CH_DUTY_WALL,
                           ch_vec_distance(footballer->position, spot));
    }
}

static double seconds_waited(const ch_match_state *state) {
    return ch_match_ticks_in_phase(state) * CH_MATCH_TICK;
}

/* Everybody stops; after a goal, the scorer runs off towards the corner flag. */
static void rest(ch_match_state *state) {
    for (int index = 0; index < CH_FOOTBALLERS; index++) {
        ch_footballer *footballer = &state->footballers[index];
        ch_footballer_send(footballer, footballer->position, CH_DUTY_REST, seconds_waited(state));
    }
    const int scorer = state->events[CH_MATCH_EVENT_GOAL].footballer;
    if (state->phase == CH_MATCH_GOAL && ch_footballer_team(scorer) != state->possessor) {
        ch_footballer *footballer = &state->footballers[scorer];
        footballer->target.x =
            footballer->position.x < CH_PITCH_CENTRE_X ? CH_PITCH_LEFT : CH_PITCH_RIGHT;
    }
}

void ch_restart_arrange(const ch_match *match, ch_match_state *state) {
    const ch_restart *restart = &state->restart;
    if (state->phase == CH_MATCH_PLAYING) {
        return;
    }
    if (ch_match_is_resting(state)) {
        rest(state);
        return;
    }
    for (int index = 0; index < CH_FOOTBALLERS; index++) {
        ch_footballer *footballer = &state->footballers[index];
        if (index == restart->taker) {
            const bool holding = restart->kind == CH_RESTART_KEEPER;
            ch_footballer_send(footballer, holding ? footballer->position : taker_place(state),
                               CH_DUTY_TAKE, seconds_waited(state));
            continue;
        }
        if (restart->kind == CH_RESTART_PENALTY) {
            clear_box(state, index);
        }
        if (ch_footballer_number(index) != CH_KEEPER) {
            if (restart->kind == CH_RESTART_KICK_OFF) {
                line_up(match, footballer, ch_footballer_end(state, index));
            }
            if (ch_footballer_team(index) != state->possessor ||
                restart->kind == CH_RESTART_PENALTY) {
                stand_off(match, footballer, restart->spot);
            }
        }
    }
    if (restart->kind == CH_RESTART_FREE_KICK) {
        build_wall(&match->rules, state);
    }
}

static void spot_ball(ch_match_state *state) {
    state->ball = (ch_ball){.position = state->restart.spot};
    ch_referee_begin(state, CH_MATCH_SETTING);
}

void ch_restart_begin_half(const ch_match *match, ch_match_state *state, int half) {
    state->half = half;
    state->added = 0;
    state->teams[CH_HOME].end = half == 0 ? CH_END_BOTTOM : CH_END_TOP;
    state->teams[CH_AWAY].end = ch_end_opposite(state->teams[CH_HOME].end);
    state->ball.position = ch_pitch_centre();
    /* They come out in their places, so that the right man is nearest to the ball. */
    ch_match_follow_table(match, state, ch_pitch_centre());
    for (int index = 0; index < CH_FOOTBALLERS; index++) {
        ch_footballer *footballer = &state->footballers[index];
        line_up(match, footballer, ch_footballer_end(state, index));
        ch_footballer_place(footballer, footballer->target);
    }
    ch_restart_award(state, CH_RESTART_KICK_OFF, half == 0 ? CH_HOME : CH_AWAY, ch_pitch_centre());
    spot_ball(state);
}

static bool are_in_own_halves(const ch_match_state *state) {
    for (int index = 0; index < CH_FOOTBALLERS; index++) {
        const double depth =
            ch_end_depth(ch_footballer_end(state, index), state->footballers[index].position);
        if (index != state->restart.taker && depth > CH_PITCH_LENGTH / 2.0) {
            return false;
        }
    }
    return true;
}

static bool is_box_clear(const ch_match_state *state) {
    const ch_end end = state->teams[ch_team_other(state->possessor)].end;
    for (int index = 0; index < CH_FOOTBALLERS; index++) {
        if (index != state->restart.taker && ch_footballer_number(index) != CH_KEEPER &&
            ch_end_box_holds(end, state->footballers[index].position)) {
            return false;
        }
    }
    return true;
}

/* A kick-off and a penalty wait for everyone; any other restart, only for its taker. */
static bool is_set(const ch_match_state *state) {
    const ch_footballer *taker = &state->footballers[state->restart.taker];
    return ch_vec_distance(taker->position, taker_place(state)) < IN_PLACE &&
           (state->restart.kind != CH_RESTART_KICK_OFF || are_in_own_halves(state)) &&
           (state->restart.kind != CH_RESTART_PENALTY || is_box_clear(state));
}

static void hand_to_taker(ch_match_state *state) {
    const int taker = state->restart.taker;
    ch_footballer_place(&state->footballers[taker], taker_place(state));
    state->footballers[taker].facing = inward(state);
    ch_contact_take(state, taker);
    ch_referee_begin(state, CH_MATCH_READY);
    if (state->restart.kind == CH_RESTART_KICK_OFF) {
        ch_match_note(state, CH_MATCH_EVENT_WHISTLE, CH_NONE);
    }
}

/* The ball goes where his hands do; a keeper's wait begins when he is up, facing the pitch. */
static void hold_ball(ch_match_state *state) {
    ch_footballer *taker = &state->footballers[state->restart.taker];
    if (state->restart.kind == CH_RESTART_THROW_IN) {
        state->ball.height = THROW_HEIGHT;
    } else if (state->restart.kind == CH_RESTART_KEEPER) {
        const bool upright = taker->stance == CH_STANCE_UPRIGHT;
        state->ball.position = ch_pitch_clamp(ch_vec_ahead(taker->position, inward(state), 2), -1);
        state->ball.height = upright ? HAND_HEIGHT : 0;
        if (!upright) {
            state->phase_tick = state->tick;
        } else if (ch_match_ticks_in_phase(state) <= 1) {
            taker->facing = inward(state);
        }
    }
}

void ch_restart_advance(const ch_match *match, ch_match_state *state) {
    const ch_match_rules *rules = &match->rules;
    const double waited = seconds_waited(state);
    const ch_match_phase phase = state->phase;
    if ((phase == CH_MATCH_OUT && waited >= rules->restart.fetch) ||
        (phase == CH_MATCH_GOAL && waited >= rules->clock.interval)) {
        spot_ball(state);
    } else if (phase == CH_MATCH_HALF_TIME && waited >= rules->clock.interval) {
        ch_restart_begin_half(match, state, 1);
    } else if (phase == CH_MATCH_SETTING && (waited >= rules->restart.walk || is_set(state))) {
        hand_to_taker(state);
    } else if (phase == CH_MATCH_READY) {
        hold_ball(state);
    }
}
