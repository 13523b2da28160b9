/* A lord's journey, shown before it is made: to the cell under the pointer, or else to where he is
   going. */
#ifndef CHOREO_MIDNIGHT_SCENE_JOURNEY_H
#define CHOREO_MIDNIGHT_SCENE_JOURNEY_H

#include "midnight/scene/moment.h"

struct journey {
    uint64_t key; /* of what it was found from; 0 when there is none to show */
    ch_cell goal;
    ch_refusal refusal;
    ch_lord_route way;
};

/* For `view->lord`, in a day under command. */
void journey_plan(const struct moment *moment);

/* The way and its cost, if there is one to show. */
void journey_draw(const struct moment *moment, const struct canvas *canvas);

#endif
