#include "app/app.h"

#include "host/system/system.h"

#include <stdlib.h>
#include <string.h>

/* A click is answered while drawing, so its effect shows a frame or two later. */
enum { SETTLING_FRAMES = 3 };

/* The widest holds a line of 100 characters. */
enum { MIN_PANE_WIDTH = 400, MAX_PANE_WIDTH = 770 };

static const double smallest_scale = 0.5;
static const double min_notice_seconds = 2;
static const double notice_seconds_a_letter = 0.05;

static void print_diagnostic(void *stream, const ch_diagnostic *diagnostic) {
    char text[PATH_SIZE];
    ch_diagnostic_format(diagnostic, text, sizeof text);
    fputs(text, stream);
}

struct app *app_create(const struct invocation *call, uint32_t seed) {
    struct app *app = calloc(1, sizeof *app);
    if (!app) {
        command_failed(call, CH_NO_MEMORY);
        return NULL;
    }
    app->page = system_page;
    app->fonts = fonts_open();
    app->sprites = sprites_load(print_diagnostic, call->err);
    app->ui.canvas = &app->canvas;
    app->ui.input = &app->input;
    app->ui.sprites = app->sprites;
    app->input.pointer = ch_vec(-1, -1);
    bool ready = app->fonts && app->sprites;
    while (ready && app->session_count < module_count) {
        struct session *session = &app->sessions[app->session_count];
        ready = session_create(session, &modules[app->session_count++], call, &app->ui);
        session->context.seed = seed;
    }
    app->session = &app->sessions[0];
    if (!ready || !app_resize(app, (ch_cell){USUAL_WIDTH, USUAL_HEIGHT}, 1)) {
        command_failed(call, "the fonts, the sprites or the memory to start with are missing");
        app_free(app);
        return NULL;
    }
    return app;
}

void app_free(struct app *app) {
    lesson_close(app);
    for (int index = 0; index < app->session_count; index++) {
        session_free(&app->sessions[index]);
    }
    picker_close(&app->picker);
    ch_buffer_free(&app->copied);
    image_free(&app->picture);
    sprites_free(app->sprites);
    fonts_close(app->fonts);
    free(app);
}

static double side_width(const struct app *app) {
    if (app->side == SIDE_TEXT) {
        const double spare = app->size.x - (MIN_WIDTH - PANEL_WIDTH);
        return ch_clamp_real(spare, MIN_PANE_WIDTH, MAX_PANE_WIDTH);
    }
    return app->side == SIDE_PANEL ? PANEL_WIDTH : 0;
}

struct rect app_side(const struct app *app) {
    const double width = side_width(app);
    const double top = TOP_BAR_HEIGHT + app->lesson.strip_height;
    return rect_at(ch_max_real(1, app->size.x - width), top, width,
                   ch_max_real(1, app->size.y - top - BOTTOM_BAR_HEIGHT));
}

struct rect app_view(const struct app *app) {
    const struct rect side = app_side(app);
    return rect_at(0, side.y, side.x, side.height);
}

static void place_cameras(struct app *app) {
    app->frames_to_draw = SETTLING_FRAMES;
    for (int index = 0; index < app->session_count; index++) {
        struct session *session = &app->sessions[index];
        session->context.camera.view = app_view(app);
        if (session->data) {
            camera_place(&session->context.camera, app_view(app));
        }
    }
}

void app_set_side(struct app *app, enum side_view side) {
    app->side = side;
    app->typing = app->typing && side == SIDE_TEXT;
    place_cameras(app);
}

bool app_is_covered(const struct app *app) {
    return app->helping || app->picker.page != PICKER_CLOSED ||
           app->operation.asking != ASKING_NOTHING;
}

/* A larger window draws everything larger, in halves, which keeps an art pixel whole. */
static double choose_scale(const struct app *app, ch_cell pixels, double density) {
    if (app->fixed_scale > 0) {
        return app->fixed_scale * density;
    }
    const double room =
        ch_min_real((double)pixels.x / USUAL_WIDTH, (double)pixels.y / USUAL_HEIGHT);
    /* A page or a tiled window may be smaller than the least size, and then all of it shrinks. */
    const double most = ch_min_real((double)pixels.x / MIN_WIDTH, (double)pixels.y / MIN_HEIGHT);
    const double least = ch_clamp_real(most, smallest_scale, density);
    return ch_max_real(floor(room * ART_PIXEL) / ART_PIXEL, least);
}

bool app_resize(struct app *app, ch_cell pixels, double density) {
    const double scale = choose_scale(app, pixels, density);
    if (app->picture.width == pixels.x && app->picture.height == pixels.y &&
        app->canvas.scale == scale) {
        return true;
    }
    if (!image_resize(&app->picture, pixels.x, pixels.y)) {
        return false;
    }
    app->canvas = canvas_over(app->picture, scale, app->fonts);
    app->size = ch_vec(ceil(app->picture.width / scale), ceil(app->picture.height / scale));
    place_cameras(app);
    return true;
}

