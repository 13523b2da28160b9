/* The Platformer scene, as the app sees it. */
#ifndef CHOREO_PLATFORMER_SCENE_SCENE_H
#define CHOREO_PLATFORMER_SCENE_SCENE_H

#include "ui/scene.h"

extern const struct scene platformer_scene;

#endif
