/* The order in which a frame is drawn. What stands still is kept in a layer. */
#include "core/hash.h"
#include "midnight/scene/arrows.h"
#include "midnight/scene/inspector.h"
#include "midnight/scene/marks.h"
#include "midnight/scene/view.h"

enum { PANORAMA_HEIGHT = 96, BACKDROP_STRIPS = 4 };

static uint64_t land_key(const struct stage *stage) {
    uint64_t key = camera_key(&stage->camera);
    ch_hash_whole(&key, (int64_t)stage->load_count);
    ch_hash_whole(&key, stage->editing);
    return key;
}

static uint64_t backdrop_key(const struct moment *moment) {
    uint64_t key = land_key(moment->stage);
    ch_hash_whole(&key, moment->view->plan_alone);
    ch_hash_bytes(&key, moment->stage->overlays, OVERLAY_FLAGS * sizeof(bool));
    return key;
}

/* What changes the backdrop while the user only watches. */
static uint64_t news_key(const struct moment *moment) {
    uint64_t key = CH_HASH_START;
    ch_hash_whole(&key, moment->view->outlook.shown_runs);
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

/* News is painted in a strip a frame, so that a fall does not hold up the march. */
static void refresh_backdrop(const struct moment *moment, const struct canvas *canvas) {
    struct stage *stage = moment->stage;
    struct view *view = moment->view;
    const bool is_still = stage->paused || stage->headless;
    struct rect strip = view->backdrop.area;
    if (!is_still) {
        view->last_strip = (view->last_strip + 1) % BACKDROP_STRIPS;
        strip.height /= BACKDROP_STRIPS;
        strip.y += view->last_strip * strip.height;
    }
    struct canvas paint = canvas_over(view->backdrop.image, view->backdrop.scale, canvas->fonts);
    paint.origin = ch_vec(view->backdrop.area.x, view->backdrop.area.y);
    paint = canvas_clipped(&paint, strip);
    paint_backdrop(moment, &paint);
    view->stale_strips = is_still ? 0 : view->stale_strips - 1;
    stage->requests.redraw = true;
}

static void draw_backdrop(const struct moment *moment, const struct canvas *canvas) {
    struct view *view = moment->view;
    struct layer *backdrop = &view->backdrop;
    /* While the camera moves, a layer would only add to the cost. */
    if (backdrop->image.pixels != NULL && view->land.key != land_key(moment->stage)) {
        paint_backdrop(moment, canvas);
        backdrop->key = 0;
        return;
    }
    const uint64_t news = news_key(moment);
    if (news != view->news_key) {
        view->news_key = news;
        view->stale_strips = BACKDROP_STRIPS;
    }
    struct canvas paint;
    backdrop->is_opaque = true;
    if (layer_begin(backdrop, canvas, moment->stage->camera.view, 0, backdrop_key(moment),
                    &paint)) {
        paint_backdrop(moment, &paint);
        view->stale_strips = 0;
    } else if (view->stale_strips > 0 && backdrop->image.pixels != NULL) {
        refresh_backdrop(moment, canvas);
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
