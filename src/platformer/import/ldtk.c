/* One level of an LDtk project: its IntGrid values, tagged tiles and entities. */
#include "platformer/import/drawing.h"

#include <string.h>

enum { LARGEST_LEVEL = 1000000000, LONG_LIST = 130 };

struct ldtk {
    struct importer *importer;
    struct drawing *drawing;
    const struct node *definitions; /* NULL for a level whose project was not found */
    ch_buffer names;                /* of the levels */
    int level_count;
    int chosen; /* counted from 1; 0 until one is */
};

/* The one of a list of definitions that has the uid which `node` gives under `key`. */
static const struct node *find_uid(struct importer *importer, const struct node *list,
                                   const struct node *node, const char *key) {
    while (list && importer_spend(importer, WORK_OF_A_BRUSH) &&
           strcmp(node_text(list, "uid"), node_text(node, key)) != 0) {
        list = node_next(list);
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
   only where the value says nothing. A tile's id is one more here, since in LDtk 0 is a tile too.
 */
static const struct palette *read_palette(struct importer *importer, const struct node *definition,
                                          uint32_t first_id) {
    struct palette *palette = importer_allocate(importer, 1, sizeof *palette);
    struct tileset *tileset = importer_allocate(importer, 1, sizeof *tileset);
    if (!palette || !tileset) {
        return NULL;
    }
    int place = 1;
    for (const struct node *value = node_child(definition, "intGridValues"); value;
         value = node_next(value)) {
        const double id = node_number(importer, value, "value", place++);
        const struct node *found =
            find_uid(importer, node_child(definition, "intGridValuesGroups"), value, "groupUid");
        struct name *name = name_find(importer, LABEL_VALUE, node_text(value, "identifier"));
        struct name *group = name_find(importer, LABEL_VALUE, node_text(found, "identifier"));
        if (group && (!name || name->sense.role == ROLE_NONE || group->given != ROLE_NONE)) {
            name_tile(importer, tileset, id, group);
        }
        name_tile(importer, tileset, id, name);
    }
    for (const struct node *tag = node_child(definition, "enumTags"); tag; tag = node_next(tag)) {
        struct name *name = name_find(importer, LABEL_TAG, node_text(tag, "enumValueId"));
        const struct node *ids = node_child(tag, "tileIds");
        for (int index = 0;
             ids && index < ids->number_count && importer_spend(importer, WORK_OF_A_BRUSH);
             index++) {
            name_tile(importer, tileset, ids->numbers[index], name);
        }
    }
    for (const struct node *data = node_child(definition, "customData"); data;
         data = node_next(data)) {
        name_tile(importer, tileset, node_number(importer, data, "tileId", -1),
                  name_find(importer, LABEL_TAG, node_text(data, "data")));
    }
    *palette = (struct palette){first_id, tileset, NULL};
    return palette;
}

static ch_vec2 read_pair(struct importer *importer, const struct node *node, const char *name) {
    const struct node *pair = node_child(node, name);
    if (pair && pair->number_count == 2) {
        return ch_vec(pair->numbers[0], pair->numbers[1]);
    }
    importer_fail(importer, node, "%s must be a list of two numbers", name);
    return ch_vec(0, 0);
}

/* Before LDtk 0.8, only the cells that had a value were listed, and values began with 0. */
static void read_old_values(struct importer *importer, const struct node *cell,
                            struct chunk *chunk) {
    for (; cell && !importer_failed(importer); cell = node_next(cell)) {
        const int index = node_int(importer, cell, "coordId", 0, chunk->width * chunk->height - 1);
        chunk->ids[index] = (uint32_t)(node_int(importer, cell, "v", -1, LARGEST_TILE_ID - 1) + 1);
    }
}

static void read_values(struct importer *importer, const struct node *node, struct chunk *chunk) {
    const struct node *values = node_child(node, "intGridCsv");
    if (!values && node_child(node, "intGrid")) {
        read_old_values(importer, node_child(node, "intGrid"), chunk);
        return;
    }
    const int count = values ? values->number_count : 0;
    if (count != chunk->width * chunk->height) {
        importer_fail(importer, node,
                      "the intGridCsv of layer %s %s: it has %d values for %d x %d cells",
                      quoted(node_text(node, "__identifier")).text,
                      count < chunk->width * chunk->height ? "is truncated" : "is too long", count,
                      chunk->width, chunk->height);
        return;
    }
    for (int index = 0; index < count; index++) {
        chunk->ids[index] = (uint32_t)ch_clamp_real(values->numbers[index], 0, LARGEST_TILE_ID);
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
        struct chunk *stacked = *id != 0 ? layer_add_chunk(importer, layer, 1, 1) : NULL;
        if (stacked) {
            stacked->origin = (ch_cell){(int)cell.x, (int)cell.y};
            id = stacked->ids;
        }
        *id = (uint32_t)ch_clamp_real(node_number(importer, tile, "t", 0), 0, LARGEST_TILE_ID - 1) +
              1;
    }
}

static void read_fields(struct importer *importer, const struct node *entity, double grid,
                        struct object *object) {
    for (const struct node *field = node_child(entity, "fieldInstances"); field;
         field = node_next(field)) {
        for (const struct node *value = node_child(field, "__value"); value;
             value = node_next(value)) {
            const struct node *target = node_child(value, "entityIid");
            if (node_child(value, "cx")) {
                object->has_end = true;
                object->ends[1] = ch_vec_scale(
                    ch_vec_add(node_point(importer, value, "cx", "cy"), ch_vec(0.5, 1)), grid);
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

static void read_entity(struct importer *importer, const struct node *entity, double grid,
                        struct object *object) {
    object->id = importer_print(importer, "%s", node_text(entity, "iid"));
    clues_add(importer, &object->clues,
              name_find(importer, LABEL_ENTITY, node_text(entity, "__identifier")));
    for (const struct node *tag = node_child(entity, "__tags"); tag; tag = node_next(tag)) {
        clues_add(importer, &object->clues, name_find(importer, LABEL_TAG, tag->text));
    }
    read_fields(importer, entity, grid, object);
    const ch_vec2 position = read_pair(importer, entity, "px");
    const ch_vec2 pivot =
        node_child(entity, "__pivot") ? read_pair(importer, entity, "__pivot") : ch_vec(0, 0);
    const double width = node_number(importer, entity, "width", grid);
    const double height = node_number(importer, entity, "height", grid);
    const ch_vec2 corner = {position.x - pivot.x * width, position.y - pivot.y * height};
    object->points[0] = corner;
    object->points[1] = ch_vec(corner.x + width, corner.y);
    object->points[2] = ch_vec(corner.x + width, corner.y + height);
    object->points[3] = ch_vec(corner.x, corner.y + height);
    object->ends[0] =
        ch_vec(position.x + (0.5 - pivot.x) * grid, position.y + (1 - pivot.y) * grid);
}

static void read_layer(const struct ldtk *ldtk, const struct node *node, struct map_layer *layer) {
    struct importer *importer = ldtk->importer;
    const char *type = node_text(node, "__type");
    const double grid = node_int(importer, node, "__gridSize", 1, LARGEST_TILE);
    layer->cell_size = ch_vec(grid, grid);
    layer->offset = node_point(importer, node, "__pxTotalOffsetX", "__pxTotalOffsetY");
    if (strcmp(type, "Entities") == 0) {
        struct object **end = &layer->objects;
        for (const struct node *entity = node_child(node, "entityInstances"); entity;
             entity = node_next(entity)) {
            struct object *object = drawing_add_object(importer, ldtk->drawing, &end, BOX_POINTS);
            if (object) {
                read_entity(importer, entity, grid, object);
            }
        }
        return;
    }
    const int width = node_int(importer, node, "__cWid", 1, CH_MAX_MAP_SIDE);
    const int height = node_int(importer, node, "__cHei", 1, CH_MAX_MAP_SIDE);
    if (!layer_add_chunk(importer, layer, width, height)) {
        return;
    }
    layer->has_values = strcmp(type, "IntGrid") == 0;
    layer->id_shift = !layer->has_values;
    const struct node *list =
        node_child(ldtk->definitions, layer->has_values ? "layers" : "tilesets");
    layer->palette = read_palette(
        importer,
        find_uid(importer, list, node, layer->has_values ? "layerDefUid" : "__tilesetDefUid"),
        layer->id_shift);
    if (layer->has_values) {
        read_values(importer, node, layer->chunks);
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

/* Each layer has a grid of its own. The level's is that of the one most likely to be its ground. */
static void choose_grid(struct drawing *drawing) {
    int best = CH_NONE;
    for (const struct map_layer *layer = drawing->layers; layer; layer = layer->next) {
        const int rank = ground_rank(layer);
        if (rank > best) {
            best = rank;
            drawing->cell_size = layer->cell_size;
            const struct chunk *whole = layer->chunks;
            while (whole && whole->next) {
                whole = whole->next;
            }
            drawing->width = whole ? whole->width : 0;
            drawing->height = whole ? whole->height : 0;
        }
    }
}

/* For a level of nothing but entities. */
static int cells_across(struct importer *importer, const struct node *level, const char *key,
                        double grid) {
    const int max = (int)ch_min_real(grid * CH_MAX_MAP_SIDE, LARGEST_LEVEL);
    return (int)ceil(node_int(importer, level, key, 1, max) / grid);
}

/* Returns whether it has any tiles. */
static bool read_level(const struct ldtk *ldtk, const struct node *level) {
    struct importer *importer = ldtk->importer;
    struct drawing *drawing = ldtk->drawing;
    const struct node *path = node_child(level, "externalRelPath");
    struct tree apart = {.importer = importer};
    level = path && !node_child(level, "layerInstances") ? tree_read(&apart, path, "level") : level;
    *drawing = (struct drawing){
        "LDtk", .title = importer_print(importer, "%s", node_text(level, "identifier"))};
    bool has_tiles = false;
    for (const struct node *node = node_child(level, "layerInstances");
         node && !importer_failed(importer); node = node_next(node)) {
        struct map_layer *layer = drawing_add_layer(
            importer, drawing, node_text(node, "__identifier"), NULL, &(struct map_layer){0});
        if (layer) {
            read_layer(ldtk, node, layer);
            has_tiles |= layer->verdict.role != ROLE_SCENERY && layer_count_tiles(layer) > 0;
        }
    }
    choose_grid(drawing);
    if (drawing->layers && drawing->width == 0) {
        drawing->width = cells_across(importer, level, "pxWid", drawing->cell_size.x);
        drawing->height = cells_across(importer, level, "pxHei", drawing->cell_size.y);
    }
    tree_free(&apart);
    return has_tiles;
}

/* Reads the level that was asked for, or else the first that has tiles. Returns the world's first.
 */
static const struct node *offer_levels(struct ldtk *ldtk, const struct node *world) {
    const char *wanted = ldtk->importer->level;
    for (const struct node *level = node_child(world, "levels"); level; level = node_next(level)) {
        const char *name = node_text(level, "identifier");
        ldtk->level_count++;
        if (ldtk->chosen == 0 && (!wanted || ch_text_equal(wanted, name)) &&
            (read_level(ldtk, level) || wanted)) {
            ldtk->chosen = ldtk->level_count;
        }
        if (ldtk->names.size < LONG_LIST) {
            ch_buffer_print(&ldtk->names, "%s%s", ldtk->level_count > 1 ? ", " : "",
                            quoted(name).text);
            ch_buffer_print(&ldtk->names, "%s", ldtk->names.size < LONG_LIST ? "" : ", ...");
        }
    }
    return node_child(world, "levels");
}

static void read_project(struct ldtk *ldtk, const struct node *project) {
    struct importer *importer = ldtk->importer;
    const struct node *first = offer_levels(ldtk, project);
    for (const struct node *world = node_child(project, "worlds"); world;
         world = node_next(world)) {
        const struct node *level = offer_levels(ldtk, world);
        first = first ? first : level;
    }
    if (!first) {
        importer_fail(importer, NULL, "the project has no levels");
    } else if (ldtk->chosen == 0 && importer->level) {
        importer_fail(importer, NULL, "there is no level %s; there are %s",
                      quoted(importer->level).text, ch_buffer_text(&ldtk->names));
    } else if (ldtk->chosen == 0) {
        read_level(ldtk, first);
    }
    if (ldtk->level_count > 1 && !importer->level) {
        importer_say(importer, CH_NOTE, "this is the first of %d levels%s; %s picks from %s",
                     ldtk->level_count, ldtk->chosen > 1 ? " that is not empty" : "",
                     importer->has_record ? "level=" : "--level", ch_buffer_text(&ldtk->names));
    }
    ch_buffer_free(&ldtk->names);
}

static bool has_several_values(const struct drawing *drawing) {
    for (const struct map_layer *layer = drawing->layers; layer; layer = layer->next) {
        const struct chunk *chunk = layer->has_values ? layer->chunks : NULL;
        for (int cell = 0; chunk && cell < chunk->width * chunk->height; cell++) {
            if (chunk->ids[cell] > 1) {
                return true;
            }
        }
    }
    return false;
}

/* LDtk keeps the levels of World.ldtk in the folder World. */
static void read_lone_level(struct ldtk *ldtk, const struct node *level) {
    struct importer *importer = ldtk->importer;
    const char *slash = strrchr(importer->file, '/');
    const char *folder = importer_print(importer, "%.*s.ldtk",
                                        slash ? (int)(slash - importer->file) : 0, importer->file);
    const ch_request request = {
        .name = importer_print(importer, "../%s.ldtk", file_stem(importer, folder, "/")),
        .named_by = importer->file};
    const ch_source *source = importer->reader.source;
    struct tree project = {.importer = importer};
    ch_file file = {0};
    if (!source->read(source->context, &request, &file)) {
        ldtk->definitions = node_child(tree_parse(&project, &file), "defs");
    }
    read_level(ldtk, level);
    tree_free(&project);
    if (!ldtk->definitions) {
        importer_say(importer, has_several_values(ldtk->drawing) ? CH_ERROR : CH_WARNING,
                     "this level needs its project, which names its values and tiles; open the "
                     ".ldtk file with --level %s",
                     quoted(ldtk->drawing->title).text);
    }
}

bool ldtk_read(struct importer *importer, const struct node *project, struct drawing *drawing) {
    struct ldtk ldtk = {importer, drawing, .definitions = node_child(project, "defs")};
    (node_child(project, "layerInstances") ? read_lone_level : read_project)(&ldtk, project);
    return !importer_failed(importer) &&
           (drawing->layers || importer_fail(importer, NULL, "the level has no layers"));
}
