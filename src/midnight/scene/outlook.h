/* The forecast in the scene: idle wars played in the background, and the plan's exact odds. */
#ifndef CHOREO_MIDNIGHT_SCENE_OUTLOOK_H
#define CHOREO_MIDNIGHT_SCENE_OUTLOOK_H

#include "host/jobs.h"
#include "midnight/sim/forecast.h"
#include "midnight/sim/plan.h"
#include "ui/scene.h"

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

struct outlook {
    const ch_realm *realm;
    struct jobs *jobs;     /* NULL once all are in */
    ch_forecast *forecast; /* NULL when memory ran out */
    int wanted_runs;
    int shown_runs;       /* changes when the map should be drawn again */
    struct fate before;   /* the capital's, before the last edit */
    struct fate finished; /* the capital's, by the last forecast that was completed */
    struct jobs *solving; /* NULL until the odds are first asked for */
    struct plan_odds odds;
};

/* With `compares`, the last finished forecast becomes the one "before". */
void outlook_start(struct outlook *outlook, const ch_realm *realm, bool compares);

/* Lets go of the realm, and keeps the fates. */
void outlook_stop(struct outlook *outlook);

/* Takes in the runs that are done. */
void outlook_update(struct outlook *outlook, struct context *context);

/* An arrow's traffic, from 0 to the 1 of the busiest. */
double outlook_traffic(const struct outlook *outlook, int waypoint, int way);

/* The median night of a stronghold's fall; 0 when it stands in most runs. */
int outlook_night(const struct outlook *outlook, int stronghold);
struct fate outlook_fate(const struct outlook *outlook, int stronghold);

/* NULL until the plan is solved, which the first call sets off in the background. */
const ch_waypoint_odds *outlook_odds(struct outlook *outlook, struct context *context,
                                     int waypoint);

/* In histogram.c: the panel's section on the capital. `tonight` is marked on it. */
void outlook_panel(const struct outlook *outlook, struct panel *panel, int tonight);

#endif
