/* Runs of pixels in one row, where nearly all the time of drawing goes. */
#ifndef CHOREO_SDL_ROWS_H
#define CHOREO_SDL_ROWS_H

#include <stdint.h>

/* They are fastest when the count is a multiple of this. */
enum { PIXELS_AT_ONCE = 4 };

/* Lays one pixel on each from `left` up to `right`. */
void row_fill(uint32_t *row, int left, int right, uint32_t pixel);

/* Lays `count` pixels on as many. */
void row_lay(uint32_t *row, const uint32_t *pixels, int count);

/* Lays one pixel on each of `count`, by the part of WHOLE_PIXEL that it covers there. */
void row_cover(uint32_t *row, const uint32_t *parts, int count, uint32_t pixel);

#endif
