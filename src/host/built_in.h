/* The files under data/ and assets/, compiled into the binary. */
#ifndef CHOREO_HOST_BUILT_IN_H
#define CHOREO_HOST_BUILT_IN_H

#include <choreo/core.h>

/* The name of a built-in file begins so: "built-in:midnight/invasion.realm". */
#define BUILT_IN_PREFIX "built-in:"

/* Named by their path below the folder, and ended by {0}. A NUL follows the bytes of each. */
extern const ch_file built_in_data[];
extern const ch_file built_in_assets[];

/* NULL when the table has no such file. */
const ch_file *built_in_find(const ch_file *table, const char *name);

bool is_built_in(const char *path);

#endif
