/* The arithmetic of pixels.h on four pixels at once, in the vector types of gcc and clang, which do
   not find their way to it from plain loops. */
#ifndef CHOREO_DRAW_QUADS_H
#define CHOREO_DRAW_QUADS_H

#include "draw/pixels.h"

#include <string.h>

typedef uint32_t quad __attribute__((vector_size(PIXELS_AT_ONCE * sizeof(uint32_t))));
typedef uint16_t quad_halves __attribute__((vector_size(sizeof(quad))));
typedef int32_t quad_flags __attribute__((vector_size(sizeof(quad)))); /* what comparing gives */
typedef float quad_real __attribute__((vector_size(sizeof(quad))));

/* How far each pixel is from the first. */
static const quad_real quad_steps = {0, 1, 2, 3};

static inline quad quad_at(const uint32_t *pixels) {
    quad four;
    memcpy(&four, pixels, sizeof four);
    return four;
}

static inline quad quad_scale(quad pixels, quad parts) {
    const quad_halves factors = (quad_halves)(parts | parts << 16);
    const quad_halves low = ((quad_halves)pixels & 0xFF) * factors >> 8;
    const quad_halves high = ((quad_halves)pixels >> 8) * factors & 0xFF00;
    return (quad)(low | high);
}

static inline void quad_lay(uint32_t *place, quad pixels) {
    const quad laid = pixels + quad_scale(quad_at(place), WHOLE_PIXEL - (pixels >> 24));
    memcpy(place, &laid, sizeof laid);
}

/* From 0 to `max`. */
static inline quad_real quad_clamp(quad_real values, float max) {
    const quad_real limits = {max, max, max, max};
    const quad_flags is_over = values > limits;
    const quad_flags is_within = (values > 0) & ~is_over;
    return (quad_real)((is_within & (quad_flags)values) | (is_over & (quad_flags)limits));
}

static inline quad_real quad_root(quad_real values) {
    return (quad_real){sqrtf(values[0]), sqrtf(values[1]), sqrtf(values[2]), sqrtf(values[3])};
}

/* Lays `pixel` on the first `count` of four places, by how much of each it covers, from 0 to 1. */
static inline void quad_cover(uint32_t *place, int count, uint32_t pixel, quad_real coverage) {
    const quad parts = (quad) __builtin_convertvector(coverage * WHOLE_PIXEL, quad_flags);
    const quad pixels = quad_scale((quad){pixel, pixel, pixel, pixel}, parts);
    if (count >= PIXELS_AT_ONCE) {
        quad_lay(place, pixels);
        return;
    }
    for (int index = 0; index < count; index++) {
        place[index] = pixel_over(pixels[index], place[index]);
    }
}

#endif
