#include "pitch/scene/scene.h"

const struct scene pitch_scene = {.title = "Pitch"};
