/* What a table does not say, and a coach sees at a glance: who mirrors whom, and who forms a line.
   Players count from 0 here. */
#ifndef CHOREO_PITCH_COACH_FORMATION_H
#define CHOREO_PITCH_COACH_FORMATION_H

#include "pitch/sim/coach/brush.h"

typedef enum ch_formation_line {
    CH_LINE_DEFENCE,
    CH_LINE_MIDFIELD,
    CH_LINE_ATTACK,
    CH_LINES,
} ch_formation_line;

typedef struct ch_formation {
    ch_tactic_table table;
    int twins[CH_OUTFIELD_PLAYERS]; /* his like on the other wing, or himself */
    ch_formation_line lines[CH_OUTFIELD_PLAYERS];
} ch_formation;

/* Twins are always in one line. A line is empty if the players stand at fewer than three depths. */
ch_formation ch_formation_of(const ch_tactic *tactic);

/* Whether each man of `line` keeps, in `table`, at least half his lead over each of the line
   behind: by their mean depths, over the whole pitch and in defence. */
bool ch_formation_keeps_apart(const ch_formation *formation, const ch_tactic_table *table,
                              ch_formation_line line);

#endif
