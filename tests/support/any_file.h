/* Runs data files through a module without a window or a disk. */
#ifndef CHOREO_TESTS_ANY_FILE_H
#define CHOREO_TESTS_ANY_FILE_H

#include <choreo/core.h>

/* Loads `name`, whose extension picks the module, and returns its hash after so many idle ticks;
   0 when it does not load. Aborts if rewinding and playing on gives another hash. */
uint64_t hash_of_run(const char *name, const ch_source *source, uint32_t seed, int ticks);

/* Checks any bytes, and if they load, converts them and runs them for a moment. Aborts if they are
   refused without an error. Returns whether they loaded. */
bool try_any_file(const ch_file *file);

#endif
