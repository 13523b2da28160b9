/* What an editor asks for: small changes to a file's text, which is then loaded again.

   All of them come down to replacing a span, so comments, order and spacing stay as they were.
   The spans of one batch refer to the documents as they are loaded now, and must not overlap.
   In new text, "\n" stands for the file's own line end. */
#ifndef CHOREO_HOST_EDIT_H
#define CHOREO_HOST_EDIT_H

#include "core/buffer.h"
#include "core/document.h"

struct edit {
    const ch_document *document;
    ch_span span;
    ch_buffer text;
    int order; /* of changes at one place, the lowest comes first in the text */
};

/* A batch, which is undone as one. Start it as {0}. */
struct edits {
    struct edit *items;
    int count;
    int capacity;
    bool failed; /* memory ran out */
};

/* A file's own line end: the first one in its text. */
const char *edit_line_ending(const char *text);

void edit_replace(struct edits *edits, const ch_document *document, ch_span span,
                  const char *format, ...) CH_PRINTF(4);

/* Replaces the value of `key`, inside its quotes if it has them, or adds key=value. */
void edit_set(struct edits *edits, const ch_record *record, const char *key, const char *format,
              ...) CH_PRINTF(4);

/* Replaces one item of a pair or list that the record has. */
void edit_set_item(struct edits *edits, const ch_record *record, const char *key, int item,
                   const char *format, ...) CH_PRINTF(5);

/* Takes key=value away, if it is there. */
void edit_unset(struct edits *edits, const ch_record *record, const char *key);

/* Adds a line, or several, after a record and its block; or at the end of the file. */
void edit_insert_after(struct edits *edits, const ch_record *record, const char *format, ...)
    CH_PRINTF(3);
void edit_append(struct edits *edits, const ch_document *document, const char *format, ...)
    CH_PRINTF(3);

/* Adds a line after the last record with this keyword, or at the end when there is none. */
void edit_add_record(struct edits *edits, const ch_document *document, const char *keyword,
                     const char *format, ...) CH_PRINTF(4);

/* Deletes a record's line, and its block. */
void edit_delete(struct edits *edits, const ch_record *record);

/* Changes one cell of a map block. A cell outside the map is left alone. */
void edit_map_cell(struct edits *edits, const ch_record *map, ch_cell cell, char letter);

void edits_free(struct edits *edits);

#endif
