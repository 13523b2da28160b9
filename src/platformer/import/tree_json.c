/* JSON into a tree, by jansson. */
#include "platformer/import/tree.h"

#if CHOREO_HAS_JANSSON

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_KEY = 200, DECIMALS = 6 };

static struct node *add_plain(ch_arena *arena, struct node *parent, const char *name,
                              const json_t *value) {
    if (json_is_object(value) || json_is_string(value)) {
        return tree_add(arena, parent, name, json_is_string(value) ? json_string_value(value) : "");
    }
    if (json_is_number(value)) {
        const double number =
            ch_clamp_real(json_number_value(value), -2 * LARGEST_NUMBER, 2 * LARGEST_NUMBER);
        return tree_add(arena, parent, name, ch_number_format(number, DECIMALS).text);
    }
    char *text = json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT);
    struct node *node = text ? tree_add(arena, parent, name, text) : NULL;
    free(text);
    return node;
}

/* Returns NULL, or why it cannot. */
static const char *add_value(ch_arena *arena, struct node *parent, const char *name, json_t *value,
                             int depth, bool listed) {
    const char *why = depth > TREE_MAX_DEPTH ? "values are nested more than 64 deep" : NULL;
    if (why || json_is_null(value) || strlen(name) > LONGEST_KEY) {
        return why;
    }
    if (json_is_array(value) && !json_is_number(json_array_get(value, 0))) {
        for (size_t index = 0; !why && index < json_array_size(value); index++) {
            why = add_value(arena, parent, name, json_array_get(value, index), depth + 1, true);
            /* Each item is let go once it is copied, so that the file is never held twice. */
            json_array_set_new(value, index, json_null());
        }
        return why;
    }
    if (json_is_object(value) && ch_is_cancelled(parent->importer->options.cancel)) {
        return "it was cancelled";
    }
    struct node *node = add_plain(arena, parent, name, value);
    if (!node) {
        return CH_NO_MEMORY;
    }
    node->listed = listed;
    for (void *at = json_object_iter(value); at && !why; at = json_object_iter_next(value, at)) {
        why = add_value(arena, node, json_object_iter_key(at), json_object_iter_value(at),
                        depth + 1, false);
    }
    return why;
}

struct feed {
    ch_piece rest;
    const ch_cancel *cancel;
};

/* The text goes to jansson in pieces, so that it can be stopped between two. */
static size_t feed_parser(void *bytes, size_t size, void *context) {
    struct feed *feed = context;
    size = size < feed->rest.length ? size : feed->rest.length;
    memcpy(bytes, feed->rest.text, size);
    feed->rest = (ch_piece){feed->rest.text + size, feed->rest.length - size};
    return ch_is_cancelled(feed->cancel) ? 0 : size;
}

void tree_parse_json(struct importer *importer, struct node *holder) {
    struct feed feed = {{importer->decoded.bytes, importer->decoded.size},
                        importer->options.cancel};
    json_error_t error;
    json_t *root = json_load_callback(feed_parser, &feed, 0, &error);
    if (!root) {
        const bool cut = json_error_code(&error) == json_error_premature_end_of_input;
        holder->line = ch_max(0, error.line);
        importer_fail(importer, holder, "the JSON is %s: %s", cut ? "truncated" : "malformed",
                      error.text);
    }
    const char *why = add_value(&importer->scratch, holder, "", root, 0, false);
    json_decref(root);
    if (why) {
        importer_fail(importer, holder, "%s", why);
    }
}

#else

void tree_parse_json(struct importer *importer, struct node *holder) {
    importer_fail(importer, holder,
                  "this choreo was built without jansson, which it needs to read JSON");
}

#endif
