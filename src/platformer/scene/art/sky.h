/* The sky behind the temple, and the clouds on which it stands. */
#ifndef CHOREO_PLATFORMER_SCENE_SKY_H
#define CHOREO_PLATFORMER_SCENE_SKY_H

#include "sdl/layer.h"
#include "ui/camera.h"
#include "ui/sprites.h"

enum { CLOUD_SHAPES = 3, CLOUD_BANKS = 3 };

/* Start it as {0}. */
struct sky {
    struct layer backdrop;
    struct layer clouded; /* the backdrop with this frame's clouds, in art pixels */
    struct image clouds[CLOUD_SHAPES];
    struct image banks[CLOUD_BANKS];
};

/* Fills the camera's view. The clouds drift with `seconds`. */
void sky_draw(struct sky *sky, const struct canvas *canvas, const struct sprites *sprites,
              const struct camera *camera, double seconds);

/* The nearest clouds, which hide everything under the bottom of the map. */
void sky_draw_floor(const struct sky *sky, const struct canvas *canvas, const struct camera *camera,
                    int map_height);

void sky_free(struct sky *sky);

#endif
