/* One level of an LDtk project: its IntGrid values, tagged tiles and entities. */
#include "platformer/import/drawing.h"

#include <string.h>

enum { LARGEST_LEVEL = 1000000000, LONG_LIST = 130 };

/* The one of a list of definitions that has this uid, or NULL. */
static const struct node *find_uid(struct importer *importer, const struct node *list,
                                   const char *uid) {
    for (; list && !node_says(list, "uid", uid); list = node_next(list)) {
        importer_step(importer, 1);
    }
    return list;
}

static void name_tile(struct importer *importer, struct tileset *tileset, double id,
                      struct name *name) {
    struct tile *tile = tileset_add(importer, tileset, id);
    if (tile) {
        clues_add(importer, &tile->clues, name);
    }
}

/* What the values of an IntGrid layer stand for, or the tiles of a tileset. A value's group speaks
   only where the value says nothing. */
static struct tileset *read_tileset(struct importer *importer, const struct node *definition) {
    struct tileset *tileset = importer_allocate(importer, 1, sizeof *tileset);
    const struct node *groups = node_child(definition, "intGridValuesGroups");
    int place = 1;
    FOR_EACH(value, definition, "intGridValues") {
        const double id = node_number(value, "value", place++);
        const struct node *found = find_uid(importer, groups, node_text(value, "groupUid"));
        struct name *name = name_find(importer, LABEL_VALUE, node_text(value, "identifier"));
        struct name *group = name_find(importer, LABEL_VALUE, node_text(found, "identifier"));
        if (group && (!name || name->sense.role == ROLE_NONE || group->given != ROLE_NONE)) {
            name_tile(importer, tileset, id, group);
        }
        name_tile(importer, tileset, id, name);
    }
    FOR_EACH(tag, definition, "enumTags") {
        struct name *name = name_find(importer, LABEL_TAG, node_text(tag, "enumValueId"));
        const struct numbers ids = node_numbers(node_child(tag, "tileIds"), "tileIds");
        for (int index = 0; index < ids.count; index++) {
            name_tile(importer, tileset, ids.items[index], name);
        }
    }
    FOR_EACH(data, definition, "customData") {
        name_tile(importer, tileset, node_number(data, "tileId", -1),
                  name_find(importer, LABEL_TAG, node_text(data, "data")));
    }
    return tileset;
}

static ch_vec2 read_pair(struct importer *importer, const struct node *node, const char *name) {
    const struct numbers pair = node_numbers(node_child(node, name), name);
    if (pair.count != 2) {
        importer_fail(importer, node, "%s must be a list of two numbers", name);
    }
    return ch_vec(pair.items[0], pair.items[1]);
}

static void read_values(struct importer *importer, const struct node *node,
                        const struct map_layer *layer) {
    const struct chunk *chunk = layer->chunks;
    const struct node *list = node_child(node, "intGridCsv");
    /* Before LDtk 0.8, only the cells that had a value were listed, and values began with 0. */
    FOR_EACH(cell, list ? NULL : node, "intGrid") {
        const int index = node_int(cell, "coordId", 0, chunk->width * chunk->height - 1);
        chunk->ids[index] = (uint32_t)(node_int(cell, "v", -1, LARGEST_TILE_ID - 1) + 1);
    }
    if (list) {
        const char *what = importer_print(importer, "the data of %s", name_text(layer->name).text);
        const struct numbers values = node_numbers(list, what);
        chunk_check_size(importer, chunk, values.count, list, what);
        for (int index = 0; index < values.count; index++) {
            chunk->ids[index] = (uint32_t)ch_clamp_real(values.items[index], 0, LARGEST_TILE_ID);
            importer->drawing->has_several_values |= chunk->ids[index] > 1;
        }
    }
}

/* A tile that is stacked on another gets a chunk of its own. */
static void read_tiles(struct importer *importer, const struct node *tile,
                       struct map_layer *layer) {
    struct chunk *whole = layer->chunks;
    for (; tile; tile = node_next(tile)) {
        const ch_vec2 pixel = read_pair(importer, tile, "px");
        const ch_vec2 cell = {floor(pixel.x / layer->cell_size.x),
                              floor(pixel.y / layer->cell_size.y)};
        if (cell.x < 0 || cell.x >= whole->width || cell.y < 0 || cell.y >= whole->height) {
            continue;
        }
        uint32_t *id = &whole->ids[(int)cell.y * whole->width + (int)cell.x];
        if (*id != 0) {
            id = layer_add_chunk(importer, layer, (ch_cell){1, 1})->ids;
            layer->chunks->origin = (ch_cell){(int)cell.x, (int)cell.y};
        }
        const double number = node_number(tile, "t", 0);
        *id = (uint32_t)ch_clamp_real(number + 1, 1, LARGEST_TILE_ID);
    }
}

