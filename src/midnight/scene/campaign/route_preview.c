/* A lord's journey, shown before it is made: to the cell under the pointer, or else to where he is
   going. */
#include "midnight/scene/view.h"

#include "core/hash.h"

/* No label is put on this many of its first cells. */
enum { CELLS_KEPT_CLEAR = 6 };

/* Pointing at a figure means its cell, though it stands taller than that. */
static ch_cell pointed_goal(const struct frame *frame) {
    const struct actors *actors = &frame->view->actors;
    for (int index = actors->count - 1; index >= 0; index--) {
        const struct figure *figure = &actors->figures[index];
        if (!thing_equal(figure->thing, (struct thing){THING_LORD, frame->view->lord}) &&
            rect_contains(rect_inset(figure->bounds, 1), frame->context->pointer.screen)) {
            return place_as_cell(frame_place(frame, figure->thing));
        }
    }
    return frame_pointed_cell(frame);
}

static uint64_t key_of(const struct frame *frame, ch_cell goal) {
    uint64_t key = CH_HASH_START;
    CH_HASH_INTS(&key, frame->view->lord, goal.x, goal.y, frame->war.campaign->input_tick,
                 frame->war.state->night, (int64_t)frame->context->load_count,
                 frame->context->seed);
    return key;
}

void route_preview_update(const struct frame *frame) {
    struct view *view = frame->view;
    struct route_preview *preview = &view->preview;
    const ch_lord *lord = &frame->war.lords[view->lord];
    const bool points = frame->context->pointer.inside;
    preview->goal = points ? pointed_goal(frame) : lord->destination;
    if ((!points && !lord->travelling) || !ch_realm_contains(frame->realm, preview->goal) ||
        ch_cell_equal(preview->goal, lord->cell) || view->scratch == NULL) {
        preview->key = 0;
        return;
    }
    const uint64_t key = key_of(frame, preview->goal);
    if (key != preview->key) {
        /* The search writes only to the scratch. */
        const ch_war war = ch_campaign_open(frame->realm, frame->context->state, view->scratch);
        preview->refusal = ch_lord_find_way(&war, view->lord, preview->goal, &preview->way);
        const bool is_found = ch_lord_danger(&war, view->lord, &preview->goal, &preview->danger);
        preview->key = is_found ? key : 0;
    }
}

/* Today's part is gold; the rest is dotted. */
static void draw_way(const struct frame *frame, const struct canvas *canvas,
                     const ch_lord_route *way) {
    ch_vec2 points[CH_ROUTE_CELLS_KEPT + 1];
    points[0] = frame_cell_point(frame, frame->war.lords[frame->view->lord].cell);
    for (int index = 0; index < way->cell_count; index++) {
        points[index + 1] = frame_cell_point(frame, way->cells[index]);
    }
    const int today = ch_min(way->steps_today, way->cell_count);
    const int later = way->cell_count - today + 1;
    canvas_path(canvas, points + today, later, (struct stroke){6, COLOUR_INK, 0, 8});
    canvas_path(canvas, points + today, later, (struct stroke){3.5, COLOUR_WHITE, 0, 8});
    selection_path(canvas, points, today + 1);
    canvas_disc(canvas, points[today], 5, COLOUR_INK);
    canvas_disc(canvas, points[today], 3.5, COLOUR_GOLD);
    for (int index = 0; index < ch_min(way->cell_count, CELLS_KEPT_CLEAR); index++) {
        labels_avoid(frame->labels, frame_cell_rect(frame, way->cells[index]));
    }
}

static void draw_cost(const struct frame *frame, struct rect goal, const ch_lord_route *way) {
    ch_buffer text = {0};
    ch_buffer_print(&text, "%s%s hour%s", way->attack ? "Attack: " : "",
                    ch_number_format((double)way->time / CH_TIME_IN_AN_HOUR, 1).text,
                    way->time == CH_TIME_IN_AN_HOUR ? "" : "s");
    if (way->nights > 0) {
        ch_buffer_print(&text, ", there on day %d", frame->war.state->night + 1 + way->nights);
    }
    map_labels_draw_tag(frame, goal, SIDE_ABOVE, way->attack ? COLOUR_BATTLE : COLOUR_FREE_TAG,
                        ch_buffer_text(&text));
    ch_buffer_free(&text);
}

/* A ring on each regiment that can reach him tonight, and a line from it to where he will be.
   Returns the area that they take, which labels keep off. */
static struct rect draw_foes(const struct frame *frame, const struct canvas *canvas,
                             const ch_danger *danger) {
    const ch_vec2 camp = frame_cell_point(frame, danger->cell);
    const double radius = 5 + 3 * frame->pixel;
    const struct stroke stroke = {.width = 2, .colour = COLOUR_BATTLE};
    ch_vec2 low = camp;
    ch_vec2 high = camp;
    for (int index = 0; index < ch_min(danger->regiment_count, CH_FOES_KEPT); index++) {
        const ch_vec2 foe =
            frame_cell_point(frame, frame->war.regiments[danger->regiments[index]].cell);
        const ch_vec2 line[] = {foe, camp};
        canvas_path(canvas, line, CH_COUNT(line), stroke);
        canvas_arc(canvas, foe, radius, 0, 1, stroke);
        low = ch_vec(ch_min_real(low.x, foe.x), ch_min_real(low.y, foe.y));
        high = ch_vec(ch_max_real(high.x, foe.x), ch_max_real(high.y, foe.y));
    }
    const struct rect area =
        rect_inset(rect_at(low.x, low.y, high.x - low.x, high.y - low.y), -radius);
    labels_avoid(frame->labels, area);
    return area;
}

/* On the side away from the goal, which has a tag of its own. */
static void draw_warning(const struct frame *frame, struct rect area, struct rect goal,
                         const ch_danger *danger) {
    const ch_short_text men = men_text(danger->men);
    const ch_short_text text = danger->regiment_count == 0
                                   ? ch_short_print("Tonight he faces a garrison of %s", men.text)
                                   : ch_short_print("%s foes can reach him tonight", men.text);
    map_labels_draw_tag(frame, area, goal.y < rect_centre(area).y ? SIDE_BELOW : SIDE_ABOVE,
                        COLOUR_BATTLE, text.text);
}

void route_preview_draw(const struct frame *frame, const struct canvas *canvas) {
    const struct route_preview *preview = &frame->view->preview;
    if (preview->key == 0) {
        return;
    }
    const struct rect goal = rect_inset(frame_cell_rect(frame, preview->goal), -2);
    canvas_frame(canvas, goal, 2, COLOUR_INK);
    labels_avoid(frame->labels, goal);
    if (preview->refusal == CH_ALLOWED) {
        const struct rect foes = draw_foes(frame, canvas, &preview->danger);
        draw_way(frame, canvas, &preview->way);
        if (preview->danger.men > 0) {
            draw_warning(frame, foes, goal, &preview->danger);
        }
        draw_cost(frame, goal, &preview->way);
    } else {
        map_labels_draw_tag(frame, goal, SIDE_ABOVE, COLOUR_DARK_TAG,
                            ch_refusal_text(preview->refusal));
    }
}
