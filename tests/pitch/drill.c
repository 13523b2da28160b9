#include "pitch/drill.h"

void drill_open(struct drill *drill, const char *records, uint32_t seed) {
    drill->match = pitch_match_with(records);
    ch_match_start(drill->match, &drill->state, seed);
    ch_referee_begin(&drill->state, CH_MATCH_PLAYING);
    for (int index = 0; index < CH_FOOTBALLERS; index++) {
        ch_footballer_place(&drill->state.footballers[index],
                            ch_vec(CH_PITCH_LEFT, CH_PITCH_BOTTOM));
        ch_footballer_pose(&drill->state, index, CH_STANCE_DOWN, 1000);
    }
}

void drill_bring_on(struct drill *drill, int index, double x, double y) {
    ch_footballer_place(&drill->state.footballers[index], ch_vec(x, y));
}

void drill_give_ball(struct drill *drill, int index, double x, double y) {
    drill_bring_on(drill, index, x, y);
    drill->state.ball.position =
        ch_vec_ahead(ch_vec(x, y), drill->state.footballers[index].facing, 6);
    ch_contact_take(&drill->state, index);
}

void drill_hold_stick(struct drill *drill, ch_stick stick, int ticks) {
    const ch_match_input input = {.teams = {{.human = true, .stick = stick}}};
    for (int tick = 0; tick < ticks; tick++) {
        ch_match_step(drill->match, &drill->state, &input);
    }
}

void drill_leave_to_computer(struct drill *drill, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        ch_match_step(drill->match, &drill->state, &(ch_match_input){0});
    }
}

const ch_team_stats *drill_stats(const struct drill *drill, int team) {
    return &drill->state.teams[team].stats;
}
