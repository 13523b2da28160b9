/* Form: how far a man is playing below his skills, or above them. Running near the ball tires him,
   and the difficulty sets how good the computer is against a human. */
#include "pitch/sim/play.h"

/* This near the ball he must sprint and turn with it. Farther off he can pace himself. */
enum { SPRINT_RANGE = 125 };

/* The share of his time that he can sprint for, and stay as fresh as he is. */
static const double sustainable_effort = 0.2;

/* The share of his speed that a point of form is worth. */
static const double speed_per_form = 0.05;

static double difficulty_form(const ch_match_state *state, int team) {
    static const double forms[] = {[CH_DIFFICULTY_EASY] = -4, [CH_DIFFICULTY_HARD] = 3};
    const bool faces_human = !state->teams[team].human && state->teams[ch_team_other(team)].human;
    return faces_human ? forms[state->difficulty] : 0;
}

/* From 0 at rest to 1 at a sprint. */
static double effort_of(const ch_match_state *state, const ch_footballer *footballer) {
    const double to_ball = ch_vec_distance_squared(footballer->position, state->ball.position);
    if (state->phase != CH_MATCH_PLAYING || to_ball > SPRINT_RANGE * SPRINT_RANGE) {
        return 0;
    }
    const double speed_squared = ch_vec_dot(footballer->velocity, footballer->velocity);
    return ch_min_real(speed_squared / (footballer->speed * footballer->speed), 1);
}

void ch_form_update(const ch_match *match, ch_match_state *state, int index, double seconds) {
    const ch_match_rules *rules = &match->rules;
    ch_footballer *footballer = &state->footballers[index];
    const double strain =
        (effort_of(state, footballer) - sustainable_effort) / (1 - sustainable_effort);
    const double fresh_speed =
        rules->run.speed + rules->run.per_skill * ch_footballer_skills(match, index)->speed;
    footballer->fatigue =
        ch_clamp_real(footballer->fatigue + strain * seconds / rules->run.stamina, 0, 1);
    footballer->form =
        difficulty_form(state, ch_footballer_team(index)) - rules->run.tired * footballer->fatigue;
    footballer->speed = fresh_speed * (1 + speed_per_form * footballer->form);
}
