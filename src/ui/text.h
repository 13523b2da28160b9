/* Text, from glyphs that are rasterised once, at their final size. */
#ifndef CHOREO_UI_TEXT_H
#define CHOREO_UI_TEXT_H

#include "sdl/glyphs.h"

enum font {
    FONT_BODY,    /* 13 */
    FONT_TITLE,   /* 20 */
    FONT_NAME,    /* 16 */
    FONT_TAB,     /* 14 */
    FONT_LABEL,   /* 12 */
    FONT_SMALL,   /* 11 */
    FONT_SECTION, /* 11, in spaced capitals */
    FONT_CODE,    /* mono 11 */
    FONT_NUMBER,  /* mono 12 */
    FONT_CLOCK,   /* mono 16 */
    FONT_COUNT,
};

enum alignment { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT };

struct text_style {
    enum font font;
    rgba colour;
    enum alignment alignment;
    double max_width; /* longer text ends in an ellipsis; 0 for no limit */
    rgba halo;        /* an edge round the letters; 0 for none */
};

/* Draws one line, and returns its width. `at.y` is the middle of the line.
   Pass a name from a data file as an argument to "%s", never as the format. */
double text_draw(const struct canvas *canvas, ch_vec2 at, struct text_style style,
                 const char *format, ...) CH_PRINTF(4);

double text_width(const struct canvas *canvas, enum font font, const char *text);

/* How many bytes of `text` go on a line `width` wide, broken after a space where there is one. */
int text_fit(const struct canvas *canvas, enum font font, const char *text, double width);

/* The same for a part of a text, of any length. It must not run past the end of a line. */
void piece_draw(const struct canvas *canvas, ch_vec2 at, enum font font, rgba colour,
                ch_piece piece);
double piece_width(const struct canvas *canvas, enum font font, ch_piece piece);

/* How many of its bytes come before the gap between letters that is nearest to `x`. */
int piece_place(const struct canvas *canvas, enum font font, ch_piece piece, double x);

/* Whether a byte of UTF-8 is not the first of its character. */
static inline bool utf8_continues(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* Wraps `text` from the top left of `area`, at its width, and returns the height it took.
   With a colour of 0 it only measures. */
double text_paragraph(const struct canvas *canvas, struct rect area, struct text_style style,
                      const char *text);

#endif
