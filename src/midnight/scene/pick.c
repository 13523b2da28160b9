#include "midnight/scene/pick.h"

#include "midnight/scene/arrows.h"
#include "midnight/scene/view.h"

enum { CLICK_MARGIN = 2 };

/* How far `point` is from the middle of `bounds`, or INFINITY when it is not on them. */
static double miss(struct rect bounds, ch_vec2 point) {
    return rect_contains(rect_inset(bounds, -CLICK_MARGIN), point)
               ? ch_vec_distance(rect_centre(bounds), point)
               : INFINITY;
}

static bool lies_at(const struct moment *moment, struct thing thing, ch_vec2 point) {
    return muster_shows(moment, thing) && miss(muster_bounds(moment, thing), point) < INFINITY;
}

int pick_waypoint(const struct moment *moment, ch_vec2 point) {
    int nearest = CH_NONE;
    double min = INFINITY;
    for (int index = 0; index < moment->realm->waypoint_count; index++) {
        const double distance = miss(waypoint_bounds(moment, index), point);
        if (distance < min) {
            min = distance;
            nearest = index;
        }
    }
    return nearest;
}

/* Of the waypoints and figures that are drawn there, the one whose middle is nearest. */
static struct thing nearest_at(const struct moment *moment, ch_vec2 point) {
    const struct muster *muster = &moment->view->muster;
    const int waypoint = pick_waypoint(moment, point);
    struct thing nearest = {THING_NONE, 0};
    double min = INFINITY;
    if (waypoint != CH_NONE) {
        nearest = (struct thing){THING_WAYPOINT, waypoint};
        min = miss(waypoint_bounds(moment, waypoint), point);
    }
    for (int index = 0; index < muster->count; index++) {
        const double distance = miss(muster->figures[index].bounds, point);
        if (distance < min) {
            min = distance;
            nearest = muster->figures[index].thing;
        }
    }
    return nearest;
}

/* The editor changes a line at a time, so there the regiments of one line are one thing. */
static bool is_another(const struct moment *moment, struct thing thing, struct thing selected) {
    const ch_realm_regiment *regiments = moment->realm->regiments;
    return !moment->context->editing || thing.kind != THING_REGIMENT ||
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
static struct thing next_at(const struct moment *moment, struct thing from, ch_vec2 point) {
    for (struct thing thing = thing_after(moment->realm, from); !thing_equal(thing, from);
         thing = thing_after(moment->realm, thing)) {
        if (lies_at(moment, thing, point) && is_another(moment, thing, from)) {
            return thing;
        }
    }
    return from;
}

struct thing pick_thing(const struct moment *moment, ch_vec2 point) {
    const struct thing selected = moment->view->selected;
    if (selected.kind != THING_NONE && lies_at(moment, selected, point)) {
        return next_at(moment, selected, point);
    }
    return nearest_at(moment, point);
}
