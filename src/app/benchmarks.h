/* The benchmarks of the whole app, which run it in a window that needs no display. */
#ifndef CHOREO_APP_BENCHMARKS_H
#define CHOREO_APP_BENCHMARKS_H

#include "app/app.h"
#include "host/bench.h"
#include "sdl/window.h"

extern const struct benchmark frame_benchmarks[];
extern const struct benchmark usage_benchmarks[];

/* Makes an app and its window for `work`. False when they cannot be made, or `work` fails. */
bool bench_with_app(const struct bench *bench,
                    bool (*work)(const struct bench *bench, struct app *app,
                                 struct window *window));

#endif
