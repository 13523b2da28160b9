/* The panel: why the selected thing does what it does, and the forecast. */
#ifndef CHOREO_MIDNIGHT_SCENE_INSPECTOR_INSPECTOR_H
#define CHOREO_MIDNIGHT_SCENE_INSPECTOR_INSPECTOR_H

#include "host/jobs.h"
#include "midnight/scene/frame.h"
#include "midnight/sim/forecast.h"
#include "midnight/sim/plan.h"
#include "ui/scene.h"

/* ---- inspector.c ---- */

void inspect_selection(const struct frame *frame, struct panel *panel);

/* Only its portrait, name and strength. */
void inspect_subject(const struct frame *frame, struct panel *panel, struct thing thing);

/* A sentence on a waypoint's chance of reaching the capital. */
void inspect_odds(const struct frame *frame, struct panel *panel, int waypoint);

/* ---- forecast_job.c ---- */

/* Returns how many of `count` jobs are in, and keeps frames coming until all are. */
int background_collect(struct jobs *jobs, int count, struct context *context);

/* When one stronghold falls. It has no pointers, so it can outlive its realm. */
struct fate {
    int runs; /* 0 when nothing is known */
    int fell;
    int early; /* nights, at 5, 50 and 95% */
    int median;
    int late;
    int falls[CH_FORECAST_NIGHTS + 1];
};

struct plan_odds {
    bool is_solved; /* false too when memory ran out */
    ch_waypoint_odds waypoints[CH_MAX_WAYPOINTS];
};

struct forecast_job {
    const ch_realm *realm;
    struct jobs *jobs;    /* NULL once all are in */
    ch_forecast *results; /* NULL when memory ran out */
    int wanted_runs;
    int shown_runs;              /* changes when the map should be drawn again */
    struct fate before;          /* the capital's, before the last edit */
    struct fate finished;        /* the capital's, by the last forecast that was completed... */
    uint64_t finished_key;       /* ...which was of this text... */
    struct fate finished_before; /* ...and was compared with this */
    ch_run_length length;
    struct jobs *solving; /* NULL until the odds are first asked for */
    struct plan_odds odds;
};

/* With `compares`, the last finished forecast becomes the one "before", unless it was of this very
   text: a save, or an undo and a redo, is no edit. */
void forecast_job_start(struct forecast_job *forecast, const ch_realm *realm, bool compares);

/* Lets go of the realm, and keeps the fates. */
void forecast_job_stop(struct forecast_job *forecast);

/* For another file: nothing of this one is compared with it. */
void forecast_job_forget(struct forecast_job *forecast);

void forecast_job_toggle_play_on(struct forecast_job *forecast);

/* Takes in the runs that are done. */
void forecast_job_update(struct forecast_job *forecast, struct context *context);

/* An arrow's traffic, from 0 to the 1 of the busiest. */
double forecast_job_traffic(const struct forecast_job *forecast, int waypoint, int way);

/* The median night of a stronghold's fall; 0 when it stands in most runs. */
int forecast_job_night(const struct forecast_job *forecast, int stronghold);
struct fate forecast_job_fate(const struct forecast_job *forecast, int stronghold);

/* NULL until the plan is solved, which the first call sets off in the background. */
const ch_waypoint_odds *forecast_job_odds(struct forecast_job *forecast, struct context *context,
                                          int waypoint);

/* In histogram.c: the panel's section on the capital. `tonight` is marked on it. */
void forecast_panel(const struct forecast_job *forecast, struct panel *panel, int tonight);

#endif
