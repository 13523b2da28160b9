/* Kicks. Eight directions are too coarse to hit anything, so, as in the original, a kick finds the
   team-mate or the goal that lies roughly that way. Skill sets how far it then strays. */
#include "pitch/sim/play.h"

static bool is_throw_in(const ch_match_state *state) {
    return ch_match_is_ready_for(state, CH_RESTART_THROW_IN);
}

static double kick_range(const ch_match *match, const ch_match_state *state, bool high) {
    if (is_throw_in(state)) {
        return match->rules.restart.throw_range;
    }
    return high ? match->rules.loft.range : match->rules.pass.range;
}

/* What it counts against a team-mate, as the one whom a kick finds. A pass finds the nearest man,
   favouring one dead ahead; a cross the man nearest to the goal; any other high ball the man in the
   best place. */
static double receiver_cost(const ch_match *match, const ch_match_state *state, ch_vec2 direction,
                            bool high, ch_vec2 mate) {
    const ch_vec2 offset = ch_vec_subtract(mate, state->ball.position);
    if (!high) {
        return ch_vec_dot(offset, direction) + 2 * fabs(ch_vec_cross(offset, direction));
    }
    if (ch_space_is_beside_box(state)) {
        return ch_vec_distance(mate, ch_footballer_goal_ahead(state, state->owner));
    }
    return -ch_space_worth(match, state, mate);
}

int ch_kick_receiver(const ch_match *match, const ch_match_state *state, ch_vec2 direction,
                     bool high) {
    const int team = ch_footballer_team(state->owner);
    const double range = kick_range(match, state, high);
    const double shortest = high ? match->rules.loft.shortest : match->rules.pass.shortest;
    const double cone = match->rules.pass.cone;
    int best = CH_NONE;
    double min = INFINITY;
    for (int number = 1; number <= CH_OUTFIELD_PLAYERS; number++) {
        const int index = ch_footballer_index(team, number);
        const ch_footballer *mate = &state->footballers[index];
        const ch_vec2 offset = ch_vec_subtract(mate->position, state->ball.position);
        const double ahead = ch_vec_dot(offset, direction);
        const double square = ch_vec_dot(offset, offset);
        const bool in_cone = ahead * fabs(ahead) > cone * cone * square;
        const bool in_range = square >= shortest * shortest && square <= range * range;
        if (!in_cone || !in_range || index == state->owner || mate->stance != CH_STANCE_UPRIGHT) {
            continue;
        }
        const double cost = receiver_cost(match, state, direction, high, mate->position);
        if (cost < min) {
            min = cost;
            best = index;
        }
    }
    return best;
}

/* In play or from a free kick, but not from so fine an angle that the stick runs along the goal
   line. */
bool ch_kick_is_shot(const ch_match *match, const ch_match_state *state, ch_vec2 direction) {
    const ch_vec2 to_goal =
        ch_vec_subtract(ch_footballer_goal_ahead(state, state->owner), state->ball.position);
    const double distance = ch_vec_length(to_goal);
    const bool allowed =
        state->phase == CH_MATCH_PLAYING || state->restart.kind == CH_RESTART_FREE_KICK;
    return allowed && distance < match->rules.shoot.assist && direction.y * to_goal.y > 0 &&
           ch_vec_dot(direction, to_goal) >
               match->rules.shoot.cone * distance - CH_GOAL_HALF_WIDTH / 2.0;
}

/* The direction to `aim`, pushed aside by up to `spread`: less for a better player, and more for a
   tired one. */
static ch_vec2 stray(const ch_match *match, ch_match_state *state, const ch_kick *kick, ch_vec2 aim,
                     double spread) {
    const ch_skills *skills = ch_footballer_skills(match, kick->kicker);
    const bool passing = kick->kind != CH_KICK_SHOT && !kick->headed;
    const double skill =
        (passing ? skills->passing : skills->shooting) + state->footballers[kick->kicker].form;
    const ch_vec2 direction = ch_vec_unit(ch_vec_subtract(aim, state->ball.position));
    const double max = spread * (1 + (CH_USUAL_SKILL - skill) * match->rules.pass.per_skill);
    const double error = ch_random_between(&state->random, -max, max);
    return ch_vec_unit(ch_vec_ahead(direction, ch_vec_across(direction), error));
}

