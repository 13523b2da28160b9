/* The arithmetic that every kind of drawing shares. */
#ifndef CHOREO_DRAW_PIXELS_H
#define CHOREO_DRAW_PIXELS_H

#include "draw/canvas.h"
#include <stdint.h>

/* Opacity and coverage run from 0 to this, so that a shift divides by it. */
enum { WHOLE_PIXEL = 256, WIDEST_IMAGE = 16384 };

static inline uint32_t part_of_whole(double part) {
    return (uint32_t)(ch_clamp_real(part, 0, 1) * WHOLE_PIXEL + 0.5);
}

/* All four channels times part / 256, two at a time. */
static inline uint32_t pixel_scale(uint32_t pixel, uint32_t part) {
    const uint32_t red_blue = ((pixel & 0x00FF00FFU) * part >> 8) & 0x00FF00FFU;
    const uint32_t alpha_green = ((pixel >> 8) & 0x00FF00FFU) * part & 0xFF00FF00U;
    return red_blue | alpha_green;
}

static inline uint32_t pixel_from_colour(rgba colour) {
    return pixel_scale(RGB(colour), (colour >> 24) + 1);
}

static inline uint32_t pixel_over(uint32_t pixel, uint32_t under) {
    return pixel + pixel_scale(under, WHOLE_PIXEL - (pixel >> 24));
}

/* Lays `pixel` on a place of which it covers the part `coverage`. */
static inline void pixel_cover(uint32_t *place, uint32_t pixel, double coverage) {
    if (coverage > 0) {
        const uint32_t part = coverage < 1 ? (uint32_t)(coverage * WHOLE_PIXEL) : WHOLE_PIXEL;
        *place = pixel_over(pixel_scale(pixel, part), *place);
    }
}

/* Rounds down. Far off the screen is as good as further, and cannot overflow. */
static inline int pixel_floor(double position) {
    const int furthest = 1 << 24;
    return (int)(ch_clamp_real(position, -furthest, furthest) + furthest) - furthest;
}

static inline int pixel_round(double position) {
    return pixel_floor(position + 0.5);
}

static inline uint32_t *image_row(const struct image *image, int y) {
    return image->pixels + (size_t)y * (size_t)image->width;
}

static inline ch_vec2 canvas_to_pixels(const struct canvas *canvas, ch_vec2 point) {
    return ch_vec_scale(ch_vec_subtract(point, canvas->origin), canvas->scale);
}

/* The rectangle in whole pixels, before clipping. */
struct box canvas_snap(const struct canvas *canvas, struct rect rect);

/* What two boxes share; it may be empty. */
struct box box_clip(struct box box, struct box clip);

/* ---- rows.c ---- */

/* They are fastest when the count is a multiple of this. */
enum { PIXELS_AT_ONCE = 4 };

/* Lays one pixel on each from `left` up to `right`. */
void row_fill(uint32_t *row, int left, int right, uint32_t pixel);

/* Lays `count` pixels on as many. */
void row_lay(uint32_t *row, const uint32_t *pixels, int count);

/* Lays one pixel on each of `count`, by the part of WHOLE_PIXEL that it covers there. */
void row_cover(uint32_t *row, const uint32_t *parts, int count, uint32_t pixel);

#endif
