/* Paths and lists of names: text only, no disk. */
#include "host/disk.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool path_join(char path[PATH_SIZE], const char *folder, const char *name) {
    const size_t length = strlen(folder);
    const char *slash = length == 0 || folder[length - 1] == '/' ? "" : "/";
    return snprintf(path, PATH_SIZE, "%s%s%s", folder, slash, name) < PATH_SIZE;
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

void path_folder(const char *path, char folder[PATH_SIZE]) {
    const int with_slash = (int)(path_name(path) - path);
    /* The root keeps its slash. */
    snprintf(folder, PATH_SIZE, "%.*s", with_slash > 1 ? with_slash - 1 : with_slash, path);
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : path + strlen(path);
}

bool path_with_extension(char result[PATH_SIZE], const char *path, const char *extension) {
    const int stem = (int)(path_extension(path) - path);
    return snprintf(result, PATH_SIZE, "%.*s%s", stem, path, extension) < PATH_SIZE;
}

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

void names_free(struct name_list *names) {
    for (int index = 0; index < names->count; index++) {
        free(names->names[index]);
    }
    free(names->names);
    *names = (struct name_list){0};
}
