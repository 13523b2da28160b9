/* One level of an LDtk project: its IntGrid values, tagged tiles and entities. */
#include "platformer/import/ldtk.h"

#include "core/text.h"
#include "core/vector.h"

#include <string.h>

enum { LARGEST_LEVEL = 1000000000, LONG_LIST = 180 };

struct ldtk {
    struct importer *importer;
    struct drawing *drawing;
    struct catalogue layers;
    struct catalogue tilesets;
};

struct level_choice {
    const char *wanted; /* NULL for the first */
    const struct node *level;
    int count;
    ch_buffer names;
};

/* Adds a name to a list parted by commas, or "..." once the list is long. */
static void list_name(ch_buffer *list, const char *name) {
    const ch_short_text item = quoted(name);
    if (list->size + strlen(item.text) < LONG_LIST) {
        ch_buffer_print(list, "%s%s", list->size > 0 ? ", " : "", item.text);
    } else if (!ch_text_ends_with(ch_buffer_text(list), ", ...")) {
        ch_buffer_print(list, ", ...");
    }
}

static void offer_levels(struct level_choice *choice, const struct node *world) {
    for (const struct node *level = node_child(world, "levels"); level; level = node_next(level)) {
        const char *name = node_text(level, "identifier");
        if (!choice->level && (!choice->wanted || ch_text_equal(choice->wanted, name))) {
            choice->level = level;
        }
        list_name(&choice->names, name);
        choice->count++;
    }
}

static const struct node *choose_level(struct importer *importer, const struct node *project) {
    if (node_child(project, "layerInstances")) {
        return project;
    }
    struct level_choice choice = {.wanted = importer->level};
    offer_levels(&choice, project);
    for (const struct node *world = node_child(project, "worlds"); world;
         world = node_next(world)) {
        offer_levels(&choice, world);
    }
    if (choice.count == 0) {
        importer_fail(importer, importer->file, 0, "the project has no levels");
    } else if (!choice.level) {
        importer_fail(importer, importer->file, 0, "there is no level %s; there are %s",
                      quoted(importer->level).text, ch_buffer_text(&choice.names));
    } else if (choice.count > 1 && !choice.wanted) {
        importer_say(importer, CH_NOTE, "this is the first of %d levels; --level picks from %s",
                     choice.count, ch_buffer_text(&choice.names));
    }
    ch_buffer_free(&choice.names);
    return choice.level;
}

