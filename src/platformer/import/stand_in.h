/* A source in which converted text stands in for a foreign map. The user never sees that text, so
   what is reported about one of its lines names the tile instead. */
#ifndef CHOREO_PLATFORMER_IMPORT_STAND_IN_H
#define CHOREO_PLATFORMER_IMPORT_STAND_IN_H

#include "core/basics.h"

struct stand_in {
    const ch_source *source; /* for every other file, and for what is reported */
    ch_file file;            /* the map's name and the text: the first file of any load */
};

/* `stand_in` must last as long as the source is used. */
ch_source stand_in_source(struct stand_in *stand_in);

#endif
