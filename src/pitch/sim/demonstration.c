/* The article's demonstrations: only the table, and a ball that the viewer moves. */
#include "pitch/sim/play.h"

/* Until it is touched, the ball drifts through these: up one wing, across the box, down the other
   wing, and back through the middle. */
static const ch_vec2 tour[] = {
    {480, 390}, {545, 250}, {470, 175}, {310, 200}, {140, 270}, {130, 450}, {200, 600},
    {150, 715}, {340, 700}, {520, 660}, {500, 540}, {340, 480}, {230, 370}, {340, 310},
};

/* It turns for the next stop this far before it reaches one, and turns this gently each tick. */
enum { TURNING_DISTANCE = 45 };
static const double tour_agility = 0.03;
static const double push_agility = 0.25;

void ch_demonstration_start(const ch_match *match, ch_match_state *state) {
    const ch_demonstration *shown = &match->demonstration;
    ch_match_follow_table(match, state, state->ball.position);
    for (int index = 0; index < CH_FOOTBALLERS; index++) {
        ch_footballer *footballer = &state->footballers[index];
        footballer->present = ch_footballer_team(index) < shown->teams &&
                              (shown->player == 0 || shown->player == ch_footballer_number(index));
        ch_footballer_place(footballer, footballer->target);
    }
}

static void drift(const ch_match *match, ch_match_state *state) {
    ch_ball *ball = &state->ball;
    const ch_vec2 offset = ch_vec_subtract(tour[state->tour_stop], ball->position);
    const ch_vec2 wanted = ch_vec_scale(ch_vec_unit(offset), match->demonstration.tour_speed);
    ball->velocity = ch_vec_mix(ball->velocity, wanted, tour_agility);
    if (ch_vec_length(offset) < TURNING_DISTANCE) {
        state->tour_stop = (state->tour_stop + 1) % CH_COUNT(tour);
    }
}

void ch_demonstration_move_ball(const ch_match *match, ch_match_state *state,
                                const ch_match_input *input) {
    ch_ball *ball = &state->ball;
    if (input->place_ball || input->push_ball.x != 0 || input->push_ball.y != 0) {
        state->tour_stop = CH_NONE;
    }
    if (input->place_ball) {
        *ball = (ch_ball){.position = input->ball};
    } else if (state->tour_stop != CH_NONE) {
        drift(match, state);
    } else {
        const ch_vec2 wanted =
            ch_vec_scale(ch_stick_direction(input->push_ball), match->demonstration.speed);
        ball->velocity = ch_vec_mix(ball->velocity, wanted, push_agility);
        if (ch_vec_length(ball->velocity) < 1) {
            ball->velocity = ch_vec(0, 0);
        }
    }
    ball->position = ch_pitch_clamp(ch_vec_ahead(ball->position, ball->velocity, CH_MATCH_TICK), 0);
}
