/* The side panel: rows, laid out from the top down. It scrolls when they do not fit. */
#ifndef CHOREO_UI_PANEL_H
#define CHOREO_UI_PANEL_H

#include "core/document.h"
#include "ui/widgets.h"

/* It works on any column, so a card over the scene can use it too. */
struct panel {
    struct ui *ui;
    double x;
    double width;
    double y;      /* the top of the next row */
    double bottom; /* rows past this make the side panel scroll */
    double widest; /* of its lines so far, by which a card sizes itself */
};

/* Takes a row of this height, and a gap after it, for the caller to draw in. */
struct rect panel_row(struct panel *panel, double height);

/* One of several equal columns in such a row. */
struct rect row_column(struct rect row, int column, int columns);

enum { SECTION_ROW_HEIGHT = 24 }; /* with its gaps */

/* A heading in capitals, a rule, and at its right end `note`, which may be NULL. */
void panel_section(struct panel *panel, const char *heading, const char *note);

/* The gold heading over the reason for what the selected thing does. */
void panel_why(struct panel *panel, const char *note);

/* Wrapped text. panel_text writes it in the usual font. */
void panel_paragraph(struct panel *panel, enum font font, rgba colour, const char *text);
void panel_text(struct panel *panel, rgba colour, const char *format, ...) CH_PRINTF(3);

/* A label at the left and its value at the right. */
void panel_fact(struct panel *panel, const char *label, const char *format, ...) CH_PRINTF(3);

struct subject {
    const struct image *sprite; /* may be NULL */
    struct image_style style;
    rgba backdrop;
    const char *name;
    const char *detail;
};

/* A portrait, a name and a line of detail. */
void panel_subject(struct panel *panel, const struct subject *subject);

/* A data line under its file and line number, with `lit` in gold; {0} lights nothing. */
void panel_quote(struct panel *panel, const ch_record *record, ch_span lit);

/* Buttons that flow in rows, from a NULL-ended list. Returns the one clicked, or CH_NONE. */
int panel_choices(struct panel *panel, const char *const *labels, int chosen);

/* A bar that fills as `part` goes from 0 to 1. */
void panel_progress(struct panel *panel, double part);

/* A label and a value between - and + buttons. Returns -1, 0 or 1. */
int panel_stepper(struct panel *panel, const char *label, const char *format, ...) CH_PRINTF(3);

/* A tool of an editor. A table of them ends with {0}. */
struct tool {
    const char *name;
    const char *hint;
};

/* An editor's tools, and the hint of the one in hand. Returns the one clicked, or CH_NONE.
   `note` is that of their section. */
int panel_toolbar(struct panel *panel, const struct tool *tools, int chosen, const char *note);

/* ---- line.c: a row that is filled from the left, with things as wide as they need to be ---- */

struct line {
    struct panel *panel;
    struct rect rest; /* of the row */
};

struct line panel_line(struct panel *panel, double height);

/* Takes so much of the line, and a gap after it, for the caller to draw in. */
struct rect line_take(struct line *line, double width);
void line_text(struct line *line, enum font font, rgba colour, const char *format, ...)
    CH_PRINTF(4);
void line_key(struct line *line, const char *key);
bool line_button(struct line *line, const char *label, bool chosen);

/* Text at the right end, which what follows keeps clear of. */
void line_note(struct line *line, enum font font, rgba colour, const char *text);

/* A whole line of text, in the middle. */
void panel_centred(struct panel *panel, double height, enum font font, rgba colour,
                   const char *text);

#endif
