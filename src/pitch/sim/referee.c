/* The referee: the lines, the woodwork and the clock. */
#include "pitch/sim/play.h"

/* The posts and the bar are this thick, with the ball's own width. */
static const double woodwork = 1.5;

/* The original's spots, from the middle of the goal line. */
enum { GOAL_KICK_ASIDE = 60, GOAL_KICK_DEPTH = 25, CORNER_INSET = 5 };

void ch_referee_begin(ch_match_state *state, ch_match_phase phase) {
    state->phase = phase;
    state->phase_tick = state->tick;
}

static void stop_play(ch_match_state *state, ch_match_phase phase) {
    ch_referee_begin(state, phase);
    ch_match_note(state, CH_MATCH_EVENT_WHISTLE, CH_NONE);
    state->owner = CH_NONE;
    ch_kick_end(&state->kick);
}

void ch_referee_foul(ch_match_state *state, int offender) {
    const int team = ch_footballer_team(offender);
    const ch_end end = state->teams[team].end;
    const ch_vec2 place = ch_pitch_clamp(state->footballers[state->owner].position, -1);
    state->teams[team].stats.fouls++;
    ch_match_note(state, CH_MATCH_EVENT_FOUL, offender);
    if (ch_end_box_holds(end, place)) {
        ch_restart_award(state, CH_RESTART_PENALTY, ch_team_other(team), ch_end_penalty_spot(end));
    } else {
        ch_restart_award(state, CH_RESTART_FREE_KICK, ch_team_other(team), place);
    }
    stop_play(state, CH_MATCH_OUT);
}

/* A corner or a goal kick. `side` is -1 for the left of the goal, and 1 for the right. */
static void award_behind(ch_match_state *state, int defenders, double side) {
    const ch_end end = state->teams[defenders].end;
    const ch_vec2 goal = ch_end_goal(end);
    if (ch_footballer_team(state->toucher) == defenders) {
        const ch_vec2 flag = {side < 0 ? CH_PITCH_LEFT : CH_PITCH_RIGHT, goal.y};
        ch_restart_award(state, CH_RESTART_CORNER, ch_team_other(defenders),
                         ch_pitch_clamp(flag, -CORNER_INSET));
    } else {
        ch_restart_award(state, CH_RESTART_GOAL_KICK, defenders,
                         ch_vec(goal.x + side * GOAL_KICK_ASIDE,
                                goal.y + ch_end_forward(end) * GOAL_KICK_DEPTH));
    }
    stop_play(state, CH_MATCH_OUT);
}

static void cross_goal_line(const ch_match_rules *rules, ch_match_state *state,
                            const ch_ball *before, ch_end end) {
    ch_ball *ball = &state->ball;
    const int defenders = state->teams[CH_HOME].end == end ? CH_HOME : CH_AWAY;
    const double inside = ch_max_real(ch_end_depth(end, before->position), 0);
    const double part = inside / (inside - ch_end_depth(end, ball->position));
    const double aside = ch_mix(before->position.x, ball->position.x, part) - CH_PITCH_CENTRE_X;
    const double height = ch_mix(before->height, ball->height, part);
    const double miss = ch_max_real(fabs(aside) - CH_GOAL_HALF_WIDTH, height - CH_GOAL_HEIGHT);
    if (miss < 0) {
        ch_stats_goal(state, ch_team_other(defenders));
        ch_restart_award(state, CH_RESTART_KICK_OFF, defenders, ch_pitch_centre());
        stop_play(state, CH_MATCH_GOAL);
    } else if (miss < woodwork && state->owner == CH_NONE) {
        ball->position = ch_vec(CH_PITCH_CENTRE_X + aside, ch_end_goal(end).y);
        ball->velocity =
            ch_vec_scale(ch_vec(ball->velocity.x, -ball->velocity.y), rules->ball.post);
        state->kick.kind = CH_KICK_NONE;
        state->kick.steer_until = 0;
        ch_match_note(state, CH_MATCH_EVENT_POST, state->toucher);
    } else {
        award_behind(state, defenders, aside < 0 ? -1 : 1);
    }
}

static void check_lines(const ch_match_rules *rules, ch_match_state *state, const ch_ball *before) {
    const ch_vec2 ball = state->ball.position;
    if (ball.y < CH_PITCH_TOP || ball.y > CH_PITCH_BOTTOM) {
        cross_goal_line(rules, state, before, ball.y < CH_PITCH_TOP ? CH_END_TOP : CH_END_BOTTOM);
    } else if (ball.x < CH_PITCH_LEFT || ball.x > CH_PITCH_RIGHT) {
        ch_restart_award(state, CH_RESTART_THROW_IN,
                         ch_team_other(ch_footballer_team(state->toucher)),
                         ch_pitch_clamp(ball, -1));
        stop_play(state, CH_MATCH_OUT);
    }
}

static bool attack_is_on(const ch_match_state *state) {
    const double depth = ch_end_depth(state->teams[state->possessor].end, state->ball.position);
    return state->phase == CH_MATCH_PLAYING && depth > CH_PITCH_LENGTH * 2.0 / CH_PITCH_THIRDS;
}

static void check_clock(const ch_match *match, ch_match_state *state) {
    const bool kicking_off =
        state->phase != CH_MATCH_PLAYING && state->restart.kind == CH_RESTART_KICK_OFF;
    const bool penalty =
        state->phase != CH_MATCH_PLAYING && state->restart.kind == CH_RESTART_PENALTY;
    if (kicking_off || penalty || ch_match_is_resting(state)) {
        return;
    }
    if (state->clock < ch_match_half_length(match) * (state->half + 1)) {
        state->clock++;
    } else if (attack_is_on(state) && state->added < ch_match_ticks(match->rules.clock.added)) {
        state->added++;
    } else if (state->phase != CH_MATCH_SETTING) {
        stop_play(state, state->half == 0 ? CH_MATCH_HALF_TIME : CH_MATCH_FULL_TIME);
    }
}

void ch_referee_judge(const ch_match *match, ch_match_state *state, const ch_ball *before) {
    if (state->phase == CH_MATCH_PLAYING) {
        check_lines(&match->rules, state, before);
    }
    check_clock(match, state);
}
