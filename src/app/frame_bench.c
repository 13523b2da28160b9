/* What a frame costs: ticks, painting and showing it with SDL's software renderer. */
#include "app/commands.h"

#include "core/random.h"

#include <string.h>

enum { COPY_REPEATS = 300, MINUTE = 60 * CH_TICKS_PER_SECOND, BUSY_FRAMES = MINUTE / 4 };
enum { GESTURE_FRAMES = 30, NOTCH_FRAMES = 3 };

/* What the user does while the frames are timed. */
struct activity {
    const char *name; /* the scene's follows it */
    int frames;
    void (*make_input)(struct app *app, int frame);
};

/* Each gesture is a stroke between two places in the view. */
static ch_vec2 hand_at(const struct app *app, int frame) {
    const struct rect view = rect_inset(app_view(app), CARD_INSET);
    ch_random random = ch_random_seeded((uint64_t)(frame / GESTURE_FRAMES));
    ch_vec2 ends[2];
    for (int index = 0; index < CH_COUNT(ends); index++) {
        ends[index].x = ch_random_between(&random, view.x, view.x + view.width);
        ends[index].y = ch_random_between(&random, view.y, view.y + view.height);
    }
    return ch_vec_mix(ends[0], ends[1], (double)(frame % GESTURE_FRAMES) / GESTURE_FRAMES);
}

static struct button drag_at(int frame) {
    const bool is_last = frame % GESTURE_FRAMES == GESTURE_FRAMES - 1;
    return (struct button){!is_last, .pressed = frame % GESTURE_FRAMES == 0, .released = is_last};
}

static void play_idly(struct app *app, int frame) {
    (void)app;
    (void)frame;
}

/* In, a pan, out and a pan again. */
static void zoom_and_pan(struct app *app, int frame) {
    static const int notches[] = {1, 0, -1, 0};
    const int notch = notches[frame / GESTURE_FRAMES % CH_COUNT(notches)];
    app->input.pointer = hand_at(app, frame);
    app->input.wheel = frame % NOTCH_FRAMES == 0 ? notch : 0;
    app->input.right = notch == 0 ? drag_at(frame) : (struct button){0};
}

/* With the editor's first tool. */
static void edit(struct app *app, int frame) {
    app->session->context.editing = true;
    app->input.pointer = hand_at(app, frame);
    app->input.left = drag_at(frame);
}

static void read_text(struct app *app, int frame) {
    if (frame == 0) {
        app_toggle_text(app);
    }
}

/* A comment at the top of the file, in bursts, with a load in each gap. */
static void type_text(struct app *app, int frame) {
    read_text(app, frame);
    if (frame / GESTURE_FRAMES % 2 == 0 && frame % NOTCH_FRAMES == 0) {
        snprintf(app->input.typed, sizeof app->input.typed, "%s", frame == 0 ? "#\n" : "# ");
        text_box_put_caret(&app->session->pane.box, 0, false);
    }
}

static void copy_screen(void *window) {
    window_copy_again(window);
}

/* With every overlay on, and from the scene's start, so a forecast is part of it. */
static bool time_scene(struct app *app, struct window *window, const struct activity *activity,
                       double *samples) {
    struct session *session = app->session;
    memset(session->context.overlays, true, sizeof session->context.overlays);
    for (int frame = 0; frame < activity->frames; frame++) {
        input_next_frame(&app->input);
        activity->make_input(app, frame);
        const double began = clock_milliseconds();
        app_update(app, 1.0 / CH_TICKS_PER_SECOND);
        app_draw(app);
        if (!session->data || !window_show(window, &app->picture)) {
            return false;
        }
        samples[frame] = clock_milliseconds() - began;
    }
    return true;
}

static void report_frames(const struct bench *bench, const char *name, double *samples, int count,
                          double copy) {
    /* The first frame paints every cache, before there is any motion to hold up. */
    double *running = samples + 1;
    const double median = bench_percentile(running, count - 1, 50);
    const struct bench_metric metrics[] = {
        {"copies", median / copy},
        {"p99_ms", bench_percentile(running, count - 1, 99)},
        {"worst_ms", bench_percentile(running, count - 1, 100)},
        {"first_ms", samples[0]},
        {0},
    };
    bench_report(bench, name, median, metrics);
}

static bool time_frames(const struct bench *bench, struct app *app, struct window *window,
                        const struct activity *activity) {
    if (!window_show(window, &app->picture)) {
        return false;
    }
    const double copy = bench_median(copy_screen, window, COPY_REPEATS);
    if (activity->make_input == play_idly) {
        bench_report(bench, "frame.copy", copy, NULL);
    }
    for (int index = 0; index < app->session_count; index++) {
        char name[NOTICE_SIZE];
        snprintf(name, sizeof name, "%s.%s", activity->name, modules[index].tools->name);
        if (strncmp(name, bench->prefix, strlen(bench->prefix)) != 0) {
            continue;
        }
        double samples[MINUTE];
        app_set_side(app, SIDE_PANEL);
        app_show(app, &app->sessions[index]);
        session_await(app->session, INFINITY);
        if (!time_scene(app, window, activity, samples)) {
            return false;
        }
        report_frames(bench, name, samples, activity->frames, copy);
    }
    return true;
}

static bool time_playing(const struct bench *bench, struct app *app, struct window *window) {
    return time_frames(bench, app, window, &(struct activity){"frame", MINUTE, play_idly});
}

static bool time_zooming(const struct bench *bench, struct app *app, struct window *window) {
    return time_frames(bench, app, window,
                       &(struct activity){"app.zoom", BUSY_FRAMES, zoom_and_pan});
}

static bool time_editing(const struct bench *bench, struct app *app, struct window *window) {
    return time_frames(bench, app, window, &(struct activity){"app.edit", BUSY_FRAMES, edit});
}

static bool time_reading(const struct bench *bench, struct app *app, struct window *window) {
    return time_frames(bench, app, window, &(struct activity){"app.text", BUSY_FRAMES, read_text});
}

static bool time_typing(const struct bench *bench, struct app *app, struct window *window) {
    return time_frames(bench, app, window, &(struct activity){"app.type", BUSY_FRAMES, type_text});
}

const struct app_benchmark frame_benchmarks[] = {
    {"app.zoom", time_zooming}, {"app.edit", time_editing}, {"app.text", time_reading},
    {"app.type", time_typing},  {"frame", time_playing},    {0}};
