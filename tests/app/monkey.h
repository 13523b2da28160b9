/* Random keys, clicks, drags and resizes, through every scene and editor. */
#ifndef CHOREO_TESTS_APP_MONKEY_H
#define CHOREO_TESTS_APP_MONKEY_H

#include <stdint.h>

/* Afterwards, every scene must have been edited, and all that was saved must load. */
void monkey_run(const char *name, uint64_t seed, int actions);

/* The same in the lessons, where what it types stays. The user's files must come to no harm. */
void monkey_run_lessons(const char *name, uint64_t seed, int actions);

#endif
