/* The computer with the ball: shoot, pass, kick high or dribble, the first that applies.
   It looks along the stick's eight directions, and sees whom a kick that way would find. */
#include "pitch/sim/play.h"

static const ch_stick directions[] = {
    {0, -1, false}, {1, -1, false}, {1, 0, false},  {1, 1, false},
    {0, 1, false},  {-1, 1, false}, {-1, 0, false}, {-1, -1, false},
};

typedef struct choice {
    ch_duty duty;
    ch_stick stick;
    double measure;
} choice;

typedef struct outlet {
    int receiver; /* CH_NONE when there is nobody to find */
    ch_stick stick;
    double room;  /* below 0, an opponent can get there first */
    double worth; /* in pixels towards goal */
} outlet;

/* What the man with the ball sees. */
typedef struct situation {
    const ch_match *match;
    const ch_match_state *state;
    ch_random *random;
    const ch_footballer *opponents;
    ch_end end;
    ch_vec2 ball;
    ch_vec2 goal;
} situation;

/* How far the best placed opponent falls short of cutting the pass out. A high ball can only be
   met where it comes down. */
static double room_for_pass(const situation *view, ch_vec2 to, bool high) {
    const ch_match_rules *rules = &view->match->rules;
    const double length = ch_vec_distance(view->ball, to);
    const ch_vec2 direction = ch_vec_unit(ch_vec_subtract(to, view->ball));
    double room = rules->pass.room;
    for (int number = 0; number < CH_TEAM_PLAYERS; number++) {
        const ch_vec2 opponent = view->opponents[number].position;
        const double ahead = ch_vec_dot(ch_vec_subtract(opponent, view->ball), direction);
        if (ahead > 0) {
            const double along = high ? length : ch_min_real(ahead, length);
            const double gap =
                ch_vec_distance(opponent, ch_vec_ahead(view->ball, direction, along));
            room = ch_min_real(room, gap - rules->trap.reach - along * rules->pass.cover);
        }
    }
    return room;
}

static double nearest_opponent(const situation *view, ch_vec2 point) {
    double min = INFINITY;
    for (int number = 0; number < CH_TEAM_PLAYERS; number++) {
        min = ch_min_real(min, ch_vec_distance_squared(view->opponents[number].position, point));
    }
    return sqrt(min);
}

/* How good a place is for the ball: far up the pitch, and away from opponents. Being central
   counts only near the goal, so a team builds its attacks through a free man on the wing. */
static double place_worth(const situation *view, ch_vec2 place) {
    const ch_match_rules *rules = &view->match->rules;
    const ch_vec2 to_goal = {(view->goal.x - place.x) * rules->pass.central,
                             view->goal.y - place.y};
    return ch_min_real(nearest_opponent(view, place), rules->pass.space) - ch_vec_length(to_goal);
}

static outlet best_outlet(const situation *view, bool high) {
    const ch_match_rules *rules = &view->match->rules;
    const double here = place_worth(view, view->ball);
    outlet best = {.receiver = CH_NONE};
    for (int index = 0; index < CH_COUNT(directions); index++) {
        const ch_vec2 direction = ch_stick_direction(directions[index]);
        const int receiver = ch_kick_receiver(view->match, view->state, direction, high);
        if (receiver == CH_NONE || (high && ch_kick_is_shot(view->match, view->state, direction))) {
            continue;
        }
        const ch_vec2 to = view->state->footballers[receiver].position;
        const double doubt =
            ch_random_between(view->random, -rules->pass.misjudge, rules->pass.misjudge);
        const double room = room_for_pass(view, to, high) + doubt;
        const double worth = place_worth(view, to) - here + room * rules->pass.caution;
        if (best.receiver == CH_NONE || worth > best.worth) {
            best = (outlet){receiver, directions[index], room, worth};
        }
    }
    return best;
}

/* The goal pulls him, and each opponent in his way pushes him aside. */
static ch_stick dribble_stick(const situation *view) {
    const ch_match_rules *rules = &view->match->rules;
    const ch_vec2 to_goal = ch_vec_subtract(view->goal, view->ball);
    const ch_vec2 pull = ch_vec_unit(ch_vec(to_goal.x * rules->dribble.inward, to_goal.y));
    const ch_vec2 across = ch_vec_across(pull);
    ch_vec2 heading = pull;
    for (int number = 1; number <= CH_OUTFIELD_PLAYERS; number++) {
        const ch_vec2 offset = ch_vec_subtract(view->opponents[number].position, view->ball);
        const double nearness = 1 - ch_vec_length(offset) / rules->dribble.avoid;
        if (nearness > 0 && ch_vec_dot(offset, pull) > 0) {
            const double side = ch_vec_dot(offset, across) > 0 ? -1 : 1;
            heading = ch_vec_ahead(heading, across, side * nearness * rules->dribble.swerve);
        }
    }
    const ch_vec2 next = ch_vec_ahead(view->ball, ch_vec_unit(heading), CH_PITCH_SURROUND);
    return ch_stick_toward(ch_vec_subtract(ch_pitch_clamp(next, -rules->dribble.lead), view->ball));
}

static choice kick(ch_duty duty, ch_stick stick, double measure) {
    stick.button = true;
    return (choice){duty, stick, measure};
}

static ch_stick up_the_pitch(const situation *view) {
    return ch_stick_toward(ch_vec(0, ch_end_forward(view->end)));
}

static bool wants_shot(const situation *view, ch_stick stick, double distance) {
    const ch_match_rules *rules = &view->match->rules;
    return distance < rules->shoot.range &&
           ch_kick_is_shot(view->match, view->state, ch_stick_direction(stick)) &&
           (distance < rules->shoot.close || ch_random_chance(view->random, rules->shoot.chance));
}