void app_show(struct app *app, struct session *session) {
    app->session = session;
    app->ui.card_count = 0;
    app_end_drag(app);
    if (!*session->path) {
        session_open(session, NULL);
    }
}

void app_notice(struct app *app, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(app->notice, sizeof app->notice, format, arguments);
    va_end(arguments);
    app->notice_seconds =
        min_notice_seconds + notice_seconds_a_letter * (double)strlen(app->notice);
}

static void play_cues(const struct app *app, unsigned cues) {
    for (int cue = 0; cue < CUE_COUNT && !app->muted; cue++) {
        if (cues & 1U << cue) {
            sound_play(app->sound, (enum cue)cue);
        }
    }
}

static void grant_requests(struct app *app) {
    struct session *session = app->session;
    struct context *context = &session->context;
    const uint64_t load_count = context->load_count;
    /* Before the edits, which replace the data that holds these names. */
    const struct text_place place = context->requests.show_text;
    if (place.file) {
        app_show_text(app, place.file, place.line, 1);
    }
    if (context->requests.save_as) {
        confirm_export(app, context->requests.save_from, context->requests.save_as);
    }
    if ((context->requests.edits.count > 0 || context->requests.edit) &&
        confirm_holds_back(app, (struct key_press){.key = context->requests.edit ? 'e' : 0})) {
        edits_free(&context->requests.edits);
        context->requests.edit = false;
    }
    session_apply_edits(session);
    const struct requests requests = context->requests;
    context->requests = (struct requests){.edits = requests.edits};
    context->paused = (context->paused || requests.pause) && !requests.resume;
    if (requests.edit) {
        session_set_editing(session, true);
        app_set_side(app, SIDE_PANEL);
    }
    if (requests.hide_overlays && session_shows_overlays(session)) {
        session_toggle_overlays(session);
    }
    if (requests.restart) {
        session_restart(session, context->seed);
    }
    if (requests.tick && context->paused) {
        session_tick(session);
    }
    if (*requests.notice) {
        app_notice(app, "%s", requests.notice);
    }
    if (requests.open) {
        confirm_open(app, requests.open);
    }
    if (requests.press.key != 0) {
        app->clicked_key = requests.press;
    }
    play_cues(app, requests.cues);
    if (requests.redraw || context->load_count != load_count) {
        app->frames_to_draw = SETTLING_FRAMES;
    }
}

/* Returns whether time moved. */
static bool run_scene(struct app *app, double elapsed) {
    struct session *session = app->session;
    struct context *context = &session->context;
    context->elapsed = elapsed;
    context->under_pointer[0] = '\0';
    /* A tap is kept for the next tick, but not through a pause. */
    for (int device = 0; device < DEVICE_COUNT; device++) {
        context->latched[device] &= context->paused ? 0 : ~0U;
        context->latched[device] |= app->input.pressed[device];
    }
    app_read_pointer(app);
    session->module->scene->update(context);
    grant_requests(app);
    if (app->session != session) {
        return true;
    }
    if (app->input.backspace_held) {
        session_rewind(session, elapsed);
        return true;
    }
    if (context->paused || app->drag.timeline_held) {
        context->blend = 1;
        return false;
    }
    session_advance(session, elapsed);
    grant_requests(app);
    return true;
}

static bool wants_text(const struct app *app) {
    if (app->operation.asking != ASKING_NOTHING) {
        return false;
    }
    return app_is_covered(app) ? picker_asks_name(&app->picker) : app->typing;
}

bool app_update(struct app *app, double elapsed) {
    struct input *input = &app->input;
    const bool was_covered = app_is_covered(app);
    /* What the scene asked for while it drew the last frame. */
    grant_requests(app);
    bool changed = app_read_typing(app, elapsed);
    lesson_update(app, elapsed);
    if (app->clicked_key.key != 0 && input->press_count < MAX_KEY_PRESSES) {
        input->presses[input->press_count++] = app->clicked_key;
        input->anything = true;
        app->clicked_key.key = 0;
    }
    app_read_keys(app, elapsed);
    const bool is_covered = was_covered || app_is_covered(app);
    changed |= session_await(app->session, 0);
    changed |= session_watch(app->session, elapsed);
    changed |= session_check(app->session, elapsed, app->session->context.headless);
    if (is_covered) {
        app_end_drag(app);
    } else if (app->session->data) {
        changed |= run_scene(app, elapsed);
    }
    app_refresh_text(app);
    input->wants_text = wants_text(app);
    changed |= app->notice_seconds > 0 && app->notice_seconds <= elapsed;
    app->notice_seconds -= elapsed;
    if (changed || input->anything) {
        app->frames_to_draw = SETTLING_FRAMES;
    }
    const bool is_stale = app->frames_to_draw > 0;
    app->frames_to_draw -= is_stale;
    return is_stale;
}
