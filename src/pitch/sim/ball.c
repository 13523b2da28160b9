/* The ball: how it rolls, flies and bounces, and where it is going. */
#include "pitch/sim/play.h"

/* How finely, and how far ahead, a runner reads its path. */
static const double reading_step = 0.08;
enum { READING_STEPS = 20 };

static void fall(const ch_match_rules *rules, ch_ball *ball) {
    ball->rise -= rules->ball.gravity * CH_MATCH_TICK;
    ball->height += ball->rise * CH_MATCH_TICK;
    if (ball->height > 0) {
        return;
    }
    ball->height = 0;
    ball->rise *= -rules->ball.bounce;
    if (ball->rise < rules->ball.dead) {
        ball->rise = 0;
    } else {
        ball->velocity = ch_vec_scale(ball->velocity, rules->ball.skid);
    }
}

static bool is_in_air(const ch_ball *ball) {
    return ball->height > 0 || ball->rise > 0;
}

/* The speed that it loses a second. */
static double slowing_of(const ch_match_rules *rules, const ch_ball *ball) {
    return is_in_air(ball) ? rules->ball.drag : rules->ball.friction;
}

/* The net holds a goal, and the boards stop any other ball. */
static ch_vec2 confine(const ch_match_state *state, ch_vec2 point) {
    if (state->phase != CH_MATCH_GOAL) {
        return ch_pitch_clamp(point, CH_PITCH_SURROUND);
    }
    point.x = ch_clamp_real(point.x, CH_PITCH_CENTRE_X - CH_GOAL_HALF_WIDTH + 1,
                            CH_PITCH_CENTRE_X + CH_GOAL_HALF_WIDTH - 1);
    return ch_pitch_clamp(point, CH_GOAL_DEPTH);
}

void ch_ball_roll(const ch_match_rules *rules, ch_match_state *state) {
    ch_ball *ball = &state->ball;
    const double loss = slowing_of(rules, ball) * CH_MATCH_TICK;
    const double speed = ch_vec_length(ball->velocity);
    ball->velocity = ch_vec_scale(ball->velocity, speed > loss ? 1 - loss / speed : 0);
    const ch_vec2 next = ch_vec_ahead(ball->position, ball->velocity, CH_MATCH_TICK);
    ball->position = confine(state, next);
    if (ball->position.x != next.x || ball->position.y != next.y) {
        ball->velocity = ch_vec(0, 0);
        ball->rise = ch_min_real(ball->rise, 0);
    }
    if (is_in_air(ball)) {
        fall(rules, ball);
    }
}

/* It is nudged ahead and run on to, and trails him in a turn: that is when he can lose it. */
void ch_ball_carry(const ch_match_rules *rules, ch_match_state *state) {
    const ch_footballer *owner = &state->footballers[state->owner];
    ch_ball *ball = &state->ball;
    const int between_touches = ch_match_ticks(rules->dribble.touch);
    const int since_touch = ch_match_ticks_carried(state) % between_touches;
    const double effort = ch_min_real(ch_vec_length(owner->velocity) / rules->run.speed, 1);
    const double nudge = effort * (0.5 - (double)since_touch / between_touches);
    const ch_vec2 place =
        ch_vec_ahead(owner->position, owner->facing, rules->dribble.lead * (1 + nudge));
    ball->velocity = owner->velocity;
    ball->position = ch_vec_mix(ch_vec_ahead(ball->position, ball->velocity, CH_MATCH_TICK), place,
                                rules->dribble.grip);
    if (is_in_air(ball)) {
        fall(rules, ball);
    }
}

/* Seconds until it next comes down to `height`; 0 when it will not be above that. */
static double time_to_fall(const ch_match_rules *rules, const ch_ball *ball, double height) {
    const double gravity = rules->ball.gravity;
    const double square = ball->rise * ball->rise + 2 * gravity * (ball->height - height);
    return square > 0 ? ch_max_real((ball->rise + sqrt(square)) / gravity, 0) : 0;
}

ch_vec2 ch_ball_landing(const ch_match_rules *rules, const ch_ball *ball) {
    return ch_vec_ahead(ball->position, ball->velocity, time_to_fall(rules, ball, 0));
}

ch_vec2 ch_ball_meeting(const ch_match_rules *rules, const ch_ball *ball, ch_vec2 from,
                        double speed) {
    const double ball_speed = ch_vec_length(ball->velocity);
    const ch_vec2 direction = ch_vec_unit(ball->velocity);
    const double slowing = slowing_of(rules, ball);
    const double stop_time = slowing > 0 ? ball_speed / slowing : INFINITY;
    const double first = time_to_fall(rules, ball, ch_ball_head_height(rules));
    ch_vec2 point = ball->position;
    for (int step = 0; step < READING_STEPS; step++) {
        const double time = ch_min_real(first + step * reading_step, stop_time);
        point = ch_vec_ahead(ball->position, direction, (ball_speed - slowing * time / 2) * time);
        if (time == stop_time ||
            ch_vec_distance_squared(from, point) <= speed * time * speed * time) {
            break;
        }
    }
    return ch_pitch_clamp(point, 0);
}

double ch_ball_crossing(const ch_ball *ball, double y) {
    return ball->position.x + ball->velocity.x * (y - ball->position.y) / ball->velocity.y;
}

bool ch_ball_is_goalbound(const ch_ball *ball, ch_end end, double margin) {
    return ball->velocity.y * ch_end_forward(end) < -1 &&
           fabs(ch_ball_crossing(ball, ch_end_goal(end).y) - CH_PITCH_CENTRE_X) <
               CH_GOAL_HALF_WIDTH + margin;
}
