/* Reads a file into a tree, and values out of the tree. */
#include "platformer/import/tree.h"

#include <math.h>
#include <string.h>

static const char *copy(ch_arena *arena, const char *text) {
    return text[0] ? ch_arena_copy(arena, text, strlen(text)) : "";
}

struct node *tree_add(ch_arena *arena, struct node *parent, const char *name, const char *text) {
    /* The items of a list share one copy of its name. */
    name = node_is(parent->last, name) ? parent->last->name : copy(arena, name);
    text = copy(arena, text);
    struct node *node = name && text ? ch_arena_allocate(arena, 1, sizeof *node) : NULL;
    if (node) {
        *node = (struct node){name, text, parent->file, parent->importer, .line = parent->line};
        *(parent->last ? &parent->last->next : &parent->first) = node;
        parent->last = node;
    }
    return node;
}

/* Both are counted beforehand, since the parsers are slow and large on a flood. A list or an object
   takes more memory than a number, and counts as several. */
static void check_size(const struct node *holder, const char *text, bool is_xml) {
    enum { MAX_NODES = 2000000, MAX_VALUES = 4500000, VALUES_IN_A_BRACKET = 3 };
    int nodes = 0;
    int values = 0;
    for (; *text; text++) {
        nodes += *text == '=' || (*text == '<' && text[1] != '/');
        values += *text == '[' || *text == '{' ? VALUES_IN_A_BRACKET : *text == ',';
    }
    if (is_xml ? nodes > MAX_NODES : values > MAX_VALUES) {
        importer_fail(holder->importer, holder, "too many %s: the limit is %d",
                      is_xml ? "elements and attributes" : "values",
                      is_xml ? MAX_NODES : MAX_VALUES);
    }
}

const struct node *tree_parse(struct importer *importer, ch_file file) {
    struct node holder = {.file = file.name, .importer = importer};
    const char *text = importer_decode(importer, &file);
    const char first = text[strspn(text, " \t\r\n")];
    if (first != '<' && first != '{') {
        importer_fail(importer, &holder,
                      first ? "this is neither XML nor a JSON object" : "the file is empty");
    }
    check_size(&holder, text, first == '<');
    (first == '<' ? tree_parse_xml : tree_parse_json)(importer, &holder);
    return holder.first;
}

bool node_is(const struct node *node, const char *name) {
    return node && strcmp(node->name, name) == 0;
}

static const struct node *first_named(const struct node *node, const char *name) {
    while (node && !node_is(node, name)) {
        node = node->next;
    }
    return node;
}

const struct node *node_child(const struct node *node, const char *name) {
    return node ? first_named(node->first, name) : NULL;
}

const struct node *node_list(const struct node *node, const char *name) {
    const struct node *first = node_child(node, name);
    return first ? first : node_child(node, ch_short_print("%ss", name).text);
}

const struct node *node_next(const struct node *node) {
    return node ? first_named(node->next, node->name) : NULL;
}

const char *node_text(const struct node *node, const char *name) {
    const struct node *child = node_child(node, name);
    return child ? child->text : "";
}

bool node_says(const struct node *node, const char *name, const char *text) {
    return strcmp(node_text(node, name), text) == 0;
}

double node_number(const struct node *node, const char *name, double fallback) {
    const struct node *child = node_child(node, name);
    double number = fallback;
    const char *end = child ? ch_number_parse(child->text, &number) : NULL;
    if (child && (!end || *end || !(fabs(number) <= LARGEST_NUMBER))) {
        importer_fail(node->importer, child, "%s is %s, and must be a number of at most ten digits",
                      name, quoted(child->text).text);
    }
    return number;
}

ch_vec2 node_point(const struct node *node, const char *x, const char *y) {
    const double across = node_number(node, x, 0);
    return (ch_vec2){across, node_number(node, y, 0)};
}

int node_int(const struct node *node, const char *name, int min, int max) {
    const double number = node_number(node, name, NAN);
    if (!ch_is_between(number, min, max) || number != floor(number)) {
        importer_fail(node->importer, node, "%s is %s, and must be a whole number from %d to %d",
                      name, isnan(number) ? "missing" : node_text(node, name), min, max);
    }
    return (int)number;
}

struct numbers node_numbers(const struct node *node, const char *what) {
    static const char between[] = "[], \t\r\n";
    if (!node) {
        return (struct numbers){0};
    }
    const char *text = node->text;
    /* Each takes at least a digit and a separator. */
    const size_t most = strlen(text) / 2 + 1;
    struct numbers numbers = {.items = importer_allocate(node->importer, most, sizeof(double))};
    for (text += strspn(text, between); *text; text += strspn(text, between)) {
        double *number = &numbers.items[numbers.count++];
        text = ch_number_parse(text, number);
        if (!text || !strchr(between, *text) || !(fabs(*number) <= LARGEST_NUMBER)) {
            importer_fail(node->importer, node, "%s is not numbers parted by commas", what);
        }
    }
    return numbers;
}
