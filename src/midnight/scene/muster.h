/* Who is on screen in this frame, from back to front. Regiments in one spot share a figure. */
#ifndef CHOREO_MIDNIGHT_SCENE_MUSTER_H
#define CHOREO_MIDNIGHT_SCENE_MUSTER_H

#include "midnight/scene/moment.h"

enum {
    MOST_FIGURES = 4096,
    STACK_SLOTS = 2 * MOST_FIGURES,
    FIGURE_MARGIN = 80, /* how far from its place, in points, a figure may reach */
};

struct figure {
    struct thing thing; /* the first of its stack, or the selected one */
    int count;
    struct rect bounds;
};

struct muster {
    struct figure figures[MOST_FIGURES];
    int count;
    struct stack_slot {
        int spot; /* 0 when the slot is free */
        int figure;
    } slots[STACK_SLOTS];
};

void muster_gather(const struct moment *moment);
void muster_draw(const struct moment *moment, const struct canvas *canvas);

/* What a thing covers on screen. */
struct rect muster_bounds(const struct moment *moment, struct thing thing);

/* What a click at `point` chooses. With the selected thing there, it is the next of those that lie
   there, so that clicking again goes through a stack. */
struct thing muster_pick(const struct moment *moment, ch_vec2 point);

/* The nearest thing of one kind that lies at `point`, or nothing. */
struct thing muster_find(const struct moment *moment, enum thing_kind kind, ch_vec2 point);

#endif
