/* A Tiled map: its size, and its layers within their groups. */
#include "platformer/import/tiled.h"

#include "core/vector.h"

#include <string.h>

/* XML says what a layer is by its tag, and JSON by its type. */
static bool layer_is(const struct node *node, const char *tag, const char *type) {
    return node_is(node, tag) ||
           (node_is(node, "layers") && strcmp(node_text(node, "type"), type) == 0);
}

/* `layer` begins as a copy of the group that holds it. */
static void describe_layer(struct importer *importer, const struct node *node,
                           struct map_layer *layer) {
    struct meaning own = {0};
    meaning_add(importer, &own, LABEL_LAYER, node_text(node, "name"));
    const char *reason = own.reason ? own.reason : "a layer without a name";
    if (node_number(importer, node, "parallaxx", 1) != 1) {
        meaning_suggest(importer, &own, ROLE_SCENERY, reason);
    }
    tiled_describe(importer, node, "class", &own);
    const struct meaning *group = &layer->meaning;
    const bool backdrop = group->role == ROLE_SCENERY && own.role < ROLE_SOLID;
    const bool inherits =
        group->given || backdrop || (own.role <= ROLE_VAGUE && group->role > own.role);
    if (own.given || !inherits) {
        layer->meaning = own;
        layer->meaning.reason = reason;
        layer->meaning.label = LABEL_LAYER;
    }
    layer->offset.x += node_number(importer, node, "offsetx", 0);
    layer->offset.y += node_number(importer, node, "offsety", 0);
}

static void read_layers(struct tiled *tiled, const struct node *holder,
                        const struct map_layer *group) {
    struct importer *importer = tiled->importer;
    for (const struct node *node = holder->first; node && !importer_failed(importer);
         node = node->next) {
        const bool has_tiles = layer_is(node, "layer", "tilelayer");
        const bool has_objects = layer_is(node, "objectgroup", "objectgroup");
        if (!has_tiles && !has_objects && !layer_is(node, "group", "group")) {
            continue;
        }
        struct map_layer described = *group;
        describe_layer(importer, node, &described);
        struct map_layer *layer = drawing_add_layer(importer, tiled->drawing);
        if (!layer) {
            return;
        }
        *layer = described;
        if (has_tiles) {
            tiled_read_tiles(tiled, node, layer);
        } else if (has_objects) {
            tiled_read_objects(tiled, node, layer);
        } else {
            read_layers(tiled, node, &described);
        }
    }
}

static void include_objects(struct bounds *bounds, const struct map_layer *layer) {
    for (const struct object *object = layer->objects; object; object = object->next) {
        for (int index = 0; index < object->point_count; index++) {
            const ch_vec2 point = ch_vec_add(object->points[index], layer->offset);
            bounds_include(bounds,
                           ch_vec(point.x / layer->cell_size.x, point.y / layer->cell_size.y));
        }
    }
}

/* An infinite map's header says nothing of its size: that is its chunks' or, without any, its
   objects'. */
static bool crop(struct importer *importer, struct drawing *drawing) {
    struct bounds bounds = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (const struct map_layer *layer = drawing->layers; layer; layer = layer->next) {
        for (const struct chunk *chunk = layer->chunks; chunk; chunk = chunk->next) {
            const ch_vec2 corner = {chunk->origin.x, chunk->origin.y};
            bounds_include(&bounds, corner);
            bounds_include(&bounds, ch_vec(corner.x + chunk->width, corner.y + chunk->height));
        }
    }
    const bool has_chunks = bounds.min.x < INFINITY;
    for (const struct map_layer *layer = drawing->layers; layer && !has_chunks;
         layer = layer->next) {
        include_objects(&bounds, layer);
    }
    if (bounds.min.x == INFINITY) {
        return importer_fail(importer, importer->file, 0, "nothing is drawn on this infinite map");
    }
    const ch_vec2 origin = {floor(bounds.min.x), floor(bounds.min.y)};
    const ch_vec2 size = {ceil(bounds.max.x) - origin.x, ceil(bounds.max.y) - origin.y};
    if (size.x > CH_MAX_MAP_SIDE || size.y > CH_MAX_MAP_SIDE ||
        ch_vec_length(origin) > INT32_MAX / 2) {
        return importer_fail(importer, importer->file, 0,
                             "the map reaches from %.0f,%.0f over %.0f x %.0f tiles; the limit is "
                             "%d x %d",
                             origin.x, origin.y, size.x, size.y, CH_MAX_MAP_SIDE, CH_MAX_MAP_SIDE);
    }
    drawing->origin = (ch_cell){(int)origin.x, (int)origin.y};
    drawing->width = ch_max(1, (int)size.x);
    drawing->height = ch_max(1, (int)size.y);
    importer_say(importer, CH_NOTE,
                 "the map is infinite, and was cropped to %d x %d tiles: its %d,%d is 0,0 here",
                 drawing->width, drawing->height, drawing->origin.x, drawing->origin.y);
    return true;
}

static bool read_header(struct tiled *tiled, const struct node *map) {
    struct importer *importer = tiled->importer;
    struct drawing *drawing = tiled->drawing;
    const char *orientation = node_text(map, "orientation");
    if (orientation[0] && strcmp(orientation, "orthogonal") != 0) {
        return importer_fail(importer, map->file, map->line,
                             "the map is %s; only orthogonal maps can be played",
                             quoted(orientation).text);
    }
    const char *infinite = node_text(map, "infinite");
    tiled->infinite = strcmp(infinite, "1") == 0 || strcmp(infinite, "true") == 0;
    if (!tiled->infinite) {
        drawing->width = node_int(importer, map, "width", 1, CH_MAX_MAP_SIDE);
        drawing->height = node_int(importer, map, "height", 1, CH_MAX_MAP_SIDE);
    }
    drawing->cell_size.x = node_int(importer, map, "tilewidth", 1, LARGEST_TILE);
    drawing->cell_size.y = node_int(importer, map, "tileheight", 1, LARGEST_TILE);
    return !importer_failed(importer);
}

bool tiled_read(struct importer *importer, const struct node *map, struct drawing *drawing) {
    struct tiled tiled = {.importer = importer, .drawing = drawing};
    drawing->editor = "Tiled";
    if (!read_header(&tiled, map)) {
        return false;
    }
    if (importer->level) {
        importer_say(importer, CH_NOTE, "--level is not used: a Tiled map is one level");
    }
    tiled.templates = importer_allocate(importer, MAX_TEMPLATES, sizeof *tiled.templates);
    tiled.tilesets = importer_allocate(importer, MAX_KEPT_TILESETS, sizeof *tiled.tilesets);
    if (!tiled.templates || !tiled.tilesets ||
        !ch_names_create(&tiled.template_names, &importer->reader.arena, MAX_TEMPLATES) ||
        !ch_names_create(&tiled.tileset_paths, &importer->reader.arena, MAX_KEPT_TILESETS)) {
        ch_reader_out_of_memory(&importer->reader);
        return false;
    }
    tiled.palette = tiled_read_palette(&tiled, map);
    read_layers(&tiled, map,
                &(struct map_layer){.cell_size = drawing->cell_size, .palette = tiled.palette});
    return !importer_failed(importer) && (!tiled.infinite || crop(importer, drawing));
}
