/* The cards over the scene: hearts and the legend, who plays, the stages of the AI, and news. */
#ifndef CHOREO_PLATFORMER_SCENE_HUD_H
#define CHOREO_PLATFORMER_SCENE_HUD_H

#include "platformer/scene/picture.h"

/* Keeps labels from under the cards. */
void hud_reserve(const struct picture *picture);
void hud_draw(const struct picture *picture);

#endif
