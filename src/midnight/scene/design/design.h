/* Saying what invasion you want: goals, which arrows matter, and the tuner. */
#ifndef CHOREO_MIDNIGHT_SCENE_DESIGN_DESIGN_H
#define CHOREO_MIDNIGHT_SCENE_DESIGN_DESIGN_H

#include "midnight/edit/batches.h"
#include "midnight/scene/frame.h"

/* ---- goals.c ---- */

struct goal_choice {
    int goal;          /* the one that is being set up; it may be past the last */
    bool wants_before; /* the next click names the stronghold that is to fall later */
};

bool has_goal_tool(const struct frame *frame);

/* The odds of each goal and of all, and with the Goal tool the settings of the chosen one. */
void goals_panel(const struct frame *frame, struct panel *panel);

/* A click of the Goal tool, on a waypoint or CH_NONE. */
void goals_click(const struct frame *frame, int waypoint);
void goals_draw(const struct frame *frame, const struct canvas *canvas);

/* ---- tuning.c ---- */

struct tuning_job {
    ch_tuner *tuner;   /* NULL unless it runs, or has a result to show */
    struct jobs *jobs; /* NULL once it has finished */
    uint32_t runs;     /* each has its own seed, so that to ask again is worth it */
};

void tuning_start(const struct frame *frame, int runs);
void tuning_update(const struct frame *frame);
void tuning_stop(struct tuning_job *tuning);

/* NULL until it has finished. */
const ch_tuning *tuning_result(const struct tuning_job *tuning);

/* As one step of undo. */
void tuning_accept(const struct frame *frame);

void tuning_panel(const struct frame *frame, struct panel *panel);
void tuning_draw(const struct frame *frame, const struct canvas *canvas);

/* ---- survey.c: the overlay of the arrows that matter ---- */

struct survey_job {
    struct survey *survey; /* NULL until the overlay is on */
    struct jobs *jobs;     /* NULL once all are in */
    bool has_baseline;
};

void survey_update(const struct frame *frame);
void survey_stop(struct survey_job *job);
void survey_panel(const struct frame *frame, struct panel *panel);
void survey_draw(const struct frame *frame, const struct canvas *canvas);

/* ---- design.c ---- */

struct design {
    struct goal_choice choice;
    struct tuning_job tuning;
    struct survey_job survey;
};

void design_update(const struct frame *frame);
void design_draw(const struct frame *frame, const struct canvas *canvas);

/* The forecast, and all that is made of it. */
void design_panel(const struct frame *frame, struct panel *panel);
void design_report(const struct design *design, struct json *json);

/* Lets go of the realm. */
void design_stop(struct design *design);

#endif
