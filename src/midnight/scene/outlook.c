/* Runs the forecast on the spare cores, and reads what has come in so far. */
#include "midnight/scene/outlook.h"

#include <string.h>

/* A larger realm gets fewer runs, for about the same work. */
enum { MAX_RUNS = 1000, MIN_RUNS = 4, ARMIES_IN_ALL_RUNS = 300000 };

/* Only the realm is read here, which `add_run` leaves be. */
static void play_run(const void *context, const struct job *job) {
    const ch_forecast *forecast = context;
    ch_forecast_play(forecast->realm, (uint32_t)job->index + 1, CH_FORECAST_NIGHTS, job->workspace,
                     job->result, job->cancelled);
}

static void add_run(void *context, int index, const void *result) {
    (void)index;
    ch_forecast_add(context, result);
}

void outlook_start(struct outlook *outlook, const ch_realm *realm, bool compares) {
    outlook_stop(outlook);
    if (compares) {
        outlook->before = outlook->finished;
    }
    const int armies = realm->regiment_count + realm->lord_count + realm->stronghold_count + 1;
    outlook->wanted_runs = ch_clamp(ARMIES_IN_ALL_RUNS / armies, MIN_RUNS, MAX_RUNS);
    outlook->shown_runs = 0;
    outlook->realm = realm;
    outlook->forecast = ch_forecast_create(realm);
    if (outlook->forecast != NULL) {
        outlook->jobs = jobs_start(&(struct job_batch){
            .count = outlook->wanted_runs,
            .workers = jobs_spare_core_count(),
            .workspace_size = ch_forecast_workspace_size(realm),
            .result_size = ch_forecast_outcome_size(realm),
            .context = outlook->forecast,
            .run = play_run,
            .merge = add_run,
        });
    }
}

void outlook_stop(struct outlook *outlook) {
    jobs_stop(outlook->jobs);
    ch_forecast_free(outlook->forecast);
    jobs_stop(outlook->solving);
    outlook->jobs = NULL;
    outlook->forecast = NULL;
    outlook->solving = NULL;
    outlook->odds.is_solved = false;
}

/* Returns how many of `count` jobs are in, and keeps frames coming until all are. */
static int collect(struct jobs *jobs, int count, struct context *context) {
    if (context->headless) {
        jobs_wait(jobs);
    }
    const int done = jobs_collect(jobs);
    context->requests.redraw |= done < count;
    return done;
}

void outlook_update(struct outlook *outlook, struct context *context) {
    if (outlook->jobs == NULL) {
        return;
    }
    const int runs = collect(outlook->jobs, outlook->wanted_runs, context);
    /* The map is dear to paint, and a few more runs would hardly change it. */
    if (runs > 2 * outlook->shown_runs || runs == outlook->wanted_runs) {
        outlook->shown_runs = runs;
    }
    if (runs == outlook->wanted_runs) {
        jobs_stop(outlook->jobs);
        outlook->jobs = NULL;
        outlook->finished = outlook_fate(outlook, outlook->realm->story.capital);
        context->requests.redraw = true;
    }
}

double outlook_traffic(const struct outlook *outlook, int waypoint, int way) {
    const ch_forecast *forecast = outlook->forecast;
    if (forecast == NULL || forecast->max_traffic == 0) {
        return 0;
    }
    return (double)forecast->traffic[waypoint * CH_WAYS_ON + way] / (double)forecast->max_traffic;
}

int outlook_night(const struct outlook *outlook, int stronghold) {
    const ch_forecast *forecast = outlook->forecast;
    if (forecast == NULL || 2 * forecast->fell[stronghold] < forecast->runs) {
        return 0;
    }
    return ch_forecast_night(forecast, stronghold, 50);
}

struct fate outlook_fate(const struct outlook *outlook, int stronghold) {
    const ch_forecast *forecast = outlook->forecast;
    if (forecast == NULL || stronghold == CH_NONE) {
        return (struct fate){0};
    }
    struct fate fate = {.runs = forecast->runs,
                        .fell = forecast->fell[stronghold],
                        .early = ch_forecast_night(forecast, stronghold, 5),
                        .median = ch_forecast_night(forecast, stronghold, 50),
                        .late = ch_forecast_night(forecast, stronghold, 95)};
    for (int night = 0; night < CH_COUNT(fate.falls); night++) {
        fate.falls[night] = ch_forecast_falls(forecast, stronghold, night);
    }
    return fate;
}

static void solve_plan(const void *context, const struct job *job) {
    const ch_realm *realm = ((const struct outlook *)context)->realm;
    struct plan_odds *odds = job->result;
    ch_waypoint_odds *solved = ch_plan_solve(realm);
    if (solved != NULL) {
        memcpy(odds->waypoints, solved, (size_t)realm->waypoint_count * sizeof *solved);
        odds->is_solved = true;
    }
    free(solved);
}

static void keep_odds(void *context, int index, const void *result) {
    struct outlook *outlook = context;
    (void)index;
    outlook->odds = *(const struct plan_odds *)result;
}

const ch_waypoint_odds *outlook_odds(struct outlook *outlook, struct context *context,
                                     int waypoint) {
    if (outlook->solving == NULL) {
        outlook->solving = jobs_start(&(struct job_batch){
            .count = 1,
            .workers = 1,
            .result_size = sizeof(struct plan_odds),
            .context = outlook,
            .run = solve_plan,
            .merge = keep_odds,
        });
    }
    if (outlook->solving != NULL) {
        collect(outlook->solving, 1, context);
    }
    return outlook->odds.is_solved ? &outlook->odds.waypoints[waypoint] : NULL;
}
