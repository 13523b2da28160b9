/* What is meant by a click. */
#include "midnight/scene/view.h"

enum { CLICK_MARGIN = 2 };

/* How far `point` is from the middle of `bounds`, or INFINITY when it is not on them. */
static double miss(struct rect bounds, ch_vec2 point) {
    return rect_contains(rect_inset(bounds, -CLICK_MARGIN), point)
               ? ch_vec_distance(rect_centre(bounds), point)
               : INFINITY;
}

static bool lies_at(const struct frame *frame, struct thing thing, ch_vec2 point) {
    return actors_shows(frame, thing) && miss(actors_bounds(frame, thing), point) < INFINITY;
}

int pick_waypoint(const struct frame *frame, ch_vec2 point) {
    int nearest = CH_NONE;
    double min = INFINITY;
    for (int index = 0; index < frame->realm->waypoint_count; index++) {
        const double distance = miss(waypoint_bounds(frame, index), point);
        if (distance < min) {
            min = distance;
            nearest = index;
        }
    }
    return nearest;
}

/* Of the waypoints and figures that are drawn there, the one whose middle is nearest. */
static struct thing nearest_at(const struct frame *frame, ch_vec2 point) {
    const struct actors *actors = &frame->view->actors;
    const int waypoint = pick_waypoint(frame, point);
    struct thing nearest = {THING_NONE, 0};
    double min = INFINITY;
    if (waypoint != CH_NONE) {
        nearest = (struct thing){THING_WAYPOINT, waypoint};
        min = miss(waypoint_bounds(frame, waypoint), point);
    }
    for (int index = 0; index < actors->count; index++) {
        const double distance = miss(actors->figures[index].bounds, point);
        if (distance < min) {
            min = distance;
            nearest = actors->figures[index].thing;
        }
    }
    return nearest;
}

/* The editor changes a line at a time, so there the regiments of one line are one thing. */
static bool is_another(const struct frame *frame, struct thing thing, struct thing selected) {
    const ch_realm_regiment *regiments = frame->realm->regiments;
    return !frame->context->editing || thing.kind != THING_REGIMENT ||
           selected.kind != thing.kind ||
           regiments[thing.index].record != regiments[selected.index].record;
}

/* Goes round the waypoints, the regiments and the lords. */
static struct thing thing_after(const ch_realm *realm, struct thing thing) {
    thing.index++;
    while (thing.index >= thing_count(realm, thing.kind)) {
        thing = (struct thing){thing.kind == THING_LORD ? THING_WAYPOINT : thing.kind + 1, 0};
    }
    return thing;
}

/* The next after `from` that lies at `point`. At worst, `from` itself. */
static struct thing next_at(const struct frame *frame, struct thing from, ch_vec2 point) {
    for (struct thing thing = thing_after(frame->realm, from); !thing_equal(thing, from);
         thing = thing_after(frame->realm, thing)) {
        if (lies_at(frame, thing, point) && is_another(frame, thing, from)) {
            return thing;
        }
    }
    return from;
}

struct thing pick_thing(const struct frame *frame, ch_vec2 point) {
    const struct thing selected = frame->view->selected;
    if (selected.kind != THING_NONE && lies_at(frame, selected, point)) {
        return next_at(frame, selected, point);
    }
    return nearest_at(frame, point);
}
