/* Who is on screen in this frame, from back to front. Those in one cell share a figure.

   From afar, regiments near each other do too. They are drawn into bands as they stand at dusk and
   at dawn, and each marches from the one band to the other, so that none appears from nowhere. */
#ifndef CHOREO_MIDNIGHT_SCENE_MUSTER_H
#define CHOREO_MIDNIGHT_SCENE_MUSTER_H

#include "midnight/scene/huddles.h"
#include "midnight/scene/moment.h"

enum {
    MAX_FIGURES = 4096,
    FIGURE_MARGIN = 80, /* how far from its place, in points, a figure may reach */

};

struct figure {
    struct thing thing; /* the first of its stack, or the selected one */
    int count;
    ch_vec2 feet;
    struct rect bounds;
    ch_vec2 to_go; /* to where it will halt, while it is seen to march */
};

struct muster {
    struct figure figures[MAX_FIGURES];
    int count;
    /* For gathering one kind. */
    struct huddles stacks;
    struct huddles dusk_bands;
    struct huddles dawn_bands;
};

void muster_gather(const struct moment *moment);
void muster_draw(const struct moment *moment, const struct canvas *canvas);

/* The number on each stack. */
void muster_draw_counts(const struct moment *moment, const struct canvas *canvas);

/* Keeps signs off the figures and their numbers. A figure on the march takes the room where it will
   halt, or the signs on its way would hop about. */
void muster_take_room(const struct moment *moment, const struct canvas *canvas);

/* Whether it is shown at this zoom, by itself or in a stack. */
bool muster_shows(const struct moment *moment, struct thing thing);

/* What a thing covers on screen. */
struct rect muster_bounds(const struct moment *moment, struct thing thing);

#endif
