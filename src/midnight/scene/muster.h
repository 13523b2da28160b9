/* Who is on screen in this frame, from back to front. Regiments that stand together share a figure,
   and from afar so do those that are near each other. */
#ifndef CHOREO_MIDNIGHT_SCENE_MUSTER_H
#define CHOREO_MIDNIGHT_SCENE_MUSTER_H

#include "midnight/scene/moment.h"

enum {
    MOST_FIGURES = 4096,
    FIGURE_MARGIN = 80, /* how far from its place, in points, a figure may reach */
    MUSTER_GRID_SIDE = 192,
};

struct figure {
    struct thing thing; /* the first of its stack, or the selected one */
    int count;
    ch_vec2 feet;
    struct rect bounds;
};

struct muster {
    struct figure figures[MOST_FIGURES];
    int count;
    /* While one kind is gathered: squares over the view, each with 1 + its figure's index, or 0. */
    int16_t grid[MUSTER_GRID_SIDE][MUSTER_GRID_SIDE];
};

void muster_gather(const struct moment *moment);
void muster_draw(const struct moment *moment, const struct canvas *canvas);

/* The number on each stack. It takes room from the signs. */
void muster_draw_counts(const struct moment *moment, const struct canvas *canvas);

/* Whether it is shown at this zoom, by itself or in a stack. */
bool muster_shows(const struct moment *moment, struct thing thing);

/* What a thing covers on screen. */
struct rect muster_bounds(const struct moment *moment, struct thing thing);

#endif
