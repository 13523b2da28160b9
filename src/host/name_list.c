#include "host/name_list.h"

#include "core/buffer.h"

#include <stdlib.h>
#include <string.h>

bool names_add(struct name_list *names, const char *name) {
    char **grown = ch_array_grow(names->names, names->count, &names->capacity, sizeof *grown);
    if (!grown) {
        return false;
    }
    names->names = grown;
    grown[names->count] = strdup(name);
    if (!grown[names->count]) {
        return false;
    }
    names->count++;
    return true;
}

static int compare_names(const void *first, const void *second) {
    return strcmp(*(char *const *)first, *(char *const *)second);
}

void names_sort(struct name_list *names) {
    if (names->count == 0) {
        return;
    }
    qsort(names->names, (size_t)names->count, sizeof *names->names, compare_names);
    int kept = 1;
    for (int index = 1; index < names->count; index++) {
        if (strcmp(names->names[index], names->names[kept - 1]) == 0) {
            free(names->names[index]);
        } else {
            names->names[kept++] = names->names[index];
        }
    }
    names->count = kept;
}

int names_find(const struct name_list *names, const char *name) {
    for (int index = 0; index < names->count; index++) {
        if (strcmp(names->names[index], name) == 0) {
            return index;
        }
    }
    return CH_NONE;
}

void names_free(struct name_list *names) {
    for (int index = 0; index < names->count; index++) {
        free(names->names[index]);
    }
    free(names->names);
    *names = (struct name_list){0};
}
