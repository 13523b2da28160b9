/* The arc of a link is found by playing it through the physics, so the latest are kept. */
#ifndef CHOREO_PLATFORMER_SCENE_ARCS_H
#define CHOREO_PLATFORMER_SCENE_ARCS_H

#include "platformer/scene/survey.h"

enum { MAX_ARC_POINTS = 40, KEPT_ARCS = 1024 };

struct arc {
    const ch_link *link;
    uint64_t version; /* of the load that the link comes from */
    int count;
    ch_vec2 feet[MAX_ARC_POINTS];
};

/* Start it as {0}. */
struct arcs {
    struct arc items[KEPT_ARCS];
};

/* The way that the feet really take, in enough points for a tile of so many pixels. */
const struct arc *arc_of_link(struct arcs *arcs, const struct ways *ways, const ch_link *link,
                              double tile_pixels);

#endif
