/* Reads a file into a tree, and values out of the tree. */
#include "platformer/import/tree.h"

#include "core/text.h"

#include <math.h>
#include <string.h>

static const char *copy(struct tree *tree, const char *text) {
    return text[0] ? ch_arena_copy(&tree->arena, text, strlen(text)) : "";
}

struct node *tree_add(struct tree *tree, struct node *parent, const char *name, const char *text) {
    struct node *node = ch_arena_allocate(&tree->arena, 1, sizeof *node);
    if (node) {
        /* The items of a list share one copy of its name. */
        node->name = node_is(parent->last, name) ? parent->last->name : copy(tree, name);
        node->text = copy(tree, text);
    }
    if (!node || !node->name || !node->text) {
        ch_reader_out_of_memory(&tree->importer->reader);
        return NULL;
    }
    node->file = parent->file;
    node->line = parent->line;
    *(parent->last ? &parent->last->next : &parent->first) = node;
    parent->last = node;
    return node;
}

static void parse_text(struct tree *tree, const ch_buffer *text) {
    const char *start = ch_buffer_text(text) + strspn(ch_buffer_text(text), " \t\r\n");
    if (*start == '<') {
        tree_parse_xml(tree, text);
    } else if (*start == '{') {
        tree_parse_json(tree, text);
    } else {
        importer_fail(tree->importer, &tree->holder, "%s",
                      *start ? "this is neither XML nor a JSON object" : "the file is empty");
    }
}

const struct node *tree_parse(struct tree *tree, const ch_file *file) {
    struct importer *importer = tree->importer;
    tree->holder.file = file->name;
    ch_buffer text = {0};
    if (importer_decode(importer, file, &text) &&
        importer_spend(importer, WORK_OF_A_FILE + WORK_OF_A_BYTE * (int64_t)text.size)) {
        parse_text(tree, &text);
    }
    ch_buffer_free(&text);
    return importer_failed(importer) ? NULL : tree->holder.first;
}

const struct node *tree_read(struct tree *tree, const struct node *naming, const char *what) {
    struct importer *importer = tree->importer;
    const ch_source *source = importer->reader.source;
    const ch_request request = {.name = naming->text, .named_by = naming->file};
    ch_file file = {0};
    const char *why = source->read(source->context, &request, &file);
    if (why) {
        importer_fail(importer, naming, "cannot read the %s %s: %s", what,
                      quoted(naming->text).text, why);
        return NULL;
    }
    return tree_parse(tree, &file);
}

void tree_free(struct tree *tree) {
    ch_arena_free(tree->arena);
    *tree = (struct tree){0};
}

bool node_is(const struct node *node, const char *name) {
    return node && strcmp(node->name, name) == 0;
}

const struct node *node_first(const struct node *node) {
    return node ? node->first : NULL;
}

static const struct node *first_named(const struct node *node, const char *name) {
    while (node && !node_is(node, name)) {
        node = node->next;
    }
    return node;
}

const struct node *node_child(const struct node *node, const char *name) {
    return first_named(node_first(node), name);
}

const struct node *node_next(const struct node *node) {
    return node ? first_named(node->next, node->name) : NULL;
}

const char *node_text(const struct node *node, const char *name) {
    const struct node *child = node_child(node, name);
    return child ? child->text : "";
}

double node_number(struct importer *importer, const struct node *node, const char *name,
                   double fallback) {
    const struct node *child = node_child(node, name);
    if (!child) {
        return fallback;
    }
    double number = 0;
    const char *end = ch_number_parse(child->text, &number);
    if (!end || *end || !(fabs(number) <= LARGEST_NUMBER)) {
        importer_fail(importer, child, "%s is %s, and must be a number of at most ten digits", name,
                      quoted(child->text).text);
        return fallback;
    }
    return number;
}

ch_vec2 node_point(struct importer *importer, const struct node *node, const char *x,
                   const char *y) {
    const double across = node_number(importer, node, x, 0);
    return (ch_vec2){across, node_number(importer, node, y, 0)};
}

int node_int(struct importer *importer, const struct node *node, const char *name, int min,
             int max) {
    const double number = node_number(importer, node, name, NAN);
    if (number >= min && number <= max && number == floor(number)) {
        return (int)number;
    }
    importer_fail(importer, node, "%s is %s, and must be a whole number from %d to %d", name,
                  isnan(number) ? "missing" : node_text(node, name), min, max);
    return min;
}
