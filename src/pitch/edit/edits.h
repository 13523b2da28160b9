/* A tactic's table as a plain value, and all that the editor does to one. Nothing here draws.

   The editor or the coach changes a copy, and `table_to_edits` turns the difference into edits of
   the text. Players count from 0 here. */
#ifndef CHOREO_PITCH_EDIT_EDITS_H
#define CHOREO_PITCH_EDIT_EDITS_H

#include "host/edit.h"
#include "pitch/sim/coach/brush.h"

struct table {
    ch_tactic_table entries;
    int pairs[CH_OUTFIELD_PLAYERS]; /* 0 to 4, or CH_NONE */
};

struct table table_of(const ch_tactic *tactic);

/* Who stands on `cell` while the ball is in `area`, or CH_NONE. */
int table_occupant(const struct table *table, ch_cell area, ch_cell cell);

/* The other of his pair, or the player himself when he has none. */
int table_partner(const struct table *table, int player);

/* With `flip`, each of these four also rewrites the mirror area, as the original editor does. */

/* False, with nothing changed, when the cell is taken or off the grid. */
bool table_move_player(struct table *table, int player, ch_cell area, ch_cell cell, bool flip);

/* Whoever meets a line stops there, and the others close up behind him. */
void table_move_team(struct table *table, ch_cell area, ch_cell shift, bool flip);

void table_copy_area(struct table *table, ch_cell from, ch_cell to, bool flip);

/* These players, in these areas, a cell that way. */
struct brushwork {
    ch_brush brush;
    bool players[CH_OUTFIELD_PLAYERS];
    bool areas[CH_AREAS];
};

/* A man whose way is barred by a line or a team-mate stays. */
void table_brush(struct table *table, const struct brushwork *work, bool flip);

/* Makes the two a pair, and frees their old partners. Two who are a pair already are parted. */
void table_pair(struct table *table, int first, int second);

/* The fewest edits of the tactic's own file that make it load as `table`. A player who came by
   `mirror` or `from` gets a block of his own as soon as that no longer gives his cells. */
void table_to_edits(const struct table *table, const ch_tactic *tactic, struct edits *edits);

/* The same, but the file then needs no other: all that `from` gave is written into it. Columns of
   entries stay in line. */
void table_to_standalone_edits(const struct table *table, const ch_tactic *tactic,
                               struct edits *edits);

#endif
