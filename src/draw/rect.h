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

static inline bool rect_holds(struct rect outer, struct rect inner) {
    return inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width &&
           inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height;
}

/* The nearest place for `rect` that lies wholly inside `outer`. */
static inline struct rect rect_moved_inside(struct rect rect, struct rect outer) {
    rect.x = ch_clamp_real(rect.x, outer.x, outer.x + outer.width - rect.width);
    rect.y = ch_clamp_real(rect.y, outer.y, outer.y + outer.height - rect.height);
    return rect;
}

/* What two rectangles have in common; it may have no area. */
static inline struct rect rect_shared(struct rect first, struct rect second) {
    const double x = ch_max_real(first.x, second.x);
    const double y = ch_max_real(first.y, second.y);
    const double right = ch_min_real(first.x + first.width, second.x + second.width);
    const double bottom = ch_min_real(first.y + first.height, second.y + second.height);
    return rect_at(x, y, ch_max_real(0, right - x), ch_max_real(0, bottom - y));
}

#endif
