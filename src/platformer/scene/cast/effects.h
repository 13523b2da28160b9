/* What is drawn of the game beside the actors. All of it follows from ticks that the state keeps.
 */
#ifndef CHOREO_PLATFORMER_SCENE_EFFECTS_H
#define CHOREO_PLATFORMER_SCENE_EFFECTS_H

#include "platformer/scene/picture.h"

/* Checkpoints and the exit. */
void landmarks_draw(const struct picture *picture);

/* Each attack's warning, the blow itself, and what it did. */
void effects_draw(const struct picture *picture);

void shots_draw(const struct picture *picture);

#endif
