/* What the commands and the editor share: the tuner's and the survey's jobs, and a rewiring as
   edits of the realm's text. */
#ifndef CHOREO_MIDNIGHT_EDIT_BATCHES_H
#define CHOREO_MIDNIGHT_EDIT_BATCHES_H

#include "host/edit.h"
#include "host/jobs.h"
#include "midnight/sim/sensitivity.h"
#include "midnight/sim/tuner.h"

struct job_batch tuner_batch(ch_tuner *tuner, const ch_realm *realm, int workers);

/* Nothing changes but the numbers of `connections`. */
void rewiring_to_edits(const ch_rewiring *rewiring, const ch_realm *realm, struct edits *edits);

/* Set its brief, and leave the rest zero. */
struct survey {
    ch_sensitivity_brief brief;
    ch_baseline baseline;
    int count;                           /* of the waypoints that have been measured */
    ch_effect effects[CH_MAX_WAYPOINTS]; /* ranked */
};

/* One after the other. */
struct job_batch survey_baseline_batch(struct survey *survey, int workers);
struct job_batch survey_effects_batch(struct survey *survey, int workers);

#endif
