/* What a save has changed. */
#ifndef CHOREO_TESTS_POSIX_E2E_DIFF_H
#define CHOREO_TESTS_POSIX_E2E_DIFF_H

#include "core/buffer.h"

/* The fewest lines to take out of a shipped file, "pitch/4-4-2.tactic", and to put in, that make
   the copy in ./data. Each begins with "< " or "> ". Returns how many there are. */
int test_diff(const char *file, ch_buffer *changes);

#endif
