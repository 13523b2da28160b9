/* Paths as text: nothing here looks at the disk. */
#ifndef CHOREO_HOST_PATH_H
#define CHOREO_HOST_PATH_H

#include <stdbool.h>

enum { PATH_SIZE = 4096 };

/* False when the result does not fit. An empty folder gives the name alone. */
bool path_join(char path[PATH_SIZE], const char *folder, const char *name);

/* "a/b.c" has the folder "a", the name "b.c" and the extension ".c". Each may be empty. */
void path_folder(const char *path, char folder[PATH_SIZE]);
const char *path_name(const char *path);
const char *path_extension(const char *path);

/* From the root, or from a drive such as C:. */
bool path_is_absolute(const char *path);

/* The same path with another extension. False when it does not fit. */
bool path_with_extension(char result[PATH_SIZE], const char *path, const char *extension);

#endif
