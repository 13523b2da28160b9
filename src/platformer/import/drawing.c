/* Puts a drawing together, within the limits, and looks its tiles up. */
#include "platformer/import/drawing.h"

#include "core/vector.h"

#include <stdlib.h>

void bounds_include(struct bounds *bounds, ch_vec2 point) {
    bounds->min = ch_vec(ch_min_real(bounds->min.x, point.x), ch_min_real(bounds->min.y, point.y));
    bounds->max = ch_vec(ch_max_real(bounds->max.x, point.x), ch_max_real(bounds->max.y, point.y));
}

struct bounds bounds_round(const ch_vec2 *points, int count) {
    struct bounds bounds = {points[0], points[0]};
    for (int index = 1; index < count; index++) {
        bounds_include(&bounds, points[index]);
    }
    return bounds;
}

struct map_layer *drawing_add_layer(struct importer *importer, struct drawing *drawing) {
    if (++drawing->layer_count > MAX_LAYERS) {
        importer_fail(importer, importer->file, 0, "a map may have %d layers", MAX_LAYERS);
        return NULL;
    }
    struct map_layer *layer = importer_allocate(importer, 1, sizeof *layer);
    if (layer) {
        *(drawing->last_layer ? &drawing->last_layer->next : &drawing->layers) = layer;
        drawing->last_layer = layer;
    }
    return layer;
}

struct chunk *layer_add_chunk(struct importer *importer, struct map_layer *layer, int width,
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

void layer_add_objects(struct importer *importer, struct drawing *drawing, struct map_layer *layer,
                       const struct node *first) {
    struct object **end = &layer->objects;
    for (const struct node *node = first; node; node = node_next(node)) {
        if (++drawing->object_count > CH_MAX_THINGS) {
            importer_fail(importer, node->file, node->line, "a map may have %d objects",
                          CH_MAX_THINGS);
            return;
        }
        *end = importer_allocate(importer, 1, sizeof **end);
        if (!*end) {
            return;
        }
        end = &(*end)->next;
    }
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

struct mention {
    uint32_t id;
    int order;
    const struct node *node;
};

static int by_id(const void *first_item, const void *second_item) {
    const struct mention *first = first_item;
    const struct mention *second = second_item;
    if (first->id == second->id) {
        return first->order - second->order;
    }
    return first->id < second->id ? -1 : 1;
}

void mentions_add(ch_buffer *mentions, double id, const struct node *node) {
    if (node && id >= 0 && id <= LARGEST_TILE_ID) {
        const struct mention mention = {(uint32_t)id, (int)(mentions->size / sizeof mention), node};
        ch_buffer_append(mentions, &mention, sizeof mention);
    }
}

void tileset_fill(struct importer *importer, struct tileset *tileset, ch_buffer *mentions,
                  tile_describer *describe) {
    struct mention *items = (struct mention *)(void *)mentions->bytes;
    const size_t count = mentions->size / sizeof *items;
    if (mentions->failed) {
        ch_reader_out_of_memory(&importer->reader);
    }
    if (count == 0 || !importer_spend(importer, (int64_t)(count * sizeof *tileset->tiles))) {
        return;
    }
    tileset->tiles = importer_allocate(importer, count, sizeof *tileset->tiles);
    qsort(items, count, sizeof *items, by_id);
    for (size_t index = 0; index < count && !importer_failed(importer); index++) {
        if (index == 0 || items[index].id != items[index - 1].id) {
            tileset->tiles[tileset->tile_count++] = (struct tile){items[index].id, tileset->plain};
        }
        describe(importer, items[index].node, &tileset->tiles[tileset->tile_count - 1].meaning);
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
