/* What a frame costs: ticks, painting and showing it with SDL's software renderer. */
#include "app/benchmarks.h"

#include <string.h>

enum { COPY_REPEATS = 300, FRAMES = 60 * CH_TICKS_PER_SECOND };

static void copy_screen(void *window) {
    window_copy_again(window);
}

/* A minute's run with every overlay on, from the first frame, so a forecast is part of it. */
static bool time_scene(const struct bench *bench, struct app *app, struct window *window,
                       const char *name, double copy) {
    struct session *session = app->session;
    memset(session->stage.overlays, true, sizeof session->stage.overlays);
    double samples[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++) {
        const double began = clock_milliseconds();
        app_update(app, 1.0 / CH_TICKS_PER_SECOND);
        app_draw(app);
        if (!session->data || !window_show(window, &app->picture)) {
            return false;
        }
        samples[frame] = clock_milliseconds() - began;
    }
    /* The first frame paints every cache, before there is any motion to hold up. */
    double *running = samples + 1;
    const double median = bench_percentile(running, FRAMES - 1, 50);
    const struct bench_figure figures[] = {
        {"copies", median / copy},
        {"p99_ms", bench_percentile(running, FRAMES - 1, 99)},
        {"worst_ms", bench_percentile(running, FRAMES - 1, 100)},
        {"first_ms", samples[0]},
        {0},
    };
    bench_report(bench, name, median, figures);
    return true;
}

static bool time_frames(const struct bench *bench, struct app *app, struct window *window) {
    if (!window_show(window, &app->picture)) {
        return false;
    }
    const double copy = bench_median(copy_screen, window, COPY_REPEATS);
    bench_report(bench, "frame.copy", copy, NULL);
    bool timed = true;
    for (int index = 0; index < app->session_count && timed; index++) {
        char name[STAGE_TEXT_SIZE];
        snprintf(name, sizeof name, "frame.%s", modules[index].tools->name);
        if (strncmp(name, bench->prefix, strlen(bench->prefix)) == 0) {
            app_show(app, &app->sessions[index]);
            timed = time_scene(bench, app, window, name, copy);
        }
    }
    return timed;
}

static bool run_frames(const struct bench *bench) {
    return bench_with_app(bench, time_frames);
}

const struct benchmark frame_benchmarks[] = {{"frame", run_frames}, {0}};
