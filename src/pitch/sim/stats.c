/* The match's figures. They are counted from the play, and never fed back into it. */
#include "pitch/sim/play.h"

enum {
    CROSS_TICKS = 2 * CH_TICKS_PER_SECOND,
    REBOUND_TICKS = 2 * CH_TICKS_PER_SECOND,
    RESTART_TICKS = 5 * CH_TICKS_PER_SECOND,
    SOLO_TICKS = 3 * CH_TICKS_PER_SECOND,
};

/* 0 for the team's own third, up to 2. */
static int third_of(const ch_match_state *state, int team) {
    const double depth = ch_end_depth(state->teams[team].end, state->ball.position);
    return ch_clamp((int)(depth * (CH_PITCH_THIRDS / (double)CH_PITCH_LENGTH)), 0,
                    CH_PITCH_THIRDS - 1);
}

void ch_stats_tick(const ch_match *match, ch_match_state *state) {
    if (state->phase == CH_MATCH_FULL_TIME) {
        return;
    }
    /* A dribbler touches the ball all the time; a man who stands over a restart does not. */
    if (state->phase == CH_MATCH_PLAYING && state->owner != CH_NONE) {
        state->touch_tick = state->tick;
    }
    /* A rest lasts as long as the match file says, and is no stall. */
    state->touch_tick += ch_match_is_resting(state);
    state->longest_stall = ch_max(state->longest_stall, state->tick - state->touch_tick);
    if (state->phase == CH_MATCH_PLAYING) {
        const int slice = state->clock * CH_PRESSURE_SLICES / (ch_match_length(match) + 1);
        state->pressure[slice] += third_of(state, CH_HOME) - 1;
        state->teams[state->possessor].stats.possession++;
    }
}

/* A cross arrives when it is first touched in the box, or goes in. */
static void note_cross(ch_match_state *state) {
    const ch_kick *kick = &state->kick;
    const ch_end attacked = ch_end_opposite(ch_footballer_end(state, kick->kicker));
    if ((kick->kind == CH_KICK_PASS || kick->kind == CH_KICK_CLEARANCE) && kick->from_wing &&
        ch_end_box_holds(attacked, state->ball.position)) {
        state->teams[ch_footballer_team(kick->kicker)].cross_tick = state->tick;
    }
}

/* A pass is completed when the next man to touch it is a team-mate. */
void ch_stats_touch(ch_match_state *state, int index) {
    const int team = ch_footballer_team(index);
    note_cross(state);
    if (state->kick.kind == CH_KICK_PASS && index != state->kick.kicker &&
        ch_footballer_team(state->kick.kicker) == team) {
        state->teams[team].stats.completed++;
    }
}

void ch_stats_win(ch_match_state *state, int index) {
    const int team = ch_footballer_team(index);
    if (team != state->possessor) {
        ch_team_stats *stats = &state->teams[team].stats;
        stats->won[third_of(state, team)]++;
        stats->won_depth += ch_end_depth(state->teams[team].end, state->ball.position);
    }
}

void ch_stats_goal(ch_match_state *state, int team) {
    ch_team_stats *stats = &state->teams[team].stats;
    const ch_kick *kick = &state->kick;
    const bool kicked = kick->kind != CH_KICK_NONE && ch_footballer_team(kick->kicker) == team;
    const bool shot = kicked && kick->kind == CH_KICK_SHOT;
    const bool saved = kicked && kick->kind == CH_KICK_SAVED;
    const int scorer = kicked ? kick->kicker : state->toucher;
    const int carried = kicked ? kick->carried : ch_match_ticks_carried(state);
    /* Every goal is one shot on target, however it went in. A parry that goes in was no save. */
    stats->goals++;
    stats->shots += !shot && !saved;
    stats->on_target += !saved;
    state->teams[ch_team_other(team)].stats.saves -= saved;
    stats->rebound_goals += ch_match_noted_within(state, CH_MATCH_EVENT_SAVE, REBOUND_TICKS);
    stats->restart_goals += ch_match_noted_within(state, CH_MATCH_EVENT_RESTART, RESTART_TICKS);
    stats->solo_goals += carried >= SOLO_TICKS;
    stats->header_goals += kicked && kick->headed;
    stats->penalty_goals += kicked && kick->penalty;
    note_cross(state);
    const int cross_tick = state->teams[team].cross_tick;
    stats->cross_goals += cross_tick > 0 && state->tick - cross_tick <= CROSS_TICKS;
    ch_match_note(state, CH_MATCH_EVENT_GOAL, scorer);
    if (state->listed_goals < CH_MAX_LISTED_GOALS) {
        state->goals[state->listed_goals++] = (ch_listed_goal){team, scorer, state->clock};
    }
}
