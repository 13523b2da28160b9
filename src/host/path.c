#include "host/path.h"

#include <stdio.h>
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

bool path_is_absolute(const char *path) {
    return path[0] == '/' || (path[0] && strncmp(path + 1, ":/", 2) == 0);
}

bool path_with_extension(char result[PATH_SIZE], const char *path, const char *extension) {
    const int stem = (int)(path_extension(path) - path);
    return snprintf(result, PATH_SIZE, "%.*s%s", stem, path, extension) < PATH_SIZE;
}
