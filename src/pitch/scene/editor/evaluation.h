/* The editor's running score and analysis: whole matches against one opponent, played in the
 * background. */
#ifndef CHOREO_PITCH_SCENE_EDITOR_EVALUATION_H
#define CHOREO_PITCH_SCENE_EDITOR_EVALUATION_H

#include "host/disk.h"
#include "host/jobs.h"
#include "pitch/sim/coach/analysis.h"

enum { EVALUATION_MATCHES = 600 };

/* Start it as {0}. */
struct evaluation {
    struct jobs *jobs;
    ch_series series;     /* the workers read this... */
    int first_round;      /* ...and this */
    uint64_t table_key;   /* of the tactic's cells */
    uint64_t fixture_key; /* of all else that decides the results */
    double waited;        /* seconds since either changed */
    ch_analysis analysis;
    ch_league_standing before; /* of the table as it last was, in this fixture; or none played */
};

enum verdict { VERDICT_NONE, VERDICT_UNSURE, VERDICT_BETTER, VERDICT_WORSE };

/* Says what is to be scored. The results so far stand, unless that has really changed. */
void evaluation_choose(struct evaluation *evaluation, const ch_match *match,
                       const ch_tactic *tactic, const ch_tactic *opponent);

/* Once a frame. It begins when the table has been left alone for a moment. True until it is
   done. */
bool evaluation_advance(struct evaluation *evaluation, double seconds);

/* Plays all the matches that are left, and waits for them. */
void evaluation_finish(struct evaluation *evaluation);

/* Stops the workers, so that the data can be freed. */
void evaluation_stop(struct evaluation *evaluation);

/* Whether the last edit helped, by more than chance would explain. */
enum verdict evaluation_verdict(const struct evaluation *evaluation);

#endif
