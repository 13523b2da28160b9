/* The keeper has no table. He guards the angle, comes out for a ball that is near, and dives for a
   shot. Dice decide how soon he moves and whether he holds it; the rest is geometry. */
#include "pitch/sim/play.h"

/* To narrow the angle on a man this near his goal, he goes this share of the way to him. */
enum { NARROWING_RANGE = 135 };
static const double narrowing_share = 0.25;

ch_vec2 ch_keeper_place(const ch_match *match, ch_vec2 ball, ch_end end) {
    const ch_vec2 goal = ch_end_goal(end);
    /* Seen from a little behind the line, the ball's bearing splits the angle to the posts. */
    const ch_vec2 pivot = {goal.x, goal.y - ch_end_forward(end) * CH_GOAL_DEPTH};
    const ch_vec2 bearing = ch_vec_unit(ch_vec_subtract(ball, pivot));
    return ch_pitch_clamp(ch_vec_ahead(pivot, bearing, CH_GOAL_DEPTH + match->rules.keeper.advance),
                          -2);
}

static bool has_reacted(const ch_match *match, const ch_match_state *state, int keeper) {
    const ch_match_rules *rules = &match->rules;
    const double reaction = rules->keeper.reaction + rules->keeper.unsure * state->keeper_lag -
                            rules->keeper.per_skill * ch_footballer_skills(match, keeper)->keeping;
    return state->tick - state->touch_tick >= ch_match_ticks(reaction);
}

/* A shot from close in is past him before he can move a hand, unless it hits him. */
double ch_keeper_reach(const ch_match *match, const ch_match_state *state, int keeper) {
    if (state->ball.height > match->rules.keeper.height) {
        return -1;
    }
    const bool surprised = state->kick.kind == CH_KICK_SHOT && !has_reacted(match, state, keeper);
    return match->rules.keeper.reach * (surprised ? match->rules.keeper.body : 1);
}

/* He steps across while there is time, and dives when there is not. */
static void meet_shot(const ch_match *match, ch_match_state *state, int index) {
    const ch_match_rules *rules = &match->rules;
    ch_footballer *keeper = &state->footballers[index];
    const ch_ball *ball = &state->ball;
    const double speed = ch_vec_length(ball->velocity);
    const ch_vec2 along = ch_vec_unit(ball->velocity);
    const double ahead = ch_vec_dot(ch_vec_subtract(keeper->position, ball->position), along);
    const ch_vec2 path = ch_pitch_clamp(ch_vec_ahead(ball->position, along, ahead), -1);
    const double gap = ch_vec_distance(keeper->position, path);
    if (!has_reacted(match, state, index)) {
        ch_footballer_send(keeper, keeper->position, CH_DUTY_SAVE, gap);
        return;
    }
    ch_footballer_send(keeper, path, CH_DUTY_SAVE, gap);
    const double time = ahead / speed;
    if (gap > rules->keeper.reach && time > 0 && time < rules->keeper.stretch) {
        keeper->facing = ch_vec_unit(ch_vec_subtract(path, keeper->position));
        keeper->velocity =
            ch_vec_scale(keeper->facing, ch_min_real(gap / time, rules->keeper.dive));
        ch_footballer_pose(state, index, CH_STANCE_DIVING, rules->keeper.stretch);
    }
}

/* A penalty leaves no time to react, so he goes left, or right, or stays. */
static void guess(const ch_match_rules *rules, ch_match_state *state, int index) {
    ch_footballer *keeper = &state->footballers[index];
    ch_footballer_send(keeper, keeper->position, CH_DUTY_SAVE, 0);
    if (fabs(state->keeper_lag) > 1.0 / 3) {
        keeper->facing = ch_vec(ch_sign(state->keeper_lag), 0);
        keeper->velocity = ch_vec_scale(keeper->facing, rules->keeper.dive);
        ch_footballer_pose(state, index, CH_STANCE_DIVING, rules->keeper.stretch);
    }
}

static void come_out(const ch_match *match, ch_match_state *state, int index) {
    ch_footballer *keeper = &state->footballers[index];
    const ch_vec2 meeting =
        ch_ball_meeting(&match->rules, &state->ball, keeper->position, keeper->speed);
    const double distance = ch_vec_distance(keeper->position, meeting);
    if (distance < match->rules.keeper.rush &&
        ch_end_box_holds(ch_footballer_end(state, index), meeting)) {
        ch_footballer_send(keeper, meeting, CH_DUTY_RUSH, distance);
    }
}

