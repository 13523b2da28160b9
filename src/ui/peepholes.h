/* Lets the actors show through any card that lies over them.

       struct peepholes holes = peepholes_begin(ui);
       ...the cards...
       peepholes_open(&holes, bounds), for each actor
       peepholes_end(&holes);                                                                     */
#ifndef CHOREO_UI_PEEPHOLES_H
#define CHOREO_UI_PEEPHOLES_H

#include "ui/widgets.h"

struct peepholes {
    const struct ui *ui;
    struct image scene; /* before the cards were drawn; without pixels when memory ran out */
    struct box kept[MAX_CARDS]; /* the part of it that has been filled in for each card */
    bool spares_hovered;        /* the card under the pointer stays whole, to be read or clicked */
};

struct peepholes peepholes_begin(const struct ui *ui);
void peepholes_open(const struct peepholes *holes, struct rect actor);
void peepholes_end(struct peepholes *holes);

#endif
