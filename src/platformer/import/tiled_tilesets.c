/* Tiled's tilesets, in the map or in files of their own, and the properties that anything has. */
#include "platformer/import/tiled.h"

#include <string.h>

/* Before Tiled 1.2, JSON held properties as the members of one object. */
static void add_members(struct importer *importer, const struct node *holder,
                        const struct clue **clues) {
    for (const struct node *member = node_first(holder); member; member = member->next) {
        clues_add(importer, clues, name_of_property(importer, member->name, member->text));
    }
}

static void add_properties(struct importer *importer, const struct node *holder,
                           const struct clue **clues) {
    const struct node *properties = node_child(holder, "properties");
    if (properties && properties->line == 0 && !properties->listed) {
        add_members(importer, properties, clues);
        return;
    }
    const struct node *property =
        properties && properties->listed ? properties : node_child(properties, "property");
    for (; property; property = node_next(property)) {
        const struct node *value = node_child(property, "value");
        struct name *name = name_of_property(importer, node_text(property, "name"),
                                             value ? value->text : property->text);
        clues_add(importer, clues, name);
        if (name && strcmp(node_text(property, "type"), "object") == 0) {
            name->key->sense.traits |= TRAIT_TARGET;
        }
        /* A property of a custom class has properties of its own. */
        add_members(importer, value, clues);
        add_properties(importer, property, clues);
    }
}

void tiled_describe(struct importer *importer, const struct node *node, enum name_kind label,
                    const struct clue **clues) {
    /* "type" is the older word for a class, but JSON has other uses for it. */
    const bool has_type =
        !node_is(node, "layers") && strcmp(node_text(node, "type"), "tileset") != 0;
    const char *class_name = node_text(node, "class");
    clues_add(importer, clues,
              name_find(importer, label,
                        class_name[0] || !has_type ? class_name : node_text(node, "type")));
    add_properties(importer, node, clues);
}

static void describe_tile(struct importer *importer, const struct node *node, struct tile *tile) {
    const struct node *image = node_child(node, "image");
    if (image) {
        const char *path = image->first ? node_text(image, "source") : image->text;
        clues_add(importer, &tile->clues,
                  name_find(importer, LABEL_IMAGE, file_stem(importer, path, ANY_SLASH)));
        /* A tile may be only a part of its image. */
        const struct node *sized = node_child(node, "width") ? node : image;
        tile->size = node_child(sized, "width")
                         ? node_point(importer, sized, "width", "height")
                         : node_point(importer, node, "imagewidth", "imageheight");
    }
    const struct node *shape = tiled_list(node_child(node, "objectgroup"), "object", "objects");
    if (shape) {
        clues_add(importer, &tile->clues, name_find(importer, LABEL_SHAPE, "collision shapes"));
    }
    for (; shape; shape = node_next(shape)) {
        tiled_describe(importer, shape, LABEL_TAG, &tile->clues);
        tile->slant = tile->slant.y == 0 ? tiled_slant(importer, shape) : tile->slant;
    }
    tiled_describe(importer, node, LABEL_CLASS, &tile->clues);
}

/* In old JSON, tiles and their properties are the members of two objects, named by their ids. */
static void read_old_tiles(struct importer *importer, const struct node *holder,
                           struct tileset *tileset) {
    for (const struct node *node = node_first(holder); node; node = node->next) {
        double id = 0;
        struct tile *tile =
            ch_number_parse(node->name, &id) ? tileset_add(importer, tileset, id) : NULL;
        if (tile) {
            describe_tile(importer, node, tile);
            add_members(importer, node, &tile->clues);
        }
    }
}

static void read_tiles(struct importer *importer, const struct node *holder,
                       struct tileset *tileset) {
    const struct node *node = tiled_list(holder, "tile", "tiles");
    const bool is_old = node_is(node, "tiles") && !node->listed;
    read_old_tiles(importer, is_old ? node : NULL, tileset);
    read_old_tiles(importer, node_child(holder, "tileproperties"), tileset);
    for (; node && !is_old; node = node_next(node)) {
        struct tile *tile =
            tileset_add(importer, tileset, node_int(importer, node, "id", 0, LARGEST_TILE_ID));
        if (tile) {
            describe_tile(importer, node, tile);
        }
    }
}

