/* The computer with the ball: shoot, cross, pass, kick high or dribble, the first that applies.
   It looks along the stick's eight directions, and sees whom a kick that way would find. */
#include "pitch/sim/play.h"

static const ch_stick directions[] = {
    {0, -1, false}, {1, -1, false}, {1, 0, false},  {1, 1, false},
    {0, 1, false},  {-1, 1, false}, {-1, 0, false}, {-1, -1, false},
};

enum {
    RUN_LENGTH = 50,     /* he has grass ahead when a lane this long, and as wide, is empty... */
    RUN_WORTH = 85,      /* ...and a pass must then be this much better than usual */
    BYLINE = 40,         /* nearer the goal line than this, there is nowhere left to run */
    CROSSING_DEPTH = 75, /* a free winger runs on to here, to be level with the box as he kicks */
    PATIENT_TICKS = 90,  /* the most that he waits at a restart for opponents to stand off */
};

typedef struct choice {
    ch_duty duty; /* CH_DUTY_TABLE for no choice yet */
    ch_stick stick;
    double measure;
} choice;

typedef struct option {
    ch_outlet outlet; /* its worth is over that of the ball where it is */
    ch_stick stick;
} option;

/* What the man with the ball sees. */
typedef struct situation {
    const ch_match *match;
    const ch_match_rules *rules;
    const ch_match_state *state;
    ch_random *random;
    ch_end attacked;
    ch_vec2 ball;
    ch_vec2 goal;
    double to_line; /* the goal line that he attacks */
    double marker;  /* the distance to the nearest opponent */
} situation;

static choice kick(ch_duty duty, ch_stick stick, double measure) {
    stick.button = true;
    return (choice){duty, stick, measure};
}

static bool is_made(choice chosen) {
    return chosen.duty != CH_DUTY_TABLE;
}

static ch_vec2 up_the_pitch(const situation *view) {
    return ch_vec(0, -ch_end_forward(view->attacked));
}

static bool is_on_wing(const situation *view) {
    return fabs(view->ball.x - view->goal.x) > CH_BOX_HALF_WIDTH;
}

/* With nobody to find, it has no room and no worth. At a restart he has time to judge it rightly.
 */
static option best_option(const situation *view, bool high) {
    const ch_match_rules *rules = view->rules;
    const double here = ch_space_worth(view->match, view->state, view->ball);
    const double doubt = view->state->phase == CH_MATCH_PLAYING ? rules->pass.misjudge : 0;
    option best = {.outlet = {CH_NONE, .room = -INFINITY, .worth = -INFINITY}};
    for (int index = 0; index < CH_COUNT(directions); index++) {
        const ch_vec2 direction = ch_stick_direction(directions[index]);
        const int receiver = ch_kick_receiver(view->match, view->state, direction, high);
        if (receiver == CH_NONE || (high && ch_kick_is_shot(view->match, view->state, direction))) {
            continue;
        }
        ch_outlet outlet = ch_space_outlet(view->match, view->state, receiver, high);
        outlet.room += ch_random_between(view->random, -doubt, doubt);
        outlet.worth += outlet.room * rules->pass.caution - here;
        if (outlet.worth > best.outlet.worth) {
            best = (option){outlet, directions[index]};
        }
    }
    return best;
}

/* The goal pulls him, and each opponent in his way pushes him aside. */
static ch_stick dribble_stick(const situation *view, double inward) {
    const ch_match_rules *rules = view->rules;
    const ch_footballer *opponents = ch_space_opponents(view->state);
    const ch_vec2 to_goal = ch_vec_subtract(view->goal, view->ball);
    const ch_vec2 pull = ch_vec_unit(ch_vec(to_goal.x * inward, to_goal.y));
    const ch_vec2 across = ch_vec_across(pull);
    ch_vec2 heading = pull;
    for (int number = 1; number <= CH_OUTFIELD_PLAYERS; number++) {
        const ch_vec2 offset = ch_vec_subtract(opponents[number].position, view->ball);
        if (ch_vec_dot(offset, pull) > 0 &&
            ch_vec_dot(offset, offset) < rules->dribble.avoid * rules->dribble.avoid) {
            const double nearness = 1 - ch_vec_length(offset) / rules->dribble.avoid;
            const double side = ch_vec_dot(offset, across) > 0 ? -1 : 1;
            heading = ch_vec_ahead(heading, across, side * nearness * rules->dribble.swerve);
        }
    }
    const ch_vec2 next = ch_vec_ahead(view->ball, ch_vec_unit(heading), CH_PITCH_SURROUND);
    return ch_stick_toward(ch_vec_subtract(ch_pitch_clamp(next, -rules->dribble.lead), view->ball));
}

