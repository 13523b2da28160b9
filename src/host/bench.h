/* Timing and reporting for `choreo bench`. */
#ifndef CHOREO_HOST_BENCH_H
#define CHOREO_HOST_BENCH_H

#include "host/clock.h"
#include "host/command.h"

struct bench {
    struct invocation *call;
    const char *prefix; /* results whose names do not begin so are not shown */
};

/* A table of them ends with {0}. The names of its results begin with its own. */
struct benchmark {
    const char *name; /* "midnight.forecast" */
    bool (*run)(const struct bench *bench);
};

/* A figure beside the time, such as a ratio. A list of them ends with {0}. */
struct bench_metric {
    const char *name; /* its JSON key */
    double value;
};

/* `figures` may be NULL. */
void bench_report(const struct bench *bench, const char *name, double milliseconds,
                  const struct bench_metric *metrics);

/* The median time of `repeats` calls, at most 1,000 of them. */
double bench_median(void (*work)(void *context), void *context, int repeats);

/* Sorts `samples` and returns the one at `percent`, by nearest rank. */
double bench_percentile(double *samples, int count, double percent);

/* The unit that makes figures comparable between machines: one turn of a loop of dependent dice
   draws, in nanoseconds. */
double bench_dice_step(void);

#endif