/* A free man can pick his spot; one with an opponent on him snatches at it. */
static double hurry(const ch_match_rules *rules, const ch_match_state *state) {
    const ch_vec2 ball = state->ball.position;
    const int marker =
        ch_footballer_nearest(state, ch_team_other(ch_footballer_team(state->owner)), ball);
    if (marker == CH_NONE) {
        return 0;
    }
    const double distance = ch_vec_distance(state->footballers[marker].position, ball);
    return rules->shoot.hurried * ch_max_real(1 - distance / rules->shoot.calm, 0);
}

static void launch(const ch_match_rules *rules, ch_match_state *state, ch_kick kick,
                   ch_vec2 velocity, double rise) {
    ch_team_stats *stats = &state->teams[ch_footballer_team(kick.kicker)].stats;
    stats->passes += kick.kind == CH_KICK_PASS;
    stats->shots += kick.kind == CH_KICK_SHOT;
    kick.tick = state->tick;
    kick.carried = ch_match_ticks_carried(state);
    kick.from_wing = !is_throw_in(state) &&
                     ch_end_wing_holds(ch_end_opposite(ch_footballer_end(state, kick.kicker)),
                                       state->ball.position);
    ch_match_note(state, kick.headed ? CH_MATCH_EVENT_HEADER : CH_MATCH_EVENT_KICK, kick.kicker);
    if (kick.kind == CH_KICK_SHOT) {
        ch_match_note(state, CH_MATCH_EVENT_SHOT, kick.kicker);
    }
    if (state->phase == CH_MATCH_READY) {
        if (state->restart.kind != CH_RESTART_KEEPER) {
            ch_match_note(state, CH_MATCH_EVENT_RESTART, kick.kicker);
        }
        kick.carried = 0;
        ch_referee_begin(state, CH_MATCH_PLAYING);
    }
    ch_contact_release(rules, state, kick.kicker, velocity, rise);
    state->kick = kick;
}

/* Where to play it: for the receiver or, without one, `length` ahead. */
static ch_vec2 pass_aim(const ch_match *match, const ch_match_state *state, const ch_kick *kick,
                        bool high, double length) {
    if (kick->receiver == CH_NONE) {
        return ch_vec_ahead(state->ball.position, kick->direction, length);
    }
    return ch_space_outlet(match, state, kick->receiver, high).aim;
}

static void loft(const ch_match *match, ch_match_state *state, ch_kick kick, double length) {
    const ch_match_rules *rules = &match->rules;
    const ch_vec2 aim = pass_aim(match, state, &kick, true, length);
    const double distance = ch_vec_distance(state->ball.position, aim);
    const double time = ch_max_real(distance / rules->loft.speed, rules->loft.hang);
    const double spread = rules->loft.spread + hurry(rules, state);
    const ch_vec2 heading = stray(match, state, &kick, aim, spread);
    const double rise =
        rules->ball.gravity * time / 2 + (ch_ball_head_height(rules) - state->ball.height) / time;
    launch(rules, state, kick, ch_vec_scale(heading, distance / time + rules->ball.drag * time / 2),
           rise);
}

void ch_kick_tap(const ch_match *match, ch_match_state *state, ch_vec2 direction) {
    const ch_match_rules *rules = &match->rules;
    const int receiver = ch_kick_receiver(match, state, direction, false);
    const ch_kick kick = {CH_KICK_PASS, state->owner, receiver, .direction = direction};
    if (is_throw_in(state)) {
        loft(match, state, kick, rules->loft.shortest);
        return;
    }
    const ch_vec2 aim = pass_aim(match, state, &kick, false, rules->pass.shortest);
    const double distance = ch_vec_distance(state->ball.position, aim);
    const double speed =
        sqrt(rules->pass.arrive * rules->pass.arrive + 2 * rules->ball.friction * distance);
    const ch_vec2 heading = stray(match, state, &kick, aim, rules->pass.spread);
    state->ball.height = 0;
    launch(rules, state, kick, ch_vec_scale(heading, speed), 0);
}

/* Where the stick's line meets the goal line, held inside the posts. */
static ch_vec2 shot_aim(const ch_match_rules *rules, const ch_match_state *state,
                        ch_vec2 direction) {
    const ch_vec2 goal = ch_footballer_goal_ahead(state, state->owner);
    const ch_ball line = {state->ball.position, .velocity = direction};
    const double inside = CH_GOAL_HALF_WIDTH - rules->shoot.inside;
    return ch_vec(ch_clamp_real(ch_ball_crossing(&line, goal.y), goal.x - inside, goal.x + inside),
                  goal.y);
}

