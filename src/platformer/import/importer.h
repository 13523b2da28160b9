/* One conversion: its options, its memory, and what it has to say.

   A file is parsed into a tree (tree.h). A reader for its editor makes a drawing of it (drawing.h):
   layers of tiles and objects, each with its names (names.h). evidence.c ranks those. The drawing
   is painted onto a grid of cells (grid.h), and that is written out as a level.

   The first error ends a conversion, by a jump back to importer_run. So nothing here returns a
   failure, and whatever needs freeing belongs to the importer, or is freed before such a call. */
#ifndef CHOREO_PLATFORMER_IMPORTER_H
#define CHOREO_PLATFORMER_IMPORTER_H

#include "platformer/import/names.h"
#include "platformer/sim/level.h"

#include <setjmp.h>

struct node;

/* Set `reader.source`, `file`, `options`, `made` and any `record`, and leave the rest zero. */
struct importer {
    ch_reader reader;
    ch_file file;
    struct import_options options;
    const ch_record *record; /* whose keys the options are; NULL for those of a command */
    struct glossary glossary;
    struct drawing *drawing;
    ch_import *made; /* the result */
    struct kept_file *kept_files;
    ch_arena scratch;
    ch_buffer decoded; /* the file that was read last, as UTF-8 */
    ch_buffer notes;   /* as comment lines */
    ch_buffer records;
    size_t bytes_parsed;
    size_t bytes_allocated;
    int64_t steps;
    jmp_buf stop;
};

/* Does `work` and reports. False after an error; otherwise `reader.arena` is the caller's. */
bool importer_run(struct importer *importer, void (*work)(struct importer *));

/* Ends the conversion with an error. `at` is NULL for the map as a whole. */
_Noreturn void importer_fail(struct importer *importer, const struct node *at, const char *format,
                             ...) CH_PRINTF(3);

/* Ends it if an error has been reported in another way. */
void importer_check(struct importer *importer);

/* Says something as a diagnostic, and as a comment in the level. It always returns. */
void importer_say(struct importer *importer, ch_severity severity, const char *format, ...)
    CH_PRINTF(3);

/* Says a list of any length, in a few lines that each begin with the heading. */
struct listing {
    struct importer *importer;
    ch_severity severity;
    const char *heading;
    const char *line; /* NULL while it is empty */
    int lines;
};

void listing_add(struct listing *listing, const char *item);
void listing_end(struct listing *listing);

/* Counts the turns of a loop that a small file could make very long. */
void importer_step(struct importer *importer, int steps);

/* Zeroed memory for the length of the conversion, and for as long as the level lasts. */
void *importer_allocate(struct importer *importer, size_t count, size_t size);
void *importer_keep(struct importer *importer, size_t size);

/* Text for as long as the level lasts. */
const char *importer_print(struct importer *importer, const char *format, ...) CH_PRINTF(2);

/* The file that `naming` names. `what` is for the message: "tileset". */
ch_file importer_read(struct importer *importer, const struct node *naming, const char *what);

/* A file as UTF-8, until the next is decoded. */
char *importer_decode(struct importer *importer, const ch_file *file);

/* A path within a map may have been written on Windows. */
#define ANY_SLASH "/\\"

/* "a/b.png" gives "b". */
const char *file_stem(struct importer *importer, const char *path, const char *separators);

/* A name that is safe in a message or a comment: in quotes, on one line, and cut short. */
ch_short_text quoted(const char *name);

#endif
