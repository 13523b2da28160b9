/* The parts of the reader for Tiled. Where XML and JSON name a thing differently, both are
   tried. */
#ifndef CHOREO_PLATFORMER_IMPORT_TILED_H
#define CHOREO_PLATFORMER_IMPORT_TILED_H

#include "platformer/import/drawing.h"

/* An object before it is placed: what a template holds. */
struct pattern {
    const struct clue *clues; /* apart from its tile's */
    const struct tile *tile;  /* may be NULL, and then so is the tileset */
    const struct tileset *tileset;
    uint32_t id;
    ch_vec2 size;
    double rotation;
    bool round;
    enum outline outline;
    const ch_vec2 *points; /* NULL for a box or an ellipse */
    int point_count;
};

/* A tileset or a template in a file of its own, which is read once however often it is named. */
struct kept_file {
    const char *named_by;
    const char *name;
    const struct tileset *tileset;
    const struct pattern *pattern;
    struct kept_file *next;
};

struct tiled {
    struct importer *importer;
    struct drawing *drawing;
    const struct palette *palette;
    bool infinite;
    struct kept_file *files;
};

/* What is kept of the file that `naming` names, which is blank at first. NULL after an error. */
struct kept_file *tiled_keep(struct tiled *tiled, const struct node *naming);

/* Adds a node's class, with this label, and its properties to `clues`. */
void tiled_describe(struct importer *importer, const struct node *node, enum name_kind label,
                    const struct clue **clues);

/* The tilesets of a map or a template. */
const struct palette *tiled_read_palette(struct tiled *tiled, const struct node *holder);

void tiled_read_objects(struct tiled *tiled, const struct node *group, struct map_layer *layer);

/* For a collision shape that is a slope, see struct tile; otherwise 0,0. */
ch_vec2 tiled_slant(struct importer *importer, const struct node *object);

void tiled_read_tiles(struct tiled *tiled, const struct node *node, struct map_layer *layer);

/* The first of the children that have the one name in XML and the other in JSON. */
static inline const struct node *tiled_list(const struct node *node, const char *in_xml,
                                            const char *in_json) {
    const struct node *first = node_child(node, in_xml);
    return first ? first : node_child(node, in_json);
}

#endif
