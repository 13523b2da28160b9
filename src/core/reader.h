/* One load: the files it reads, the memory it fills and the diagnostics it gathers.

       ch_reader reader = {.source = source};
       const ch_document *document = ch_read_document(&reader, name, &grammar);
       ...read its records with ch_read_fields, into memory from ch_reader_allocate...
       if (!ch_reader_finish(&reader)) {
           return NULL;
       }
       thing->arena = reader.arena;

   A loader carries on after an error, so that all of a file's errors come in one pass. An analysis
   of loaded data reports its warnings through a reader of its own, in the same way. */
#ifndef CHOREO_CORE_READER_H
#define CHOREO_CORE_READER_H

#include "core/arena.h"
#include "core/buffer.h"
#include "core/document.h"

enum { CH_MAX_ERRORS = 20, CH_MAX_WARNINGS = 100, CH_MESSAGE_SIZE = 320 };

/* Set `source`, and leave the rest zero. */
typedef struct ch_reader {
    const ch_source *source;
    ch_arena arena;
    int error_count;
    int warning_count;
    int document_count;
    size_t bytes_read;
    bool out_of_memory;
    const char *first_name;
    struct ch_held_diagnostic *held; /* the earliest errors and warnings, in order */
    int held_count;
} ch_reader;

typedef enum ch_translation { CH_IS_TEXT, CH_TRANSLATED, CH_REFUSED } ch_translation;

/* One kind of file. */
typedef struct ch_grammar {
    const char *kind; /* the keyword of its first record */
    /* NULL-ended: several tables, so that two kinds of file can share some records.
       Each table ends with {0}. */
    const ch_record_type *const *tables;
    const char *const *header_keys; /* keys of the first record beside `format`; may be NULL */
    const char *const *extensions;  /* tried after a bare name; may be NULL */
    /* May be NULL. Turns a file of another format into `text`, or reports why it cannot. */
    ch_translation (*translate)(ch_reader *reader, const ch_file *file, ch_buffer *text);
} ch_grammar;

/* Reads and splits a file. Unknown, surplus and malformed records are reported and left out.
   NULL, with the cause reported, when there is nothing to go on with. */
const ch_document *ch_read_document(ch_reader *reader, const char *name, const ch_grammar *grammar);

/* The same for a file that `record` names at `span`. Refuses circles, and depth past the limit. */
const ch_document *ch_read_named_document(ch_reader *reader, const ch_record *record, ch_span span,
                                          const char *name, const ch_grammar *grammar);

/* Zeroed memory that lives as long as what is loaded. NULL, and an error, when it runs out. */
void *ch_reader_allocate(ch_reader *reader, size_t count, size_t size);

/* Reports that some other allocation failed. */
void ch_reader_out_of_memory(ch_reader *reader);

void ch_error(ch_reader *reader, const ch_record *record, ch_span span, const char *format, ...)
    CH_PRINTF(4);
void ch_warning(ch_reader *reader, const ch_record *record, ch_span span, const char *format, ...)
    CH_PRINTF(4);

/* An error that ends with `; did you mean "..."?` when `suggestion` is not NULL. */
void ch_error_suggesting(ch_reader *reader, const ch_record *record, ch_span span,
                         const char *suggestion, const char *format, ...) CH_PRINTF(5);

/* A diagnostic about a file that is not in our syntax. `line` may be 0. */
void ch_report_file(ch_reader *reader, ch_severity severity, const char *file, int line,
                    const char *format, ...) CH_PRINTF(5);

/* Hands the diagnostics to the source, in line order. After any error it frees the arena and
   returns false; otherwise the arena is now the caller's. */
bool ch_reader_finish(ch_reader *reader);

#endif
