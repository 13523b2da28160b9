/* Improves a tactic by self-play.

   One match says little, so the coach ranks no candidates. Every match gets advice of its own: the
   advice so far, with each amount nudged up or down at random, and its partner match the opposite.
   Each amount then steps the way in which the goals went. After some such generations comes a
   trial, before against after, on seeds that no training match had.

   It is a plain value that owns no thread. Whoever drives it does this, in any slices:

       while (ch_coach_batch_size(coach) > 0) {
           for each index of the batch: ch_coach_play, on any thread, then ch_coach_merge
           ch_coach_next_batch(coach);
       }                                                                                       */
#ifndef CHOREO_PITCH_COACH_COACH_H
#define CHOREO_PITCH_COACH_COACH_H

#include "pitch/sim/coach/advice.h"
#include "pitch/sim/league.h"

enum { CH_COACH_USUAL_MATCHES = 5000 };

typedef struct ch_coach_brief {
    const ch_match *match; /* these two are copied... */
    const ch_tactic *tactic;
    const ch_tactic_table *opponents; /* ...but these must outlive the coach */
    int opponent_count;
    int matches; /* the most that it may play, the trial included */
    uint32_t seed;
} ch_coach_brief;

typedef struct ch_coach_score {
    int goals_for;
    int goals_against;
} ch_coach_score;

typedef struct ch_coach {
    ch_match match;
    ch_formation formation;
    const ch_tactic_table *opponents;
    int opponent_count;
    uint32_t first_seed;
    int generations;
    int pairs;        /* of matches, in each generation */
    int trial_rounds; /* for each of the two tables */
    int batch;        /* the generations, and then the trial */
    ch_advice advice;

    /* Merging changes only these. */
    int played;
    ch_advice leaning; /* goal differences, each with the sign of its nudge */
    int first_of_pair; /* the goal difference of the match that waits for its partner */
    double squares;    /* of the differences between partners */
    ch_league_standing before;
    ch_league_standing after;
} ch_coach;

void ch_coach_start(ch_coach *coach, const ch_coach_brief *brief);

/* The matches of all batches together. */
int ch_coach_length(const ch_coach *coach);

/* 0 when it has finished. */
int ch_coach_batch_size(const ch_coach *coach);

/* The table with which match `index` of the batch is played. */
ch_tactic_table ch_coach_table_for(const ch_coach *coach, int index);

/* Once `cancel`, which may be NULL, is asked, the score means nothing. */
ch_coach_score ch_coach_play(const ch_coach *coach, int index, const ch_cancel *cancel);

/* In order of index. */
void ch_coach_merge(ch_coach *coach, int index, ch_coach_score score);
void ch_coach_next_batch(ch_coach *coach);

/* ---- When it has finished ---- */

/* Whether the trial showed a gain that chance would not explain. */
bool ch_coach_has_improved(const ch_coach *coach);

/* Without such a gain it is the table that it was given, but for parting men who shared a cell. */
ch_tactic_table ch_coach_table(const ch_coach *coach);

/* Each appends a sentence: what has changed, and what the trial showed. */
void ch_coach_describe_change(const ch_coach *coach, ch_buffer *text);
void ch_coach_describe_gain(const ch_coach *coach, ch_buffer *text);

#endif
