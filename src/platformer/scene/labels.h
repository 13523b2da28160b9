/* Keeps labels off the actors and off each other. What asks first has the better place. */
#ifndef CHOREO_PLATFORMER_SCENE_LABELS_H
#define CHOREO_PLATFORMER_SCENE_LABELS_H

#include "sdl/canvas.h"

enum { MOST_LABELS = 512 };

/* Set `count` to 0 each frame. */
struct labels {
    struct rect taken[MOST_LABELS];
    int count;
};

void labels_reserve(struct labels *labels, struct rect area);

/* Moves `area` by `step` until it is free, and takes it. False when `tries` were not enough. */
bool labels_place(struct labels *labels, struct rect *area, ch_vec2 step, int tries);

#endif
