/* Our two fonts, the machine's for the letters that they lack, and what is rasterised so far. */
#ifndef CHOREO_SDL_GLYPHS_H
#define CHOREO_SDL_GLYPHS_H

#include "core/text.h"
#include "sdl/text.h"

/* The picture of a cluster (see scripts.h), in pixels. */
struct glyph {
    ch_piece cluster;
    int advance;
    int left; /* of the mask, from the pen */
    int top;  /* of the mask, from the middle of the line */
    int width;
    int height;
    uint32_t *mask; /* for row_cover */
    struct glyph *next;
};

/* One font at one size. It lasts until the next call of this function. NULL on failure. */
struct face *fonts_face(struct fonts *fonts, bool monospaced, int pixel_size);

/* NULL when memory runs out. */
const struct glyph *face_glyph(struct face *face, ch_piece cluster);

#endif
