/* Lets the actors show through any card that lies over them.

       struct peepholes holes = peepholes_begin(ui);
       ...the cards...
       peepholes_open(&holes, bounds), for each actor
       peepholes_end(&holes);                                                                     */
#ifndef CHOREO_UI_PEEPHOLES_H
#define CHOREO_UI_PEEPHOLES_H

#include "ui/widgets.h"

/* A part of the picture, before the cards were drawn. Without pixels when nothing was kept. */
struct under_card {
    struct box box;
    struct image scene;
};

struct peepholes {
    const struct ui *ui;
    struct under_card under[MAX_CARDS];
    bool spares_hovered; /* the card under the pointer stays whole, to be read or clicked */
};

struct peepholes peepholes_begin(const struct ui *ui);
void peepholes_open(const struct peepholes *holes, struct rect actor);
void peepholes_end(struct peepholes *holes);

#endif
