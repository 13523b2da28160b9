/* The map on screen, at any zoom, for a cost that depends on the view and not on the map. */
#ifndef CHOREO_PLATFORMER_SCENE_SCENERY_H
#define CHOREO_PLATFORMER_SCENE_SCENERY_H

#include "platformer/sim/tiles.h"
#include "sdl/layer.h"
#include "ui/camera.h"
#include "ui/sprites.h"

enum { MAX_PIECES = 64, PIECE_TILES = 16 };

enum fill { FILL_NONE, FILL_PART, FILL_WHOLE };

/* A square of the map, painted. */
struct piece {
    ch_cell place;
    uint64_t version;
    uint64_t tiles_hash;
    uint64_t last_drawn;
    struct image image;
    enum fill fills[PIECE_TILES][PIECE_TILES]; /* air is skipped, and a full tile is a plain copy */
};

/* Start it as {0}. */
struct scenery {
    struct piece pieces[MAX_PIECES];
    uint64_t frame;
    struct layer overview;
};

/* What one frame asks for. */
struct scenery_request {
    const struct sprites *sprites;
    const struct camera *camera;
    const ch_tiles *tiles;
    uint64_t version;   /* changes whenever the tiles may have */
    bool is_last_frame; /* so nothing can be left for the next */
};

/* False while there is more to paint. */
bool scenery_draw(struct scenery *scenery, const struct canvas *canvas,
                  const struct scenery_request *request);

/* It can be drawn again afterwards, from scratch. */
void scenery_free(struct scenery *scenery);

/* The cells of the map that `area` touches. */
struct box cells_within(struct rect area, const ch_tiles *tiles);

#endif
