/* Splits one line at a time into a keyword, words and options. */
#ifndef CHOREO_CORE_SCANNER_H
#define CHOREO_CORE_SCANNER_H

#include "core/reader.h"

enum { CH_MAX_WORDS = 128, CH_MAX_OPTIONS = 64 };

/* Set `reader` and `document`, and leave the rest zero. Free `value` at the end. */
typedef struct ch_scanner {
    ch_reader *reader;
    const ch_document *document;
    int line;
    int at;        /* the next byte to look at */
    int line_end;  /* where this line's text stops */
    int next_line; /* where the next begins */
    ch_buffer value;
} ch_scanner;

/* Moves to the first character of the next line that is not blank. False at the end. */
bool ch_scan_next_line(ch_scanner *scanner);

/* Where the unread rest of the line holds a word processor's line break, and text after it that
   its writer saw as a line of its own; or CH_NONE. */
int ch_scan_hidden_line(const ch_scanner *scanner);

/* Whether the rest of the line holds only separators and a comment. */
bool ch_scan_is_empty(const ch_scanner *scanner);

/* Whether the line is `end`. */
bool ch_scan_is_end(const ch_scanner *scanner);

/* Whether the line opens with this word, followed by a space or nothing. */
bool ch_scan_opens_with(const ch_scanner *scanner, const char *word);

/* Each of these begins a record on the current line. */
ch_record ch_scan_keyword(ch_scanner *scanner);
ch_record ch_scan_map_row(ch_scanner *scanner);
ch_record ch_scan_number_row(ch_scanner *scanner);

/* Reads what follows the keyword. */
void ch_scan_items(ch_scanner *scanner, ch_record *record);

/* ---- parser.c ---- */

/* False when there is nothing to go on with. */
bool ch_parse_document(ch_reader *reader, ch_document *document, const ch_grammar *grammar);

#endif