static void shoot(const ch_match *match, ch_match_state *state, ch_kick kick) {
    const ch_match_rules *rules = &match->rules;
    const double skill =
        ch_footballer_skills(match, kick.kicker)->shooting + state->footballers[kick.kicker].form;
    const ch_vec2 aim = shot_aim(rules, state, kick.direction);
    const double spread = rules->shoot.spread + hurry(rules, state);
    const ch_vec2 heading = stray(match, state, &kick, aim, spread);
    const double rise = ch_random_between(&state->random, 0, rules->shoot.lift);
    launch(rules, state, kick,
           ch_vec_scale(heading, rules->shoot.speed + rules->shoot.per_skill * skill), rise);
}

void ch_kick_hold(const ch_match *match, ch_match_state *state, ch_vec2 direction) {
    ch_kick kick = {CH_KICK_SHOT, state->owner, CH_NONE, .direction = direction};
    if (!is_throw_in(state)) {
        kick.steer_until = state->tick + ch_match_ticks(match->rules.aftertouch.time);
    }
    if (ch_kick_is_shot(match, state, direction)) {
        shoot(match, state, kick);
        return;
    }
    kick.receiver = ch_kick_receiver(match, state, direction, true);
    kick.kind = kick.receiver != CH_NONE ? CH_KICK_PASS : CH_KICK_CLEARANCE;
    loft(match, state, kick, kick_range(match, state, true));
}

void ch_kick_penalty(const ch_match *match, ch_match_state *state, int side) {
    const double forward = ch_end_forward(ch_footballer_end(state, state->owner));
    const ch_kick kick = {CH_KICK_SHOT, state->owner, CH_NONE,
                          .direction = ch_vec_unit(ch_vec(side, forward)), .penalty = true};
    shoot(match, state, kick);
}

/* Inside the post that the keeper is farther from, as seen from the ball. */
static ch_vec2 open_corner(const ch_match_rules *rules, const ch_match_state *state, int index) {
    const int keeper = ch_footballer_index(ch_team_other(ch_footballer_team(index)), CH_KEEPER);
    const ch_vec2 goal = ch_footballer_goal_ahead(state, index);
    const ch_vec2 to_goal = ch_vec_subtract(goal, state->ball.position);
    const ch_vec2 to_keeper =
        ch_vec_subtract(state->footballers[keeper].position, state->ball.position);
    const double side = ch_vec_cross(to_keeper, to_goal) * to_goal.y > 0 ? -1 : 1;
    return ch_vec(goal.x + side * (CH_GOAL_HALF_WIDTH - rules->shoot.inside), goal.y);
}

/* At goal when that is near; otherwise away, up the pitch and towards the nearer wing. */
void ch_kick_head(const ch_match *match, ch_match_state *state, int index) {
    const ch_match_rules *rules = &match->rules;
    const ch_vec2 ball = state->ball.position;
    const ch_vec2 goal = ch_footballer_goal_ahead(state, index);
    const bool at_goal = ch_vec_distance(ball, goal) < rules->head.range;
    const ch_vec2 away = {ball.x - goal.x, ch_sign(goal.y - ball.y) * CH_BOX_HALF_WIDTH};
    const ch_vec2 aim = at_goal ? open_corner(rules, state, index) : ch_vec_add(ball, away);
    ch_kick kick = {at_goal ? CH_KICK_SHOT : CH_KICK_CLEARANCE, index, CH_NONE, .headed = true};
    kick.direction = stray(match, state, &kick, aim, rules->head.spread);
    ch_contact_touch(state, index);
    launch(rules, state, kick, ch_vec_scale(kick.direction, rules->head.speed),
           at_goal ? 0 : rules->head.speed / 4);
}

/* Across the kick bends it, and against the kick lifts it. Holding on does nothing. */
void ch_kick_steer(const ch_match *match, ch_match_state *state, ch_vec2 direction) {
    ch_ball *ball = &state->ball;
    const double across = ch_vec_cross(state->kick.direction, direction);
    const double back = -ch_vec_dot(state->kick.direction, direction);
    const ch_vec2 along = ch_vec_unit(ball->velocity);
    ball->velocity = ch_vec_ahead(ball->velocity, ch_vec_across(along),
                                  across * match->rules.aftertouch.curl * CH_MATCH_TICK);
    ball->rise += ch_max_real(back, 0) * match->rules.aftertouch.lob * CH_MATCH_TICK;
}
