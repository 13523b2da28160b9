/* What a lesson can ask about a war. */
#include "midnight/module.h"

#include "midnight/scene/view.h"
#include "ui/teaching.h"

static struct view *view_of(const struct context *context) {
    return context->view;
}

/* Its index, or CH_NONE when something else is selected. */
static int selected(const struct context *context, enum thing_kind kind) {
    const struct thing thing = view_of(context)->selected;
    return thing.kind == kind && thing_exists(context->data, thing) ? thing.index : CH_NONE;
}

static void select_thing(struct context *context, struct thing thing) {
    view_of(context)->selected = thing_exists(context->data, thing) ? thing : (struct thing){0};
    view_of(context)->suggested.kind = THING_NONE;
}

static double read_regiment(const struct context *context) {
    return selected(context, THING_REGIMENT) + 1;
}

static void set_regiment(struct context *context, int number) {
    select_thing(context, (struct thing){THING_REGIMENT, number - 1});
}

static double read_waypoint(const struct context *context) {
    const ch_realm *realm = context->data;
    const int waypoint = selected(context, THING_WAYPOINT);
    return waypoint == CH_NONE ? FACT_UNKNOWN : realm->waypoints[waypoint].id;
}

static void set_waypoint(struct context *context, int id) {
    const ch_realm *realm = context->data;
    for (int index = 0; index < realm->waypoint_count; index++) {
        if (realm->waypoints[index].id == id) {
            select_thing(context, (struct thing){THING_WAYPOINT, index});
        }
    }
}

static double read_order(const struct context *context) {
    const ch_realm *realm = context->data;
    const int regiment = selected(context, THING_REGIMENT);
    return regiment == CH_NONE ? FACT_UNKNOWN : realm->regiments[regiment].order;
}

static double read_night(const struct context *context) {
    return midnight_shown_war(context).state->night;
}

/* The selected regiment's, once it is seen to have come there. */
static const ch_pick *latest_pick(const struct context *context) {
    struct context shown = *context;
    const struct frame frame = midnight_frame(&shown);
    const int regiment = selected(context, THING_REGIMENT);
    const int pick = regiment == CH_NONE ? CH_NONE : frame_latest_pick(&frame, regiment);
    return pick == CH_NONE ? NULL : &frame.war.journal.regiments[regiment].picks[pick];
}

static double read_reached(const struct context *context) {
    const ch_realm *realm = context->data;
    const ch_pick *pick = latest_pick(context);
    return pick ? realm->waypoints[pick->waypoint].id : FACT_UNKNOWN;
}

static double read_coin(const struct context *context) {
    const ch_realm *realm = context->data;
    const ch_pick *pick = latest_pick(context);
    const int *next = pick ? realm->waypoints[pick->waypoint].next : NULL;
    return next && next[0] != next[1] ? pick->way : FACT_UNKNOWN;
}

static double read_loops(const struct context *context) {
    const ch_realm *realm = context->data;
    int loops = 0;
    for (int index = 0; index < realm->waypoint_count; index++) {
        loops = ch_max(loops, waypoint_loops(realm, index));
    }
    return loops;
}

static double read_parked(const struct context *context) {
    const ch_war war = midnight_shown_war(context);
    int parked = 0;
    for (int index = 0; index < war.realm->regiment_count; index++) {
        const ch_regiment *regiment = &war.regiments[index];
        parked += war.realm->regiments[index].order == CH_ORDER_ROUTE && regiment->units > 0 &&
                  waypoint_loops(war.realm, regiment->target) == CH_WAYS_ON &&
                  ch_cell_equal(war.journal.regiments[index].from,
                                war.realm->waypoints[regiment->target].cell);
    }
    return parked;
}

static double read_plan_alone(const struct context *context) {
    return view_of(context)->plan_alone;
}

static void set_plan_alone(struct context *context, int value) {
    view_of(context)->plan_alone = value != 0;
}

static double read_capital_night(const struct context *context) {
    const struct forecast_job *forecast = &view_of(context)->forecast;
    const struct fate *fate = &forecast->finished;
    const bool is_known = forecast->jobs == NULL && fate->runs > 0 && 2 * fate->fell >= fate->runs;
    return is_known ? fate->median : FACT_UNKNOWN;
}

static const struct fact facts[] = {
    {"regiment", read_regiment, .set = set_regiment},
    {"waypoint", read_waypoint, .set = set_waypoint},
    {"plan_alone", read_plan_alone, FACT_NO_OR_YES, set_plan_alone},
    {"order", read_order, .words = ch_regiment_order_words},
    {"reached", .read = read_reached},
    {"coin", read_coin, .words = (const char *const[]){"a", "b", NULL}},
    {"night", .read = read_night},
    {"loops", .read = read_loops},
    {"parked", .read = read_parked},
    {"capital_night", .read = read_capital_night},
    {0},
};

static const ch_document *document_of(const void *data) {
    return ((const ch_realm *)data)->document;
}

const struct teaching midnight_teaching = {facts, document_of};
