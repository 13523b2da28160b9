/* Finds room on the map, so that no sign covers a figure or another sign.

   In each frame what has a place of its own takes it first. Then each sign, the weightiest first,
   claims a free spot beside its subject, and one that finds none is left out: so more appear as the
   camera comes nearer. A sign keeps to its side for as long as that is free. */
#ifndef CHOREO_MIDNIGHT_SCENE_ROOM_H
#define CHOREO_MIDNIGHT_SCENE_ROOM_H

#include "draw/canvas.h"

enum { MAX_TAKEN = 768 };

/* In the order in which they are tried. */
enum side {
    SIDE_BELOW,
    SIDE_ABOVE,
    SIDE_RIGHT,
    SIDE_LEFT,
    SIDE_ABOVE_LEFT,
    SIDE_ABOVE_RIGHT,
    SIDE_BELOW_LEFT,
    SIDE_BELOW_RIGHT,
    SIDE_COUNT,
};

struct room {
    struct rect area;
    struct rect taken[MAX_TAKEN];
    int count; /* at MAX_TAKEN, nothing is free */
};

struct claim {
    struct rect subject;
    ch_vec2 size;
    enum side *side; /* is tried first, and becomes the side that was found */
    int max_gap;     /* how far off it may stand, in points */
    bool insists;    /* with no spot free, it takes its own side all the same */
};

void room_clear(struct room *room, struct rect area);
void room_take(struct room *room, struct rect area);

/* Takes a spot and gives it in `found`. False when the sign is to be left out. */
bool room_claim(struct room *room, struct claim claim, struct rect *found);

/* The spot that touches `subject` on one side. */
struct rect spot_beside(struct rect subject, ch_vec2 size, enum side side);

#endif
