#include "platformer/scene/scene.h"

const struct scene platformer_scene = {.title = "Platformer"};