static double anchor_between(const char *alignment, const char *first, const char *last) {
    if (strstr(alignment, first)) {
        return 0;
    }
    return strstr(alignment, last) ? 1 : 0.5;
}

static const struct tileset *read_tileset(struct importer *importer, const struct node *node) {
    struct tileset *tileset = importer_allocate(importer, 1, sizeof *tileset);
    if (!tileset) {
        return NULL;
    }
    const char *alignment = node_text(node, "objectalignment");
    alignment = alignment[0] && strcmp(alignment, "unspecified") != 0 ? alignment : "bottomleft";
    tileset->anchor = ch_vec(anchor_between(alignment, "left", "right"),
                             anchor_between(alignment, "top", "bottom"));
    tileset->offset = node_point(importer, node_child(node, "tileoffset"), "x", "y");
    tileset->fits_grid = strcmp(node_text(node, "tilerendersize"), "grid") == 0;
    /* In a collection of images, the size that is given is only the largest. */
    if (node_child(node, "image")) {
        tileset->plain.size = node_point(importer, node, "tilewidth", "tileheight");
    }
    tiled_describe(importer, node, LABEL_CLASS, &tileset->plain.clues);
    read_tiles(importer, node, tileset);
    return tileset;
}

struct kept_file *tiled_keep(struct tiled *tiled, const struct node *naming) {
    struct importer *importer = tiled->importer;
    const char *slash = strrchr(naming->file, '/');
    const size_t folder = slash ? (size_t)(slash - naming->file) + 1 : 0;
    struct kept_file *kept = tiled->files;
    while (kept && importer_spend(importer, 1) &&
           (strcmp(kept->name, naming->text) != 0 ||
            strncmp(kept->named_by, naming->file, folder) != 0 ||
            strchr(kept->named_by + folder, '/'))) {
        kept = kept->next;
    }
    struct kept_file *fresh = kept ? NULL : importer_allocate(importer, 1, sizeof *fresh);
    if (fresh) {
        *fresh = (struct kept_file){naming->file, importer_print(importer, "%s", naming->text),
                                    .next = tiled->files};
        kept = tiled->files = fresh;
    }
    return importer_failed(importer) ? NULL : kept;
}

static const struct tileset *find_tileset_file(struct tiled *tiled, const struct node *source) {
    struct kept_file *kept = tiled_keep(tiled, source);
    if (kept && !kept->tileset) {
        struct tree tree = {.importer = tiled->importer};
        const struct node *node = tree_read(&tree, source, "tileset");
        if (!node_child(node, "tilewidth") || node_child(node, "orientation")) {
            importer_fail(tiled->importer, source, "%s is not a tileset",
                          quoted(source->text).text);
        }
        kept->tileset = read_tileset(tiled->importer, node);
        tree_free(&tree);
    }
    return kept ? kept->tileset : NULL;
}

const struct palette *tiled_read_palette(struct tiled *tiled, const struct node *holder) {
    struct importer *importer = tiled->importer;
    const struct palette *palette = NULL;
    for (const struct node *node = tiled_list(holder, "tileset", "tilesets");
         node && !importer_failed(importer); node = node_next(node)) {
        const struct node *source = node_child(node, "source");
        const struct tileset *tileset =
            source ? find_tileset_file(tiled, source) : read_tileset(importer, node);
        struct palette *entry = importer_allocate(importer, 1, sizeof *entry);
        if (tileset && entry) {
            *entry =
                (struct palette){(uint32_t)node_int(importer, node, "firstgid", 1, LARGEST_TILE_ID),
                                 tileset, palette};
            palette = entry;
        }
    }
    return palette;
}
