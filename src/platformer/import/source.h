/* A source in which converted text stands in for a foreign map. The user never sees that text, so
   what is reported about one of its lines names the tile instead. */
#ifndef CHOREO_PLATFORMER_IMPORT_SOURCE_H
#define CHOREO_PLATFORMER_IMPORT_SOURCE_H

#include "core/basics.h"

struct converted_map {
    const ch_source *source; /* for every other file, and for what is reported */
    ch_file file;            /* the map's name and the text: the first file of any load */
};

/* `converted` must last as long as the source is used. */
ch_source converted_source(struct converted_map *converted);

#endif
