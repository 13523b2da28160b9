#include "midnight/scene/view.h"

#include "core/hash.h"

/* No sign is put on this many of its first cells. */
enum { CELLS_KEPT_CLEAR = 6 };

/* Pointing at a figure means its cell, though it stands taller than that. */
static ch_cell pointed_goal(const struct moment *moment) {
    const struct muster *muster = &moment->view->muster;
    for (int index = muster->count - 1; index >= 0; index--) {
        const struct figure *figure = &muster->figures[index];
        if (!thing_equal(figure->thing, (struct thing){THING_LORD, moment->view->lord}) &&
            rect_contains(rect_inset(figure->bounds, 1), moment->context->pointer.screen)) {
            return place_as_cell(moment_place(moment, figure->thing));
        }
    }
    return moment_pointed_cell(moment);
}

static uint64_t key_of(const struct moment *moment, ch_cell goal) {
    uint64_t key = CH_HASH_START;
    CH_HASH_INTS(&key, moment->view->lord, goal.x, goal.y, moment->war.campaign->input_tick,
                 (int64_t)moment->context->load_count, moment->context->seed);
    return key;
}

void journey_plan(const struct moment *moment) {
    struct view *view = moment->view;
    struct journey *journey = &view->journey;
    const ch_lord *lord = &moment->war.lords[view->lord];
    const bool points = moment->context->pointer.inside;
    journey->goal = points ? pointed_goal(moment) : lord->destination;
    if ((!points && !lord->travelling) || !ch_realm_contains(moment->realm, journey->goal) ||
        ch_cell_equal(journey->goal, lord->cell) || view->scratch == NULL) {
        journey->key = 0;
        return;
    }
    const uint64_t key = key_of(moment, journey->goal);
    if (key != journey->key) {
        /* The search writes only to the scratch. */
        const ch_war war = ch_campaign_open(moment->realm, moment->context->state, view->scratch);
        journey->refusal = ch_lord_find_way(&war, view->lord, journey->goal, &journey->way);
        journey->key = key;
    }
}

/* Today's part is gold; the rest is dotted. */
static void draw_way(const struct moment *moment, const struct canvas *canvas,
                     const ch_lord_route *way) {
    ch_vec2 points[CH_ROUTE_CELLS_KEPT + 1];
    points[0] = moment_cell_point(moment, moment->war.lords[moment->view->lord].cell);
    for (int index = 0; index < way->cell_count; index++) {
        points[index + 1] = moment_cell_point(moment, way->cells[index]);
    }
    const int today = ch_min(way->steps_today, way->cell_count);
    const int later = way->cell_count - today + 1;
    canvas_path(canvas, points + today, later, (struct stroke){6, COLOUR_INK, 0, 8});
    canvas_path(canvas, points + today, later, (struct stroke){3.5, COLOUR_WHITE, 0, 8});
    selection_path(canvas, points, today + 1);
    canvas_disc(canvas, points[today], 5, COLOUR_INK);
    canvas_disc(canvas, points[today], 3.5, COLOUR_GOLD);
    for (int index = 0; index < ch_min(way->cell_count, CELLS_KEPT_CLEAR); index++) {
        signs_avoid(moment, moment_cell_rect(moment, way->cells[index]));
    }
}

static void draw_cost(const struct moment *moment, const struct canvas *canvas, struct rect goal,
                      const ch_lord_route *way) {
    ch_buffer text = {0};
    ch_buffer_print(&text, "%s%s hour%s", way->attack ? "Attack: " : "",
                    ch_number_format((double)way->time / CH_TIME_IN_AN_HOUR, 1).text,
                    way->time == CH_TIME_IN_AN_HOUR ? "" : "s");
    if (way->nights > 0) {
        ch_buffer_print(&text, ", there on day %d", moment->war.state->night + 1 + way->nights);
    }
    signs_draw_tag(moment, canvas, goal, NULL, way->attack ? COLOUR_BATTLE : COLOUR_FREE_TAG,
                   ch_buffer_text(&text));
    ch_buffer_free(&text);
}

void journey_draw(const struct moment *moment, const struct canvas *canvas) {
    const struct journey *journey = &moment->view->journey;
    if (journey->key == 0) {
        return;
    }
    const struct rect goal = rect_inset(moment_cell_rect(moment, journey->goal), -2);
    canvas_frame(canvas, goal, 2, COLOUR_INK);
    signs_avoid(moment, goal);
    if (journey->refusal == CH_ALLOWED) {
        draw_way(moment, canvas, &journey->way);
        draw_cost(moment, canvas, goal, &journey->way);
    } else {
        signs_draw_tag(moment, canvas, goal, NULL, COLOUR_DARK_TAG,
                       ch_refusal_text(journey->refusal));
    }
}
