/* Puts a drawing together, within the limits, and looks its tiles up. */
#include "platformer/import/drawing.h"

#include "core/vector.h"

#include <stdlib.h>

struct layer *drawing_add_layer(struct importer *importer, struct drawing *drawing) {
    if (++drawing->layer_count > MOST_LAYERS) {
        importer_fail(importer, importer->file, 0, "a map may have %d layers", MOST_LAYERS);
        return NULL;
    }
    struct layer *layer = importer_allocate(importer, 1, sizeof *layer);
    if (layer) {
        *(drawing->last_layer ? &drawing->last_layer->next : &drawing->layers) = layer;
        drawing->last_layer = layer;
    }
    return layer;
}

struct chunk *layer_add_chunk(struct importer *importer, struct layer *layer, int width,
                              int height) {
    const size_t cells = (size_t)width * (size_t)height;
    if (!importer_spend(importer, (int64_t)(cells * sizeof(uint32_t)))) {
        return NULL;
    }
    struct chunk *chunk = importer_allocate(importer, 1, sizeof *chunk);
    uint32_t *ids = importer_allocate(importer, cells, sizeof *ids);
    if (!chunk || !ids) {
        return NULL;
    }
    *chunk = (struct chunk){.width = width, .height = height, .ids = ids, .next = layer->chunks};
    layer->chunks = chunk;
    return chunk;
}

void layer_add_objects(struct importer *importer, struct drawing *drawing, struct layer *layer,
                       const struct node *first) {
    struct object **end = &layer->objects;
    for (const struct node *node = first; node; node = node_next(node)) {
        if (++drawing->object_count > CH_MOST_THINGS) {
            importer_fail(importer, node->file, node->line, "a map may have %d objects",
                          CH_MOST_THINGS);
            return;
        }
        *end = importer_allocate(importer, 1, sizeof **end);
        if (!*end) {
            return;
        }
        end = &(*end)->next;
    }
}

ch_vec2 *object_set_box(struct importer *importer, struct object *object, ch_vec2 corner,
                        ch_vec2 size) {
    ch_vec2 *points = importer_allocate(importer, 4, sizeof *points);
    if (points) {
        points[0] = corner;
        points[1] = ch_vec(corner.x + size.x, corner.y);
        points[2] = ch_vec_add(corner, size);
        points[3] = ch_vec(corner.x, corner.y + size.y);
        object->points = points;
        object->point_count = 4;
    }
    return points;
}

bool object_is_slanted(const struct object *object) {
    /* A side drawn by hand is seldom quite straight. */
    const double tolerance = 0.15;
    const int sides = object->point_count - (object->outline == OUTLINE_OPEN);
    for (int index = 0; index < sides; index++) {
        const ch_vec2 side = ch_vec_subtract(object->points[(index + 1) % object->point_count],
                                             object->points[index]);
        if (ch_min_real(fabs(side.x), fabs(side.y)) > tolerance * ch_vec_length(side)) {
            return true;
        }
    }
    return false;
}

static int by_id(const void *first_item, const void *second_item) {
    const struct mention *first = first_item;
    const struct mention *second = second_item;
    return first->id == second->id ? first->order - second->order : first->id < second->id ? -1 : 1;
}

void tileset_fill(struct importer *importer, struct tileset *tileset, struct mention *mentions,
                  int count,
                  void (*describe)(struct importer *, const struct node *, struct meaning *)) {
    if (!importer_spend(importer, (int64_t)count * (int64_t)sizeof *tileset->tiles)) {
        return;
    }
    tileset->tiles = importer_allocate(importer, (size_t)count, sizeof *tileset->tiles);
    qsort(mentions, (size_t)count, sizeof *mentions, by_id);
    for (int index = 0; tileset->tiles && index < count; index++) {
        if (index == 0 || mentions[index].id != mentions[index - 1].id) {
            tileset->tiles[tileset->tile_count++] =
                (struct tile){mentions[index].id, tileset->plain};
        }
        describe(importer, mentions[index].node, &tileset->tiles[tileset->tile_count - 1].meaning);
    }
}

static int by_first_id(const void *first, const void *second) {
    return ch_sign((double)((const struct tileset *)first)->first_id -
                   ((const struct tileset *)second)->first_id);
}

void palette_sort(struct palette *palette) {
    if (palette->count > 0) {
        qsort(palette->tilesets, (size_t)palette->count, sizeof *palette->tilesets, by_first_id);
    }
}

const struct tileset *palette_tileset(const struct palette *palette, uint32_t id) {
    static const struct tileset empty = {.anchor = {0, 1}};
    int low = 0;
    int high = palette->count;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (palette->tilesets[middle].first_id <= id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > 0 ? &palette->tilesets[low - 1] : &empty;
}

static int against_tile(const void *id, const void *tile) {
    return ch_sign((double)*(const uint32_t *)id - ((const struct tile *)tile)->id);
}

const struct meaning *tileset_meaning(const struct tileset *tileset, uint32_t id) {
    const uint32_t own_id = id - tileset->first_id;
    const struct tile *tile = tileset->tile_count == 0
                                  ? NULL
                                  : bsearch(&own_id, tileset->tiles, (size_t)tileset->tile_count,
                                            sizeof *tile, against_tile);
    return tile ? &tile->meaning : &tileset->plain;
}
