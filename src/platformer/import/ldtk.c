/* One level of an LDtk project: its IntGrid values, tagged tiles and entities. */
#include "platformer/import/drawing.h"

#include "core/text.h"
#include "core/vector.h"

#include <string.h>

enum { LARGEST_ID = 0x0FFFFFFF, LARGEST_LEVEL = 1000000000 };

struct ldtk {
    struct importer *importer;
    struct drawing *drawing;
    const struct node *definitions;
};

struct level_choice {
    const char *wanted; /* NULL for the first */
    const struct node *level;
    int count;
    ch_buffer names;
};

static void offer_levels(struct level_choice *choice, const struct node *world) {
    for (const struct node *level = node_child(world, "levels"); level; level = node_next(level)) {
        const char *name = node_text(level, "identifier");
        if (!choice->level && (!choice->wanted || ch_text_equal(choice->wanted, name))) {
            choice->level = level;
        }
        list_append(&choice->names, quoted(name).text);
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
    const struct node *path = node_child(choice.level, "externalRelPath");
    return path && !node_child(choice.level, "layerInstances") ? tree_read(importer, path, "level")
                                                               : choice.level;
}

/* The item of a list whose uid is `uid`, or NULL. */
static const struct node *find_uid(struct importer *importer, const struct node *item,
                                   const char *uid) {
    enum { WORK_OF_AN_ITEM = 50 };
    for (; item && importer_spend(importer, WORK_OF_AN_ITEM); item = node_next(item)) {
        if (strcmp(node_text(item, "uid"), uid) == 0) {
            return item;
        }
    }
    return NULL;
}

static void describe_value(struct importer *importer, const struct node *value,
                           struct meaning *meaning) {
    /* A group only speaks for those of its values whose own names say nothing. */
    const bool is_group = !node_is(value, "intGridValues");
    const char *name = node_text(value, "identifier");
    if (!is_group || meaning->role == ROLE_NONE || override_for_name(importer, name) != ROLE_NONE) {
        meaning_add(importer, meaning, LABEL_VALUE, name);
    }
}

static void describe_tag(struct importer *importer, const struct node *tag,
                         struct meaning *meaning) {
    meaning_add(importer, meaning, LABEL_TAG,
                node_text(tag, node_is(tag, "enumTags") ? "enumValueId" : "data"));
}

/* Mentions are gathered in a buffer, as bytes. */
static void mention(ch_buffer *mentions, double id, const struct node *node) {
    if (node && id >= 0 && id <= LARGEST_ID) {
        const struct mention made = {(uint32_t)id, (int)(mentions->size / sizeof made), node};
        ch_buffer_append(mentions, &made, sizeof made);
    }
}

static void mention_values(struct importer *importer, const struct node *definition,
                           ch_buffer *mentions) {
    const struct node *groups = node_child(definition, "intGridValuesGroups");
    int place = 1;
    for (const struct node *value = node_child(definition, "intGridValues"); value;
         value = node_next(value)) {
        const double id = node_number(importer, value, "value", place++);
        mention(mentions, id, value);
        mention(mentions, id, find_uid(importer, groups, node_text(value, "groupUid")));
    }
}

static void mention_tags(struct importer *importer, const struct node *tileset,
                         ch_buffer *mentions) {
    for (const struct node *tag = node_child(tileset, "enumTags"); tag; tag = node_next(tag)) {
        const struct node *ids = node_child(tag, "tileIds");
        for (int index = 0; ids && index < ids->number_count; index++) {
            mention(mentions, ids->numbers[index], tag);
        }
    }
    for (const struct node *data = node_child(tileset, "customData"); data;
         data = node_next(data)) {
        mention(mentions, node_number(importer, data, "tileId", -1), data);
    }
}

static void read_palette(const struct ldtk *ldtk, const struct node *node, bool of_values,
                         struct layer *layer) {
    struct importer *importer = ldtk->importer;
    const struct node *definition =
        find_uid(importer, node_child(ldtk->definitions, of_values ? "layers" : "tilesets"),
                 node_text(node, of_values ? "layerDefUid" : "__tilesetDefUid"));
    layer->id_shift = of_values ? 0 : 1;
    ch_buffer mentions = {0};
    (of_values ? mention_values : mention_tags)(importer, definition, &mentions);
    struct tileset *tileset = importer_allocate(importer, 1, sizeof *tileset);
    if (mentions.failed) {
        ch_reader_out_of_memory(&importer->reader);
    } else if (tileset && mentions.size > 0) {
        tileset->first_id = layer->id_shift;
        tileset_fill(importer, tileset, (struct mention *)(void *)mentions.bytes,
                     (int)(mentions.size / sizeof(struct mention)),
                     of_values ? describe_value : describe_tag);
        layer->palette = (struct palette){tileset, 1};
    }
    ch_buffer_free(&mentions);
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
        const int index =
            node_whole(importer, cell, "coordId", 0, chunk->width * chunk->height - 1);
        chunk->ids[index] = (uint32_t)(node_whole(importer, cell, "v", -1, LARGEST_ID - 1) + 1);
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
        chunk->ids[index] = (uint32_t)ch_clamp_real(values->numbers[index], 0, LARGEST_ID);
    }
}

