#include "midnight/scene/scene.h"

const struct scene midnight_scene = {.title = "Midnight"};
