/* Upright rectangles. */
#ifndef CHOREO_DRAW_RECT_H
#define CHOREO_DRAW_RECT_H

#include "core/vector.h"

struct rect {
    double x;
    double y;
    double width;
    double height;
};

static inline struct rect rect_at(double x, double y, double width, double height) {
    return (struct rect){x, y, width, height};
}

static inline struct rect rect_around(ch_vec2 centre, double width, double height) {
    return rect_at(centre.x - width / 2, centre.y - height / 2, width, height);
}

/* A negative margin grows it. */
static inline struct rect rect_inset(struct rect rect, double margin) {
    return rect_at(rect.x + margin, rect.y + margin, rect.width - 2 * margin,
                   rect.height - 2 * margin);
}

static inline ch_vec2 rect_centre(struct rect rect) {
    return ch_vec(rect.x + rect.width / 2, rect.y + rect.height / 2);
}

static inline bool rect_contains(struct rect rect, ch_vec2 point) {
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

static inline bool rect_overlaps(struct rect first, struct rect second) {
    return first.x < second.x + second.width && second.x < first.x + first.width &&
           first.y < second.y + second.height && second.y < first.y + first.height;
}

#endif
