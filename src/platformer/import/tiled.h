/* The parts of the reader for Tiled. Where XML and JSON name a thing differently, both are
   tried. */
#ifndef CHOREO_PLATFORMER_IMPORT_TILED_H
#define CHOREO_PLATFORMER_IMPORT_TILED_H

#include "core/names.h"
#include "platformer/import/drawing.h"

/* The top four bits of a tile's id say how it is flipped. */
enum { TILED_ID_MASK = LARGEST_TILE_ID };

enum { MAX_TEMPLATES = 1000, MAX_KEPT_TILESETS = 1000 };

/* An object before it is placed: what a template holds. */
struct pattern {
    struct meaning meaning;
    ch_vec2 size;
    ch_vec2 anchor;
    double rotation;
    bool round;
    enum outline outline;
    const ch_vec2 *points; /* NULL for a box or an ellipse */
    int point_count;
};

/* A tileset in a file of its own. Every template names its tileset again, so each is kept. */
struct kept_tileset {
    const char *path;
    struct tileset tileset;
};

struct tiled {
    struct importer *importer;
    struct drawing *drawing;
    struct palette palette;
    bool infinite;
    ch_names template_names;
    struct pattern *templates;
    int template_count;
    ch_names tileset_paths;
    struct kept_tileset *tilesets;
    int tileset_count;
};

/* Adds a node's class and properties to `meaning`. `class_key` is "type" where that, the older
   word, is used for nothing else. */
void tiled_describe(struct importer *importer, const struct node *node, const char *class_key,
                    struct meaning *meaning);

/* The tilesets of a map or a template. */
struct palette tiled_read_palette(struct tiled *tiled, const struct node *holder);

void tiled_read_objects(struct tiled *tiled, const struct node *group, struct map_layer *layer);

/* Whether an object is a polygon with a slanted side. */
bool tiled_is_slope(struct importer *importer, const struct node *object);

void tiled_read_tiles(struct tiled *tiled, const struct node *node, struct map_layer *layer);

/* The first of the children that have the one name in XML and the other in JSON. */
static inline const struct node *tiled_list(const struct node *node, const char *in_xml,
                                            const char *in_json) {
    const struct node *first = node_child(node, in_xml);
    return first ? first : node_child(node, in_json);
}

#endif
