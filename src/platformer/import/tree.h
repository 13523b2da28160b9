/* XML and JSON as one kind of tree, so that Tiled's two formats have one reader.

   An attribute, a child element and a member are all children. Each item of a JSON list is a child
   under the list's name, but a list of numbers is one child. Whatever takes a node takes NULL too,
   as a node with nothing in it. */
#ifndef CHOREO_PLATFORMER_IMPORT_TREE_H
#define CHOREO_PLATFORMER_IMPORT_TREE_H

#include "platformer/import/importer.h"

enum { TREE_MAX_DEPTH = 64 };

struct node {
    const char *name;
    const char *text; /* a value, or what stands between an element's tags; never NULL */
    const char *file;
    struct node *first;
    struct node *last;
    struct node *next;
    const double *numbers;
    int number_count;
    int line;    /* 0 in JSON */
    bool listed; /* it is an item of a JSON list */
};

/* One file's nodes, which take many times its size and so are freed as soon as it is read. Set
   `importer`, and leave the rest zero. */
struct tree {
    struct importer *importer;
    ch_arena arena;
    struct node holder; /* of the outermost node */
};

/* The outermost element or object of a file, or NULL after an error. */
const struct node *tree_parse(struct tree *tree, const ch_file *file);

/* The same for a file that `naming` names. `what` is for the message: "tileset". */
const struct node *tree_read(struct tree *tree, const struct node *naming, const char *what);

void tree_free(struct tree *tree);

bool node_is(const struct node *node, const char *name);
const struct node *node_first(const struct node *node);
const struct node *node_child(const struct node *node, const char *name);

/* The next of the same name. */
const struct node *node_next(const struct node *node);

/* Empty when there is no such child. */
const char *node_text(const struct node *node, const char *name);

/* No number in a map is larger than this, so that sums and casts of them are safe. */
#define LARGEST_NUMBER 1e10

/* `fallback` when there is no such child; also, with an error, when it is no number in range. */
double node_number(struct importer *importer, const struct node *node, const char *name,
                   double fallback);

/* Two such numbers, which are 0 when they are not there. */
ch_vec2 node_point(struct importer *importer, const struct node *node, const char *x,
                   const char *y);

/* The same for a whole number that must be there. `min` after an error. */
int node_int(struct importer *importer, const struct node *node, const char *name, int min,
             int max);

/* For the parsers. `name` and `text` are copied; NULL, and an error, when memory runs out. */
struct node *tree_add(struct tree *tree, struct node *parent, const char *name, const char *text);

/* Each adds the outermost node of `text`, which is UTF-8, to the tree's holder. */
void tree_parse_xml(struct tree *tree, const ch_buffer *text);
void tree_parse_json(struct tree *tree, const ch_buffer *text);

#endif
