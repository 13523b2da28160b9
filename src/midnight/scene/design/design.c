#include "midnight/scene/view.h"

void design_update(const struct frame *frame) {
    (void)frame;
}

void design_draw(const struct frame *frame, const struct canvas *canvas) {
    (void)frame;
    (void)canvas;
}

void design_report(const struct design *design, struct json *json) {
    (void)design;
    (void)json;
}

void design_stop(struct design *design) {
    (void)design;
}
