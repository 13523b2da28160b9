/* The order in which a frame is drawn. What stands still is kept in a layer. */
#include "core/hash.h"
#include "midnight/scene/view.h"

enum { PANORAMA_HEIGHT = 96 };

/* Changes with anything that the backdrop shows. */
static uint64_t backdrop_key(const struct frame *frame) {
    const struct context *context = frame->context;
    uint64_t key = camera_key(&context->camera);
    CH_HASH_INTS(&key, (int64_t)context->load_count, context->editing,
                 context->overlays[OVERLAY_GRAPH], context->overlays[OVERLAY_TERRITORY],
                 frame->view->plan_alone, frame->view->forecast.shown_runs);
    for (int index = 0; index < frame->realm->stronghold_count; index++) {
        ch_hash_int(&key, frame_owner(frame, index) == CH_BANNER_DARK);
    }
    return key;
}

static void paint_backdrop(const struct frame *frame, const struct canvas *canvas) {
    land_draw(frame, canvas);
    if (plan_is_shown(frame)) {
        plan_draw(frame, canvas);
    }
}

static void draw_backdrop(const struct frame *frame, const struct canvas *canvas) {
    struct view *view = frame->view;
    const struct camera *camera = &frame->context->camera;
    const bool is_moving =
        view->last_camera_key != 0 && view->last_camera_key != camera_key(camera);
    view->last_camera_key = camera_key(camera);
    if (is_moving) {
        /* A layer would only add to the cost. */
        paint_backdrop(frame, canvas);
        return;
    }
    struct canvas paint;
    view->backdrop.is_opaque = true;
    if (layer_begin(&view->backdrop, canvas, camera->view, 0, backdrop_key(frame), &paint)) {
        paint_backdrop(frame, &paint);
    }
    layer_draw(&view->backdrop, canvas);
}

void midnight_draw(struct context *context, const struct canvas *canvas) {
    const struct frame frame = midnight_frame(context);
    draw_backdrop(&frame, canvas);

    /* What has a place of its own. */
    map_labels_begin(&frame);
    actors_gather(&frame);
    actors_take_room(&frame, canvas);
    plan_make_way(&frame, canvas);
    marks_draw_under(&frame, canvas);
    midnight_draw_actors(&frame, canvas);
    marks_draw_over(&frame, canvas);
    coins_draw_selected(&frame, canvas);
    actors_draw_trimmings(&frame, canvas);

    /* What has to find room, the weightiest first. */
    marks_draw_battles(&frame, canvas);
    design_draw(&frame, canvas);
    map_labels_draw_loops(&frame, canvas);
    if (context->editing) {
        realm_editor_draw(&frame, canvas);
    } else {
        lord_marks_draw(&frame, canvas);
    }
    marks_draw_tags(&frame);
    chronicle_tag_deaths(&frame);
    map_labels_draw_names(&frame, canvas);
    coins_draw_others(&frame, canvas);

    midnight_draw_hud(&frame);
}

void midnight_panel(struct context *context, struct panel *panel) {
    const struct frame frame = midnight_frame(context);
    if (context->editing) {
        realm_editor_panel(&frame, panel);
    } else if (frame.war.campaign->commanding) {
        lord_panel(&frame, panel);
    } else {
        /* In a low window the forecast needs the room more. */
        const bool has_room = !context_is_low(context) || frame.view->selected.kind == THING_LORD;
        if (frame.view->lord != CH_NONE && has_room) {
            panorama_panel(&frame, panel, PANORAMA_HEIGHT);
        }
        inspect_selection(&frame, panel);
        design_panel(&frame, panel);
    }
}
