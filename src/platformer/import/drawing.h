/* A map as its editor sees it, whichever editor that is. Lengths are in its pixels. */
#ifndef CHOREO_PLATFORMER_IMPORT_DRAWING_H
#define CHOREO_PLATFORMER_IMPORT_DRAWING_H

#include "core/vector.h"
#include "platformer/import/tree.h"

enum { MAX_LAYERS = 1000, LARGEST_TILE = 65536, LARGEST_TILE_ID = 0x0FFFFFFF };

/* The bits above a tile's id say how it is flipped. The diagonal flip comes first. */
#define FLIPPED_ACROSS 0x80000000U
#define FLIPPED_DOWN 0x40000000U
#define FLIPPED_DIAGONALLY 0x20000000U

/* What covers this part of a map lies behind it. */
#define BACKDROP 0.9

struct bounds {
    ch_vec2 min;
    ch_vec2 max;
};

void bounds_include(struct bounds *bounds, ch_vec2 point);
struct bounds bounds_round(const ch_vec2 *points, int count);

static inline ch_vec2 bounds_size(struct bounds bounds) {
    return ch_vec_subtract(bounds.max, bounds.min);
}

static inline ch_vec2 bounds_foot(struct bounds bounds) {
    return ch_vec((bounds.min.x + bounds.max.x) / 2, bounds.max.y);
}

struct tile {
    uint32_t id; /* counted from its tileset's first */
    const struct clue *clues;
    ch_vec2 size;   /* 0,0 when it is as large as a cell of its layer */
    ch_vec2 slant;  /* points out of the slanted side of its collision shape; 0,0 without one */
    ch_vec2 anchor; /* the point of a tile object that its position names, from 0,0 to 1,1 */
    ch_vec2 offset;
    bool fits_grid;           /* it is drawn at the size of a cell */
    struct tile *branches[2]; /* by the next bit of their ids */
};

/* One of a map's tilesets, which are listed from the last to the first. */
struct tileset {
    uint32_t first_id;
    struct tile plain; /* what each tile begins as, and what those that are not listed are */
    struct tile *tiles;
    const struct tileset *next;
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

/* A tile that stands for somebody, or for a spring, gets one too. */
struct object {
    const char *id;
    const struct clue *clues;
    enum thing_form form;
    enum outline outline;
    bool is_round;
    ch_vec2 *points; /* at least one; in cells, once painting has begun */
    int point_count;
    struct bounds bounds; /* round those, from then on */
    ch_vec2 slant;        /* of its tile */
    bool has_end;         /* a point among its fields */
    ch_vec2 ends[2];      /* the foot of its own cell, and of that point's */
    struct judgement verdict;
    struct finding *finding;
    const struct object *target; /* that a device names */
    bool is_used;                /* as a target */
    struct object *next;
    struct object *next_mark;
};

struct map_layer {
    struct judgement verdict;
    struct name *name;
    ch_vec2 offset;
    ch_vec2 cell_size;
    const struct tileset *tilesets;
    bool has_values;   /* an IntGrid */
    uint32_t id_shift; /* added to the editor's ids, where those begin with 0 */
    int tile_count;
    int shaped_count;
    int marker_count;   /* kinds of tile that are known only by their ids */
    bool has_colliders; /* things that say so themselves */
    bool is_taken;      /* in part, for more than its name */
    struct chunk *chunks;
    struct object *objects;
    struct object *last_object;
    struct map_layer *next;
};

struct drawing {
    const char *editor;
    const char *title; /* NULL for the name of the file */
    ch_vec2 cell_size;
    bool is_infinite;
    bool has_several_values; /* in an IntGrid */
    ch_cell origin;          /* in cells */
    int width;
    int height;
    struct map_layer *layers;
    struct map_layer *last_layer;
    int layer_count;
    int object_count;
};

/* A layer begins as a copy of `group`, and is judged by `clues` and its name. */
struct map_layer *drawing_add_layer(struct importer *importer, const char *name,
                                    const struct clue *clues, const struct map_layer *group);

/* Without points of its own, it gets the corners of `box`, or an ellipse within that. */
struct object *layer_add_object(struct importer *importer, struct map_layer *layer,
                                struct object object, struct bounds box);

struct chunk *layer_add_chunk(struct importer *importer, struct map_layer *layer, ch_cell size);

/* Adds one of the size that `node` gives under these keys. */
struct chunk *layer_read_chunk(struct importer *importer, struct map_layer *layer,
                               const struct node *node, const char *width, const char *height);

/* Fails unless `count` ids fill it. `what` is for the message. */
void chunk_check_size(struct importer *importer, const struct chunk *chunk, int count,
                      const struct node *at, const char *what);

int layer_count_tiles(const struct map_layer *layer);

/* Lists a tile, unless it is there. NULL for an id that is out of range. */
struct tile *tileset_add(struct importer *importer, struct tileset *tileset, double id);

/* The tile with this global id, which is blank when there is none. */
const struct tile *tileset_find(struct importer *importer, const struct tileset *list, uint32_t id);

/* A tile's slant as it lies when its id has these flips. */
ch_vec2 slant_flipped(ch_vec2 slant, uint32_t id);

/* Whether a side is neither level nor upright. One that is drawn by hand is seldom quite straight.
 */
static inline bool is_slanted(ch_vec2 side) {
    return ch_min_real(fabs(side.x), fabs(side.y)) > 0.11 * ch_vec_length(side);
}

bool polygon_holds(const ch_vec2 *points, int count, ch_vec2 point);

/* Points out of the side that begins at a point, and is as long. An open line's points up. */
ch_vec2 side_normal(const ch_vec2 *points, int count, enum outline outline, int side);

/* The readers, which fill the importer's drawing. */
void tiled_read(struct importer *importer, const struct node *map);
void ldtk_read(struct importer *importer, const struct node *project);

/* Moving AI maps are so plain that they go straight to the importer's records. */
void moving_ai_convert(struct importer *importer);

/* ---- The parts of the reader for Tiled ---- */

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
