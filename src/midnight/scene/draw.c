/* The order in which a frame is drawn. What stands still is kept in a layer. */
#include "core/hash.h"
#include "midnight/scene/arrows.h"
#include "midnight/scene/inspector.h"
#include "midnight/scene/marks.h"
#include "midnight/scene/view.h"

enum { PANORAMA_HEIGHT = 96 };

/* Changes with anything that the backdrop shows. */
static uint64_t backdrop_key(const struct moment *moment) {
    const struct context *context = moment->context;
    uint64_t key = camera_key(&context->camera);
    CH_HASH_INTS(&key, (int64_t)context->load_count, context->editing,
                 context->overlays[OVERLAY_GRAPH], context->overlays[OVERLAY_TERRITORY],
                 moment->view->plan_alone, moment->view->outlook.shown_runs);
    for (int index = 0; index < moment->realm->stronghold_count; index++) {
        ch_hash_int(&key, moment_owner(moment, index) == CH_BANNER_DARK);
    }
    return key;
}

static void paint_backdrop(const struct moment *moment, const struct canvas *canvas) {
    land_draw(moment, canvas);
    if (plan_is_shown(moment)) {
        plan_draw(moment, canvas);
    }
}

static void draw_backdrop(const struct moment *moment, const struct canvas *canvas) {
    struct view *view = moment->view;
    const struct camera *camera = &moment->context->camera;
    const bool is_moving =
        view->last_camera_key != 0 && view->last_camera_key != camera_key(camera);
    view->last_camera_key = camera_key(camera);
    if (is_moving) {
        /* A layer would only add to the cost. */
        paint_backdrop(moment, canvas);
        return;
    }
    struct canvas paint;
    view->backdrop.is_opaque = true;
    if (layer_begin(&view->backdrop, canvas, camera->view, 0, backdrop_key(moment), &paint)) {
        paint_backdrop(moment, &paint);
    }
    layer_draw(&view->backdrop, canvas);
}

void war_view_draw(struct context *context, const struct canvas *canvas) {
    const struct moment moment = moment_of(context);
    draw_backdrop(&moment, canvas);

    /* What has a place of its own. */
    signs_begin(&moment);
    muster_gather(&moment);
    muster_take_room(&moment, canvas);
    marks_draw_under(&moment, canvas);
    muster_draw(&moment, canvas);
    marks_draw_over(&moment, canvas);
    muster_draw_counts(&moment, canvas);

    /* What has to find room, the weightiest first. */
    marks_draw_battles(&moment, canvas);
    signs_draw_loops(&moment, canvas);
    if (context->editing) {
        realm_editor_draw(&moment, canvas);
    } else {
        reign_draw(&moment, canvas);
    }
    marks_draw_tags(&moment, canvas);
    signs_draw_names(&moment, canvas);

    war_cards_draw(&moment, canvas);
}

void war_view_panel(struct context *context, struct panel *panel) {
    const struct moment moment = moment_of(context);
    if (context->editing) {
        realm_editor_panel(&moment, panel);
    } else if (moment.war.campaign->commanding) {
        reign_panel(&moment, panel);
    } else {
        /* In a low window the forecast needs the room more. */
        const bool has_room = !context_is_low(context) || moment.view->selected.kind == THING_LORD;
        if (moment.view->lord != CH_NONE && has_room) {
            panorama_panel(&moment, panel, PANORAMA_HEIGHT);
        }
        inspect_selection(&moment, panel);
        outlook_panel(&moment.view->outlook, panel, moment.war.state->night);
    }
}
