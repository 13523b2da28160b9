/* The parts of the reader for Tiled. Where XML and JSON name a thing differently, both are
   tried. */
#ifndef CHOREO_PLATFORMER_IMPORT_TILED_H
#define CHOREO_PLATFORMER_IMPORT_TILED_H

#include "platformer/import/drawing.h"

/* What `read` makes of the tileset or template file that `naming` names. Each is read only once. */
const void *tiled_keep(struct importer *importer, const struct node *naming,
                       const void *(*read)(struct importer *, const struct node *));

/* Adds a node's class, with this label, and its properties to `clues`. */
void tiled_describe(struct importer *importer, const struct node *node, enum name_kind label,
                    const struct clue **clues);

/* The tilesets of a map or a template. */
const struct tileset *tiled_read_tilesets(struct importer *importer, const struct node *holder);

/* For a collision shape that is a slope, see struct tile; otherwise 0,0. */
ch_vec2 tiled_slant(struct importer *importer, const struct node *object);

void tiled_read_object(struct importer *importer, const struct node *node, struct map_layer *layer);
void tiled_read_tiles(struct importer *importer, const struct node *node, struct map_layer *layer);

#endif
