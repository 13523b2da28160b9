/* The land, as pixel art: snow, ice, lakes, ranges and forests, and Doomdark's shadow over them. */
#ifndef CHOREO_MIDNIGHT_SCENE_LAND_H
#define CHOREO_MIDNIGHT_SCENE_LAND_H

#include "midnight/scene/moment.h"

/* A piece of the map in art pixels. They are counted from the map's corner, so that the grain stays
   on the land as the camera moves. */
struct sheet {
    struct image image;
    ch_cell first; /* the art pixel at the image's top left */
    ch_vec2 cell;  /* art pixels a cell */
};

/* Start it as {0}. */
struct land {
    struct image bare; /* kept while the camera stands still */
    uint64_t key;
    struct image shaded;
};

/* Covers the view. `key` changes whenever the camera or the map does. */
void land_draw(const struct moment *moment, const struct canvas *canvas, uint64_t key);
void land_free(struct land *land);

/* ---- In wash.c: the parts that vary smoothly ---- */

void wash_snow(const struct sheet *sheet);

/* Fades all toward the snow, so that the darkest colours are left to the actors. */
void wash_pale(const struct sheet *sheet, double part);

/* Turns violet what lies nearer to Doomdark's strongholds than to the Free's. */
void wash_territory(const struct sheet *sheet, const struct moment *moment);

#endif
