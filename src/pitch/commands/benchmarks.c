/* What a match costs: whole matches of 4-4-2 against itself, on one core. */
#include "pitch/commands/commands.h"

enum { TIMED_MATCHES = 51 };

static bool time_match(const struct bench *bench) {
    const ch_source source = files_source(bench->call->files);
    const char *name = BUILT_IN_PREFIX "pitch/4-4-2.tactic";
    ch_match *match = ch_match_of_tactics(name, name, &source);
    if (match == NULL) {
        return false;
    }
    double match_times[TIMED_MATCHES];
    double tick_times[TIMED_MATCHES];
    for (int index = 0; index < TIMED_MATCHES; index++) {
        const double start = clock_milliseconds();
        const ch_match_result result =
            ch_match_play(match, match->tactics[0], match->tactics[0], (uint32_t)index + 1);
        match_times[index] = clock_milliseconds() - start;
        tick_times[index] = match_times[index] / result.ticks;
    }
    ch_match_free(match);

    const double match_time = bench_percentile(match_times, TIMED_MATCHES, 50);
    const double tick_nanoseconds = bench_percentile(tick_times, TIMED_MATCHES, 50) * 1e6;
    const struct bench_metric metrics[] = {
        {"matches_per_second", 1000 / match_time},
        {"ns_per_tick", tick_nanoseconds},
        {"dice_steps_per_tick", tick_nanoseconds / bench_dice_step()},
        {0},
    };
    bench_report(bench, "pitch.match", match_time, metrics);
    return true;
}

const struct benchmark pitch_benchmarks[] = {
    {"pitch.match", time_match},
    {0},
};
