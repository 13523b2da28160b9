/* Points and directions. Only exact operations and sqrt, so results are the same everywhere. */
#ifndef CHOREO_CORE_VECTOR_H
#define CHOREO_CORE_VECTOR_H

#include "core/basics.h"

#include <math.h>

static inline ch_vec2 ch_vec(double x, double y) {
    return (ch_vec2){x, y};
}

static inline ch_vec2 ch_vec_add(ch_vec2 first, ch_vec2 second) {
    return ch_vec(first.x + second.x, first.y + second.y);
}

static inline ch_vec2 ch_vec_subtract(ch_vec2 first, ch_vec2 second) {
    return ch_vec(first.x - second.x, first.y - second.y);
}

static inline ch_vec2 ch_vec_scale(ch_vec2 vector, double factor) {
    return ch_vec(vector.x * factor, vector.y * factor);
}

static inline double ch_vec_dot(ch_vec2 first, ch_vec2 second) {
    return first.x * second.x + first.y * second.y;
}

static inline double ch_vec_cross(ch_vec2 first, ch_vec2 second) {
    return first.x * second.y - first.y * second.x;
}

static inline double ch_vec_length(ch_vec2 vector) {
    return sqrt(ch_vec_dot(vector, vector));
}

static inline double ch_vec_distance(ch_vec2 from, ch_vec2 to) {
    return ch_vec_length(ch_vec_subtract(to, from));
}

/* The same direction with length 1; zero stays zero. */
static inline ch_vec2 ch_vec_unit(ch_vec2 vector) {
    const double length = ch_vec_length(vector);
    return length > 0 ? ch_vec_scale(vector, 1 / length) : vector;
}

static inline ch_vec2 ch_vec_mix(ch_vec2 from, ch_vec2 to, double part) {
    return ch_vec(ch_mix(from.x, to.x, part), ch_mix(from.y, to.y, part));
}

static inline double ch_vec_distance_squared(ch_vec2 from, ch_vec2 to) {
    const ch_vec2 offset = ch_vec_subtract(to, from);
    return ch_vec_dot(offset, offset);
}

/* `from`, moved `times` along `step`. */
static inline ch_vec2 ch_vec_ahead(ch_vec2 from, ch_vec2 step, double times) {
    return ch_vec_add(from, ch_vec_scale(step, times));
}

/* `direction`, turned a quarter clockwise on the screen. */
static inline ch_vec2 ch_vec_across(ch_vec2 direction) {
    return ch_vec(-direction.y, direction.x);
}

static inline bool ch_cell_equal(ch_cell first, ch_cell second) {
    return first.x == second.x && first.y == second.y;
}

#endif
