/* Midnight's benchmarks. They play invasion.realm, so --data measures any other realm. */
#include "midnight/commands/commands.h"

#include "core/random.h"
#include "host/jobs.h"
#include "midnight/sim/plan.h"

enum { REPEATS = 5, MIDDLE = 50, RUNS = 400, COPIES = 10, SCALE_NIGHTS = 20, SCALE_RUNS = 40 };

struct timing {
    double median;
    double best;
    int64_t nights;
    int64_t draws;
};

static ch_realm *load_invasion(const struct bench *bench) {
    struct files files;
    struct invocation call = command_with_files(bench->call, &files, "midnight");
    call.operand_count = 0; /* its operand names benchmarks, not a realm */
    ch_realm *realm = realm_from_command(&call);
    files_close(&files);
    return realm;
}

/* Frees the text. */
static ch_realm *load_text(ch_buffer *text) {
    const ch_file file = {"made.realm", text->bytes, text->size};
    ch_memory memory = {.files = &file, .file_count = 1};
    const ch_source source = ch_memory_source(&memory);
    ch_realm *realm = text->failed ? NULL : ch_realm_load(file.name, &source);
    ch_buffer_free(text);
    return realm;
}

static bool time_forecast(const struct forecast_request *request, struct timing *timing) {
    double samples[REPEATS];
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        const double began = clock_milliseconds();
        ch_forecast *forecast = request->realm == NULL ? NULL : realm_forecast(request);
        samples[repeat] = clock_milliseconds() - began;
        if (forecast == NULL) {
            return false;
        }
        timing->nights = forecast->nights;
        timing->draws = forecast->draws;
        ch_forecast_free(forecast);
    }
    timing->median = bench_percentile(samples, REPEATS, MIDDLE);
    timing->best = samples[0]; /* they are sorted now */
    return true;
}

static bool measure_forecast(const struct bench *bench) {
    ch_realm *realm = load_invasion(bench);
    struct forecast_request request = {realm, 1, RUNS, .length.nights = CH_FORECAST_NIGHTS,
                                       .workers = 1};
    struct timing one;
    struct timing two;
    bool timed = time_forecast(&request, &one);
    request.workers = 2;
    timed = timed && time_forecast(&request, &two);
    if (timed) {
        const double draw_nanoseconds = one.median * 1e6 / (double)one.draws;
        const struct bench_metric cost[] = {
            {"runs", RUNS}, {"dice_steps_per_draw", draw_nanoseconds / bench_dice_step()}, {0}};
        const struct bench_metric gain[] = {{"speedup", one.best / two.best}, {0}};
        bench_report(bench, "midnight.forecast", one.median, cost);
        bench_report(bench, "midnight.forecast.two_cores", two.median, gain);
    }
    ch_realm_free(realm);
    return timed;
}

static bool time_night(const ch_realm *realm, int copies, double *milliseconds) {
    ch_buffer text = {0};
    realm_write_copies(realm, copies, &text);
    ch_realm *made = load_text(&text);
    const struct forecast_request request = {made, 1, SCALE_RUNS * COPIES / copies,
                                             .length.nights = SCALE_NIGHTS, .workers = 1};
    struct timing timing;
    const bool timed = time_forecast(&request, &timing);
    *milliseconds = timed ? timing.median / (double)timing.nights : 0;
    ch_realm_free(made);
    return timed;
}

static bool measure_night(const struct bench *bench) {
    ch_realm *realm = load_invasion(bench);
    double plain;
    double large;
    const bool timed =
        realm != NULL && time_night(realm, 1, &plain) && time_night(realm, COPIES, &large);
    if (timed) {
        const struct bench_metric growth[] = {{"ratio", large / plain}, {0}};
        bench_report(bench, "midnight.night", plain, NULL);
        bench_report(bench, "midnight.night.ten_times", large, growth);
    }
    ch_realm_free(realm);
    return timed;
}

static void solve(void *realm) {
    free(ch_plan_solve(realm));
}

/* A hard kind of plan: as many waypoints as may be, in a ring, with a shortcut from each. */
static bool measure_graph(const struct bench *bench) {
    ch_random random = ch_random_seeded(1);
    ch_buffer text = {0};
    ch_buffer_print(&text, "realm \"Tangle\"\nstory capital=0\nstronghold 0\nmap\n.\nend\n");
    for (int id = 0; id < CH_MAX_WAYPOINTS; id++) {
        ch_buffer_print(&text, "waypoint %d position=0,0 connections=%d,%d\n", id,
                        (id + 1) % CH_MAX_WAYPOINTS, ch_random_below(&random, CH_MAX_WAYPOINTS));
    }
    ch_realm *realm = load_text(&text);
    if (realm == NULL) {
        return false;
    }
    bench_report(bench, "midnight.graph", bench_median(solve, realm, REPEATS), NULL);
    ch_realm_free(realm);
    return true;
}

const struct benchmark midnight_benchmarks[] = {
    {"midnight.forecast", measure_forecast},
    {"midnight.night", measure_night},
    {"midnight.graph", measure_graph},
    {0},
};
