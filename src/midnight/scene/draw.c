/* The order in which a frame is drawn. What stands still is kept in a layer. */
#include "core/hash.h"
#include "midnight/scene/arrows.h"
#include "midnight/scene/inspector.h"
#include "midnight/scene/marks.h"
#include "midnight/scene/view.h"

enum { PANORAMA_HEIGHT = 96 };

static uint64_t land_key(const struct stage *stage) {
    uint64_t key = camera_key(&stage->camera);
    ch_hash_whole(&key, (int64_t)stage->load_count);
    ch_hash_whole(&key, stage->editing);
    return key;
}

static uint64_t backdrop_key(const struct moment *moment) {
    uint64_t key = land_key(moment->stage);
    ch_hash_whole(&key, moment->view->outlook.shown_runs);
    ch_hash_whole(&key, moment->view->plan_alone);
    ch_hash_bytes(&key, moment->stage->overlays, OVERLAY_FLAGS * sizeof(bool));
    for (int index = 0; index < moment->realm->stronghold_count; index++) {
        const bool is_dark = moment_owner(moment, index) == CH_BANNER_DARK;
        ch_hash_bytes(&key, &is_dark, sizeof is_dark);
    }
    return key;
}

static void paint_backdrop(const struct moment *moment, const struct canvas *canvas) {
    const struct stage *stage = moment->stage;
    land_draw(moment, canvas, land_key(stage));
    if (moment->view->plan_alone) {
        canvas_fill(canvas, stage->camera.view, colour_fade(COLOUR_HALO, 0.8));
    }
    if (stage->overlays[OVERLAY_GRAPH] || moment->view->plan_alone || stage->editing) {
        arrows_draw(moment, canvas);
    }
    signs_draw_places(moment, canvas);
}

static void draw_backdrop(const struct moment *moment, const struct canvas *canvas) {
    struct layer *backdrop = &moment->view->backdrop;
    const struct rect view = moment->stage->camera.view;
    /* While the camera moves, a layer would only add to the cost. */
    if (backdrop->image.pixels != NULL && moment->view->land.key != land_key(moment->stage)) {
        paint_backdrop(moment, canvas);
        backdrop->key = 0;
        return;
    }
    struct canvas paint;
    backdrop->is_opaque = true;
    if (layer_begin(backdrop, canvas, view, 0, backdrop_key(moment), &paint)) {
        paint_backdrop(moment, &paint);
    }
    layer_draw(backdrop, canvas);
}

void war_view_draw(struct stage *stage, const struct canvas *canvas) {
    const struct moment moment = moment_of(stage);
    draw_backdrop(&moment, canvas);
    muster_gather(&moment);
    marks_draw_under(&moment, canvas);
    muster_draw(&moment, canvas);
    if (stage->overlays[OVERLAY_NAMES]) {
        signs_draw_over(&moment, canvas);
    }
    marks_draw_over(&moment, canvas);
    if (stage->editing) {
        realm_editor_draw(&moment, canvas);
    } else {
        reign_draw(&moment, canvas);
    }
    war_cards_draw(&moment, canvas);
}

void war_view_panel(struct stage *stage, struct panel *panel) {
    const struct moment moment = moment_of(stage);
    if (stage->editing) {
        realm_editor_panel(&moment, panel);
    } else if (moment.war.campaign->commanding) {
        reign_panel(&moment, panel);
    } else {
        /* In a low window the forecast needs the room more. */
        const bool has_room =
            stage->camera.view.height >= ROOMY_HEIGHT || moment.view->selected.kind == THING_LORD;
        if (moment.view->lord != CH_NONE && has_room) {
            panorama_panel(&moment, panel, PANORAMA_HEIGHT);
        }
        inspect_selection(&moment, panel);
        outlook_panel(&moment.view->outlook, panel, moment.war.state->night);
    }
}
