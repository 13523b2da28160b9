/* Tiled's tilesets, in the map or in files of their own, and the properties that anything has. */
#include "platformer/import/drawing.h"

#include <string.h>

struct kept_file {
    const char *path;
    const void *contents;
    struct kept_file *next;
};

/* Before Tiled 1.2, JSON held properties as the members of one object. */
static void add_members(struct importer *importer, const struct node *holder,
                        const struct clue **clues) {
    for (const struct node *member = holder ? holder->first : NULL; member; member = member->next) {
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
        if (name && node_says(property, "type", "object")) {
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
    const bool has_type = !node_is(node, "layers") && !node_says(node, "type", "tileset");
    const char *key = has_type && node_says(node, "class", "") ? "type" : "class";
    clues_name(importer, clues, label, node_text(node, key));
    add_properties(importer, node, clues);
}

static void describe_tile(struct importer *importer, const struct node *node, struct tile *tile) {
    const struct node *image = node_child(node, "image");
    if (image) {
        const char *path = image->first ? node_text(image, "source") : image->text;
        clues_name(importer, &tile->clues, LABEL_IMAGE, file_stem(importer, path, ANY_SLASH));
        /* A tile may be only a part of its image. */
        const struct node *sized = node_child(node, "width") ? node : image;
        tile->size = node_child(sized, "width") ? node_point(sized, "width", "height")
                                                : node_point(node, "imagewidth", "imageheight");
    }
    const struct node *shape = node_list(node_child(node, "objectgroup"), "object");
    if (shape) {
        clues_name(importer, &tile->clues, LABEL_SHAPE, "collision shapes");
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
    for (const struct node *node = holder ? holder->first : NULL; node; node = node->next) {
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
    const struct node *node = node_list(holder, "tile");
    const bool is_old = node_is(node, "tiles") && !node->listed;
    read_old_tiles(importer, is_old ? node : NULL, tileset);
    read_old_tiles(importer, node_child(holder, "tileproperties"), tileset);
    for (; node && !is_old; node = node_next(node)) {
        const int id = node_int(node, "id", 0, LARGEST_TILE_ID);
        describe_tile(importer, node, tileset_add(importer, tileset, id));
    }
}

static double anchor_between(const char *alignment, const char *first, const char *last) {
    return strstr(alignment, first) ? 0 : strstr(alignment, last) ? 1 : 0.5;
}

static const struct tileset *read_tileset(struct importer *importer, const struct node *node) {
    struct tileset *tileset = importer_allocate(importer, 1, sizeof *tileset);
    const char *alignment = node_text(node, "objectalignment");
    alignment = alignment[0] && strcmp(alignment, "unspecified") != 0 ? alignment : "bottomleft";
    tileset->plain.anchor = ch_vec(anchor_between(alignment, "left", "right"),
                                   anchor_between(alignment, "top", "bottom"));
    tileset->plain.offset = node_point(node_child(node, "tileoffset"), "x", "y");
    tileset->plain.fits_grid = node_says(node, "tilerendersize", "grid");
    /* In a collection of images, the size that is given is only the largest. */
    if (node_child(node, "image")) {
        tileset->plain.size = node_point(node, "tilewidth", "tileheight");
    }
    tiled_describe(importer, node, LABEL_CLASS, &tileset->plain.clues);
    read_tiles(importer, node, tileset);
    return tileset;
}

const void *tiled_keep(struct importer *importer, const struct node *naming,
                       const void *(*read)(struct importer *, const struct node *)) {
    const char *slash = strrchr(naming->file, '/');
    const int folder = slash ? (int)(slash - naming->file) : 0;
    /* The key, "source" or "template", keeps a file of one kind from being taken as the other. */
    const char *path =
        importer_print(importer, "%s %.*s/%s", naming->name, folder, naming->file, naming->text);
    for (const struct kept_file *kept = importer->kept_files; kept; kept = kept->next) {
        importer_step(importer, 1);
        if (strcmp(kept->path, path) == 0) {
            return kept->contents;
        }
    }
    const void *contents = read(importer, naming);
    struct kept_file *kept = importer_allocate(importer, 1, sizeof *kept);
    *kept = (struct kept_file){path, contents, importer->kept_files};
    importer->kept_files = kept;
    return contents;
}

static const void *read_tileset_file(struct importer *importer, const struct node *source) {
    const struct node *node = tree_parse(importer, importer_read(importer, source, "tileset"));
    if (!node_child(node, "tilewidth") || node_child(node, "orientation")) {
        importer_fail(importer, source, "%s is not a tileset", quoted(source->text).text);
    }
    return read_tileset(importer, node);
}

const struct tileset *tiled_read_tilesets(struct importer *importer, const struct node *holder) {
    const struct tileset *list = NULL;
    FOR_EACH(node, holder, "tileset") {
        const struct node *source = node_child(node, "source");
        const struct tileset *shared =
            source ? tiled_keep(importer, source, read_tileset_file) : read_tileset(importer, node);
        const int first_id = node_int(node, "firstgid", 1, LARGEST_TILE_ID);
        struct tileset *tileset = importer_allocate(importer, 1, sizeof *tileset);
        *tileset = (struct tileset){(uint32_t)first_id, shared->plain, shared->tiles, list};
        list = tileset;
    }
    return list;
}
