/* Takes a lesson through the window's own input. */
#ifndef CHOREO_TESTS_PUPIL_H
#define CHOREO_TESTS_PUPIL_H

#include "support/player.h"

/* Presses "show me", and runs until that is over and the step is done. False if it never is. */
bool pupil_is_shown(struct test_player *player);

/* Plays the scene's lesson to its end. Each step is first left alone for so many seconds, in which
   not even its first ask may pass. */
void pupil_takes_lesson(const char *scene, ch_cell size, uint32_t seed, int idle_seconds);

#endif
