/* XML and JSON as one kind of tree, so that Tiled's two formats have one reader.

   An attribute, a child element and a member are all children. Each item of a JSON list is a child
   under the list's name, but a list of numbers is one child, with the text "[1,2,3]". Whatever
   takes a node takes NULL too, as a node with nothing in it. */
#ifndef CHOREO_PLATFORMER_IMPORT_TREE_H
#define CHOREO_PLATFORMER_IMPORT_TREE_H

#include "platformer/import/importer.h"

enum { TREE_MAX_DEPTH = 64 };

/* No number in a map is larger than this, so that sums and casts of them are safe. */
#define LARGEST_NUMBER 1e10

struct node {
    const char *name;
    const char *text; /* a value, or what stands between an element's tags; never NULL */
    const char *file;
    struct importer *importer; /* to which errors go */
    struct node *first;
    struct node *last;
    struct node *next;
    int line;    /* 0 in JSON */
    bool listed; /* it is an item of a JSON list */
};

/* The outermost element or object of a file. */
const struct node *tree_parse(struct importer *importer, ch_file file);

bool node_is(const struct node *node, const char *name);
const struct node *node_child(const struct node *node, const char *name);

/* The first child of this name or, as JSON has it, of its plural; and the next of the same name. */
const struct node *node_list(const struct node *node, const char *name);
const struct node *node_next(const struct node *node);

#define FOR_EACH(item, parent, name)                                                               \
    for (const struct node *(item) = node_list(parent, name); item; (item) = node_next(item))

/* Empty when there is no such child. */
const char *node_text(const struct node *node, const char *name);
bool node_says(const struct node *node, const char *name, const char *text);

/* `fallback` when there is no such child. */
double node_number(const struct node *node, const char *name, double fallback);

/* Two such numbers, which are 0 when they are not there. */
ch_vec2 node_point(const struct node *node, const char *x, const char *y);

/* A whole number that must be there. */
int node_int(const struct node *node, const char *name, int min, int max);

struct numbers {
    double *items;
    int count;
};

/* A node's own text, as numbers parted by commas or spaces. `what` is for the message. */
struct numbers node_numbers(const struct node *node, const char *what);

/* For the parsers. `name` and `text` are copied; NULL when memory runs out. */
struct node *tree_add(ch_arena *arena, struct node *parent, const char *name, const char *text);

/* Each adds the outermost node of the decoded file to `holder`. */
void tree_parse_xml(struct importer *importer, struct node *holder);
void tree_parse_json(struct importer *importer, struct node *holder);

#endif