static void read_fields(struct importer *importer, const struct node *entity, double grid,
                        struct object *object) {
    FOR_EACH(field, entity, "fieldInstances") {
        FOR_EACH(value, field, "__value") {
            const struct node *target = node_child(value, "entityIid");
            if (node_child(value, "cx")) {
                object->has_end = true;
                object->ends[1] =
                    ch_vec_scale(ch_vec_add(node_point(value, "cx", "cy"), ch_vec(0.5, 1)), grid);
            } else if (target || !value->listed) {
                struct name *name = name_of_property(importer, node_text(field, "__identifier"),
                                                     (target ? target : value)->text);
                clues_add(importer, &object->clues, name);
                if (name && target) {
                    name->key->sense.traits |= TRAIT_TARGET;
                }
            }
        }
    }
}

static void read_entity(struct importer *importer, const struct node *entity,
                        struct map_layer *layer) {
    const double grid = layer->cell_size.x;
    struct object object = {node_text(entity, "iid"), .form = FORM_SHAPE};
    clues_name(importer, &object.clues, LABEL_ENTITY, node_text(entity, "__identifier"));
    FOR_EACH(tag, entity, "__tags") {
        clues_name(importer, &object.clues, LABEL_TAG, tag->text);
    }
    read_fields(importer, entity, grid, &object);
    const ch_vec2 position = read_pair(importer, entity, "px");
    const ch_vec2 pivot =
        node_child(entity, "__pivot") ? read_pair(importer, entity, "__pivot") : ch_vec(0, 0);
    const double width = node_number(entity, "width", grid);
    const double height = node_number(entity, "height", grid);
    const ch_vec2 corner = {position.x - pivot.x * width, position.y - pivot.y * height};
    object.ends[0] = ch_vec_ahead(position, ch_vec(0.5 - pivot.x, 1 - pivot.y), grid);
    layer_add_object(importer, layer, object,
                     (struct bounds){corner, {corner.x + width, corner.y + height}});
}

static void read_layer(struct importer *importer, const struct node *definitions,
                       const struct node *node, struct map_layer *layer) {
    const char *type = node_text(node, "__type");
    const double grid = node_int(node, "__gridSize", 1, LARGEST_TILE);
    layer->cell_size = ch_vec(grid, grid);
    layer->offset = node_point(node, "__pxTotalOffsetX", "__pxTotalOffsetY");
    if (strcmp(type, "Entities") == 0) {
        FOR_EACH(entity, node, "entityInstances") {
            read_entity(importer, entity, layer);
        }
        return;
    }
    layer_read_chunk(importer, layer, node, "__cWid", "__cHei");
    layer->has_values = strcmp(type, "IntGrid") == 0;
    /* A tile's id is one more here, since in LDtk 0 is a tile too. */
    layer->id_shift = !layer->has_values;
    const struct node *list = node_child(definitions, layer->has_values ? "layers" : "tilesets");
    const char *uid = node_text(node, layer->has_values ? "layerDefUid" : "__tilesetDefUid");
    const struct node *definition = find_uid(importer, list, uid);
    if (layer->has_values && list && !definition) {
        importer_say(importer, CH_WARNING,
                     "layer %s has no definition in the project, so its values have no names",
                     quoted(node_text(node, "__identifier")).text);
    }
    struct tileset *tileset = read_tileset(importer, definition);
    tileset->first_id = layer->id_shift;
    layer->tilesets = tileset;
    if (layer->has_values) {
        read_values(importer, node, layer);
        return;
    }
    /* The rules of an auto-layer only draw what an IntGrid layer says. */
    const bool is_drawn_by_rules = strcmp(type, "AutoLayer") == 0;
    layer->verdict.role =
        is_drawn_by_rules && !is_given(&layer->verdict) ? ROLE_SCENERY : layer->verdict.role;
    read_tiles(importer, node_child(node, is_drawn_by_rules ? "autoLayerTiles" : "gridTiles"),
               layer);
}

/* Cells beat entities, and the more that their name says of ground, the better. */
static int ground_rank(const struct map_layer *layer) {
    const enum role role = layer->verdict.role;
    const int named = role == ROLE_NONE && layer->has_values ? ROLE_VAGUE : (int)role;
    return !layer->chunks ? 0 : role <= ROLE_SOLID ? 2 + named : 1;
}

/* For a level of nothing but entities. */
static int cells_across(const struct node *level, const char *key, double grid) {
    const int max = (int)ch_min_real(grid * CH_MAX_MAP_SIDE, LARGEST_LEVEL);
    return (int)ceil(node_int(level, key, 1, max) / grid);
}

