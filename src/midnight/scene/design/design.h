/* Saying what invasion you want: goals, which arrows matter, and the tuner. */
#ifndef CHOREO_MIDNIGHT_SCENE_DESIGN_DESIGN_H
#define CHOREO_MIDNIGHT_SCENE_DESIGN_DESIGN_H

#include "midnight/scene/frame.h"

struct design {
    bool unused;
};

void design_update(const struct frame *frame);
void design_draw(const struct frame *frame, const struct canvas *canvas);
void design_report(const struct design *design, struct json *json);

/* Lets go of the realm. */
void design_stop(struct design *design);

#endif
