/* Tiled's tilesets, in the map or in files of their own, and the properties that anything has. */
#include "platformer/import/tiled.h"

#include "core/text.h"
#include "core/vector.h"

#include <string.h>

/* Before Tiled 1.2, JSON held properties as the members of one object. */
static void add_members(struct importer *importer, const struct node *holder,
                        struct meaning *meaning) {
    for (const struct node *member = node_first(holder); member; member = member->next) {
        meaning_add_property(importer, meaning, member->name, member->text);
    }
}

static void add_properties(struct importer *importer, const struct node *first,
                           struct meaning *meaning) {
    for (const struct node *property = first; property; property = node_next(property)) {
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

void tiled_describe(struct importer *importer, const struct node *node, const char *class_key,
                    struct meaning *meaning) {
    const char *class_name = node_text(node, "class");
    meaning_add(importer, meaning, LABEL_CLASS,
                class_name[0] ? class_name : node_text(node, class_key));
    const struct node *properties = node_child(node, "properties");
    const bool is_xml = properties && properties->line > 0;
    if (is_xml) {
        add_properties(importer, node_child(properties, "property"), meaning);
    } else if (properties && properties->listed) {
        add_properties(importer, properties, meaning);
    } else {
        add_members(importer, properties, meaning);
    }
    meaning_weigh_sides(importer, meaning);
}

static void describe_tile(struct importer *importer, const struct node *tile,
                          struct meaning *meaning) {
    const struct node *image = node_child(tile, "image");
    if (image) {
        const char *path = image->first ? node_text(image, "source") : image->text;
        meaning_add(importer, meaning, LABEL_IMAGE, file_stem(importer, path, ANY_SLASH));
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
    meaning_weigh_sides(importer, meaning);
}

static void mention_members(ch_buffer *mentions, const struct node *holder) {
    for (const struct node *tile = node_first(holder); tile; tile = tile->next) {
        double id = 0;
        if (ch_number_parse(tile->name, &id)) {
            mentions_add(mentions, id, tile);
        }
    }
}

static void read_tiles(struct importer *importer, const struct node *node,
                       struct tileset *tileset) {
    const struct node *tiles = tiled_list(node, "tile", "tiles");
    const struct node *old_properties = node_child(node, "tileproperties");
    ch_buffer mentions = {0};
    if (old_properties || (node_is(tiles, "tiles") && !tiles->listed)) {
        mention_members(&mentions, tiles);
        mention_members(&mentions, old_properties);
        tileset_fill(importer, tileset, &mentions, describe_member);
    } else {
        for (const struct node *tile = tiles; tile; tile = node_next(tile)) {
            mentions_add(&mentions, node_int(importer, tile, "id", 0, LARGEST_TILE_ID), tile);
        }
        tileset_fill(importer, tileset, &mentions, describe_tile);
    }
    ch_buffer_free(&mentions);
}

static double anchor_between(const char *alignment, const char *first, const char *last) {
    if (strstr(alignment, first)) {
        return 0;
    }
    return strstr(alignment, last) ? 1 : 0.5;
}

static ch_vec2 anchor_of(const char *alignment) {
    if (!alignment[0] || strcmp(alignment, "unspecified") == 0) {
        return ch_vec(0, 1);
    }
    return ch_vec(anchor_between(alignment, "left", "right"),
                  anchor_between(alignment, "top", "bottom"));
}

static struct tileset read_tileset(struct importer *importer, const struct node *node) {
    struct tileset tileset = {.anchor = anchor_of(node_text(node, "objectalignment"))};
    /* In a collection of images, the size that is given is only the largest. */
    if (node_child(node, "image")) {
        tileset.tile_size.x = node_number(importer, node, "tilewidth", 0);
        tileset.tile_size.y = node_number(importer, node, "tileheight", 0);
    }
    tiled_describe(importer, node, "class", &tileset.plain);
    read_tiles(importer, node, &tileset);
    return tileset;
}

static struct tileset read_tileset_file(struct importer *importer, const struct node *source) {
    struct tree tree = {.importer = importer};
    const struct node *node = tree_read(&tree, source, "tileset");
    if (!node_child(node, "tilewidth") || node_child(node, "orientation")) {
        importer_fail(importer, source->file, source->line, "%s is not a tileset",
                      quoted(source->text).text);
    }
    const struct tileset tileset = read_tileset(importer, node);
    tree_free(&tree);
    return tileset;
}

static struct tileset find_tileset_file(struct tiled *tiled, const struct node *source) {
    const char *slash = strrchr(source->file, '/');
    ch_buffer path = {0};
    ch_buffer_print(&path, "%.*s/%s", slash ? (int)(slash - source->file) : 0, source->file,
                    source->text);
    if (path.failed) {
        ch_reader_out_of_memory(&tiled->importer->reader);
    }
    struct kept_tileset found = {.path = ch_buffer_text(&path)};
    const int index = ch_names_find(&tiled->tileset_paths, found.path);
    /* The table ignores letter case, and the disk may not. */
    if (index != CH_NONE && strcmp(tiled->tilesets[index].path, found.path) == 0) {
        found = tiled->tilesets[index];
    } else {
        found.tileset = read_tileset_file(tiled->importer, source);
        if (tiled->tileset_count < MAX_KEPT_TILESETS) {
            found.path = importer_copy(tiled->importer, found.path);
            ch_names_set(&tiled->tileset_paths, found.path, tiled->tileset_count);
            tiled->tilesets[tiled->tileset_count++] = found;
        }
    }
    ch_buffer_free(&path);
    return found.tileset;
}

struct palette tiled_read_palette(struct tiled *tiled, const struct node *holder) {
    struct importer *importer = tiled->importer;
    const struct node *first = tiled_list(holder, "tileset", "tilesets");
    struct palette palette = {0};
    palette.tilesets =
        importer_allocate(importer, (size_t)node_count(first), sizeof(struct tileset));
    for (const struct node *entry = first; entry && !importer_failed(importer);
         entry = node_next(entry)) {
        const struct node *source = node_child(entry, "source");
        struct tileset *tileset = &palette.tilesets[palette.count++];
        *tileset = source ? find_tileset_file(tiled, source) : read_tileset(importer, entry);
        tileset->first_id = (uint32_t)node_int(importer, entry, "firstgid", 1, LARGEST_TILE_ID);
    }
    palette_sort(&palette);
    return palette;
}
