/* A tactic: for each of ten players, a cell for each of 35 ball areas.

   All of it is held as a tactic file writes it, for a team that attacks up the page. An area's x
   counts from the team's left and its y from the opponents' goal; a cell's x counts from the
   team's left and its y from its own goal. */
#ifndef CHOREO_PITCH_TACTIC_H
#define CHOREO_PITCH_TACTIC_H

#include "core/reader.h"
#include "core/text.h"

#include <choreo/pitch.h>

enum {
    CH_AREAS = CH_AREA_COLUMNS * CH_AREA_ROWS,
    CH_MAX_PAIR = 4,
    CH_MAX_TAC_BASE = 11,
};

typedef struct ch_tactic_player {
    const char *name; /* may be empty */
    int pair;         /* or CH_NONE */
    ch_cell cells[CH_AREA_ROWS][CH_AREA_COLUMNS];
    const ch_record *record; /* his `player` line, which may be in a file named by `from` */
    const ch_record *block;  /* the record whose rows hold his cells: another's, after `mirror` */
    bool mirrored;           /* his cells are the left-right image of that block */
} ch_tactic_player;

struct ch_tactic {
    const ch_document *document; /* for a .TAC, its translation */
    const char *title;
    int tac_base;
    ch_tactic_player players[CH_OUTFIELD_PLAYERS]; /* player 1 is first */
    ch_arena arena;                                /* empty when a match holds the memory */
};

/* Where an entry is written. */
typedef struct ch_entry_place {
    const ch_record *row;
    ch_span span; /* both numbers */
} ch_entry_place;

/* Area `index`, from 0 to 34, in the order in which a block is read. */
static inline ch_cell ch_tactic_area(int index) {
    return (ch_cell){index % CH_AREA_COLUMNS, index / CH_AREA_COLUMNS};
}

static inline int ch_tactic_area_index(ch_cell area) {
    return area.y * CH_AREA_COLUMNS + area.x;
}

/* "D3": the letters and numbers along the pitch's edges. */
static inline ch_short_text ch_tactic_area_name(ch_cell area) {
    return ch_short_print("%c%d", 'A' + area.x, area.y + 1);
}

/* The same on the other wing. */
static inline ch_cell ch_tactic_mirror_area(ch_cell area) {
    return (ch_cell){CH_AREA_COLUMNS - 1 - area.x, area.y};
}

static inline ch_cell ch_tactic_mirror_cell(ch_cell cell) {
    return (ch_cell){CH_CELL_COLUMNS - 1 - cell.x, cell.y};
}

extern const ch_grammar ch_tactic_grammar;

/* Whether a file of a folder is a tactic, by its extension. */
bool ch_tactic_is_file_name(const char *name);

/* Reads a tactic into the memory of a load that is under way. NULL after an error. */
ch_tactic *ch_tactic_read(ch_reader *reader, const ch_document *document);

/* `player` is 1 to 10. */
ch_entry_place ch_tactic_entry_place(const ch_tactic *tactic, int player, ch_cell area);

/* For a copy that is to be played or written: its text no longer says the same. */
void ch_tactic_set_cells(ch_tactic *tactic, const ch_tactic_table *table);

/* Appends a tactic file that stands alone: no `from` and no `mirror`. */
void ch_tactic_write(const ch_tactic *tactic, ch_buffer *text);

/* Appends the seven rows of a player's block and its `end`. */
void ch_tactic_write_block(const ch_cell cells[CH_AREA_ROWS][CH_AREA_COLUMNS], ch_buffer *text);

/* Warns of what loads but will not play well. */
void ch_tactic_check(const ch_tactic *tactic, ch_reader *reader);

/* ---- tac.c ---- */

enum { CH_TAC_SIZE = 370 };

/* Turns a .TAC file into tactic text, so that there is one loader and one editor. */
ch_translation ch_tac_translate(ch_reader *reader, const ch_file *file, ch_buffer *text);

void ch_tac_write(const ch_tactic *tactic, uint8_t bytes[CH_TAC_SIZE]);

#endif
