/* What an LDtk project says about its IntGrid values and its tiles. Layers share definitions, so
   each is read once, when it is first used. */
#include "platformer/import/ldtk.h"

struct catalogue ldtk_catalogue(struct importer *importer, const struct node *first) {
    const int max = node_count(first);
    struct catalogue catalogue = {0};
    catalogue.items = importer_allocate(importer, (size_t)max, sizeof *catalogue.items);
    if (!catalogue.items || !ch_names_create(&catalogue.uids, &importer->reader.arena, max)) {
        ch_reader_out_of_memory(&importer->reader);
        return catalogue;
    }
    int count = 0;
    for (const struct node *node = first; node; node = node_next(node)) {
        const char *uid = node_text(node, "uid");
        if (ch_names_find(&catalogue.uids, uid) == CH_NONE) {
            ch_names_set(&catalogue.uids, uid, count);
            catalogue.items[count++] =
                (struct definition){.node = node, .name = node_child(node, "identifier")};
        }
    }
    return catalogue;
}

static struct definition *find(const struct catalogue *catalogue, const char *uid) {
    const int index = ch_names_find(&catalogue->uids, uid);
    return index == CH_NONE ? NULL : &catalogue->items[index];
}

/* `node` is a value, or the name of its group, which only speaks where the value's says nothing. */
static void describe_value(struct importer *importer, const struct node *node,
                           struct meaning *meaning) {
    if (node_is(node, "intGridValues")) {
        meaning_add(importer, meaning, LABEL_VALUE, node_text(node, "identifier"));
    } else if (meaning->role == ROLE_NONE || override_for_name(importer, node->text) != ROLE_NONE) {
        meaning_add(importer, meaning, LABEL_VALUE, node->text);
    }
}

static void read_values(struct importer *importer, const struct node *layer,
                        struct tileset *tileset) {
    const struct catalogue groups =
        ldtk_catalogue(importer, node_child(layer, "intGridValuesGroups"));
    ch_buffer mentions = {0};
    int place = 1;
    for (const struct node *value = node_child(layer, "intGridValues"); value;
         value = node_next(value)) {
        const double id = node_number(importer, value, "value", place++);
        const struct definition *group = find(&groups, node_text(value, "groupUid"));
        mentions_add(&mentions, id, value);
        mentions_add(&mentions, id, group ? group->name : NULL);
    }
    tileset_fill(importer, tileset, &mentions, describe_value);
    ch_buffer_free(&mentions);
}

static void describe_tag(struct importer *importer, const struct node *name,
                         struct meaning *meaning) {
    meaning_add(importer, meaning, LABEL_TAG, name->text);
}

static void read_tags(struct importer *importer, const struct node *node, struct tileset *tileset) {
    ch_buffer mentions = {0};
    for (const struct node *tag = node_child(node, "enumTags"); tag; tag = node_next(tag)) {
        const struct node *name = node_child(tag, "enumValueId");
        const struct node *ids = node_child(tag, "tileIds");
        for (int index = 0; ids && index < ids->number_count; index++) {
            mentions_add(&mentions, ids->numbers[index], name);
        }
    }
    for (const struct node *data = node_child(node, "customData"); data; data = node_next(data)) {
        mentions_add(&mentions, node_number(importer, data, "tileId", -1),
                     node_child(data, "data"));
    }
    tileset->first_id = 1;
    tileset_fill(importer, tileset, &mentions, describe_tag);
    ch_buffer_free(&mentions);
}

static struct palette palette_of(struct importer *importer, struct definition *definition,
                                 void (*read)(struct importer *, const struct node *,
                                              struct tileset *)) {
    if (!definition) {
        return (struct palette){0};
    }
    if (!definition->is_read) {
        read(importer, definition->node, &definition->tileset);
        definition->is_read = true;
    }
    return (struct palette){&definition->tileset, 1};
}

struct palette ldtk_values(struct importer *importer, const struct catalogue *layers,
                           const char *uid) {
    return palette_of(importer, find(layers, uid), read_values);
}

struct palette ldtk_tiles(struct importer *importer, const struct catalogue *tilesets,
                          const char *uid) {
    return palette_of(importer, find(tilesets, uid), read_tags);
}
