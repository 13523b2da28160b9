/* The land, as pixel art: snow, ice, lakes, ranges and forests, and Doomdark's shadow over them. */
#ifndef CHOREO_MIDNIGHT_SCENE_LAND_H
#define CHOREO_MIDNIGHT_SCENE_LAND_H

#include "midnight/scene/moment.h"

/* Washes are worked out once in this many art pixels. A sheet's corner and size are multiples of
   it, so that the lattice and the dither stay on the land. */
enum { LATTICE_STEP = 4 };

/* A piece of the map in art pixels. They are counted from the map's corner, so that the grain stays
   on the land as the camera moves. */
struct sheet {
    struct image image;
    ch_cell first; /* the art pixel at the image's top left */
    ch_vec2 cell;  /* art pixels a cell */
};

/* Covers the view. */
void land_draw(const struct moment *moment, const struct canvas *canvas);

/* ---- In wash.c: the parts that vary smoothly ---- */

void wash_snow(const struct sheet *sheet);

/* Turns violet what lies nearer to Doomdark's strongholds than to the Free's. */
void wash_territory(const struct sheet *sheet, const struct moment *moment);

#endif
