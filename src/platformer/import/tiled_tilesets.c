/* Tiled's tilesets, in the map or in files of their own, and the properties that anything has. */
#include "platformer/import/tiled.h"

#include "core/text.h"
#include "core/vector.h"

#include <stdlib.h>
#include <string.h>

/* Before Tiled 1.2, JSON held properties as the members of one object. */
static void add_members(struct importer *importer, const struct node *holder,
                        struct meaning *meaning) {
    for (const struct node *member = node_first(holder); member; member = member->next) {
        meaning_add_property(importer, meaning, member->name, member->text);
    }
}

void tiled_describe(struct importer *importer, const struct node *node, const char *class_key,
                    struct meaning *meaning) {
    const char *class_name = node_text(node, "class");
    meaning_add(importer, meaning, LABEL_CLASS,
                class_name[0] ? class_name : node_text(node, class_key));
    const struct node *property = node_child(node, "properties");
    if (property && property->line > 0) {
        property = node_child(property, "property");
    } else if (property && !property->listed) {
        add_members(importer, property, meaning);
        return;
    }
    for (; property; property = node_next(property)) {
        const struct node *value = node_child(property, "value");
        meaning_add_property(importer, meaning, node_text(property, "name"),
                             value ? value->text : property->text);
        /* A property of a custom class has properties of its own. */
        add_members(importer, value, meaning);
        if (node_child(property, "properties")) {
            tiled_describe(importer, property, "class", meaning);
        }
    }
}

static void describe_tile(struct importer *importer, const struct node *tile,
                          struct meaning *meaning) {
    const struct node *image = node_child(tile, "image");
    if (image) {
        const char *path = image->first ? node_text(image, "source") : image->text;
        meaning_add(importer, meaning, LABEL_IMAGE, file_stem(importer, path));
    }
    const struct node *shapes = node_child(tile, "objectgroup");
    for (const struct node *shape = tiled_list(shapes, "object", "objects"); shape;
         shape = node_next(shape)) {
        if (meaning->role == ROLE_NONE) {
            meaning_suggest(importer, meaning, ROLE_SHAPED, "tiles with a collision shape");
        }
        tiled_describe(importer, shape, "type", meaning);
        meaning->slope |= tiled_is_slope(importer, shape);
    }
    tiled_describe(importer, tile, "type", meaning);
}

/* In old JSON, tiles and their properties are the members of two objects, named by their ids. */
static void describe_member(struct importer *importer, const struct node *tile,
                            struct meaning *meaning) {
    describe_tile(importer, tile, meaning);
    add_members(importer, tile, meaning);
}

static int mention_members(const struct node *holder, struct mention *mentions, int count) {
    for (const struct node *tile = node_first(holder); tile; tile = tile->next) {
        double id = 0;
        if (ch_number_parse(tile->name, &id) && id >= 0 && id <= TILED_ID_MASK) {
            mentions[count] = (struct mention){(uint32_t)id, count, tile};
            count++;
        }
    }
    return count;
}

static size_t count_children(const struct node *node) {
    size_t count = 0;
    for (const struct node *child = node_first(node); child; child = child->next) {
        count++;
    }
    return count;
}

static void read_tiles(struct importer *importer, const struct node *node,
                       struct tileset *tileset) {
    const struct node *tile = tiled_list(node, "tile", "tiles");
    const struct node *old_properties = node_child(node, "tileproperties");
    const bool old = old_properties || (node_is(tile, "tiles") && !tile->listed);
    const size_t most =
        count_children(node) + count_children(tile) + count_children(old_properties);
    struct mention *mentions = importer_allocate(importer, most, sizeof *mentions);
    if (!mentions) {
        return;
    }
    int count =
        old ? mention_members(old_properties, mentions, mention_members(tile, mentions, 0)) : 0;
    for (; tile && !old; tile = node_next(tile)) {
        const int id = node_whole(importer, tile, "id", 0, TILED_ID_MASK);
        mentions[count] = (struct mention){(uint32_t)id, count, tile};
        count++;
    }
    tileset_fill(importer, tileset, mentions, count, old ? describe_member : describe_tile);
}

static ch_vec2 anchor_of(const char *alignment) {
    if (!alignment[0] || strcmp(alignment, "unspecified") == 0) {
        return ch_vec(0, 1);
    }
    return ch_vec(strstr(alignment, "left")    ? 0
                  : strstr(alignment, "right") ? 1
                                               : 0.5,
                  strstr(alignment, "top")      ? 0
                  : strstr(alignment, "bottom") ? 1
                                                : 0.5);
}

static void read_tileset(struct importer *importer, const struct node *entry,
                         struct tileset *tileset) {
    tileset->first_id = (uint32_t)node_whole(importer, entry, "firstgid", 1, TILED_ID_MASK);
    const struct node *source = node_child(entry, "source");
    const struct node *node = source ? tree_read(importer, source, "tileset") : entry;
    if (source && node && (!node_child(node, "tilewidth") || node_child(node, "orientation"))) {
        importer_fail(importer, source->file, source->line, "%s is not a tileset",
                      quoted(source->text).text);
    }
    /* In a collection of images, the size that is given is only the largest. */
    if (node_child(node, "image")) {
        tileset->tile_size.x = node_number(importer, node, "tilewidth", 0);
        tileset->tile_size.y = node_number(importer, node, "tileheight", 0);
    }
    tileset->anchor = anchor_of(node_text(node, "objectalignment"));
    tiled_describe(importer, node, "class", &tileset->plain);
    read_tiles(importer, node, tileset);
}

struct palette tiled_read_palette(struct importer *importer, const struct node *holder) {
    const struct node *first = tiled_list(holder, "tileset", "tilesets");
    size_t count = 0;
    for (const struct node *entry = first; entry; entry = node_next(entry)) {
        count++;
    }
    struct palette palette = {importer_allocate(importer, count, sizeof *palette.tilesets), 0};
    for (const struct node *entry = first; entry && !importer_failed(importer);
         entry = node_next(entry)) {
        read_tileset(importer, entry, &palette.tilesets[palette.count++]);
    }
    palette_sort(&palette);
    return palette;
}
