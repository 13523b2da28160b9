/* Puts a drawing together, within the limits, and looks its tiles up. */
#include "platformer/import/drawing.h"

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

struct map_layer *drawing_add_layer(struct importer *importer, struct drawing *drawing,
                                    const char *name, const struct clue *clues,
                                    const struct map_layer *group) {
    if (++drawing->layer_count > MAX_LAYERS) {
        importer_fail(importer, NULL, "a map may have %d layers", MAX_LAYERS);
    }
    struct name *named = name_find(importer, LABEL_LAYER, name);
    named = named ? named : name_find(importer, LABEL_LAYER, "unnamed");
    struct map_layer *layer = named ? importer_allocate(importer, 1, sizeof *layer) : NULL;
    if (layer) {
        *layer = *group;
        layer->next = NULL;
        layer->name = named;
        layer->verdict = judge(importer, &(struct clue){named, clues}, FORM_LAYER, &group->verdict);
        layer->verdict.name = layer->verdict.name ? layer->verdict.name : named;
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

struct object *drawing_add_object(struct importer *importer, struct drawing *drawing,
                                  struct object ***end, int point_count) {
    if (++drawing->object_count > CH_MAX_THINGS) {
        importer_fail(importer, NULL, "a map may have %d objects", CH_MAX_THINGS);
    }
    if (!importer_spend(importer, point_count * (int64_t)sizeof(ch_vec2))) {
        return NULL;
    }
    struct object *object = importer_allocate(importer, 1, sizeof *object);
    ch_vec2 *points = importer_allocate(importer, (size_t)point_count, sizeof *points);
    if (!object || !points) {
        return NULL;
    }
    *object =
        (struct object){.id = "", .form = FORM_SHAPE, .points = points, .point_count = point_count};
    **end = object;
    *end = &object->next;
    return object;
}

int layer_count_tiles(const struct map_layer *layer) {
    int tiles = 0;
    for (const struct chunk *chunk = layer->chunks; chunk; chunk = chunk->next) {
        for (int cell = 0; cell < chunk->width * chunk->height; cell++) {
            tiles += (chunk->ids[cell] & LARGEST_TILE_ID) != 0;
        }
    }
    return tiles;
}

struct tile *tileset_add(struct importer *importer, struct tileset *tileset, double id) {
    if (!ch_is_between(id, 0, LARGEST_TILE_ID)) {
        return NULL;
    }
    struct tile **link = &tileset->tiles;
    for (uint32_t bits = (uint32_t)id; *link && (*link)->id != (uint32_t)id; bits >>= 1) {
        link = &(*link)->branches[bits & 1];
    }
    if (!*link && importer_spend(importer, sizeof **link)) {
        *link = importer_allocate(importer, 1, sizeof **link);
        if (*link) {
            **link = tileset->plain;
            (*link)->id = (uint32_t)id;
        }
    }
    return *link;
}

const struct tile *palette_find(struct importer *importer, const struct palette *palette,
                                uint32_t id, const struct tileset **tileset) {
    static const struct tileset blank = {.anchor = {0, 1}};
    uint32_t first = 0;
    *tileset = &blank;
    for (; palette; palette = palette->next, importer->work++) {
        if (palette->first_id <= id && palette->first_id >= first) {
            first = palette->first_id;
            *tileset = palette->tileset;
        }
    }
    const struct tile *tile = (*tileset)->tiles;
    for (uint32_t bits = id - first; tile && tile->id != id - first; bits >>= 1) {
        tile = tile->branches[bits & 1];
    }
    return tile ? tile : &(*tileset)->plain;
}

ch_vec2 slant_flipped(ch_vec2 slant, uint32_t id) {
    const ch_vec2 turned = id & FLIPPED_DIAGONALLY ? ch_vec(slant.y, slant.x) : slant;
    return ch_vec(id & FLIPPED_ACROSS ? -turned.x : turned.x,
                  id & FLIPPED_DOWN ? -turned.y : turned.y);
}

bool polygon_holds(const ch_vec2 *points, int count, ch_vec2 point) {
    bool inside = false;
    ch_vec2 from = points[count - 1];
    for (int index = 0; index < count; index++) {
        const ch_vec2 to = points[index];
        inside ^= (from.y <= point.y) != (to.y <= point.y) &&
                  ch_mix(from.x, to.x, (point.y - from.y) / (to.y - from.y)) < point.x;
        from = to;
    }
    return inside;
}

ch_vec2 side_normal(const ch_vec2 *points, int count, enum outline outline, int side) {
    const double nudge = 0.001;
    const ch_vec2 to = points[(side + 1) % count];
    const ch_vec2 normal = ch_vec_across(ch_vec_subtract(to, points[side]));
    const ch_vec2 beside = ch_vec_ahead(ch_vec_mix(points[side], to, 0.5), normal, nudge);
    const bool points_in =
        outline == OUTLINE_OPEN ? normal.y > 0 : polygon_holds(points, count, beside);
    return ch_vec_scale(normal, points_in ? -1 : 1);
}