/* A winger keeps to his line. */
static choice choose_dribble(const situation *view) {
    const double inward = is_on_wing(view) ? 0 : view->rules->dribble.inward;
    return (choice){CH_DUTY_DRIBBLE, dribble_stick(view, inward), view->marker};
}

/* From close he always shoots, and from there out to the range, by `chance`. */
static choice choose_shot(const situation *view, double chance) {
    const double distance = ch_vec_distance(view->ball, view->goal);
    const ch_stick stick = ch_stick_toward(ch_vec_subtract(view->goal, view->ball));
    if (distance < view->rules->shoot.range &&
        ch_kick_is_shot(view->match, view->state, ch_stick_direction(stick)) &&
        (distance < view->rules->shoot.close || ch_random_chance(view->random, chance))) {
        return kick(CH_DUTY_SHOOT, stick, distance);
    }
    return (choice){0};
}

/* From beside the box, if a team-mate can meet it there. */
static choice choose_cross(const situation *view) {
    if (!is_on_wing(view) || view->to_line >= view->rules->loft.cross) {
        return (choice){0};
    }
    const ch_stick stick = ch_stick_toward(ch_vec(view->goal.x - view->ball.x, 0));
    const int receiver =
        ch_kick_receiver(view->match, view->state, ch_stick_direction(stick), true);
    if (receiver == CH_NONE ||
        !ch_end_box_holds(view->attacked,
                          ch_space_outlet(view->match, view->state, receiver, true).aim)) {
        return (choice){0};
    }
    return kick(CH_DUTY_CROSS, stick, view->to_line);
}

/* The better of a pass and a long ball, if it is worth its key and `run` besides. A man who is
   being closed down has no time to look up for a long ball: that is what a press is for. */
static choice choose_forward_ball(const situation *view, const option *low, const option *high,
                                  double run) {
    const bool can_look_up = view->marker > view->rules->shoot.calm && high->outlet.worth > 0;
    const double by_low = low->outlet.room > 0 ? low->outlet.worth - view->rules->pass.gain : 0;
    const double by_high = can_look_up ? high->outlet.worth - view->rules->loft.gain : 0;
    if (by_low > run && by_low >= by_high) {
        return kick(low->outlet.into_space ? CH_DUTY_PASS_AHEAD : CH_DUTY_PASS, low->stick,
                    low->outlet.worth);
    }
    return by_high > run ? kick(CH_DUTY_LONG_BALL, high->stick, high->outlet.worth) : (choice){0};
}

/* With an opponent on him: over the crowd to a free man, or out of danger, or to anyone safe. */
static choice choose_escape(const situation *view, const option *low, const option *high) {
    const bool safe = low->outlet.room > 0;
    const bool gains = high->outlet.worth > 0;
    const double depth = CH_PITCH_LENGTH - view->to_line;
    if (gains && high->outlet.room > 0 && (!safe || high->outlet.worth > low->outlet.worth)) {
        return kick(CH_DUTY_SWITCH, high->stick, view->marker);
    }
    if (depth < view->rules->loft.clear) {
        return kick(CH_DUTY_CLEAR, gains ? high->stick : ch_stick_toward(up_the_pitch(view)),
                    depth);
    }
    return safe ? kick(CH_DUTY_PASS_PRESSED, low->stick, view->marker) : (choice){0};
}

/* `open` is whether he has grass ahead of him, which a pass has to be better than. */
static choice choose_pass(const situation *view, bool open) {
    const bool pressed = !open && view->marker < view->rules->pass.pressed;
    if (ch_match_ticks_carried(view->state) < ch_match_ticks(view->rules->pass.settle)) {
        return (choice){0};
    }
    const option low = best_option(view, false);
    const option high = best_option(view, true);
    const choice forward = choose_forward_ball(view, &low, &high, open ? RUN_WORTH : 0);
    return is_made(forward) || !pressed ? forward : choose_escape(view, &low, &high);
}

static choice choose_in_play(const situation *view) {
    const ch_match_rules *rules = view->rules;
    const bool can_run = view->to_line > BYLINE;
    const bool out_of_defence = view->to_line < CH_PITCH_LENGTH * 2.0 / CH_PITCH_THIRDS;
    const bool alone = view->state->daring && can_run && out_of_defence;
    const bool open =
        can_run && ch_space_is_open(view->state, up_the_pitch(view), RUN_LENGTH, RUN_LENGTH / 2.0);
    choice chosen = choose_shot(view, alone || open ? 0 : rules->shoot.chance);
    if (!is_made(chosen) && alone) {
        chosen = (choice){CH_DUTY_GO_ALONE, dribble_stick(view, 1), view->marker};
    }
    if (!is_made(chosen) && (!open || view->to_line < CROSSING_DEPTH)) {
        chosen = choose_cross(view);
    }
    if (!is_made(chosen)) {
        chosen = choose_pass(view, open);
    }
    return is_made(chosen) ? chosen : choose_dribble(view);
}

