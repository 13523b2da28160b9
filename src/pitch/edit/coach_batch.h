/* The coach's matches as jobs, for the command and the editor alike. */
#ifndef CHOREO_PITCH_EDIT_COACH_BATCH_H
#define CHOREO_PITCH_EDIT_COACH_BATCH_H

#include "host/jobs.h"
#include "pitch/sim/coach/coach.h"

/* Its present batch. Call ch_coach_next_batch when all of it has been merged. */
struct job_batch coach_batch(ch_coach *coach, int workers);

#endif
