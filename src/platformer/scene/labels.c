#include "platformer/scene/labels.h"

void labels_reserve(struct labels *labels, struct rect area) {
    if (labels->count < MOST_LABELS) {
        labels->taken[labels->count++] = area;
    }
}

static bool is_free(const struct labels *labels, struct rect area) {
    for (int index = 0; index < labels->count; index++) {
        if (rect_overlaps(labels->taken[index], area)) {
            return false;
        }
    }
    return labels->count < MOST_LABELS;
}

bool labels_place(struct labels *labels, struct rect *area, ch_vec2 step, int tries) {
    for (int tried = 0; tried < tries; tried++) {
        const struct rect moved =
            rect_at(area->x + step.x * tried, area->y + step.y * tried, area->width, area->height);
        if (is_free(labels, moved)) {
            *area = moved;
            labels_reserve(labels, moved);
            return true;
        }
    }
    return false;
}
