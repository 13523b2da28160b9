/* A challenge for the ball: he wins it, is beaten, or fouls. */
#include "pitch/sim/play.h"

/* The share of a tackler's chance that the dribbler's body takes away, from straight behind. It is
   what lets a man who swerves beat one who stands in his way. */
static const double shielding = 0.65;

/* In his own box he must stop the shot at any price, and is this many times as likely to foul. */
static const double desperation = 5;

/* 0 for a challenge from straight ahead, and 1 for one from straight behind. */
static double from_behind(const ch_match_state *state, int index) {
    const ch_footballer *carrier = &state->footballers[state->owner];
    const ch_vec2 approach =
        ch_vec_unit(ch_vec_subtract(state->ball.position, state->footballers[index].position));
    return (1 + ch_vec_dot(approach, carrier->facing)) / 2;
}

static double chance_of_winning(const ch_match *match, const ch_match_state *state, int index) {
    const ch_match_rules *rules = &match->rules;
    const ch_footballer *tackler = &state->footballers[index];
    if (ch_keeper_may_handle(state, index)) {
        return rules->keeper.smother;
    }
    const double edge = ch_footballer_skills(match, index)->tackling + tackler->form -
                        ch_footballer_skills(match, state->owner)->control -
                        state->footballers[state->owner].form;
    const double bonus = tackler->stance == CH_STANCE_SLIDING ? rules->slide.bonus : 0;
    return (rules->tackle.chance + rules->tackle.per_skill * edge + bonus) *
           (1 - shielding * from_behind(state, index));
}

/* From the front he is half as likely to foul as from behind. */
static double chance_of_foul(const ch_match_rules *rules, const ch_match_state *state, int index) {
    const bool sliding = state->footballers[index].stance == CH_STANCE_SLIDING;
    const bool in_box = ch_end_box_holds(ch_footballer_end(state, index), state->ball.position);
    const double usual = sliding ? rules->slide.foul : rules->tackle.foul;
    return usual * (in_box ? desperation : 1) * (1 + from_behind(state, index)) / 2;
}

static void miss(const ch_match_rules *rules, ch_match_state *state, int index) {
    ch_footballer *tackler = &state->footballers[index];
    const bool foul = ch_random_chance(&state->random, chance_of_foul(rules, state, index));
    tackler->touch_after = state->tick + ch_match_ticks(rules->tackle.stumble);
    if (tackler->stance == CH_STANCE_UPRIGHT) {
        ch_footballer_pose(state, index, CH_STANCE_STUMBLING, rules->tackle.stumble);
    }
    if (foul) {
        ch_footballer_pose(state, state->owner, CH_STANCE_DOWN, rules->tackle.stumble);
        ch_referee_foul(state, index);
    }
}

void ch_tackle(const ch_match *match, ch_match_state *state, int index) {
    const ch_match_rules *rules = &match->rules;
    const ch_footballer *tackler = &state->footballers[index];
    const bool sliding = tackler->stance == CH_STANCE_SLIDING;
    if (!ch_random_chance(&state->random, chance_of_winning(match, state, index))) {
        miss(rules, state, index);
        return;
    }
    state->teams[ch_footballer_team(index)].stats.tackles++;
    ch_match_note(state, CH_MATCH_EVENT_TACKLE, index);
    ch_footballer_pose(state, state->owner, CH_STANCE_STUMBLING, rules->tackle.stumble);
    if (ch_keeper_may_handle(state, index)) {
        ch_keeper_gather(state, index);
    } else if (sliding || ch_footballer_number(index) == CH_KEEPER ||
               ch_random_chance(&state->random, rules->tackle.loose)) {
        ch_contact_knock(rules, state, index, tackler->facing,
                         sliding ? rules->slide.scatter : rules->tackle.scatter,
                         rules->tackle.knock);
    } else {
        ch_contact_take(state, index);
    }
}
