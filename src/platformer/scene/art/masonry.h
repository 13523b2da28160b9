/* Turns any map into a temple. */
#ifndef CHOREO_PLATFORMER_SCENE_MASONRY_H
#define CHOREO_PLATFORMER_SCENE_MASONRY_H

#include "platformer/sim/tiles.h"
#include "ui/sprites.h"

/* The side of a tile, in art pixels. */
enum { TILE_ART = 16 };

/* Paints what shows within `cells`, on a canvas whose points are the map's art pixels. The picture
   depends on the tiles alone, so pieces that are painted apart fit together. */
void masonry_paint(const struct canvas *canvas, const struct sprites *sprites,
                   const ch_tiles *tiles, struct box cells);

#endif
