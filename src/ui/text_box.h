/* A box of plain text with a caret and a selection. It shows a copy of its owner's text, and never
   changes that: the owner replaces the selection, and gives it the new text. */
#ifndef CHOREO_UI_TEXT_BOX_H
#define CHOREO_UI_TEXT_BOX_H

#include "core/document.h"
#include "host/findings.h"
#include "ui/widgets.h"

/* A line, or as much of a long one as fits. Places in the text are counted in bytes. */
struct text_row {
    int start;
    int end;     /* before the line end, or the space at which it wraps */
    int line;    /* from 1 */
    int comment; /* where its line's comment begins, or that line's end */
};

/* Start it as {0}. The other functions need a text_box_set that succeeded. */
struct text_box {
    ch_buffer text;
    struct text_row *rows;
    int row_count;
    int row_capacity;
    int columns;    /* at which lines wrap; 0 until it is drawn */
    int shown_rows; /* when it was last drawn */

    int caret;
    int anchor;        /* the selection's other end */
    int wanted_column; /* which Up and Down come back to after a short row; 0 for none */
    double top;        /* the first row in view */
    double left;       /* how far it is scrolled sideways, in points */
    enum { REVEAL_NOTHING, REVEAL_CARET, REVEAL_IN_MIDDLE } reveal;
    enum { DRAGGING_NOTHING, DRAGGING_SELECTION, DRAGGING_BAR } dragging;
};

/* If the text is new, the caret goes to the end of what changed. False when memory runs out. */
bool text_box_set(struct text_box *box, const ch_buffer *text);
bool text_box_wrap(struct text_box *box, int columns);
void text_box_free(struct text_box *box);

int text_box_row_at(const struct text_box *box, int place);
ch_span text_box_selection(const struct text_box *box);

/* Both count from 1, as in a diagnostic. Past the end of a line or of the text is that end. */
int text_box_place(const struct text_box *box, int line, int column);

/* The place so many characters on from `place`, in the same line. */
int text_box_advance(const struct text_box *box, int place, int characters);

/* ---- text_box_keys.c ---- */

void text_box_put_caret(struct text_box *box, int place, bool selects);
void text_box_select_word(struct text_box *box);

/* The arrows, Home, End, the page keys and Ctrl+A. False for any other key. */
bool text_box_move(struct text_box *box, struct key_press press);

/* Enter, Tab, Backspace and Delete: selects what the key replaces, and appends what comes in its
   place. False for any other key. */
bool text_box_edit(struct text_box *box, struct key_press press, ch_buffer *replacement);

/* Appends text from outside as it should go in: valid UTF-8, with the box's own line ends. */
void text_box_adapt(const struct text_box *box, const char *text, ch_buffer *replacement);

/* ---- text_box_draw.c ---- */

struct text_box_look {
    struct rect area;
    bool has_focus;
    const struct findings *findings; /* those of `file` are marked */
    const char *file;
};

/* Draws it, and answers the pointer. */
void text_box_draw(struct ui *ui, struct text_box *box, const struct text_box_look *look);

#endif