static ch_vec2 read_pair(struct importer *importer, const struct node *node, const char *name) {
    const struct node *pair = node_child(node, name);
    if (pair && pair->number_count == 2) {
        return ch_vec(pair->numbers[0], pair->numbers[1]);
    }
    importer_fail(importer, node->file, 0, "%s must be a list of two numbers", name);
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
        importer_fail(importer, node->file, 0,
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

static void read_tiles(struct importer *importer, const struct node *tile, double grid,
                       struct chunk *chunk) {
    for (; tile; tile = node_next(tile)) {
        const ch_vec2 pixel = read_pair(importer, tile, "px");
        const ch_vec2 cell = {floor(pixel.x / grid), floor(pixel.y / grid)};
        if (cell.x >= 0 && cell.x < chunk->width && cell.y >= 0 && cell.y < chunk->height) {
            const double id =
                ch_clamp_real(node_number(importer, tile, "t", 0), 0, LARGEST_TILE_ID);
            chunk->ids[(int)cell.y * chunk->width + (int)cell.x] = (uint32_t)id + 1;
        }
    }
}

static void read_fields(struct importer *importer, const struct node *entity, double grid,
                        struct object *object) {
    for (const struct node *field = node_child(entity, "fieldInstances"); field;
         field = node_next(field)) {
        for (const struct node *value = node_child(field, "__value"); value;
             value = node_next(value)) {
            if (node_child(value, "cx")) {
                object->patrols = true;
                object->patrol_end.x = (node_number(importer, value, "cx", 0) + 0.5) * grid;
                object->patrol_end.y = (node_number(importer, value, "cy", 0) + 1) * grid;
            } else if (!value->listed) {
                meaning_add_property(importer, &object->meaning, node_text(field, "__identifier"),
                                     value->text);
            }
        }
    }
    meaning_weigh_sides(importer, &object->meaning);
}

static void read_outline(struct importer *importer, const struct node *entity, ch_vec2 cell_size,
                         struct object *object) {
    const ch_vec2 position = read_pair(importer, entity, "px");
    const ch_vec2 pivot =
        node_child(entity, "__pivot") ? read_pair(importer, entity, "__pivot") : ch_vec(0, 0);
    const double width = node_number(importer, entity, "width", cell_size.x);
    const double height = node_number(importer, entity, "height", cell_size.y);
    const ch_vec2 corner = {position.x - pivot.x * width, position.y - pivot.y * height};
    ch_vec2 *points = importer_allocate(importer, BOX_POINTS, sizeof *points);
    if (points) {
        points[0] = corner;
        points[1] = ch_vec(corner.x + width, corner.y);
        points[2] = ch_vec(corner.x + width, corner.y + height);
        points[3] = ch_vec(corner.x, corner.y + height);
        object->points = points;
        object->point_count = BOX_POINTS;
    }
}

static void read_entities(const struct ldtk *ldtk, const struct node *entity,
                          struct map_layer *layer) {
    struct importer *importer = ldtk->importer;
    layer_add_objects(importer, ldtk->drawing, layer, entity);
    for (struct object *object = layer->objects; object && !importer_failed(importer);
         object = object->next) {
        meaning_add(importer, &object->meaning, LABEL_ENTITY, node_text(entity, "__identifier"));
        for (const struct node *tag = node_child(entity, "__tags"); tag; tag = node_next(tag)) {
            meaning_add(importer, &object->meaning, LABEL_TAG, tag->text);
        }
        read_fields(importer, entity, layer->cell_size.x, object);
        read_outline(importer, entity, layer->cell_size, object);
        entity = node_next(entity);
    }
}

static void read_layer(const struct ldtk *ldtk, const struct node *node, struct map_layer *layer) {
    struct importer *importer = ldtk->importer;
    const char *type = node_text(node, "__type");
    const double grid = node_int(importer, node, "__gridSize", 1, LARGEST_TILE);
    layer->cell_size = ch_vec(grid, grid);
    layer->offset.x = node_number(importer, node, "__pxTotalOffsetX", 0);
    layer->offset.y = node_number(importer, node, "__pxTotalOffsetY", 0);
    meaning_add(importer, &layer->meaning, LABEL_LAYER, node_text(node, "__identifier"));
    if (!layer->meaning.reason) {
        layer->meaning.reason = "a layer without a name";
    }
    if (strcmp(type, "Entities") == 0) {
        read_entities(ldtk, node_child(node, "entityInstances"), layer);
        return;
    }
    const int width = node_int(importer, node, "__cWid", 1, CH_MAX_MAP_SIDE);
    const int height = node_int(importer, node, "__cHei", 1, CH_MAX_MAP_SIDE);
    struct chunk *chunk = layer_add_chunk(importer, layer, width, height);
    if (!chunk) {
        return;
    }
    if (strcmp(type, "IntGrid") == 0) {
        layer->palette = ldtk_values(importer, &ldtk->layers, node_text(node, "layerDefUid"));
        meaning_suggest(importer, &layer->meaning, ROLE_VAGUE, layer->meaning.reason);
        read_values(importer, node, chunk);
        return;
    }
    layer->palette = ldtk_tiles(importer, &ldtk->tilesets, node_text(node, "__tilesetDefUid"));
    layer->id_shift = 1;
    if (strcmp(type, "AutoLayer") == 0) {
        /* Its rules only draw what an IntGrid layer says. */
        layer->meaning.role = layer->meaning.given ? layer->meaning.role : ROLE_SCENERY;
        read_tiles(importer, node_child(node, "autoLayerTiles"), grid, chunk);
    } else {
        read_tiles(importer, node_child(node, "gridTiles"), grid, chunk);
    }
}

/* Cells beat entities, and the more that their name says of ground, the better. */
static int ground_rank(const struct map_layer *layer) {
    if (!layer->chunks) {
        return 0;
    }
    return layer->meaning.role <= ROLE_SOLID ? 2 + (int)layer->meaning.role : 1;
}

/* Each layer has a grid of its own. The level's is that of the one most likely to be its ground. */
static void choose_grid(struct drawing *drawing) {
    int best = CH_NONE;
    for (const struct map_layer *layer = drawing->layers; layer; layer = layer->next) {
        const int rank = ground_rank(layer);
        if (rank > best) {
            best = rank;
            drawing->cell_size = layer->cell_size;
            drawing->width = layer->chunks ? layer->chunks->width : 0;
            drawing->height = layer->chunks ? layer->chunks->height : 0;
        }
    }
}

/* For a level of nothing but entities. */
static int cells_across(struct importer *importer, const struct node *level, const char *key,
                        double grid) {
    const int max = (int)ch_min_real(grid * CH_MAX_MAP_SIDE, LARGEST_LEVEL);
    return (int)ceil(node_int(importer, level, key, 1, max) / grid);
}

static void read_level(const struct ldtk *ldtk, const struct node *level) {
    struct importer *importer = ldtk->importer;
    struct drawing *drawing = ldtk->drawing;
    drawing->title = importer_copy(importer, node_text(level, "identifier"));
    for (const struct node *node = node_child(level, "layerInstances");
         node && !importer_failed(importer); node = node_next(node)) {
        struct map_layer *layer = drawing_add_layer(importer, drawing);
        if (layer) {
            read_layer(ldtk, node, layer);
        }
    }
    if (!drawing->layers) {
        importer_fail(importer, importer->file, 0, "the level has no layers");
        return;
    }
    choose_grid(drawing);
    if (drawing->width == 0) {
        drawing->width = cells_across(importer, level, "pxWid", drawing->cell_size.x);
        drawing->height = cells_across(importer, level, "pxHei", drawing->cell_size.y);
    }
}

bool ldtk_read(struct importer *importer, const struct node *project, struct drawing *drawing) {
    const struct node *definitions = node_child(project, "defs");
    struct ldtk ldtk = {.importer = importer, .drawing = drawing};
    ldtk.layers = ldtk_catalogue(importer, node_child(definitions, "layers"));
    ldtk.tilesets = ldtk_catalogue(importer, node_child(definitions, "tilesets"));
    drawing->editor = "LDtk";
    const struct node *level = choose_level(importer, project);
    const struct node *path = node_child(level, "externalRelPath");
    struct tree apart = {.importer = importer};
    if (path && !node_child(level, "layerInstances")) {
        level = tree_read(&apart, path, "level");
    }
    read_level(&ldtk, level);
    tree_free(&apart);
    return !importer_failed(importer);
}