static void read_tiles(struct importer *importer, const struct node *tile, double grid,
                       struct chunk *chunk) {
    for (; tile; tile = node_next(tile)) {
        const ch_vec2 pixel = read_pair(importer, tile, "px");
        const ch_vec2 cell = {floor(pixel.x / grid), floor(pixel.y / grid)};
        if (cell.x >= 0 && cell.x < chunk->width && cell.y >= 0 && cell.y < chunk->height) {
            const double id = ch_clamp_real(node_number(importer, tile, "t", 0), 0, LARGEST_ID);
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
}

static void read_entities(const struct ldtk *ldtk, const struct node *entity, struct layer *layer) {
    struct importer *importer = ldtk->importer;
    layer_add_objects(importer, ldtk->drawing, layer, entity);
    for (struct object *object = layer->objects; object && !importer_failed(importer);
         object = object->next) {
        meaning_add(importer, &object->meaning, LABEL_ENTITY, node_text(entity, "__identifier"));
        for (const struct node *tag = node_child(entity, "__tags"); tag; tag = node_next(tag)) {
            meaning_add(importer, &object->meaning, LABEL_TAG, tag->text);
        }
        read_fields(importer, entity, layer->cell_size.x, object);
        const ch_vec2 position = read_pair(importer, entity, "px");
        const ch_vec2 pivot =
            node_child(entity, "__pivot") ? read_pair(importer, entity, "__pivot") : ch_vec(0, 0);
        ch_vec2 size = layer->cell_size;
        size.x = node_number(importer, entity, "width", size.x);
        size.y = node_number(importer, entity, "height", size.y);
        object_set_box(importer, object,
                       ch_vec(position.x - pivot.x * size.x, position.y - pivot.y * size.y), size);
        entity = node_next(entity);
    }
}

static void read_layer(const struct ldtk *ldtk, const struct node *node, struct layer *layer) {
    struct importer *importer = ldtk->importer;
    const char *type = node_text(node, "__type");
    const double grid = node_whole(importer, node, "__gridSize", 1, LARGEST_TILE);
    layer->cell_size = ch_vec(grid, grid);
    layer->offset.x = node_number(importer, node, "__pxTotalOffsetX", 0);
    layer->offset.y = node_number(importer, node, "__pxTotalOffsetY", 0);
    layer->meaning.reason = "a layer without a name";
    const char *name = node_text(node, "__identifier");
    if (name[0]) {
        layer->meaning.reason = NULL;
        meaning_add(importer, &layer->meaning, LABEL_LAYER, name);
    }
    if (strcmp(type, "Entities") == 0) {
        read_entities(ldtk, node_child(node, "entityInstances"), layer);
        return;
    }
    const int width = node_whole(importer, node, "__cWid", 1, CH_MOST_MAP_SIDE);
    const int height = node_whole(importer, node, "__cHei", 1, CH_MOST_MAP_SIDE);
    struct chunk *chunk = layer_add_chunk(importer, layer, width, height);
    if (!chunk) {
        return;
    }
    read_palette(ldtk, node, strcmp(type, "IntGrid") == 0, layer);
    if (strcmp(type, "IntGrid") == 0) {
        meaning_suggest(importer, &layer->meaning, ROLE_VAGUE, layer->meaning.reason);
        read_values(importer, node, chunk);
    } else if (strcmp(type, "AutoLayer") == 0) {
        /* Its rules only draw what an IntGrid layer says. */
        layer->meaning.role = layer->meaning.given ? layer->meaning.role : ROLE_SCENERY;
        read_tiles(importer, node_child(node, "autoLayerTiles"), grid, chunk);
    } else {
        read_tiles(importer, node_child(node, "gridTiles"), grid, chunk);
    }
}

/* Each layer has a grid of its own. The level's is that of the one most likely to be its ground. */
static void choose_grid(struct drawing *drawing) {
    int best = CH_NONE;
    for (const struct layer *layer = drawing->layers; layer; layer = layer->next) {
        const enum role role = layer->meaning.role;
        const int rank = !layer->chunks ? 0 : role <= ROLE_SOLID ? 2 + (int)role : 1;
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
    const int most = (int)ch_min_real(grid * CH_MOST_MAP_SIDE, LARGEST_LEVEL);
    return (int)ceil(node_whole(importer, level, key, 1, most) / grid);
}

bool ldtk_read(struct importer *importer, const struct node *project, struct drawing *drawing) {
    const struct ldtk ldtk = {importer, drawing, node_child(project, "defs")};
    const struct node *level = choose_level(importer, project);
    drawing->editor = "LDtk";
    drawing->title = node_text(level, "identifier");
    for (const struct node *node = node_child(level, "layerInstances");
         node && !importer_failed(importer); node = node_next(node)) {
        struct layer *layer = drawing_add_layer(importer, drawing);
        if (layer) {
            read_layer(&ldtk, node, layer);
        }
    }
    if (!drawing->layers) {
        return importer_fail(importer, importer->file, 0, "the level has no layers");
    }
    choose_grid(drawing);
    if (drawing->width == 0) {
        drawing->width = cells_across(importer, level, "pxWid", drawing->cell_size.x);
        drawing->height = cells_across(importer, level, "pxHei", drawing->cell_size.y);
    }
    return !importer_failed(importer);
}
