/* Drawing, into pixels in memory. The window shows the result with one copy, so the picture is the
   same with or without a GPU or a display, and smooth edges cost no more than their length.

   Positions and sizes are in points: pixels at 1280 x 720. `scale` makes them output pixels. */
#ifndef CHOREO_DRAW_CANVAS_H
#define CHOREO_DRAW_CANVAS_H

#include "draw/rect.h"

/* 0xAARRGGBB. */
typedef uint32_t rgba;
#define RGB(digits) (0xFF000000U | (digits))

/* Multiplies the colour's opacity. */
rgba colour_fade(rgba colour, double opacity);
rgba colour_mix(rgba from, rgba to, double part);

/* As the eye sees it, from 0 to 255. */
double colour_brightness(rgba colour);

/* Row by row. Each pixel's colour is already multiplied by its opacity. */
struct image {
    int width;
    int height;
    uint32_t *pixels;
};

/* Gives the image this size, all clear. Start it as {0}. False when memory runs out. */
bool image_resize(struct image *image, int width, int height);
void image_free(struct image *image);

/* Pixels from left and top up to, but not, right and bottom. */
struct box {
    int left;
    int top;
    int right;
    int bottom;
};

struct canvas {
    struct image image;
    double scale;   /* pixels a point */
    ch_vec2 origin; /* the point at the image's top left */
    struct box clip;
    struct fonts *fonts;
};

struct canvas canvas_over(struct image image, double scale, struct fonts *fonts);

/* The same canvas, drawing only inside `area`. */
struct canvas canvas_clipped(const struct canvas *canvas, struct rect area);

/* The part that can be drawn on, in points. */
struct rect canvas_area(const struct canvas *canvas);

/* ---- Snapped to whole pixels ---- */

void canvas_fill(const struct canvas *canvas, struct rect rect, rgba colour);

/* A border inside the rectangle. */
void canvas_frame(const struct canvas *canvas, struct rect rect, double width, rgba colour);

enum { MAX_SWAPS = 6 };

/* All zero draws the image as it is. */
struct image_style {
    bool flipped;
    bool opaque;  /* a promise that no pixel is clear, which makes it a plain copy */
    double faded; /* 1 is invisible */
    rgba tint;    /* laid over the image at its own opacity */
    struct {
        rgba from;
        rgba to;
    } swaps[MAX_SWAPS]; /* exact colours to replace, for a kit or a banner */
};

/* Stretches the image over `rect`, with hard-edged pixels. `style` may be NULL. */
void canvas_image(const struct canvas *canvas, const struct image *image, struct rect rect,
                  const struct image_style *style);

/* ---- With smooth edges ---- */

void canvas_round_rect(const struct canvas *canvas, struct rect rect, double radius, rgba colour);
void canvas_ellipse(const struct canvas *canvas, struct rect bounds, rgba colour);
void canvas_disc(const struct canvas *canvas, ch_vec2 centre, double radius, rgba colour);
void canvas_diamond(const struct canvas *canvas, ch_vec2 centre, double reach, rgba colour);
void canvas_polygon(const struct canvas *canvas, const ch_vec2 *points, int count, rgba colour);

struct stroke {
    double width;
    rgba colour;
    double dash; /* with a gap, the length of each dash: 0 gives round dots */
    double gap;  /* 0 for a solid line */
};

void canvas_line(const struct canvas *canvas, ch_vec2 from, ch_vec2 to, struct stroke stroke);
void canvas_path(const struct canvas *canvas, const ch_vec2 *points, int count,
                 struct stroke stroke);

/* Angles are in turns, clockwise from the top: 0 to 1 is a whole ring. */
void canvas_arc(const struct canvas *canvas, ch_vec2 centre, double radius, double from, double to,
                struct stroke stroke);

/* A head `size` long with its point at `tip`, on a line that comes from `from`. */
void canvas_arrowhead(const struct canvas *canvas, ch_vec2 from, ch_vec2 tip, double size,
                      rgba colour);

#endif
