/* choreo bench: runs the benchmarks whose names begin with a prefix. */
#include "app/commands.h"

#include <string.h>

struct tally {
    int run;
    int failed;
};

static bool run_with_app(const struct bench *bench, const struct app_benchmark *benchmark) {
    const struct window_settings settings = {
        {USUAL_WIDTH, USUAL_HEIGHT}, {MIN_WIDTH, MIN_HEIGHT}, .unseen = true};
    struct app *app = app_create(bench->call, 1);
    struct window *window = app ? window_open(&settings) : NULL;
    if (app && !window) {
        command_failed(bench->call, "cannot open a window: %s", window_error());
    }
    const bool timed = window && benchmark->run(bench, app, window);
    if (window) {
        window_close(window);
    }
    if (app) {
        app_free(app);
    }
    return timed;
}

/* "frame" chooses the benchmark "frame.copy", and "frame.pitch.worst" the one that reports it. */
static bool is_chosen(const char *name, const char *prefix) {
    return strncmp(name, prefix, strlen(prefix)) == 0 || strncmp(name, prefix, strlen(name)) == 0;
}

static void count(const struct bench *bench, const char *name, bool ran, struct tally *tally) {
    tally->run++;
    if (!ran) {
        command_failed(bench->call, "the benchmark %s could not run", name);
        tally->failed++;
    }
}

static void run_app_table(const struct bench *bench, const struct app_benchmark *table,
                          struct tally *tally) {
    for (; table->name; table++) {
        if (is_chosen(table->name, bench->prefix)) {
            count(bench, table->name, run_with_app(bench, table), tally);
        }
    }
}

static void run_table(const struct bench *bench, const struct benchmark *table,
                      struct tally *tally) {
    for (; table && table->name; table++) {
        if (is_chosen(table->name, bench->prefix)) {
            count(bench, table->name, table->run(bench), tally);
        }
    }
}

static enum status run_bench(struct invocation *call) {
    const struct bench bench = {call, call->operand_count > 0 ? call->operands[0] : ""};
    struct tally tally = {0};
    run_app_table(&bench, usage_benchmarks, &tally);
    run_app_table(&bench, frame_benchmarks, &tally);
    for (int index = 0; index < module_count; index++) {
        struct files files;
        struct invocation own = command_with_files(call, &files, modules[index].tools->name);
        run_table(&(struct bench){&own, bench.prefix}, modules[index].tools->benchmarks, &tally);
        files_close(&files);
    }
    if (tally.run == 0) {
        return command_misused(call, "no benchmark's name begins with \"%s\"", bench.prefix);
    }
    return tally.failed > 0 ? STATUS_FAILED : STATUS_OK;
}

const struct command bench_command = {
    .name = "bench",
    .operands = "[PREFIX]",
    .max_operands = 1,
    .summary = "Runs the benchmarks whose names begin so, and prints median times.",
    .example = "choreo bench frame",
    .run = run_bench,
};
