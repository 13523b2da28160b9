/* The benchmarks of the whole app, which run it in a window that needs no display. */
#ifndef CHOREO_APP_BENCHMARKS_H
#define CHOREO_APP_BENCHMARKS_H

#include "app/app.h"
#include "host/bench.h"
#include "sdl/window.h"

/* Each is given a fresh app and its window. A table of them ends with {0}. */
struct app_benchmark {
    const char *name;
    bool (*run)(const struct bench *bench, struct app *app, struct window *window);
};

extern const struct app_benchmark frame_benchmarks[];
extern const struct app_benchmark usage_benchmarks[];

#endif
