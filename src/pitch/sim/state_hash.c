/* A hash of all that can change how a match goes on, or its result. */
#include "core/hash.h"
#include "pitch/sim/state.h"

static void hash_wholes(uint64_t *hash, const int *values, int count) {
    for (int index = 0; index < count; index++) {
        ch_hash_whole(hash, values[index]);
    }
}

static void hash_footballer(uint64_t *hash, const ch_footballer *footballer) {
    const int values[] = {(int)footballer->stance, footballer->stance_until,
                          footballer->touch_after, (int)footballer->duty};
    hash_wholes(hash, values, CH_COUNT(values));
    ch_hash_vec(hash, footballer->position);
    ch_hash_vec(hash, footballer->velocity);
    ch_hash_vec(hash, footballer->facing);
    ch_hash_vec(hash, footballer->place);
}

static void hash_team(uint64_t *hash, const ch_team_state *team) {
    const ch_team_figures *figures = &team->figures;
    const int values[] = {
        (int)team->end,      team->tactic,         team->human,      team->controlled,
        team->held,          team->spent,          team->plan.x,     team->plan.y,
        team->plan.button,   (int)team->plan_duty, team->plan_until, figures->goals,
        figures->shots,      figures->on_target,   figures->passes,  figures->completed,
        figures->possession, figures->tackles,
    };
    hash_wholes(hash, values, CH_COUNT(values));
}

uint64_t ch_match_hash(const ch_match_state *state) {
    const ch_kick *kick = &state->kick;
    const int values[] = {
        state->tick,          state->clock,      state->added,      state->half,
        (int)state->sampling, (int)state->phase, state->phase_tick, (int)state->restart.kind,
        state->restart.taker, state->owner,      state->owner_tick, state->possessor,
        state->toucher,       state->touch_tick, state->tour_stop,  (int)kick->kind,
        kick->kicker,         kick->receiver,    kick->tick,        kick->steer_until,
    };
    uint64_t hash = CH_HASH_START;
    hash_wholes(&hash, values, CH_COUNT(values));
    ch_hash_whole(&hash, (int64_t)(state->random.state >> 1));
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
