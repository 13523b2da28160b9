/* Where to put somebody when the level does not say, or names a tile that has no room. */
#ifndef CHOREO_PLATFORMER_SPOTS_H
#define CHOREO_PLATFORMER_SPOTS_H

#include "platformer/sim/body.h"

/* The spot nearest to `position` in which the body fits. False when there is none near; `feet` is
   then in the middle of that tile all the same. */
bool ch_find_room(const ch_tiles *tiles, const ch_body *body, ch_cell position, ch_vec2 *feet);

/* The left end of the longest floor that has room for the body. */
ch_cell ch_longest_floor(const ch_tiles *tiles, const ch_body *body);

/* The other end of a short stroll along the floor, to the side that has more of it. */
ch_cell ch_end_of_stroll(const ch_tiles *tiles, ch_cell position);

#endif
