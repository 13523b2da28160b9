/* Other editors' maps as levels: Tiled (XML and JSON), LDtk and Moving AI.

   A foreign map is turned into level text, which then loads like any other. Tilesets, templates and
   external levels are read through the same source, so live reload sees them. What was taken for
   what is reported as notes, and stands as comments in the text. A file whose first keyword is
   `level` is ours, whatever its extension, and may take its map from another by an import record.
 */
#ifndef CHOREO_PLATFORMER_IMPORT_H
#define CHOREO_PLATFORMER_IMPORT_H

#include "core/buffer.h"

/* Each may be NULL. From `solid` to `ignore` they are lists of names, parted by commas: layers,
   classes, properties, objects or values. A list takes the place of the guess, or adds to it after
   a +. */
struct import_options {
    const char *file;  /* that an import record names */
    const char *level; /* one of an LDtk project's levels */
    const char *solid;
    const char *one_way;
    const char *ladder;
    const char *hazard;
    const char *ignore;
    const ch_cancel *cancel; /* a load that it stops gives NULL, or a level that is of no use */
};

/* Loads a level, ours or foreign. `options` may be NULL. NULL after errors, which go to
   `source`. */
struct ch_level *import_load(const char *name, const ch_source *source,
                             const struct import_options *options);

/* What the source that stands for a converted map keeps. */
struct converted_map {
    const ch_source *source; /* for every other file, and for what is reported */
    ch_file file;            /* the map's name and its level text: the first file of any load */
};

/* `converted` must last as long as the source is used. */
ch_source converted_source(struct converted_map *converted);

/* The source to report to about a loaded level. For a foreign map it names tiles, and not lines of
   the converted text, and then it lasts as long as `converted`. */
ch_source import_report_source(const struct ch_level *level, const ch_source *source,
                               struct converted_map *converted);

#endif
