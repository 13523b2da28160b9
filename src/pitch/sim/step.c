/* One tick of a match: the table gives everyone a target, the overrides change a few of them,
   each team's stick moves one man, and then the ball and the referee have their say. */
#include "pitch/sim/play.h"

/* As in the original, a team in a match reads its table on every other tick. */
enum { TICKS_BETWEEN_READINGS = 2 };

static void read_table(const ch_match *match, ch_match_state *state, ch_vec2 reference) {
    state->reference = reference;
    for (int team = 0; team < CH_TEAMS; team++) {
        const ch_team_state *own = &state->teams[team];
        const ch_lookup lookup = ch_match_lookup(state, team);
        ch_footballer *players = &state->footballers[ch_footballer_index(team, CH_KEEPER)];
        ch_vec2 places[CH_OUTFIELD_PLAYERS];
        ch_lookup_targets(match->tactics[own->tactic], &lookup, places);
        for (int number = 1; number <= CH_OUTFIELD_PLAYERS; number++) {
            players[number].place = places[number - 1];
        }
        players[CH_KEEPER].place = ch_keeper_place(match, state->ball.position, own->end);
    }
}

static void send_to_places(ch_match_state *state) {
    for (int index = 0; index < CH_FOOTBALLERS; index++) {
        ch_footballer *footballer = &state->footballers[index];
        ch_footballer_send(footballer, footballer->place, CH_DUTY_TABLE, 0);
    }
    for (int team = 0; team < CH_TEAMS; team++) {
        ch_footballer *keeper = &state->footballers[ch_footballer_index(team, CH_KEEPER)];
        ch_footballer_send(keeper, keeper->place, CH_DUTY_GUARD,
                           ch_end_depth(state->teams[team].end, keeper->place));
    }
}

void ch_match_follow_table(const ch_match *match, ch_match_state *state, ch_vec2 reference) {
    read_table(match, state, reference);
    send_to_places(state);
}

/* The point that the table is asked about. For a keeper's kick the teams spread out. */
static ch_vec2 reference_point(const ch_match *match, const ch_match_state *state) {
    if (state->phase != CH_MATCH_PLAYING) {
        return ch_restart_is_keepers(state->restart.kind) ? ch_pitch_centre() : state->restart.spot;
    }
    if (state->sampling == CH_SAMPLING_ORIGINAL) {
        return ch_ball_landing(&match->rules, &state->ball);
    }
    return state->ball.position;
}

/* True when a table is now to be read differently. */
static bool apply_switches(const ch_match *match, ch_match_state *state,
                           const ch_match_input *input) {
    if (input->change_sampling && (unsigned)input->sampling <= CH_SAMPLING_BILINEAR) {
        state->sampling = input->sampling;
    }
    if ((unsigned)input->difficulty <= CH_DIFFICULTY_HARD) {
        state->difficulty = input->difficulty;
    }
    for (int team = 0; team < CH_TEAMS; team++) {
        const ch_team_input *own = &input->teams[team];
        if (own->change_tactic && ch_match_tactic(match, own->tactic) != NULL) {
            state->teams[team].tactic = own->tactic;
        }
        state->teams[team].human = own->human && !match->demonstration.on;
    }
    return input->change_sampling || input->teams[CH_HOME].change_tactic ||
           input->teams[CH_AWAY].change_tactic;
}

/* A human who sits on a restart has it taken for him. */
static bool human_has_stick(const ch_match *match, const ch_match_state *state, int team) {
    const bool overdue =
        state->phase == CH_MATCH_READY &&
        ch_match_ticks_in_phase(state) > ch_match_ticks(match->rules.restart.limit);
    return state->teams[team].human && !overdue;
}

/* Both teams decide before either acts, so neither gains from the order. */
static void play_sticks(const ch_match *match, ch_match_state *state, const ch_match_input *input) {
    ch_stick sticks[CH_TEAMS];
    for (int team = 0; team < CH_TEAMS; team++) {
        sticks[team] = ch_overrides_apply(match, state, team);
        if (human_has_stick(match, state, team)) {
            const int controlled = state->teams[team].controlled;
            sticks[team] = input->teams[team].stick;
            if (controlled != CH_NONE && state->footballers[controlled].duty != CH_DUTY_RECEIVE) {
                state->footballers[controlled].duty = CH_DUTY_HUMAN;
            }
        }
    }
    for (int team = 0; team < CH_TEAMS; team++) {
        ch_stick_apply(match, state, team, sticks[team]);
    }
}

void ch_match_step(const ch_match *match, ch_match_state *state, const ch_match_input *input) {
    state->tick++;
    const bool switched = apply_switches(match, state, input);
    if (match->demonstration.on) {
        ch_demonstration_move_ball(match, state, input);
        ch_match_follow_table(match, state, state->ball.position);
        ch_footballers_move(match, state);
        return;
    }
    if (switched || state->tick % TICKS_BETWEEN_READINGS == 0) {
        read_table(match, state, reference_point(match, state));
    }
    send_to_places(state);
    ch_restart_arrange(match, state);
    play_sticks(match, state, input);
    ch_footballers_move(match, state);

    const ch_ball before = state->ball;
    if (state->owner == CH_NONE) {
        ch_ball_roll(&match->rules, state);
    } else if (state->phase == CH_MATCH_PLAYING) {
        ch_ball_carry(&match->rules, state);
    }
    ch_referee_judge(match, state, &before);
    if (state->phase == CH_MATCH_PLAYING) {
        ch_contact_resolve(match, state);
    }
    ch_restart_advance(match, state);
    ch_stats_tick(match, state);
}
