/* Keeps labels in view, off the actors and off each other. What asks first has the better place. */
#ifndef CHOREO_PLATFORMER_SCENE_LABELS_H
#define CHOREO_PLATFORMER_SCENE_LABELS_H

#include "ui/camera.h"

enum { LABEL_CELLS = 512, MAX_TAGS = 64, TAG_TEXT_SIZE = 256 };

/* A name or a call-out over somebody's head. */
struct tag {
    ch_vec2 foot; /* it stands here, or higher if that is taken */
    rgba colour;
    bool points;   /* down, as speech does */
    bool is_loose; /* its owner is out of view, so it has no thread to him */
    char text[TAG_TEXT_SIZE];
    struct rect area; /* where it found room */
};

/* What is taken is marked on a grid over the view, so a label costs no more in a crowd. */
struct labels {
    struct rect view;
    ch_vec2 corner;
    double cell_size;
    bool taken[LABEL_CELLS][LABEL_CELLS];
    struct tag tags[MAX_TAGS];
    int tag_count;
};

/* Each frame. */
void labels_begin(struct labels *labels, const struct camera *camera);

void labels_reserve(struct labels *labels, struct rect area);

/* Reserves `area` if it is free and wholly in view. */
bool labels_claim(struct labels *labels, struct rect area);

/* A tag that would have to rise more than `max_rise` points is left out. */
void labels_add_tag(struct labels *labels, const struct canvas *canvas, struct tag tag,
                    double max_rise);
void labels_draw_tags(const struct labels *labels, const struct canvas *canvas);

#endif
