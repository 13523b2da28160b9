/* Bodies: they run to their targets, slide, dive and get up again. */
#include "pitch/sim/play.h"

/* He slows in the last steps, to the speed that would get him there in this many seconds. */
static const double arrival_time = 0.12;

/* Slower than this he is shuffling, and watches the ball. */
static const double shuffle_speed = 25;

/* He turns to look only on one tick in so many, which is quicker and keeps him from twitching. */
enum { TICKS_BETWEEN_LOOKS = 4 };

void ch_footballer_pose(ch_match_state *state, int index, ch_stance stance, double seconds) {
    state->footballers[index].stance = stance;
    state->footballers[index].stance_until = state->tick + ch_match_ticks(seconds);
}

void ch_footballer_place(ch_footballer *footballer, ch_vec2 position) {
    footballer->position = position;
    footballer->velocity = ch_vec(0, 0);
    footballer->stance = CH_STANCE_UPRIGHT;
}

int ch_footballer_nearest(const ch_match_state *state, int team, ch_vec2 point) {
    int nearest = CH_NONE;
    double min = INFINITY;
    for (int number = 1; number <= CH_OUTFIELD_PLAYERS; number++) {
        const int index = ch_footballer_index(team, number);
        const ch_footballer *footballer = &state->footballers[index];
        const double distance = ch_vec_distance_squared(footballer->position, point);
        if (distance < min && footballer->stance == CH_STANCE_UPRIGHT) {
            min = distance;
            nearest = index;
        }
    }
    return nearest;
}

static void run(const ch_match *match, ch_match_state *state, int index) {
    ch_footballer *footballer = &state->footballers[index];
    const double pace = index == state->owner ? match->rules.dribble.pace : 1;
    const double speed = footballer->speed * pace;
    const ch_vec2 offset = ch_vec_subtract(footballer->target, footballer->position);
    const double distance = ch_max_real(ch_vec_length(offset), speed * arrival_time);
    footballer->velocity = ch_vec_mix(footballer->velocity, ch_vec_scale(offset, speed / distance),
                                      match->rules.run.agility);
}

/* The way that he runs or, when he is only shuffling, towards the ball. */
static void look(ch_match_state *state, int index) {
    ch_footballer *footballer = &state->footballers[index];
    const double speed_squared = ch_vec_dot(footballer->velocity, footballer->velocity);
    const bool running = speed_squared > shuffle_speed * shuffle_speed;
    const ch_vec2 sight = running ? footballer->velocity
                                  : ch_vec_subtract(state->ball.position, footballer->position);
    const bool steered = index == state->teams[ch_footballer_team(index)].controlled &&
                         index != state->kick.receiver;
    if (footballer->stance == CH_STANCE_UPRIGHT && !steered && ch_vec_dot(sight, sight) > 1) {
        footballer->facing = ch_vec_unit(sight);
    }
    if (speed_squared < 1) {
        footballer->velocity = ch_vec(0, 0);
    }
}

static double seconds_down_after(const ch_match_rules *rules, ch_stance stance) {
    if (stance == CH_STANCE_SLIDING) {
        return rules->slide.down;
    }
    return stance == CH_STANCE_DIVING ? rules->keeper.down : 0;
}

/* A dive keeps its speed; a slide, a fall or a stumble runs down to a stop. */
static void coast(const ch_match *match, ch_match_state *state, int index) {
    ch_footballer *footballer = &state->footballers[index];
    const int left = footballer->stance_until - state->tick;
    footballer->position = ch_pitch_clamp(footballer->position, CH_PITCH_SURROUND);
    if (footballer->stance != CH_STANCE_DIVING) {
        footballer->velocity = ch_vec_scale(footballer->velocity, left / (left + 1.0));
    }
    if (left > 0) {
        return;
    }
    footballer->velocity = ch_vec(0, 0);
    const double down = seconds_down_after(&match->rules, footballer->stance);
    ch_footballer_pose(state, index, ch_match_ticks(down) > 0 ? CH_STANCE_DOWN : CH_STANCE_UPRIGHT,
                       down);
}

void ch_footballers_move(const ch_match *match, ch_match_state *state) {
    for (int index = 0; index < CH_FOOTBALLERS; index++) {
        ch_footballer *footballer = &state->footballers[index];
        if (footballer->stance == CH_STANCE_UPRIGHT) {
            run(match, state, index);
        } else {
            coast(match, state, index);
        }
        footballer->position =
            ch_vec_ahead(footballer->position, footballer->velocity, CH_MATCH_TICK);
    }
    for (int index = state->tick % TICKS_BETWEEN_LOOKS; index < CH_FOOTBALLERS;
         index += TICKS_BETWEEN_LOOKS) {
        look(state, index);
        ch_form_update(match, state, index, TICKS_BETWEEN_LOOKS * CH_MATCH_TICK);
    }
}
