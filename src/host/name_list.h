/* A growing list of file names. */
#ifndef CHOREO_HOST_NAME_LIST_H
#define CHOREO_HOST_NAME_LIST_H

#include <stdbool.h>

/* Start it as {0}. */
struct name_list {
    char **names;
    int count;
    int capacity;
};

/* Adds a copy. False when memory runs out. */
bool names_add(struct name_list *names, const char *name);

/* Where it is, or CH_NONE. */
int names_find(const struct name_list *names, const char *name);

/* Sorts, and drops repeats. */
void names_sort(struct name_list *names);
void names_free(struct name_list *names);

#endif
