/* A match's state as a whole: its start, a look at it, and its hash. */
#include "core/hash.h"
#include "pitch/sim/play.h"

#include <string.h>

int ch_match_length(const ch_match *match) {
    return 2 * ch_match_half_length(match);
}

size_t ch_match_state_size(const ch_match *match) {
    (void)match;
    return sizeof(ch_match_state);
}

void ch_match_start(const ch_match *match, ch_match_state *state, uint32_t seed) {
    memset(state, 0, sizeof *state);
    state->random = ch_random_seeded(seed);
    state->sampling = match->sampling;
    state->ball.position = ch_pitch_centre();
    state->owner = CH_NONE;
    state->kick.receiver = CH_NONE;
    for (int team = 0; team < CH_TEAMS; team++) {
        state->teams[team].end = team == CH_HOME ? CH_END_BOTTOM : CH_END_TOP;
        state->teams[team].tactic = match->teams[team].tactic;
        state->teams[team].controlled = CH_NONE;
    }
    for (int index = 0; index < CH_FOOTBALLERS; index++) {
        ch_footballer *footballer = &state->footballers[index];
        footballer->present = true;
        ch_form_update(match, state, index, 0);
        footballer->facing.y = ch_end_forward(ch_footballer_end(state, index));
    }
    if (match->demonstration.on) {
        ch_demonstration_start(match, state);
    } else {
        ch_restart_begin_half(match, state, 0);
    }
}

/* His number in his team; CH_NONE stays so. */
static int number_or_none(int index) {
    return index != CH_NONE ? ch_footballer_number(index) : CH_NONE;
}

static void list_events(const ch_match_state *state, ch_match_view *view) {
    for (int kind = 0; kind < CH_MATCH_EVENT_KINDS; kind++) {
        if (ch_match_noted_within(state, (ch_match_event_kind)kind, 0)) {
            const int index = state->events[kind].footballer;
            const int team = index != CH_NONE ? ch_footballer_team(index) : CH_NONE;
            view->events[view->event_count++] =
                (ch_match_event){(ch_match_event_kind)kind, team, number_or_none(index)};
        }
    }
}

ch_match_view ch_match_look(const ch_match_state *state) {
    ch_match_view view = {.ball = state->ball.position,
                          .ball_height = state->ball.height,
                          .finished = state->phase == CH_MATCH_FULL_TIME,
                          .clock = state->clock,
                          .half = state->half,
                          .possessor = state->possessor,
                          .carrier = number_or_none(state->owner)};
    for (int team = 0; team < CH_TEAMS; team++) {
        const ch_team_state *own = &state->teams[team];
        view.goals[team] = own->stats.goals;
        view.ends[team] = own->end;
        view.possession[team] = own->stats.possession;
        view.controlled[team] = number_or_none(own->controlled);
        for (int number = 0; number < CH_TEAM_PLAYERS; number++) {
            const ch_footballer *footballer =
                &state->footballers[ch_footballer_index(team, number)];
            view.players[team][number] = footballer->position;
            view.facing[team][number] = footballer->facing;
        }
    }
    list_events(state, &view);
    return view;
}

static void hash_footballer(uint64_t *hash, const ch_footballer *footballer) {
    CH_HASH_INTS(hash, footballer->stance, footballer->stance_until, footballer->touch_after,
                 footballer->duty);
    ch_hash_vec(hash, footballer->position);
    ch_hash_vec(hash, footballer->velocity);
    ch_hash_vec(hash, footballer->facing);
    ch_hash_vec(hash, footballer->place);
    ch_hash_real(hash, footballer->fatigue);
    ch_hash_real(hash, footballer->form);
}

static void hash_team(uint64_t *hash, const ch_team_state *team) {
    const ch_team_stats *stats = &team->stats;
    CH_HASH_INTS(hash, team->end, team->tactic, team->human, team->controlled,
                 team->controlled_tick, team->held, team->spent, team->intent.x, team->intent.y,
                 team->intent.button, team->intent_duty, team->intent_until, stats->goals,
                 stats->shots, stats->on_target, stats->passes, stats->completed, stats->possession,
                 stats->tackles, stats->fouls);
    ch_hash_vec(hash, team->intent_target);
}

/* Of all that can change how a match goes on, or its result. */
uint64_t ch_match_hash(const ch_match_state *state) {
    const ch_kick *kick = &state->kick;
    uint64_t hash = CH_HASH_START;
    CH_HASH_INTS(&hash, state->tick, state->clock, state->added, state->half, state->sampling,
                 state->phase, state->phase_tick, state->restart.kind, state->restart.taker,
                 state->owner, state->owner_tick, state->daring, state->difficulty,
                 state->possessor, state->toucher, state->touch_tick, state->tour_stop, kick->kind,
                 kick->kicker, kick->receiver, kick->tick, kick->steer_until, kick->penalty);
    ch_hash_int(&hash, (int64_t)(state->random.state >> 1));
    ch_hash_vec(&hash, state->restart.spot);
    ch_hash_vec(&hash, kick->direction);
    ch_hash_vec(&hash, state->ball.position);
    ch_hash_vec(&hash, state->ball.velocity);
    ch_hash_real(&hash, state->ball.height);
    ch_hash_real(&hash, state->ball.rise);
    ch_hash_real(&hash, state->keeper_lag);
    for (int team = 0; team < CH_TEAMS; team++) {
        hash_team(&hash, &state->teams[team]);
    }
    for (int index = 0; index < CH_FOOTBALLERS; index++) {
        hash_footballer(&hash, &state->footballers[index]);
    }
    return hash;
}
