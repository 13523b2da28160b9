/* A Tiled map: its size, and its layers within their groups. */
#include "platformer/import/drawing.h"

#include <string.h>

/* XML says what a layer is by its tag, and JSON by its type. */
static bool layer_is(const struct node *node, const char *tag, const char *type) {
    return node_is(node, tag) || (node_is(node, "layers") && node_says(node, "type", type));
}

static void read_layers(struct importer *importer, const struct node *holder,
                        const struct map_layer *group) {
    for (const struct node *node = holder->first; node; node = node->next) {
        const bool has_tiles = layer_is(node, "layer", "tilelayer");
        const bool has_objects = layer_is(node, "objectgroup", "objectgroup");
        if (!has_tiles && !has_objects && !layer_is(node, "group", "group")) {
            if (node_is(node, "layers") && !node_says(node, "type", "imagelayer")) {
                importer_say(
                    importer, CH_WARNING, "layer %s is left out, as its type %s is not known",
                    quoted(node_text(node, "name")).text, quoted(node_text(node, "type")).text);
            }
            continue;
        }
        const struct clue *clues = NULL;
        tiled_describe(importer, node, LABEL_CLASS, &clues);
        if (node_number(node, "parallaxx", 1) != 1) {
            clues_add(importer, &clues, name_of_property(importer, "collides", "false"));
        }
        struct map_layer *layer =
            drawing_add_layer(importer, node_text(node, "name"), clues, group);
        layer->offset = ch_vec_add(layer->offset, node_point(node, "offsetx", "offsety"));
        if (has_tiles) {
            tiled_read_tiles(importer, node, layer);
        } else if (has_objects) {
            FOR_EACH(object, node, "object") {
                tiled_read_object(importer, object, layer);
            }
        } else {
            read_layers(importer, node, layer);
        }
    }
}

/* Takes in the cells whose middles a box of pixels holds, or else the one that it lies in. */
static void include(struct bounds *cells, const struct map_layer *layer, struct bounds box) {
    const ch_vec2 cell = layer->cell_size;
    const ch_vec2 min = {(box.min.x + layer->offset.x) / cell.x,
                         (box.min.y + layer->offset.y) / cell.y};
    const ch_vec2 max = {(box.max.x + layer->offset.x) / cell.x,
                         (box.max.y + layer->offset.y) / cell.y};
    const ch_vec2 middle = {floor((min.x + max.x) / 2), ceil((min.y + max.y) / 2) - 1};
    bounds_include(cells, ch_vec(ch_min_real(floor(min.x + 0.5), middle.x),
                                 ch_min_real(floor(min.y + 0.5), middle.y)));
    bounds_include(cells,
                   ch_vec(ch_max_real(floor(max.x + 0.5), middle.x + 1),
                          ch_max_real(floor(max.y + 0.5), floor(min.y + 0.5) + (min.y == max.y))));
}

/* An infinite map's header says nothing of its size: that is its chunks' and its objects'. */
static void crop(struct importer *importer, struct drawing *drawing) {
    const ch_vec2 cell = drawing->cell_size;
    struct bounds bounds = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (const struct map_layer *layer = drawing->layers; layer; layer = layer->next) {
        for (const struct chunk *chunk = layer->chunks; chunk; chunk = chunk->next) {
            const ch_vec2 min = {chunk->origin.x * cell.x, chunk->origin.y * cell.y};
            include(&bounds, layer,
                    (struct bounds){
                        min, {min.x + chunk->width * cell.x, min.y + chunk->height * cell.y}});
        }
    }
    const bool has_chunks = bounds.min.x < INFINITY;
    for (const struct map_layer *layer = drawing->layers; layer; layer = layer->next) {
        for (const struct object *object = layer->objects; object; object = object->next) {
            struct bounds wider = bounds;
            include(&wider, layer, bounds_round(object->points, object->point_count));
            /* One that has strayed far from the tiles is left off the map. */
            const bool fits =
                ch_max_real(bounds_size(wider).x, bounds_size(wider).y) <= CH_MAX_MAP_SIDE;
            bounds = fits || !has_chunks ? wider : bounds;
        }
    }
    if (bounds.min.x == INFINITY) {
        importer_fail(importer, NULL, "nothing is drawn on this infinite map");
    }
    const ch_vec2 origin = bounds.min;
    const ch_vec2 size = bounds_size(bounds);
    if (size.x > CH_MAX_MAP_SIDE || size.y > CH_MAX_MAP_SIDE ||
        ch_vec_length(origin) > INT32_MAX / 2) {
        importer_fail(importer, NULL,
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
}

void tiled_read(struct importer *importer, const struct node *map) {
    struct drawing *drawing = importer->drawing;
    drawing->editor = "Tiled";
    const char *orientation = node_text(map, "orientation");
    if (orientation[0] && strcmp(orientation, "orthogonal") != 0) {
        importer_fail(importer, map, "the map is %s; only orthogonal maps can be played",
                      quoted(orientation).text);
    }
    drawing->is_infinite = node_says(map, "infinite", "1") || node_says(map, "infinite", "true");
    if (!drawing->is_infinite) {
        drawing->width = node_int(map, "width", 1, CH_MAX_MAP_SIDE);
        drawing->height = node_int(map, "height", 1, CH_MAX_MAP_SIDE);
    }
    drawing->cell_size.x = node_int(map, "tilewidth", 1, LARGEST_TILE);
    drawing->cell_size.y = node_int(map, "tileheight", 1, LARGEST_TILE);
    if (importer->options.level) {
        importer_say(importer, CH_NOTE, "--level is not used: a Tiled map is one level");
    }
    const struct map_layer whole = {.cell_size = drawing->cell_size,
                                    .tilesets = tiled_read_tilesets(importer, map)};
    read_layers(importer, map, &whole);
    if (drawing->is_infinite) {
        crop(importer, drawing);
    }
}
