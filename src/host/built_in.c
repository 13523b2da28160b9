#include "host/built_in.h"

#include <string.h>

const ch_file *built_in_find(const ch_file *table, const char *name) {
    for (; table->name; table++) {
        if (strcmp(table->name, name) == 0) {
            return table;
        }
    }
    return NULL;
}

bool is_built_in(const char *path) {
    return strncmp(path, BUILT_IN_PREFIX, strlen(BUILT_IN_PREFIX)) == 0;
}
