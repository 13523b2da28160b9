#ifndef CHOREO_SDL_SCREENSHOT_H
#define CHOREO_SDL_SCREENSHOT_H

#include "sdl/canvas.h"

/* Writes the image as a PNG. Returns NULL, or why it cannot. */
const char *screenshot_save(const struct image *image, const char *path);

#endif
