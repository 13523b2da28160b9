/* The panel's account of the selected thing: what it does, why, and the data line behind it. */
#ifndef CHOREO_MIDNIGHT_SCENE_INSPECTOR_H
#define CHOREO_MIDNIGHT_SCENE_INSPECTOR_H

#include "midnight/scene/moment.h"

void inspect_selection(const struct moment *moment, struct panel *panel);

/* Only its portrait, name and strength. */
void inspect_subject(const struct moment *moment, struct panel *panel, struct thing thing);

/* A sentence on a waypoint's chance of reaching the capital. */
void inspect_odds(const struct moment *moment, struct panel *panel, int waypoint);

#endif
