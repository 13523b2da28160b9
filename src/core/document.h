/* A data file, split into records. Every word keeps its place in the text, which is what errors
   point at, what the inspector lights up, and what an editor replaces.

       waypoint 6 name="Ushgarak" position=29,8     # a comment
       keyword  word option       option                                                      */
#ifndef CHOREO_CORE_DOCUMENT_H
#define CHOREO_CORE_DOCUMENT_H

#include "core/basics.h"

enum {
    CH_MAX_FILE_BYTES = 16 * 1024 * 1024,
    CH_MAX_MAP_SIDE = 2048,
    CH_MAX_THINGS = 100000,
    CH_MAX_FILE_DEPTH = 8,
};

/* A run of bytes in a document's text. */
typedef struct ch_span {
    int start;
    int length;
} ch_span;

typedef struct ch_word {
    const char *text; /* without its quotes and escapes */
    ch_span span;     /* as written */
} ch_word;

typedef struct ch_option {
    ch_word key;
    ch_word value; /* a pair or list is one value */
} ch_option;

typedef enum ch_block {
    CH_BLOCK_NONE,
    CH_BLOCK_MAP,     /* each row's keyword is the whole row; see ch_read_map */
    CH_BLOCK_NUMBERS, /* each row is words, parted by space, comma or semicolon; no keyword */
    CH_BLOCK_RECORDS, /* each row is a record with any keyword; < and > are words of their own */
} ch_block;

/* One kind of record that a file may hold. */
typedef struct ch_record_type {
    const char *keyword;
    int max; /* how many a file may hold; 0 means CH_MAX_THINGS */
    ch_block block;
    const char *no_block_with; /* a key that takes the place of the block */
    bool numbered;             /* its id may be written #6 */
} ch_record_type;

typedef struct ch_record {
    const struct ch_document *document;
    const ch_record_type *type; /* NULL for the first record and for a block's rows */
    int line;                   /* from 1 */
    int last_line;              /* the line of the block's `end`, or `line` */
    ch_span span;               /* from the keyword to the last value, without the comment */
    ch_word keyword;
    const ch_word *words;
    const ch_option *options;
    const struct ch_record *rows;
    int word_count;
    int option_count;
    int row_count;
    bool malformed; /* its line was not read to the end, and the error is reported */
} ch_record;

typedef struct ch_document {
    const char *name;
    const char *text; /* UTF-8, with the file's own line ends */
    int size;
    const struct ch_document *named_by;
    int order; /* its place among the files of one load */
    const char *title;
    ch_record header;         /* the first record, which names the kind */
    const ch_record *records; /* all the others, in file order */
    int record_count;
} ch_document;

/* The value of `key`, or NULL when the record does not give it. */
const ch_word *ch_record_value(const ch_record *record, const char *key);

/* Where the value of `key` stands, or the keyword when it is not given. */
ch_span ch_record_span(const ch_record *record, const char *key);

/* Where item `index` of a pair or list stands; the whole value when there is no such item. */
ch_span ch_record_item_span(const ch_record *record, const char *key, int index);

/* Whether the keyword is this one, in any letter case. */
bool ch_record_is(const ch_record *record, const char *keyword);

int ch_document_count(const ch_document *document, const char *keyword);

/* The first record with this keyword, or NULL. */
const ch_record *ch_document_find(const ch_document *document, const char *keyword);

/* The line that holds the byte at `offset`, without its line end. */
ch_span ch_document_line_at(const ch_document *document, int offset);

/* Writes the file's first keyword, in lower case, to `kind`. Empty when the file is not text. */
void ch_file_kind(const ch_file *file, char *kind, size_t size);

/* By its first keyword or, when that is none of the NULL-ended `kinds`, by its ending. */
bool ch_file_is_of_kind(const ch_source *source, const ch_request *request, const char *wanted,
                        const char *const *kinds);

#endif
