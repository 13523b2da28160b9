/* Puts any bytes through a reader, as the fuzzers and the seeded tests of damaged files do. */
#ifndef CHOREO_TESTS_ANY_FILE_H
#define CHOREO_TESTS_ANY_FILE_H

#include <choreo/core.h>

/* Checks the file, whose extension picks the module; and if it loads, steps it for a few ticks.
   Aborts if it is refused without an error. Returns whether it loaded. */
bool try_any_file(const ch_file *file);

#endif
