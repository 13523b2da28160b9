/* The coach, at work in the background. It has copies of all that it plays with, so the data may
   be edited and loaded again meanwhile. */
#ifndef CHOREO_PITCH_SCENE_EDITOR_COACHING_H
#define CHOREO_PITCH_SCENE_EDITOR_COACHING_H

#include "host/jobs.h"
#include "host/path.h"
#include "pitch/sim/coach/coach.h"

enum coaching_stage { COACHING_IDLE, COACHING_RUNNING, COACHING_FINISHED };

/* Start it as {0}. */
struct coaching {
    enum coaching_stage stage;
    struct jobs *jobs;
    ch_coach coach;
    ch_tactic_table opponent;
    ch_short_text pupil_title;
    ch_short_text opponent_title;
    char path[PATH_SIZE]; /* of the tactic that is coached */
    uint32_t runs;        /* each has its own seed, so that to ask again is worth it */

    /* Once it has finished. */
    ch_tactic_table table;
    ch_buffer change;
    ch_buffer gain;
};

void coaching_start(struct coaching *coaching, const ch_match *match, const ch_tactic *tactic,
                    const ch_tactic *opponent, int matches);

/* Once a frame, while it runs. False when threads or memory have run out, which stops it. */
bool coaching_advance(struct coaching *coaching);

/* From 0 to 1. */
double coaching_progress(const struct coaching *coaching);

/* Cancels it, or forgets its result. */
void coaching_stop(struct coaching *coaching);

#endif