static bool reaches_box(const situation *view, const outlet *cross) {
    return cross->receiver != CH_NONE &&
           ch_end_box_holds(ch_end_opposite(view->end),
                            view->state->footballers[cross->receiver].position);
}

/* A cross from the wing, a clearance under pressure, or a long ball to a free man. Its duty is
   CH_DUTY_DRIBBLE when none of them is on. */
static choice choose_high_ball(const situation *view, bool pressed) {
    const ch_match_rules *rules = &view->match->rules;
    const double depth = ch_end_depth(view->end, view->ball);
    const outlet high = best_outlet(view, true);
    const bool forward = high.receiver != CH_NONE && high.worth > 0;
    if (CH_PITCH_LENGTH - depth < rules->loft.cross && reaches_box(view, &high)) {
        return kick(CH_DUTY_CROSS, high.stick, CH_PITCH_LENGTH - depth);
    }
    if (pressed && depth < rules->loft.clear) {
        return kick(CH_DUTY_CLEAR, forward ? high.stick : up_the_pitch(view), depth);
    }
    if (forward && high.worth > rules->loft.gain) {
        return kick(CH_DUTY_LONG_BALL, high.stick, high.worth);
    }
    return (choice){.duty = CH_DUTY_DRIBBLE};
}

static choice choose_in_play(const situation *view) {
    const ch_match_rules *rules = &view->match->rules;
    const double to_goal = ch_vec_distance(view->ball, view->goal);
    const ch_stick at_goal = ch_stick_toward(ch_vec_subtract(view->goal, view->ball));
    if (wants_shot(view, at_goal, to_goal)) {
        return kick(CH_DUTY_SHOOT, at_goal, to_goal);
    }
    const double marker = nearest_opponent(view, view->ball);
    const choice dribble = {CH_DUTY_DRIBBLE, dribble_stick(view), marker};
    if (ch_match_ticks_carried(view->state) < ch_match_ticks(rules->pass.settle)) {
        return dribble;
    }
    const outlet pass = best_outlet(view, false);
    const bool safe = pass.receiver != CH_NONE && pass.room > 0;
    if (safe && pass.worth > rules->pass.gain) {
        return kick(CH_DUTY_PASS, pass.stick, pass.worth);
    }
    const bool pressed = marker < rules->pass.pressed;
    const choice high = choose_high_ball(view, pressed);
    if (high.duty != CH_DUTY_DRIBBLE) {
        return high;
    }
    return safe && pressed ? kick(CH_DUTY_PASS_PRESSED, pass.stick, marker) : dribble;
}

/* He cannot run with it, so he must find somebody, or kick it long. */
static choice choose_restart(const situation *view) {
    const ch_restart_kind kind = view->state->restart.kind;
    const double depth = ch_end_depth(view->end, view->ball);
    const outlet high = best_outlet(view, true);
    if (kind == CH_RESTART_CORNER && reaches_box(view, &high)) {
        return kick(CH_DUTY_CROSS, high.stick, CH_PITCH_LENGTH - depth);
    }
    const outlet low = best_outlet(view, false);
    /* A keeper who is cut out gives away a goal, so only he minds the risk. */
    const bool by_keeper = ch_footballer_number(view->state->owner) == CH_KEEPER;
    if (low.receiver != CH_NONE && (low.room > 0 || !by_keeper)) {
        return kick(CH_DUTY_PASS, low.stick, low.worth);
    }
    if (high.receiver != CH_NONE) {
        return kick(CH_DUTY_CLEAR, high.stick, depth);
    }
    const ch_vec2 edge_of_box =
        ch_vec_ahead(view->goal, ch_vec(0, -ch_end_forward(view->end)), CH_BOX_DEPTH);
    return kick(CH_DUTY_CLEAR, ch_stick_toward(ch_vec_subtract(edge_of_box, view->ball)), depth);
}

static void decide(const ch_match *match, ch_match_state *state, int team) {
    ch_team_state *own = &state->teams[team];
    const situation view = {
        .match = match,
        .state = state,
        .random = &state->random,
        .opponents = &state->footballers[ch_footballer_index(ch_team_other(team), CH_KEEPER)],
        .end = own->end,
        .ball = state->ball.position,
        .goal = ch_footballer_goal_ahead(state, state->owner),
    };
    const choice chosen =
        state->phase == CH_MATCH_PLAYING ? choose_in_play(&view) : choose_restart(&view);
    own->intent = chosen.stick;
    own->intent_duty = chosen.duty;
    own->plan_measure = chosen.measure;
    own->intent_until = state->tick + ch_match_ticks(match->rules.chase.think);
}

ch_stick ch_carrier_stick(const ch_match *match, ch_match_state *state, int team) {
    ch_team_state *own = &state->teams[team];
    ch_footballer *carrier = &state->footballers[state->owner];
    const bool waiting =
        state->phase == CH_MATCH_READY &&
        ch_match_ticks_in_phase(state) < ch_match_ticks(match->rules.restart.pause);
    /* A button that is still down from a slide must come up before it can kick. */
    if (waiting || own->spent) {
        return (ch_stick){0};
    }
    const bool kicking = own->intent.button && own->held > 0;
    if (!kicking && state->tick >= own->intent_until) {
        decide(match, state, team);
    }
    ch_footballer_send(carrier, carrier->position, own->intent_duty, own->plan_measure);
    ch_stick stick = own->intent;
    /* A pass is a tap: the button comes up again at once. Any other kick holds it. */
    if (kicking && (own->intent_duty == CH_DUTY_PASS || own->intent_duty == CH_DUTY_PASS_PRESSED)) {
        stick.button = false;
    }
    return stick;
}