/* Returns whether it has any tiles. Each layer has a grid of its own, and the level's is that of
   the one most likely to be its ground. */
static bool read_level(struct importer *importer, const struct node *definitions,
                       const struct node *level) {
    struct drawing *drawing = importer->drawing;
    const struct node *path = node_child(level, "externalRelPath");
    if (path && !node_child(level, "layerInstances")) {
        level = tree_parse(importer, importer_read(importer, path, "level"));
    }
    *drawing = (struct drawing){"LDtk", .title = node_text(level, "identifier")};
    bool has_tiles = false;
    int best = CH_NONE;
    FOR_EACH(node, level, "layerInstances") {
        const char *name = node_text(node, "__identifier");
        struct map_layer *layer = drawing_add_layer(importer, name, NULL, &(struct map_layer){0});
        read_layer(importer, definitions, node, layer);
        has_tiles |= layer->verdict.role != ROLE_SCENERY && layer_count_tiles(layer) > 0;
        if (ground_rank(layer) > best) {
            best = ground_rank(layer);
            drawing->cell_size = layer->cell_size;
            drawing->width = layer->chunks ? (int)node_number(node, "__cWid", 0) : 0;
            drawing->height = layer->chunks ? (int)node_number(node, "__cHei", 0) : 0;
        }
    }
    if (drawing->layers && drawing->width == 0) {
        drawing->width = cells_across(level, "pxWid", drawing->cell_size.x);
        drawing->height = cells_across(level, "pxHei", drawing->cell_size.y);
    }
    return has_tiles;
}

/* Reads the level that was asked for, or else the first that has tiles. */
static void read_project(struct importer *importer, const struct node *project) {
    const struct node *definitions = node_child(project, "defs");
    const char *wanted = importer->options.level;
    const struct node *first = NULL;
    const char *names = "";
    int count = 0;
    int chosen = 0; /* counted from 1 */
    /* A project with only one world holds its levels itself. */
    for (const struct node *world = project; world;
         world = world == project ? node_child(project, "worlds") : node_next(world)) {
        FOR_EACH(level, world, "levels") {
            const char *name = node_text(level, "identifier");
            first = ++count == 1 ? level : first;
            if (chosen == 0 && (!wanted || ch_text_equal(wanted, name)) &&
                (read_level(importer, definitions, level) || wanted)) {
                chosen = count;
            }
            if (strlen(names) < LONG_LIST) {
                names = importer_print(importer, "%s%s%s", names, count > 1 ? ", " : "",
                                       quoted(name).text);
                names =
                    strlen(names) < LONG_LIST ? names : importer_print(importer, "%s, ...", names);
            }
        }
    }
    if (!first) {
        importer_fail(importer, NULL, "the project has no levels");
    } else if (chosen == 0 && wanted) {
        importer_fail(importer, NULL, "there is no level %s; there are %s", quoted(wanted).text,
                      names);
    } else if (chosen == 0) {
        read_level(importer, definitions, first);
    }
    if (count > 1 && !wanted) {
        importer_say(importer, CH_NOTE, "this is the first of %d levels%s; %s picks from %s", count,
                     chosen > 1 ? " that is not empty" : "",
                     importer->record ? "level=" : "--level", names);
    }
}

/* LDtk keeps the levels of World.ldtk in the folder World. */
static void read_lone_level(struct importer *importer, const struct node *level) {
    const char *slash = strrchr(importer->file.name, '/');
    const char *folder = importer_print(
        importer, "%.*s.ldtk", slash ? (int)(slash - importer->file.name) : 0, importer->file.name);
    const ch_request request = {
        .name = importer_print(importer, "../%s.ldtk", file_stem(importer, folder, "/")),
        .named_by = importer->file.name};
    const ch_source *source = importer->reader.source;
    ch_file file = {0};
    const bool is_found = !source->read(source->context, &request, &file);
    const struct node *definitions =
        node_child(is_found ? tree_parse(importer, file) : NULL, "defs");
    read_level(importer, definitions, level);
    if (!definitions) {
        importer_say(importer, importer->drawing->has_several_values ? CH_ERROR : CH_WARNING,
                     "this level needs its project, which names its values and tiles; open the "
                     ".ldtk file with --level %s",
                     quoted(importer->drawing->title).text);
    }
}

void ldtk_read(struct importer *importer, const struct node *project) {
    (node_child(project, "layerInstances") ? read_lone_level : read_project)(importer, project);
    importer_check(importer);
    if (!importer->drawing->layers) {
        importer_fail(importer, NULL, "the level has no layers");
    }
}
