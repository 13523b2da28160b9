/* Warnings about a cast that loads but will not work. */
#ifndef CHOREO_PLATFORMER_WORLD_CHECK_H
#define CHOREO_PLATFORMER_WORLD_CHECK_H

#include "platformer/sim/level.h"

/* Warns of a body with no room, a spawn that cannot reach its patrol, its buddy or the player, and
   an exit that the player cannot reach. The cast must have been prepared. */
void ch_cast_check(ch_reader *reader, const ch_level *level);

#endif