/* With nobody between him and the man with the ball, he goes out to hide more of the goal. */
static void narrow(const ch_match *match, ch_match_state *state, int index) {
    ch_footballer *keeper = &state->footballers[index];
    const ch_end end = ch_footballer_end(state, index);
    const ch_vec2 to_goal = ch_vec_subtract(ch_end_goal(end), state->ball.position);
    const double distance = ch_vec_length(to_goal);
    if (distance < NARROWING_RANGE &&
        ch_space_is_open(state, ch_vec_unit(to_goal), distance, match->rules.slide.reach)) {
        const ch_vec2 place = ch_vec_mix(keeper->place, state->ball.position, narrowing_share);
        ch_footballer_send(keeper, place, CH_DUTY_NARROW, ch_end_depth(end, keeper->position));
    }
}

void ch_keeper_decide(const ch_match *match, ch_match_state *state, int team) {
    const ch_match_rules *rules = &match->rules;
    const int index = ch_footballer_index(team, CH_KEEPER);
    ch_footballer *keeper = &state->footballers[index];
    const ch_end end = state->teams[team].end;
    const ch_ball *ball = &state->ball;
    if (ch_end_depth(end, ball->position) > (double)CH_PITCH_LENGTH / CH_PITCH_THIRDS ||
        ch_footballer_plays_for(state->owner, team)) {
        return;
    }
    const double speed = ch_vec_length(ball->velocity);
    if (keeper->stance != CH_STANCE_UPRIGHT) {
        ch_footballer_send(keeper, keeper->position, CH_DUTY_SAVE, 0);
    } else if (state->kick.kind == CH_KICK_SHOT && state->kick.penalty) {
        guess(rules, state, index);
    } else if (state->owner == CH_NONE && speed > rules->run.speed &&
               ch_ball_is_goalbound(ball, end, rules->keeper.wide)) {
        meet_shot(match, state, index);
    } else if (state->kick.kind != CH_KICK_SHOT || speed < rules->run.speed) {
        if (state->owner != CH_NONE) {
            narrow(match, state, index);
        }
        come_out(match, state, index);
    }
}

void ch_keeper_gather(ch_match_state *state, int keeper) {
    ch_restart_award(state, CH_RESTART_KEEPER, ch_footballer_team(keeper), state->ball.position);
    ch_contact_take(state, keeper);
    ch_referee_begin(state, CH_MATCH_READY);
}

/* Off to the side that it came on: round the post, or back into play. */
static void parry(const ch_match *match, ch_match_state *state, int index) {
    const ch_ball *ball = &state->ball;
    const double speed = ch_vec_length(ball->velocity) * match->rules.keeper.parry;
    const double side = ball->position.x < CH_PITCH_CENTRE_X ? -1 : 1;
    const double outward = ch_random_between(&state->random, -0.5, 1);
    const double rise = ch_random_between(&state->random, 0, speed / 2);
    const ch_vec2 direction = {side, outward * ch_end_forward(ch_footballer_end(state, index))};
    ch_contact_touch(state, index);
    ch_contact_release(&match->rules, state, index, ch_vec_scale(ch_vec_unit(direction), speed),
                       rise);
}

/* Whether it would cross the line between the posts and under the bar. */
static bool is_going_in(const ch_match_rules *rules, const ch_ball *ball, ch_end end) {
    if (!ch_ball_is_goalbound(ball, end, 0)) {
        return false;
    }
    const double time = ch_end_depth(end, ball->position) / fabs(ball->velocity.y);
    return ball->height + (ball->rise - rules->ball.gravity * time / 2) * time < CH_GOAL_HEIGHT;
}

void ch_keeper_handle(const ch_match *match, ch_match_state *state, int keeper) {
    const ch_match_rules *rules = &match->rules;
    const int team = ch_footballer_team(keeper);
    const bool shot =
        state->kick.kind == CH_KICK_SHOT && ch_footballer_team(state->kick.kicker) != team;
    const bool saved = shot && is_going_in(rules, &state->ball, state->teams[team].end);
    if (saved || (shot && ch_vec_length(state->ball.velocity) > rules->run.speed)) {
        ch_match_note(state, CH_MATCH_EVENT_SAVE, keeper);
    }
    state->teams[team].stats.saves += saved;
    state->teams[ch_team_other(team)].stats.on_target += saved;

    const int skill = ch_footballer_skills(match, keeper)->keeping;
    const double holds = rules->keeper.catches + (skill - CH_USUAL_SKILL) * rules->keeper.grip;
    if (ch_vec_length(state->ball.velocity) < rules->trap.speed ||
        ch_random_chance(&state->random, holds)) {
        ch_keeper_gather(state, keeper);
        return;
    }
    parry(match, state, keeper);
    if (shot) {
        state->kick.kind = saved ? CH_KICK_SAVED : CH_KICK_SHOT;
    }
}
