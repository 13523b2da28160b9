/* Runs of pixels in one row, where nearly all the time of drawing goes. */
#include "draw/pixels.h"

#include "draw/quads.h"

void row_fill(uint32_t *row, int left, int right, uint32_t pixel) {
    if (pixel == 0) {
        return;
    }
    const quad four = {pixel, pixel, pixel, pixel};
    int x = left;
    for (; x + PIXELS_AT_ONCE <= right; x += PIXELS_AT_ONCE) {
        if (pixel >> 24 == 0xFF) {
            memcpy(row + x, &four, sizeof four);
        } else {
            quad_lay(row + x, four);
        }
    }
    for (; x < right; x++) {
        row[x] = pixel_over(pixel, row[x]);
    }
}

void row_lay(uint32_t *row, const uint32_t *pixels, int count) {
    int x = 0;
    for (; x + PIXELS_AT_ONCE <= count; x += PIXELS_AT_ONCE) {
        /* An overlay is nearly all clear. */
        uint64_t halves[2];
        memcpy(halves, pixels + x, sizeof halves);
        if ((halves[0] | halves[1]) != 0) {
            quad_lay(row + x, quad_at(pixels + x));
        }
    }
    for (; x < count; x++) {
        row[x] = pixel_over(pixels[x], row[x]);
    }
}

void row_cover(uint32_t *row, const uint32_t *parts, int count, uint32_t pixel) {
    const quad four = {pixel, pixel, pixel, pixel};
    int x = 0;
    for (; x + PIXELS_AT_ONCE <= count; x += PIXELS_AT_ONCE) {
        quad_lay(row + x, quad_scale(four, quad_at(parts + x)));
    }
    for (; x < count; x++) {
        row[x] = pixel_over(pixel_scale(pixel, parts[x]), row[x]);
    }
}
