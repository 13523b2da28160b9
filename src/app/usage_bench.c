/* What the program costs apart from its frames: the wait for the first, a pause, and memory. */
#include "app/commands.h"

#include "host/system/system.h"

enum {
    MINUTE = 60 * CH_TICKS_PER_SECOND,
    SETTLING_MINUTES = 10,
    MINUTES = 60,
    PAUSED_FRAMES = 600
};

static const double frame_seconds = 1.0 / CH_TICKS_PER_SECOND;

static bool show_frame(struct app *app, struct window *window) {
    if (!app_update(app, frame_seconds)) {
        return true;
    }
    app_draw(app);
    return window_show(window, &app->picture);
}

/* Each scene from nothing to its first frame on the screen. */
static bool time_starts(const struct bench *bench, struct app *app, struct window *window) {
    bool shown = true;
    for (int index = 0; index < app->session_count && shown; index++) {
        const double began = clock_milliseconds();
        struct app *fresh = app_create(bench->call, 1);
        if (!fresh) {
            return false;
        }
        app_show(fresh, &fresh->sessions[index]);
        session_await(fresh->session, INFINITY);
        shown = show_frame(fresh, window) && fresh->session->data;
        char name[NOTICE_SIZE];
        snprintf(name, sizeof name, "app.start.%s", modules[index].tools->name);
        bench_report(bench, name, clock_milliseconds() - began, NULL);
        app_free(fresh);
    }
    return shown;
}

/* Every scene in turn, so that all their histories are held at once. A frame is drawn each
   minute. */
static bool run_minutes(struct app *app, struct window *window, int minutes) {
    bool shown = true;
    for (int count = 0; count < minutes * app->session_count && shown; count++) {
        app_show(app, &app->sessions[count % app->session_count]);
        session_await(app->session, INFINITY);
        for (int tick = 0; tick < MINUTE && app->session->data; tick++) {
            session_tick(app->session);
        }
        shown = show_frame(app, window) && app->session->data;
    }
    return shown;
}

static bool show_frames(struct app *app, struct window *window, int frames) {
    bool shown = true;
    for (int frame = 0; frame < frames && shown; frame++) {
        shown = show_frame(app, window);
    }
    return shown;
}

/* The first frames are not timed: the camera is still coming to rest. */
static bool time_pause(const struct bench *bench, struct app *app, struct window *window) {
    app->session->context.paused = true;
    bool shown = show_frames(app, window, PAUSED_FRAMES);
    const double began = clock_milliseconds();
    shown = shown && show_frames(app, window, PAUSED_FRAMES);
    const double each = (clock_milliseconds() - began) / PAUSED_FRAMES;
    const struct bench_metric metrics[] = {{"percent_of_a_core", each / frame_seconds / 10}, {0}};
    bench_report(bench, "app.hour.paused", each, metrics);
    return shown;
}

static bool time_hour(const struct bench *bench, struct app *app, struct window *window) {
    const double began = clock_milliseconds();
    const bool settled = run_minutes(app, window, SETTLING_MINUTES);
    const double early = system_peak_megabytes();
    if (!settled || !run_minutes(app, window, MINUTES - SETTLING_MINUTES)) {
        return false;
    }
    const struct bench_metric metrics[] = {
        {"megabytes", system_peak_megabytes()}, {"megabytes_at_10_minutes", early}, {0}};
    bench_report(bench, "app.hour", clock_milliseconds() - began, metrics);
    return time_pause(bench, app, window);
}

/* The hour is first, because the peak of memory is that of the whole process. */
const struct app_benchmark usage_benchmarks[] = {
    {"app.hour", time_hour}, {"app.start", time_starts}, {0}};
