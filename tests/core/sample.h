/* A small kind of file that has one field of every type, for testing the reader by itself. */
#ifndef CHOREO_TESTS_CORE_SAMPLE_H
#define CHOREO_TESTS_CORE_SAMPLE_H

#include "core/fields.h"
#include "support/testing.h"

struct sample_thing {
    int id;
    const char *name;
    ch_cell position;
    int men;
    double speed;
    bool hidden;
    int troop;
    ch_list friends;
    uint32_t colour;
};

struct sample {
    ch_memory memory;
    ch_arena arena;
    const ch_document *document;
    struct sample_thing thing; /* the last in the file */
    ch_map map;
};

/* Loads the first of the files. Free `arena` afterwards. */
bool sample_load_files(struct sample *sample, const ch_file *files, int count);
bool sample_load(struct sample *sample, const char *text);

#endif
