/* One conversion: its options, its memory, and what it has to say.

   A file is parsed into a tree (tree.h). A reader for its editor makes a drawing of it (drawing.h):
   layers of tiles and objects, each with its names (names.h). evidence.c ranks those. The drawing
   is painted onto a grid of cells (grid.h), and that is written out as a level. */
#ifndef CHOREO_PLATFORMER_IMPORTER_H
#define CHOREO_PLATFORMER_IMPORTER_H

#include "platformer/import/names.h"

struct node;

struct importer {
    ch_reader reader;
    const char *file;
    const char *level; /* the one that was asked for, or NULL */
    bool has_record;   /* the options are the keys of an import record */
    struct glossary glossary;
    ch_buffer notes; /* as comment lines */
    int64_t work;
};

/* Reads the vocabulary and the options. Set `reader.source` and `file`, and leave the rest zero. */
void importer_start(struct importer *importer, const struct import_options *options);

static inline bool importer_failed(const struct importer *importer) {
    return importer->reader.error_count > 0 || importer->reader.out_of_memory;
}

/* Reports only the first error, since the rest follow from it. `at` is NULL for the map as
   a whole. Returns false. */
bool importer_fail(struct importer *importer, const struct node *at, const char *format, ...)
    CH_PRINTF(3);

/* Says something as a diagnostic, and as a comment in the level. */
void importer_say(struct importer *importer, ch_severity severity, const char *format, ...)
    CH_PRINTF(3);

/* Says a list of any length, in a few lines that each begin with the heading. */
struct listing {
    struct importer *importer;
    ch_severity severity;
    const char *heading;
    ch_buffer line;
    int lines;
};

void listing_add(struct listing *listing, const char *item);
void listing_end(struct listing *listing);

/* What each thing counts as. Painting a cell is 1, and so is a byte that is kept for a tile or a
   point. To raise one of these would refuse maps that load now. */
enum {
    WORK_OF_A_FILE = 10000,
    WORK_OF_A_BYTE = 4, /* that is parsed */
    WORK_OF_A_NAME = 200,
    WORK_OF_A_LETTER = 30,
    WORK_OF_A_CLUE = 2,
    WORK_OF_A_BRUSH = 20, /* finding what a tile's id stands for */
};

/* Counts work, so that no small file can ask for a vast amount. False after any error. */
bool importer_spend(struct importer *importer, int64_t work);

/* Zeroed memory for the length of the conversion; NULL, and an error, when it runs out. */
void *importer_allocate(struct importer *importer, size_t count, size_t size);

/* Text for the length of the conversion, cut to the size of a message; empty when memory runs out.
 */
const char *importer_print(struct importer *importer, const char *format, ...) CH_PRINTF(2);

/* Appends a file to `text` as UTF-8. False after an error. */
bool importer_decode(struct importer *importer, const ch_file *file, ch_buffer *text);

/* A path within a map may have been written on Windows. */
#define ANY_SLASH "/\\"

/* "a/b.png" gives "b". */
const char *file_stem(struct importer *importer, const char *path, const char *separators);

/* A name that is safe in a message or a comment: in quotes, on one line, and cut short. */
ch_short_text quoted(const char *name);

#endif
