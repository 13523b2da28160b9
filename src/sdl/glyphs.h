/* Our two fonts, the machine's for the letters that they lack, and what is rasterised so far. */
#ifndef CHOREO_SDL_GLYPHS_H
#define CHOREO_SDL_GLYPHS_H

#include "core/text.h"
#include "draw/canvas.h"
#include <stdbool.h>
#include <stdint.h>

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

/* NULL when the fonts cannot be opened. */
struct fonts *fonts_open(void);
void fonts_close(struct fonts *fonts);

/* One font at one size. It lasts until the next call of this function. NULL on failure. */
struct face *fonts_face(struct fonts *fonts, bool monospaced, int pixel_size);

/* NULL when memory runs out. */
const struct glyph *face_glyph(struct face *face, ch_piece cluster);

/* ---- system_fonts.c ---- */

/* Start it as {0}. Nothing is read until a letter is asked for. */
struct system_fonts {
    bool is_listed;
    void *list;
};

struct font_file {
    const char *path; /* NULL when no font has the letter; lasts until the list is freed */
    int index;        /* a file may hold several fonts */
};

struct font_file system_font_with(struct system_fonts *fonts, uint32_t character);
void system_fonts_free(struct system_fonts *fonts);

#endif
