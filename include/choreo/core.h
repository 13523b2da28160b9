/* What the three simulations share: points, and how data gets in and errors get out.

   A loader never opens a file and never prints. It asks your `ch_source` for bytes and hands it
   each diagnostic. `ch_memory_source` is a ready-made source for text that you already hold. */
#ifndef CHOREO_CORE_H
#define CHOREO_CORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A program written for one version compiles and works with every later one: names are added, and
   never changed or removed. Structs may grow at their ends, so compile again when you upgrade. */
#define CHOREO_VERSION_MAJOR 0
#define CHOREO_VERSION_MINOR 2
#define CHOREO_VERSION_PATCH 0

#ifdef __cplusplus
extern "C" {
#endif

/* Every simulation advances in whole ticks of this rate. */
enum { CH_TICKS_PER_SECOND = 60 };

/* x grows right and y grows down, everywhere. */
typedef struct ch_vec2 {
    double x;
    double y;
} ch_vec2;

typedef struct ch_cell {
    int x;
    int y;
} ch_cell;

typedef enum ch_severity { CH_NOTE, CH_WARNING, CH_ERROR } ch_severity;

/* The strings last only for the call that hands them over. */
typedef struct ch_diagnostic {
    ch_severity severity;
    const char *file;
    int line;   /* from 1; 0 when it is about the whole file */
    int column; /* in characters, from 1 */
    const char *message;
    const char *line_text; /* UTF-8; empty when `line` is 0 */
} ch_diagnostic;

/* Writes "file:line:column: error: message", the line and a caret, cut to fit `size`. */
void ch_diagnostic_format(const ch_diagnostic *diagnostic, char *text, size_t size);

typedef struct ch_file {
    const char *name; /* where it was found, for messages */
    const void *bytes;
    size_t size;
} ch_file;

typedef struct ch_request {
    const char *name;
    const char *named_by;          /* the file that asks for this one, or NULL for the first */
    const char *const *extensions; /* endings to try after the bare name; NULL-ended, or NULL */
} ch_request;

typedef struct ch_source {
    /* Fills `file`, which must last until the loader returns, and returns NULL.
       Or returns why it cannot, such as "there is no such file". */
    const char *(*read)(void *context, const ch_request *request, ch_file *file);
    /* Receives errors and warnings in line order. May be NULL. */
    void (*report)(void *context, const ch_diagnostic *diagnostic);
    void *context;
} ch_source;

enum { CH_MEMORY_MESSAGES_SIZE = 4096 };

/* Files held in memory. Set `files` and `file_count`, and leave the rest zero. */
typedef struct ch_memory {
    const ch_file *files;
    int file_count;
    int errors;
    int warnings;
    char messages[CH_MEMORY_MESSAGES_SIZE]; /* the diagnostics so far, formatted */
} ch_memory;

ch_source ch_memory_source(ch_memory *memory);

#ifdef __cplusplus
}
#endif

#endif
