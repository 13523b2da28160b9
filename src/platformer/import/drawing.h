/* A map as its editor sees it, whichever editor that is. Lengths are in its pixels. */
#ifndef CHOREO_PLATFORMER_IMPORT_DRAWING_H
#define CHOREO_PLATFORMER_IMPORT_DRAWING_H

#include "platformer/import/tree.h"

enum { MAX_LAYERS = 1000, LARGEST_TILE = 65536, LARGEST_TILE_ID = 0x0FFFFFFF };

/* What covers this part of a map lies behind it. */
#define BACKDROP 0.9

struct bounds {
    ch_vec2 min;
    ch_vec2 max;
};

void bounds_include(struct bounds *bounds, ch_vec2 point);
struct bounds bounds_round(const ch_vec2 *points, int count);

struct tile {
    uint32_t id; /* counted from its tileset's first */
    struct meaning meaning;
};

struct tileset {
    uint32_t first_id;
    struct meaning plain; /* of the tiles that are not listed */
    struct tile *tiles;   /* by id */
    int tile_count;
    ch_vec2 tile_size; /* 0,0 when a tile is as large as a cell of its layer */
    ch_vec2 anchor;    /* the point of a tile object that its position names, from 0,0 to 1,1 */
};

struct palette {
    struct tileset *tilesets; /* by first id */
    int count;
};

/* A rectangle of a tile layer, in that layer's cells. An id of 0 is no tile. */
struct chunk {
    ch_cell origin;
    int width;
    int height;
    uint32_t *ids;
    struct chunk *next;
};

enum outline { OUTLINE_CLOSED, OUTLINE_OPEN };

enum { BOX_POINTS = 4 };

struct object {
    struct meaning meaning;
    enum outline outline;
    const ch_vec2 *points; /* at least one */
    int point_count;
    bool patrols;
    ch_vec2 patrol_end;
    struct object *next;
};

struct map_layer {
    struct meaning meaning;
    ch_vec2 offset;
    ch_vec2 cell_size;
    struct palette palette;
    bool is_overlay;   /* nothing in it is solid, whatever its tiles say */
    uint32_t id_shift; /* added to the editor's ids, where those begin with 0 */
    struct chunk *chunks;
    struct object *objects;
    struct map_layer *next;
};

struct drawing {
    const char *editor;
    const char *title; /* NULL for the name of the file */
    ch_vec2 cell_size;
    ch_cell origin; /* in cells */
    int width;
    int height;
    struct map_layer *layers;
    struct map_layer *last_layer;
    int layer_count;
    int object_count;
};

/* Each returns NULL after an error, such as one too many. */
struct map_layer *drawing_add_layer(struct importer *importer, struct drawing *drawing);
struct chunk *layer_add_chunk(struct importer *importer, struct map_layer *layer, int width,
                              int height);

/* Gives the layer a blank object for each node of the list that begins with `first`. */
void layer_add_objects(struct importer *importer, struct drawing *drawing, struct map_layer *layer,
                       const struct node *first);

/* Whether any side is neither level nor upright. */
bool object_is_slanted(const struct object *object);

/* Notes one of the places where a file says something about a tile, unless `node` is NULL or `id`
   is out of range. */
void mentions_add(ch_buffer *mentions, double id, const struct node *node);

typedef void tile_describer(struct importer *importer, const struct node *node,
                            struct meaning *meaning);

/* Lists the tiles that are mentioned, and has `describe` add each mention to its tile's meaning. */
void tileset_fill(struct importer *importer, struct tileset *tileset, ch_buffer *mentions,
                  tile_describer *describe);

void palette_sort(struct palette *palette);

/* The tileset that `id` falls in, which is an empty one when there is none. */
const struct tileset *palette_tileset(const struct palette *palette, uint32_t id);
const struct meaning *tileset_meaning(const struct tileset *tileset, uint32_t id);

/* guess_layers.c: corrects what the layers' names said by how full they are. */
void drawing_guess_layers(struct drawing *drawing);

/* The readers. Each returns false after an error. */
bool tiled_read(struct importer *importer, const struct node *map, struct drawing *drawing);
bool ldtk_read(struct importer *importer, const struct node *project, struct drawing *drawing);

/* Moving AI maps are so plain that they go straight to level text. */
void moving_ai_convert(struct importer *importer, const ch_file *file, ch_buffer *map);

#endif
