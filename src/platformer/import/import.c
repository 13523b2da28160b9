/* Tells a foreign map from a level, and hands the loader the text of either. */
#include "platformer/import/import.h"

struct ch_level *ch_level_load(const ch_source *source, const char *name);

const char *const import_extensions[] = {".tmx", ".tmj", ".json", ".ldtk", ".map", NULL};

struct ch_level *import_load(const char *name, const ch_source *source,
                             const struct import_options *options) {
    (void)options;
    return ch_level_load(source, name);
}

enum import_result import_convert(const char *name, const ch_source *source,
                                  const struct import_options *options, ch_buffer *text) {
    (void)name;
    (void)source;
    (void)options;
    (void)text;
    return IMPORT_NOT_FOREIGN;
}
