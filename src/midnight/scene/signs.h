/* Words on the map. Each takes the first free spot round its place, the weightiest first, and one
   that finds no room is left out: so more appear as the camera comes nearer. */
#ifndef CHOREO_MIDNIGHT_SCENE_SIGNS_H
#define CHOREO_MIDNIGHT_SCENE_SIGNS_H

#include "midnight/scene/moment.h"

enum { MOST_SIGNS = 768, MOST_PLATES = 64 };

/* The name of a citadel, a capital or a lord, which no army may cover. */
struct plate {
    struct rect area;
    rgba colour;
    enum font font;
    ch_place_name name;
};

struct signs {
    struct rect taken[MOST_SIGNS];
    int count;
    int fixed_count; /* those that are part of the backdrop */
    struct plate plates[MOST_PLATES];
    int plate_count;
    struct plate regions[MOST_PLATES]; /* written again when an army walks over them */
    int region_count;
};

/* The names of places and regions, and each stronghold's night in the forecast. */
void signs_draw_places(const struct moment *moment, const struct canvas *canvas);

/* What lies over the armies: the plates that were given a place above, and the lords' names. */
void signs_draw_over(const struct moment *moment, const struct canvas *canvas);

/* A tag beside `subject`, kept on screen. */
void signs_draw_tag(const struct moment *moment, const struct canvas *canvas, struct rect subject,
                    rgba colour, const char *text);

/* "Ushgarak" for "The Citadel of Ushgarak", and "Aldren" for "Aldren the Dawnbringer". */
ch_place_name lord_short_name(const ch_realm *realm, int lord);
ch_place_name waypoint_short_name(const ch_realm *realm, int waypoint);
ch_place_name thing_name(const ch_realm *realm, struct thing thing);

#endif
