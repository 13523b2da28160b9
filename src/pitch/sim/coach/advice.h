/* What a coach may say: for each of three lines, four amounts of a brush. Twelve smooth numbers can
   be learnt from a few thousand matches, where the table's 700 cannot. */
#ifndef CHOREO_PITCH_COACH_ADVICE_H
#define CHOREO_PITCH_COACH_ADVICE_H

#include "pitch/sim/coach/formation.h"

typedef enum ch_advice_topic {
    CH_ADVICE_HIGHER_DEFENDING, /* with the ball in our half */
    CH_ADVICE_HIGHER_ATTACKING, /* and in theirs */
    CH_ADVICE_WIDER,
    CH_ADVICE_TO_BALL,
    CH_ADVICE_TOPICS,
} ch_advice_topic;

/* In cells. Below 0 is the opposite: deeper, narrower, or away from the ball. */
typedef struct ch_advice {
    double amounts[CH_LINES][CH_ADVICE_TOPICS];
} ch_advice;

/* Advice sends nobody farther than this, though he may stand aside for a team-mate. */
enum { CH_ADVICE_REACH = 3 };

/* The formation's table, with the advice taken. No two men share a cell in it. */
ch_tactic_table ch_advice_table(const ch_advice *advice, const ch_formation *formation);

/* Tones it down until the formation keeps its character: its lines stay apart and in order. */
void ch_advice_restrain(ch_advice *advice, const ch_formation *formation);

/* Drops what is too small to matter, and rounds the rest to whole cells. */
void ch_advice_simplify(ch_advice *advice, const ch_formation *formation);

/* ---- sentence.c ---- */

/* Appends what the advice changes: "The back four sit two cells deeper." The figures are measured
   between the two tables, so they hold where a line meets the edge of the pitch. */
void ch_advice_describe(const ch_advice *advice, const ch_formation *formation, ch_buffer *text);

#endif
