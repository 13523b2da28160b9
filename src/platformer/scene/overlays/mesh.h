/* The flyers' mesh. A large one has a million sides, so those near the view are kept in a list. */
#ifndef CHOREO_PLATFORMER_SCENE_MESH_H
#define CHOREO_PLATFORMER_SCENE_MESH_H

#include "sdl/canvas.h"

#include <choreo/flight.h>

enum { MAX_MESH_SIDES = 4096 };

struct mesh_sides {
    const ch_flight_mesh *mesh;
    uint64_t version;
    struct rect area; /* of the map */
    ch_flight_side items[MAX_MESH_SIDES];
    int count; /* 0 when there are too many to tell apart */
};

struct picture;

void mesh_draw(const struct picture *picture);

#endif
