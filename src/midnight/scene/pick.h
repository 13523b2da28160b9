/* What is meant by a click. */
#ifndef CHOREO_MIDNIGHT_SCENE_PICK_H
#define CHOREO_MIDNIGHT_SCENE_PICK_H

#include "midnight/scene/moment.h"

/* What a click at `point` chooses. With the selected thing there, it is the next of those that lie
   there, so that clicking again goes through a stack. */
struct thing pick_thing(const struct moment *moment, ch_vec2 point);

/* The waypoint that is drawn at `point`, or CH_NONE. */
int pick_waypoint(const struct moment *moment, ch_vec2 point);

#endif
