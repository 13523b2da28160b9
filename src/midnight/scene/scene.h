/* The Midnight scene, as the app sees it. */
#ifndef CHOREO_MIDNIGHT_SCENE_SCENE_H
#define CHOREO_MIDNIGHT_SCENE_SCENE_H

#include "ui/scene.h"

extern const struct scene midnight_scene;

#endif
