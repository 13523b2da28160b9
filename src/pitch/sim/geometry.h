/* The pitch, in the original game's pixels. */
#ifndef CHOREO_PITCH_GEOMETRY_H
#define CHOREO_PITCH_GEOMETRY_H

#include "core/vector.h"

#include <choreo/pitch.h>

enum {
    CH_PITCH_LEFT = 81,
    CH_PITCH_RIGHT = 590,
    CH_PITCH_TOP = 129,
    CH_PITCH_BOTTOM = 769,
    CH_PITCH_LENGTH = CH_PITCH_BOTTOM - CH_PITCH_TOP,
    CH_PITCH_CENTRE_X = 336,
    CH_PITCH_CENTRE_Y = 449,
    CH_PITCH_SURROUND = 16, /* how far past the lines a player or the ball can go */
    CH_BOX_HALF_WIDTH = 143,
    CH_BOX_DEPTH = 87,
    CH_PENALTY_SPOT_DEPTH = 58,
    CH_GOAL_HALF_WIDTH = 33,
    CH_GOAL_HEIGHT = 15,
    CH_GOAL_DEPTH = 10,
};

static inline ch_vec2 ch_pitch_centre(void) {
    return ch_vec(CH_PITCH_CENTRE_X, CH_PITCH_CENTRE_Y);
}

static inline ch_end ch_end_opposite(ch_end end) {
    return end == CH_END_TOP ? CH_END_BOTTOM : CH_END_TOP;
}

/* The sign of y that leads from this end up the pitch. */
static inline double ch_end_forward(ch_end end) {
    return end == CH_END_TOP ? 1 : -1;
}

/* The middle of this end's goal line. */
static inline ch_vec2 ch_end_goal(ch_end end) {
    return ch_vec(CH_PITCH_CENTRE_X, end == CH_END_TOP ? CH_PITCH_TOP : CH_PITCH_BOTTOM);
}

/* How far up the pitch `point` is from this end's goal line. */
static inline double ch_end_depth(ch_end end, ch_vec2 point) {
    return (point.y - ch_end_goal(end).y) * ch_end_forward(end);
}

static inline bool ch_end_box_holds(ch_end end, ch_vec2 point) {
    return ch_end_depth(end, point) <= CH_BOX_DEPTH &&
           fabs(point.x - CH_PITCH_CENTRE_X) <= CH_BOX_HALF_WIDTH;
}

/* Level with the box, between it and a touchline. */
static inline bool ch_end_wing_holds(ch_end end, ch_vec2 point) {
    return ch_end_depth(end, point) <= CH_BOX_DEPTH && !ch_end_box_holds(end, point);
}

static inline ch_vec2 ch_end_penalty_spot(ch_end end) {
    return ch_vec_ahead(ch_end_goal(end), ch_vec(0, ch_end_forward(end)), CH_PENALTY_SPOT_DEPTH);
}

/* The nearest point that is at most `margin` outside the lines. */
static inline ch_vec2 ch_pitch_clamp(ch_vec2 point, double margin) {
    return ch_vec(ch_clamp_real(point.x, CH_PITCH_LEFT - margin, CH_PITCH_RIGHT + margin),
                  ch_clamp_real(point.y, CH_PITCH_TOP - margin, CH_PITCH_BOTTOM + margin));
}

#endif
