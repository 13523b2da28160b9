/* The parts of the reader for LDtk. */
#ifndef CHOREO_PLATFORMER_IMPORT_LDTK_H
#define CHOREO_PLATFORMER_IMPORT_LDTK_H

#include "core/names.h"
#include "platformer/import/drawing.h"

struct definition {
    const struct node *node;
    const struct node *name;
    bool is_read;
    struct tileset tileset;
};

/* One of a project's lists of definitions, by their uids. */
struct catalogue {
    ch_names uids;
    struct definition *items;
};

struct catalogue ldtk_catalogue(struct importer *importer, const struct node *first);

/* What the values of an IntGrid layer stand for, and the tiles of a tileset. A tile's id is one
   more here than in LDtk, where 0 is a tile too. */
struct palette ldtk_values(struct importer *importer, const struct catalogue *layers,
                           const char *uid);
struct palette ldtk_tiles(struct importer *importer, const struct catalogue *tilesets,
                          const char *uid);

#endif
