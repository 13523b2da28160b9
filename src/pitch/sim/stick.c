/* Eight directions and one button: all that a human or the computer can do to a team. */
#include "pitch/sim/play.h"

static const double diagonal = 0.70710678118654752;

/* The tangent of 22.5 degrees, where one of the eight directions gives way to the next. */
static const double sector_edge = 0.41421356237309505;

/* A target this far ahead keeps him at full speed. */
enum { RUN_AHEAD = 30 };

ch_vec2 ch_stick_direction(ch_stick stick) {
    const double length = stick.x != 0 && stick.y != 0 ? diagonal : 1;
    return ch_vec(ch_sign(stick.x) * length, ch_sign(stick.y) * length);
}

ch_stick ch_stick_toward(ch_vec2 direction) {
    const bool across = fabs(direction.x) > fabs(direction.y) * sector_edge;
    const bool along = fabs(direction.y) > fabs(direction.x) * sector_edge;
    return (ch_stick){(int8_t)(across ? ch_sign(direction.x) : 0),
                      (int8_t)(along ? ch_sign(direction.y) : 0), false};
}

static void slide(const ch_match *match, ch_match_state *state, int index, ch_vec2 direction) {
    ch_footballer *footballer = &state->footballers[index];
    footballer->facing = direction;
    footballer->velocity = ch_vec_scale(direction, match->rules.slide.speed);
    ch_footballer_pose(state, index, CH_STANCE_SLIDING, match->rules.slide.time);
}

/* A press that begins before the ball arrives counts, which makes a first-time shot. */
static void use_button(const ch_match *match, ch_match_state *state, int team, ch_vec2 direction) {
    ch_team_state *own = &state->teams[team];
    if (own->spent || own->held == 0) {
        return;
    }
    if (own->controlled != state->owner) {
        if (own->stick.button && own->held == 1 && state->possessor != team) {
            slide(match, state, own->controlled, direction);
            own->spent = true;
        }
    } else if (ch_match_is_ready_for(state, CH_RESTART_PENALTY)) {
        ch_kick_penalty(match, state, ch_sign(own->stick.x));
        own->spent = true;
    } else if (!own->stick.button) {
        ch_kick_tap(match, state, direction);
    } else if (own->held >= ch_match_ticks(match->rules.shoot.hold)) {
        ch_kick_hold(match, state, direction);
        own->spent = true;
    }
}

static void move_controlled(const ch_match *match, ch_match_state *state, int team) {
    const ch_team_state *own = &state->teams[team];
    ch_footballer *footballer = &state->footballers[own->controlled];
    const ch_vec2 direction = ch_stick_direction(own->stick);
    const bool pushed = own->stick.x != 0 || own->stick.y != 0;
    if (own->controlled != state->kick.receiver) {
        const double ahead = state->phase == CH_MATCH_PLAYING ? RUN_AHEAD : 0;
        footballer->target =
            ch_pitch_clamp(ch_vec_ahead(footballer->position, direction, ahead), CH_PITCH_SURROUND);
        footballer->facing = pushed ? direction : footballer->facing;
    }
    use_button(match, state, team, pushed ? direction : footballer->facing);
}

void ch_stick_apply(const ch_match *match, ch_match_state *state, int team, ch_stick stick) {
    ch_team_state *own = &state->teams[team];
    own->stick = stick;
    if (stick.button) {
        own->held++;
    }
    if (ch_kick_is_steered_by(state, team)) {
        ch_kick_steer(match, state, ch_stick_direction(stick));
    }
    if (own->controlled != CH_NONE &&
        state->footballers[own->controlled].stance == CH_STANCE_UPRIGHT) {
        move_controlled(match, state, team);
    }
    if (!stick.button) {
        own->held = 0;
        own->spent = false;
    }
}
