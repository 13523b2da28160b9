/* Who gets the ball: the nearest man in reach traps, heads, blocks or tackles for it. */
#include "pitch/sim/play.h"

void ch_contact_touch(ch_match_state *state, int index) {
    ch_stats_touch(state, index);
    state->toucher = index;
    state->touch_tick = state->tick;
    ch_kick_end(&state->kick);
}

void ch_contact_take(ch_match_state *state, int index) {
    const int team = ch_footballer_team(index);
    ch_contact_touch(state, index);
    ch_stats_win(state, index);
    state->owner = index;
    state->owner_tick = state->tick;
    state->possessor = team;
    state->daring = false;
    state->ball.velocity = ch_vec(0, 0);
    state->ball.rise = 0;
    state->teams[team].intent = (ch_stick){0};
    state->teams[team].intent_until = 0;
}

void ch_contact_release(const ch_match_rules *rules, ch_match_state *state, int index,
                        ch_vec2 velocity, double rise) {
    state->owner = CH_NONE;
    state->touch_tick = state->tick;
    state->ball.velocity = velocity;
    state->ball.rise = rise;
    state->keeper_lag = ch_random_between(&state->random, -1, 1);
    state->footballers[index].touch_after = state->tick + ch_match_ticks(rules->trap.again);
}

/* How near the ball must be for him to play it; below 0 when he cannot. */
static double reach_of(const ch_match *match, const ch_match_state *state, int index) {
    const ch_match_rules *rules = &match->rules;
    const ch_footballer *footballer = &state->footballers[index];
    const double height = state->ball.height;
    if (state->tick < footballer->touch_after || footballer->stance == CH_STANCE_DOWN ||
        footballer->stance == CH_STANCE_STUMBLING ||
        ch_footballer_plays_for(state->owner, ch_footballer_team(index))) {
        return -1;
    }
    if (ch_keeper_may_handle(state, index)) {
        return ch_keeper_reach(match, state, index);
    }
    if (footballer->stance == CH_STANCE_SLIDING) {
        return height <= rules->trap.height ? rules->slide.reach : -1;
    }
    if (state->owner != CH_NONE) {
        return rules->tackle.reach;
    }
    /* He lets a team-mate's shot go by, while there is life in it. */
    if (state->kick.kind == CH_KICK_SHOT &&
        ch_vec_length(state->ball.velocity) > rules->run.speed &&
        ch_footballer_team(state->kick.kicker) == ch_footballer_team(index)) {
        return -1;
    }
    return height <= ch_max_real(rules->trap.height, rules->head.height) ? rules->trap.reach : -1;
}

static double control_of(const ch_match *match, const ch_match_state *state, int index) {
    return ch_footballer_skills(match, index)->control + state->footballers[index].form;
}

static bool can_reach(const ch_match *match, const ch_match_state *state, int index) {
    return ch_vec_distance(state->footballers[index].position, state->ball.position) <=
           reach_of(match, state, index);
}

/* Of one team; CH_NONE when none of them can play the ball. */
static int nearest_in_reach(const ch_match *match, const ch_match_state *state, int team) {
    const ch_match_rules *rules = &match->rules;
    const double longest = ch_max_real(ch_max_real(rules->keeper.reach, rules->slide.reach),
                                       ch_max_real(rules->trap.reach, rules->tackle.reach));
    double min = longest * longest;
    int nearest = CH_NONE;
    for (int number = 0; number < CH_TEAM_PLAYERS; number++) {
        const int index = ch_footballer_index(team, number);
        const double square =
            ch_vec_distance_squared(state->footballers[index].position, state->ball.position);
        if (square < min && can_reach(match, state, index)) {
            min = square;
            nearest = index;
        }
    }
    return nearest;
}

/* When a man of each team gets there at once, a keeper's hands win, and otherwise it is a duel
   that the one with more control tends to win. */
static int first_to_ball(const ch_match *match, ch_match_state *state) {
    const int home = nearest_in_reach(match, state, CH_HOME);
    const int away = nearest_in_reach(match, state, CH_AWAY);
    if (home == CH_NONE || away == CH_NONE) {
        return home != CH_NONE ? home : away;
    }
    if (ch_keeper_may_handle(state, home) || ch_keeper_may_handle(state, away)) {
        return ch_keeper_may_handle(state, home) ? home : away;
    }
    const double edge = control_of(match, state, home) - control_of(match, state, away);
    return ch_random_chance(&state->random, 0.5 + match->rules.tackle.per_skill * edge) ? home
                                                                                        : away;
}

void ch_contact_knock(const ch_match_rules *rules, ch_match_state *state, int index,
                      ch_vec2 direction, double scatter, double speed) {
    direction.x += ch_random_between(&state->random, -scatter, scatter);
    direction.y += ch_random_between(&state->random, -scatter, scatter);
    const double rise = ch_random_between(&state->random, 0, speed / 3);
    ch_contact_touch(state, index);
    ch_contact_release(rules, state, index, ch_vec_scale(ch_vec_unit(direction), speed), rise);
}

static void meet_loose_ball(const ch_match *match, ch_match_state *state, int index) {
    const ch_match_rules *rules = &match->rules;
    const ch_footballer *footballer = &state->footballers[index];
    const ch_ball *ball = &state->ball;
    const bool meant = index == state->kick.receiver;
    const ch_vec2 goal = ch_footballer_goal_ahead(state, index);
    const double speed = ch_vec_length(ball->velocity);
    const double tameable =
        rules->trap.speed + rules->trap.per_skill * control_of(match, state, index);
    if (footballer->stance != CH_STANCE_UPRIGHT || ch_footballer_number(index) == CH_KEEPER) {
        ch_contact_knock(rules, state, index, footballer->facing, rules->slide.scatter,
                         rules->tackle.knock);
    } else if (ball->height > rules->trap.height &&
               (!meant || ch_vec_distance(ball->position, goal) < rules->head.range)) {
        ch_kick_head(match, state, index);
    } else if (!meant && speed > tameable) {
        const bool shot = state->kick.kind == CH_KICK_SHOT;
        ch_contact_knock(rules, state, index, ch_vec_unit(ball->velocity), rules->trap.scatter,
                         speed * rules->trap.rebound);
        if (shot) {
            state->kick.kind = CH_KICK_SHOT; /* if it goes in, it is the shooter's */
        }
    } else {
        ch_contact_take(state, index);
        state->daring = ch_random_chance(&state->random, rules->dribble.daring);
    }
}

void ch_contact_resolve(const ch_match *match, ch_match_state *state) {
    const int index = first_to_ball(match, state);
    if (index == CH_NONE) {
        return;
    }
    if (state->owner != CH_NONE) {
        ch_tackle(match, state, index);
    } else if (ch_keeper_may_handle(state, index)) {
        ch_keeper_handle(match, state, index);
    } else {
        meet_loose_ball(match, state, index);
    }
}
