/* Space: where the ball is worth having, and whether a kick can get it there. All of it is as the
   man with the ball sees it, from where the players stand now. */
#include "pitch/sim/play.h"

enum {
    LOOK_AHEAD = 15, /* space counts from this far up the pitch, since that is where he will go */
    RISING_LENGTH = 35, /* a high ball can be blocked until it has gone this far */
    SAFELY_INSIDE = 25, /* a pass is aimed at least this far from the lines */
};

/* A ball into space leads a man by this share of what he could run in its flight, which is reckoned
   to last at least so many seconds. His run bends this much towards the goal. */
static const double run_share = 0.85;
static const double shortest_flight = 0.5;
static const double run_inward = 0.25;

double ch_space_nearest_opponent(const ch_match_state *state, ch_vec2 point) {
    const ch_footballer *opponents = ch_space_opponents(state);
    double min = INFINITY;
    for (int number = 0; number < CH_TEAM_PLAYERS; number++) {
        min = ch_min_real(min, ch_vec_distance_squared(opponents[number].position, point));
    }
    return sqrt(min);
}

bool ch_space_is_open(const ch_match_state *state, ch_vec2 direction, double length, double width) {
    const ch_footballer *opponents = ch_space_opponents(state);
    for (int number = 1; number <= CH_OUTFIELD_PLAYERS; number++) {
        const ch_vec2 offset = ch_vec_subtract(opponents[number].position, state->ball.position);
        const double ahead = ch_vec_dot(offset, direction);
        if (ahead > 0 && ahead < length && fabs(ch_vec_cross(offset, direction)) < width &&
            opponents[number].stance == CH_STANCE_UPRIGHT) {
            return false;
        }
    }
    return true;
}

/* Far up the pitch, with grass ahead. Being central counts only near the goal, so a team builds
   its attacks through a free man on the wing. */
double ch_space_worth(const ch_match *match, const ch_match_state *state, ch_vec2 place) {
    const ch_match_rules *rules = &match->rules;
    const ch_vec2 goal = ch_footballer_goal_ahead(state, state->owner);
    const ch_vec2 to_goal = {(goal.x - place.x) * rules->pass.central, goal.y - place.y};
    const ch_vec2 ahead = {place.x, place.y + ch_sign(to_goal.y) * LOOK_AHEAD};
    return ch_min_real(ch_space_nearest_opponent(state, ahead), rules->pass.space) -
           ch_vec_length(to_goal);
}

/* How far the best placed opponent falls short of cutting the pass out. A high ball can only be
   met as it rises, and where it comes down. */
static double room_for_pass(const ch_match_rules *rules, const ch_match_state *state, ch_vec2 to,
                            bool high) {
    const ch_footballer *opponents = ch_space_opponents(state);
    const ch_vec2 ball = state->ball.position;
    const double length = ch_vec_distance(ball, to);
    const ch_vec2 direction = ch_vec_unit(ch_vec_subtract(to, ball));
    double room = rules->pass.room;
    for (int number = 0; number < CH_TEAM_PLAYERS; number++) {
        const ch_vec2 opponent = opponents[number].position;
        const double ahead = ch_vec_dot(ch_vec_subtract(opponent, ball), direction);
        if (ahead > 0) {
            const double along =
                high && ahead > RISING_LENGTH ? length : ch_min_real(ahead, length);
            const double gap = ch_vec_distance(opponent, ch_vec_ahead(ball, direction, along));
            room = ch_min_real(room, gap - rules->trap.reach - along * rules->pass.cover);
        }
    }
    return room;
}

/* As far as he can run while the ball travels: forward or, for a cross, at the penalty spot. */
static ch_vec2 space_ahead(const ch_match_rules *rules, const ch_match_state *state, int receiver,
                           bool cross) {
    const ch_footballer *mate = &state->footballers[receiver];
    const double flight = ch_vec_distance(state->ball.position, mate->position) / rules->loft.speed;
    const double run = ch_min_real(run_share * mate->speed * ch_max_real(flight, shortest_flight),
                                   rules->pass.through);
    ch_vec2 end = ch_end_penalty_spot(ch_end_opposite(ch_footballer_end(state, receiver)));
    end.x = ch_mix(mate->position.x, end.x, cross ? 1 : run_inward);
    const ch_vec2 offset = ch_vec_subtract(end, mate->position);
    const ch_vec2 space =
        ch_vec_ahead(mate->position, ch_vec_unit(offset), ch_min_real(run, ch_vec_length(offset)));
    return ch_pitch_clamp(space, -SAFELY_INSIDE);
}

/* Into the space ahead of him if he would win the race there, and otherwise to his feet. A cross is
   always put where he can attack it. */
ch_outlet ch_space_outlet(const ch_match *match, const ch_match_state *state, int receiver,
                          bool high) {
    const ch_match_rules *rules = &match->rules;
    const ch_footballer *mate = &state->footballers[receiver];
    const bool cross = high && ch_space_is_beside_box(state);
    ch_outlet outlet = {receiver, .aim = space_ahead(rules, state, receiver, cross)};
    const bool first_there =
        ch_space_nearest_opponent(state, outlet.aim) > ch_vec_distance(mate->position, outlet.aim);
    if (state->phase == CH_MATCH_PLAYING && (cross || first_there)) {
        outlet.room = room_for_pass(rules, state, outlet.aim, high);
        outlet.into_space = cross || outlet.room > 0;
    }
    if (!outlet.into_space) {
        outlet.aim = ch_pitch_clamp(ch_vec_ahead(mate->position, mate->velocity, rules->pass.lead),
                                    -SAFELY_INSIDE);
        outlet.room = room_for_pass(rules, state, outlet.aim, high);
    }
    outlet.worth = ch_space_worth(match, state, outlet.aim);
    return outlet;
}
