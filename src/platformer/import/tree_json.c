/* JSON into a tree, by jansson. */
#include "platformer/import/tree.h"

#if CHOREO_HAS_JANSSON

#include "core/text.h"

#include <jansson.h>
#include <string.h>

/* The largest map in plain numbers just fits. A list or an object takes more memory than a number,
   and counts as several. */
enum { MAX_VALUES = 4500000, VALUES_IN_A_BRACKET = 3, LONGEST_KEY = 200, DECIMALS = 6 };

static bool is_too_large(const ch_buffer *text) {
    size_t values = 0;
    for (size_t index = 0; index < text->size; index++) {
        const char letter = text->bytes[index];
        values += letter == '[' || letter == '{' ? VALUES_IN_A_BRACKET : letter == ',';
    }
    return values > MAX_VALUES;
}

static double number_of(const json_t *value) {
    return ch_clamp_real(json_number_value(value), -2 * LARGEST_NUMBER, 2 * LARGEST_NUMBER);
}

static bool is_list_of_numbers(const json_t *value) {
    for (size_t index = 0; index < json_array_size(value); index++) {
        if (!json_is_number(json_array_get(value, index))) {
            return false;
        }
    }
    return json_array_size(value) > 0;
}

static void copy_numbers(struct tree *tree, struct node *node, const json_t *list) {
    double *numbers = ch_arena_allocate(&tree->arena, json_array_size(list), sizeof *numbers);
    if (!numbers) {
        ch_reader_out_of_memory(&tree->importer->reader);
        return;
    }
    for (size_t index = 0; index < json_array_size(list); index++) {
        numbers[node->number_count++] = number_of(json_array_get(list, index));
    }
    node->numbers = numbers;
}

static struct node *add_plain(struct tree *tree, struct node *parent, const char *name,
                              const json_t *value) {
    if (json_is_number(value)) {
        return tree_add(tree, parent, name, ch_number_format(number_of(value), DECIMALS).text);
    }
    if (json_is_boolean(value)) {
        return tree_add(tree, parent, name, json_is_true(value) ? "true" : "false");
    }
    return tree_add(tree, parent, name, json_is_string(value) ? json_string_value(value) : "");
}

static void add_value(struct tree *tree, struct node *parent, const char *name, json_t *value,
                      int depth, bool listed) {
    if (depth > TREE_MAX_DEPTH) {
        importer_fail(tree->importer, parent, "values are nested more than %d deep",
                      TREE_MAX_DEPTH);
    }
    if (json_is_null(value) || importer_failed(tree->importer)) {
        return;
    }
    if (json_is_array(value) && !is_list_of_numbers(value)) {
        for (size_t index = 0; index < json_array_size(value); index++) {
            add_value(tree, parent, name, json_array_get(value, index), depth + 1, true);
            /* Each item is let go once it is copied, so that the file is never held twice. */
            json_array_set_new(value, index, json_null());
        }
        return;
    }
    struct node *node = add_plain(tree, parent, name, value);
    if (!node) {
        return;
    }
    node->listed = listed;
    if (json_is_array(value)) {
        copy_numbers(tree, node, value);
    }
    for (void *member = json_object_iter(value); member;
         member = json_object_iter_next(value, member)) {
        const char *key = json_object_iter_key(member);
        if (strlen(key) <= LONGEST_KEY) {
            add_value(tree, node, key, json_object_iter_value(member), depth + 1, false);
        }
    }
}

void tree_parse_json(struct tree *tree, const ch_buffer *text) {
    struct importer *importer = tree->importer;
    struct node *holder = &tree->holder;
    if (is_too_large(text)) {
        importer_fail(importer, holder, "the file holds more than the limit of %d values",
                      MAX_VALUES);
        return;
    }
    json_error_t error;
    json_t *root = json_loadb(text->bytes, text->size, 0, &error);
    if (!root) {
        const bool cut = json_error_code(&error) == json_error_premature_end_of_input;
        holder->line = ch_max(0, error.line);
        importer_fail(importer, holder, "the JSON is %s: %s", cut ? "truncated" : "malformed",
                      error.text);
        return;
    }
    add_value(tree, holder, "", root, 0, false);
    json_decref(root);
}

#else

void tree_parse_json(struct tree *tree, const ch_buffer *text) {
    (void)text;
    importer_fail(tree->importer, &tree->holder,
                  "this choreo was built without jansson, which it needs to read JSON");
}

#endif
