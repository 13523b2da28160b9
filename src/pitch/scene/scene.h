/* The Pitch scene, as the app sees it. */
#ifndef CHOREO_PITCH_SCENE_SCENE_H
#define CHOREO_PITCH_SCENE_SCENE_H

#include "ui/scene.h"

extern const struct scene pitch_scene;

#endif
