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

struct map_layer *drawing_add_layer(struct importer *importer, const char *name,
                                    const struct clue *clues, const struct map_layer *group) {
    struct drawing *drawing = importer->drawing;
    if (++drawing->layer_count > MAX_LAYERS) {
        importer_fail(importer, NULL, "a map may have %d layers", MAX_LAYERS);
    }
    struct name *named = name_find(importer, LABEL_LAYER, name);
    struct map_layer *layer = importer_allocate(importer, 1, sizeof *layer);
    *layer = *group;
    layer->next = NULL;
    layer->name = named ? named : name_find(importer, LABEL_LAYER, "unnamed");
    layer->verdict =
        judge(importer, &(struct clue){layer->name, clues}, FORM_LAYER, &group->verdict);
    layer->verdict.name = layer->verdict.name ? layer->verdict.name : layer->name;
    *(drawing->last_layer ? &drawing->last_layer->next : &drawing->layers) = layer;
    drawing->last_layer = layer;
    return layer;
}

struct object *layer_add_object(struct importer *importer, struct map_layer *layer,
                                struct object object, struct bounds box) {
    enum { ELLIPSE_POINTS = 16 };
    static const ch_vec2 corners[BOX_POINTS] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    if (++importer->drawing->object_count > CH_MAX_THINGS) {
        importer_fail(importer, NULL, "a map may have %d objects", CH_MAX_THINGS);
    }
    struct object *kept = importer_allocate(importer, 1, sizeof *kept);
    *kept = object;
    if (!object.points) {
        kept->point_count = object.is_round ? ELLIPSE_POINTS : BOX_POINTS;
    }
    kept->points = importer_allocate(importer, (size_t)kept->point_count, sizeof *kept->points);
    for (int index = 0; index < kept->point_count; index++) {
        const double angle = 2 * CH_PI * index / ELLIPSE_POINTS;
        const ch_vec2 part = object.is_round ? ch_vec((1 + cos(angle)) / 2, (1 + sin(angle)) / 2)
                                             : corners[index % BOX_POINTS];
        kept->points[index] = object.points ? object.points[index]
                                            : ch_vec(ch_mix(box.min.x, box.max.x, part.x),
                                                     ch_mix(box.min.y, box.max.y, part.y));
    }
    *(layer->last_object ? &layer->last_object->next : &layer->objects) = kept;
    layer->last_object = kept;
    return kept;
}

struct chunk *layer_add_chunk(struct importer *importer, struct map_layer *layer, ch_cell size) {
    struct chunk *chunk = importer_allocate(importer, 1, sizeof *chunk);
    *chunk = (struct chunk){.width = size.x, .height = size.y, .next = layer->chunks};
    chunk->ids = importer_allocate(importer, (size_t)size.x * (size_t)size.y, sizeof *chunk->ids);
    layer->chunks = chunk;
    return chunk;
}

struct chunk *layer_read_chunk(struct importer *importer, struct map_layer *layer,
                               const struct node *node, const char *width, const char *height) {
    const int across = node_int(node, width, 1, CH_MAX_MAP_SIDE);
    const int down = node_int(node, height, 1, CH_MAX_MAP_SIDE);
    return layer_add_chunk(importer, layer, (ch_cell){across, down});
}

void chunk_check_size(struct importer *importer, const struct chunk *chunk, int count,
                      const struct node *at, const char *what) {
    const int size = chunk->width * chunk->height;
    if (count != size) {
        importer_fail(importer, at, "%s %s its stated size of %d tiles", what,
                      count < size ? "is truncated: it falls short of" : "goes on past", size);
    }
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
    if (!*link) {
        *link = importer_allocate(importer, 1, sizeof **link);
        **link = tileset->plain;
        (*link)->id = (uint32_t)id;
    }
    return *link;
}

const struct tile *tileset_find(struct importer *importer, const struct tileset *list,
                                uint32_t id) {
    static const struct tileset blank = {.plain.anchor = {0, 1}};
    const struct tileset *tileset = &blank;
    for (; list; list = list->next) {
        importer_step(importer, 1);
        tileset = list->first_id <= id && list->first_id >= tileset->first_id ? list : tileset;
    }
    id -= tileset->first_id;
    const struct tile *tile = tileset->tiles;
    for (uint32_t bits = id; tile && tile->id != id; bits >>= 1) {
        tile = tile->branches[bits & 1];
    }
    return tile ? tile : &tileset->plain;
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