/* He cannot run with it, so he must find somebody, or kick it long. */
static choice choose_restart_pass(const situation *view) {
    const double depth = CH_PITCH_LENGTH - view->to_line;
    const option low = best_option(view, false);
    /* A keeper who is cut out gives away a goal, so only he minds the risk. */
    const bool by_keeper = ch_footballer_number(view->state->owner) == CH_KEEPER;
    if (low.outlet.receiver != CH_NONE && (low.outlet.room > 0 || !by_keeper)) {
        return kick(CH_DUTY_PASS, low.stick, low.outlet.worth);
    }
    const option high = best_option(view, true);
    if (high.outlet.receiver != CH_NONE) {
        return kick(CH_DUTY_CLEAR, high.stick, depth);
    }
    const ch_vec2 edge_of_box = ch_vec_ahead(view->goal, up_the_pitch(view), -CH_BOX_DEPTH);
    return kick(CH_DUTY_CLEAR, ch_stick_toward(ch_vec_subtract(edge_of_box, view->ball)), depth);
}

static choice choose_restart(const situation *view) {
    const ch_restart_kind kind = view->state->restart.kind;
    if (kind == CH_RESTART_PENALTY) {
        const ch_stick corner = {.x = ch_random_chance(view->random, 0.5) ? 1 : -1};
        return kick(CH_DUTY_SHOOT, corner, view->to_line);
    }
    /* A kick-off goes back, which gives the forwards time to get up. */
    const ch_vec2 back = ch_vec_scale(up_the_pitch(view), -1);
    if (kind == CH_RESTART_KICK_OFF &&
        ch_kick_receiver(view->match, view->state, back, false) != CH_NONE) {
        return kick(CH_DUTY_PASS, ch_stick_toward(back), 0);
    }
    choice chosen = choose_shot(view, 1);
    if (!is_made(chosen) && kind != CH_RESTART_THROW_IN) {
        chosen = choose_cross(view);
    }
    return is_made(chosen) ? chosen : choose_restart_pass(view);
}

static void decide(const ch_match *match, ch_match_state *state, int team) {
    ch_team_state *own = &state->teams[team];
    const ch_end attacked = ch_end_opposite(own->end);
    const situation view = {
        .match = match,
        .rules = &match->rules,
        .state = state,
        .random = &state->random,
        .attacked = attacked,
        .ball = state->ball.position,
        .goal = ch_end_goal(attacked),
        .to_line = ch_end_depth(attacked, state->ball.position),
        .marker = ch_space_nearest_opponent(state, state->ball.position),
    };
    const choice chosen =
        state->phase == CH_MATCH_PLAYING ? choose_in_play(&view) : choose_restart(&view);
    own->intent = chosen.stick;
    own->intent_duty = chosen.duty;
    own->plan_measure = chosen.measure;
    own->intent_until = state->tick + ch_match_ticks(match->rules.chase.think);
}

/* He pauses, and then a little longer while an opponent has yet to stand off. */
static bool waits_to_restart(const ch_match_rules *rules, const ch_match_state *state) {
    const int overdue = ch_match_ticks_in_phase(state) - ch_match_ticks(rules->restart.pause);
    const double near =
        ch_min_real(rules->restart.distance, CH_PENALTY_SPOT_DEPTH) - rules->trap.reach;
    return overdue < 0 || (overdue < PATIENT_TICKS &&
                           ch_space_nearest_opponent(state, state->ball.position) < near);
}

/* A pass is a tap: the button comes up again at once. Any other kick holds it. */
static bool is_tap(ch_duty duty) {
    return duty == CH_DUTY_PASS || duty == CH_DUTY_PASS_AHEAD || duty == CH_DUTY_PASS_PRESSED;
}

ch_stick ch_carrier_stick(const ch_match *match, ch_match_state *state, int team) {
    ch_team_state *own = &state->teams[team];
    ch_footballer *carrier = &state->footballers[state->owner];
    const bool kicking = own->intent.button && own->held > 0;
    const bool waiting =
        !kicking && state->phase == CH_MATCH_READY && waits_to_restart(&match->rules, state);
    /* A button that is still down from a slide must come up before it can kick. */
    if (waiting || own->spent) {
        return (ch_stick){0};
    }
    if (!kicking && state->tick >= own->intent_until) {
        decide(match, state, team);
    }
    ch_footballer_send(carrier, carrier->position, own->intent_duty, own->plan_measure);
    ch_stick stick = own->intent;
    stick.button = stick.button && !(kicking && is_tap(own->intent_duty));
    return stick;
}
