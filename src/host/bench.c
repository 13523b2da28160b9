#include "host/bench.h"

#include "core/text.h"
#include "host/json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_REPEATS = 1000, DICE_TURNS = 2000000, DICE_REPEATS = 15 };

static int compare_samples(const void *first, const void *second) {
    return ch_sign(*(const double *)first - *(const double *)second);
}

double bench_percentile(double *samples, int count, double percent) {
    qsort(samples, (size_t)count, sizeof *samples, compare_samples);
    return samples[ch_clamp((int)ceil(count * percent / 100), 1, count) - 1];
}

double bench_median(void (*work)(void *context), void *context, int repeats) {
    double samples[MAX_REPEATS];
    repeats = ch_clamp(repeats, 1, MAX_REPEATS);
    for (int repeat = 0; repeat < repeats; repeat++) {
        const double began = clock_milliseconds();
        work(context);
        samples[repeat] = clock_milliseconds() - began;
    }
    return bench_percentile(samples, repeats, 50);
}

static void roll_dice(void *context) {
    uint32_t state = *(uint32_t *)context;
    for (int turn = 0; turn < DICE_TURNS; turn++) {
        state = state * 214013U + 2531011U;
        /* Makes the compiler produce each value, so it can neither merge nor drop the turns. */
        __asm__ volatile("" : "+r"(state));
    }
    *(uint32_t *)context = state;
}

double bench_dice_step(void) {
    uint32_t state = 1;
    return bench_median(roll_dice, &state, DICE_REPEATS) * 1e6 / DICE_TURNS;
}

static void report_json(FILE *out, const char *name, double milliseconds,
                        const struct bench_metric *metrics) {
    struct json json = json_begin(out);
    json_text(&json, "name", name);
    json_number(&json, "ms", milliseconds, 6);
    for (; metrics && metrics->name; metrics++) {
        json_number(&json, metrics->name, metrics->value, 4);
    }
    json_end(&json);
}

void bench_report(const struct bench *bench, const char *name, double milliseconds,
                  const struct bench_metric *metrics) {
    FILE *out = bench->call->out;
    if (strncmp(name, bench->prefix, strlen(bench->prefix)) != 0) {
        return;
    }
    if (bench->call->json) {
        report_json(out, name, milliseconds, metrics);
    } else {
        const int decimals = milliseconds < 0.1 ? 5 : 2;
        fprintf(out, "%-32s %10s ms", name, ch_number_format(milliseconds, decimals).text);
        for (; metrics && metrics->name; metrics++) {
            fprintf(out, "  %s %s", metrics->name, ch_number_format(metrics->value, 2).text);
        }
        fputc('\n', out);
    }
    fflush(out);
}
