/* Runs the forecast on the spare cores, and reads what has come in so far. */
#include "midnight/scene/view.h"

#include "core/hash.h"

#include <string.h>

/* A larger realm gets fewer runs, for about the same work. */
enum { MAX_RUNS = 1000, MIN_RUNS = 4, ARMIES_IN_ALL_RUNS = 300000 };

static void play_run(const void *context, const struct job *job) {
    const struct forecast_job *forecast = context;
    ch_forecast_play(forecast->realm, (uint32_t)job->index + 1, forecast->length, job->workspace,
                     job->result, job->cancel);
}

static void add_run(void *context, int index, const void *result) {
    (void)index;
    ch_forecast_add(((struct forecast_job *)context)->results, result);
}

static uint64_t key_of(const ch_realm *realm) {
    uint64_t key = CH_HASH_START;
    ch_hash_text(&key, realm->document->text);
    return key;
}

void forecast_job_start(struct forecast_job *forecast, const ch_realm *realm, bool compares) {
    forecast_job_stop(forecast);
    if (compares) {
        const bool is_same = key_of(realm) == forecast->finished_key;
        forecast->before = is_same ? forecast->finished_before : forecast->finished;
    }
    forecast->length.nights = CH_FORECAST_NIGHTS;
    const int armies = realm->regiment_count + realm->lord_count + realm->stronghold_count + 1;
    forecast->wanted_runs = ch_clamp(ARMIES_IN_ALL_RUNS / armies, MIN_RUNS, MAX_RUNS);
    forecast->shown_runs = 0;
    forecast->realm = realm;
    forecast->results = ch_forecast_create(realm);
    if (forecast->results != NULL) {
        forecast->jobs = jobs_start(&(struct job_batch){
            .count = forecast->wanted_runs,
            .workers = jobs_spare_core_count(),
            .workspace_size = ch_forecast_workspace_size(realm),
            .result_size = ch_forecast_outcome_size(realm),
            .context = forecast,
            .run = play_run,
            .merge = add_run,
        });
    }
}

void forecast_job_stop(struct forecast_job *forecast) {
    jobs_stop(forecast->jobs);
    ch_forecast_free(forecast->results);
    jobs_stop(forecast->solving);
    forecast->jobs = NULL;
    forecast->results = NULL;
    forecast->solving = NULL;
    forecast->odds.is_solved = false;
}

void forecast_job_forget(struct forecast_job *forecast) {
    forecast->finished = (struct fate){0};
    forecast->finished_key = 0;
}

void forecast_job_toggle_play_on(struct forecast_job *forecast) {
    forecast_job_stop(forecast);
    forecast->length.plays_on = !forecast->length.plays_on;
    forecast_job_start(forecast, forecast->realm, false);
}

int background_collect(struct jobs *jobs, int count, struct context *context) {
    if (context->headless) {
        jobs_wait(jobs);
    }
    const int done = jobs_collect(jobs);
    context->requests.redraw |= done < count;
    return done;
}

void forecast_job_update(struct forecast_job *forecast, struct context *context) {
    if (forecast->jobs == NULL) {
        return;
    }
    const int runs = background_collect(forecast->jobs, forecast->wanted_runs, context);
    /* The map is dear to paint, and a few more runs would hardly change it. */
    if (runs > 2 * forecast->shown_runs || runs == forecast->wanted_runs) {
        forecast->shown_runs = runs;
    }
    if (runs == forecast->wanted_runs) {
        jobs_stop(forecast->jobs);
        forecast->jobs = NULL;
        forecast->finished = forecast_job_fate(forecast, forecast->realm->story.capital);
        forecast->finished_key = key_of(forecast->realm);
        forecast->finished_before = forecast->before;
        context->requests.redraw = true;
    }
}

double forecast_job_traffic(const struct forecast_job *forecast, int waypoint, int way) {
    const ch_forecast *results = forecast->results;
    if (results == NULL || results->max_traffic == 0) {
        return 0;
    }
    return (double)results->traffic[waypoint * CH_WAYS_ON + way] / (double)results->max_traffic;
}

int forecast_job_night(const struct forecast_job *forecast, int stronghold) {
    const ch_forecast *results = forecast->results;
    if (results == NULL || 2 * results->fell[stronghold] < results->runs) {
        return 0;
    }
    return ch_forecast_night(results, stronghold, 50);
}

struct fate forecast_job_fate(const struct forecast_job *forecast, int stronghold) {
    const ch_forecast *results = forecast->results;
    if (results == NULL || stronghold == CH_NONE) {
        return (struct fate){0};
    }
    struct fate fate = {.runs = results->runs,
                        .fell = results->fell[stronghold],
                        .early = ch_forecast_night(results, stronghold, 5),
                        .median = ch_forecast_night(results, stronghold, 50),
                        .late = ch_forecast_night(results, stronghold, 95)};
    for (int night = 0; night < CH_COUNT(fate.falls); night++) {
        fate.falls[night] = ch_forecast_falls(results, stronghold, night);
    }
    return fate;
}

static void solve_plan(const void *context, const struct job *job) {
    const ch_realm *realm = ((const struct forecast_job *)context)->realm;
    struct plan_odds *odds = job->result;
    ch_waypoint_odds *solved = ch_plan_solve(realm);
    if (solved != NULL) {
        memcpy(odds->waypoints, solved, (size_t)realm->waypoint_count * sizeof *solved);
        odds->is_solved = true;
    }
    free(solved);
}

static void keep_odds(void *context, int index, const void *result) {
    struct forecast_job *forecast = context;
    (void)index;
    forecast->odds = *(const struct plan_odds *)result;
}

const ch_waypoint_odds *forecast_job_odds(struct forecast_job *forecast, struct context *context,
                                          int waypoint) {
    if (forecast->solving == NULL) {
        forecast->solving = jobs_start(&(struct job_batch){
            .count = 1,
            .workers = 1,
            .result_size = sizeof(struct plan_odds),
            .context = forecast,
            .run = solve_plan,
            .merge = keep_odds,
        });
    }
    if (forecast->solving != NULL) {
        background_collect(forecast->solving, 1, context);
    }
    return forecast->odds.is_solved ? &forecast->odds.waypoints[waypoint] : NULL;
}
