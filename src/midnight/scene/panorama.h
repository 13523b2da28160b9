/* What a lord sees: billboards built from the map, as the original's "landscaping" was. */
#ifndef CHOREO_MIDNIGHT_SCENE_PANORAMA_H
#define CHOREO_MIDNIGHT_SCENE_PANORAMA_H

#include "midnight/scene/moment.h"
#include "sdl/layer.h"

struct panorama {
    double bearing; /* in compass points, from 0 to 8; it swings after the lord's facing */
    struct layer sky;
};

void panorama_update(const struct moment *moment);

/* A section of the panel, for `view->lord`. Returns where the picture is. */
struct rect panorama_panel(const struct moment *moment, struct panel *panel, double height);

#endif
