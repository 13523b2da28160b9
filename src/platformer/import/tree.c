/* Reads a file into a tree, and values out of the tree. */
#include "platformer/import/tree.h"

#include "core/encoding.h"
#include "core/text.h"

#include <math.h>
#include <string.h>

/* Parsing a byte is this much more work than painting a cell, and opening a file this much. */
enum { WORK_OF_A_BYTE = 4, WORK_OF_A_FILE = 10000 };

static const char *copy(struct importer *importer, const char *text) {
    return text[0] ? ch_arena_copy(&importer->reader.arena, text, strlen(text)) : "";
}

struct node *node_add(struct importer *importer, struct node *parent, const char *name,
                      const char *text) {
    struct node *node = importer_allocate(importer, 1, sizeof *node);
    if (!node) {
        return NULL;
    }
    /* The items of a list share one copy of its name. */
    node->name = node_is(parent->last, name) ? parent->last->name : copy(importer, name);
    node->text = copy(importer, text);
    if (!node->name || !node->text) {
        ch_reader_out_of_memory(&importer->reader);
        return NULL;
    }
    node->file = parent->file;
    node->line = parent->line;
    *(parent->last ? &parent->last->next : &parent->first) = node;
    parent->last = node;
    return node;
}

const struct node *tree_parse(struct importer *importer, const ch_file *file) {
    struct node holder = {.file = file->name};
    ch_buffer text = {0};
    ch_encoding encoding = CH_UTF8;
    const char *why = ch_decode(file, &text, &encoding);
    const char *start = ch_buffer_text(&text) + strspn(ch_buffer_text(&text), " \t\r\n");
    if (why) {
        importer_fail(importer, file->name, 0, "%s", why);
    } else if (*start != '<' && *start != '{') {
        importer_fail(importer, file->name, 0, "%s",
                      *start ? "this is neither XML nor a JSON object" : "the file is empty");
    } else if (importer_spend(importer, WORK_OF_A_FILE + WORK_OF_A_BYTE * (int64_t)text.size)) {
        (*start == '<' ? tree_parse_xml : tree_parse_json)(importer, &text, &holder);
    }
    ch_buffer_free(&text);
    return importer_failed(importer) ? NULL : holder.first;
}

const struct node *tree_read(struct importer *importer, const struct node *naming,
                             const char *what) {
    const ch_source *source = importer->reader.source;
    const ch_request request = {.name = naming->text, .named_by = naming->file};
    ch_file file = {0};
    const char *why = source->read(source->context, &request, &file);
    if (why) {
        importer_fail(importer, naming->file, naming->line, "cannot read the %s %s: %s", what,
                      quoted(naming->text).text, why);
        return NULL;
    }
    return tree_parse(importer, &file);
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
        importer_fail(importer, child->file, child->line,
                      "%s is %s, and must be a number of at most ten digits", name,
                      quoted(child->text).text);
        return fallback;
    }
    return number;
}

int node_whole(struct importer *importer, const struct node *node, const char *name, int least,
               int most) {
    const double number = node_number(importer, node, name, NAN);
    if (number >= least && number <= most && number == floor(number)) {
        return (int)number;
    }
    importer_fail(importer, node ? node->file : importer->file, node ? node->line : 0,
                  "%s is %s, and must be a whole number from %d to %d", name,
                  isnan(number) ? "missing" : node_text(node, name), least, most);
    return least;
}
