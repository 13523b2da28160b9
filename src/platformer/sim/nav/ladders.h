/* A ladder link is a way on, a climb, and a way off. The plain ways are the floors that a ladder
   touches, and those are linked with each other. A way through the air, such as a jump to a hanging
   ladder or off its side, is used only where nothing simpler leads. */
#ifndef CHOREO_PLATFORMER_LADDERS_H
#define CHOREO_PLATFORMER_LADDERS_H

#include "platformer/sim/nav/builder.h"

/* A way between a ground and a place on a ladder, in one direction. */
typedef struct ch_ladder_way {
    struct ch_ladder_way *next;
    int ledge;
    int ground; /* the ledge's */
    bool plain;
    ch_vec2 start;
    ch_vec2 end;
    const ch_leg *legs;
    int leg_count;
} ch_ladder_way;

typedef struct ch_ladder {
    int x;
    int top;
    int bottom;
    ch_ladder_way *ways_on; /* the plain ones first */
    int latest_ledge;       /* the last that was looked at for a way on */
} ch_ladder;

typedef struct ch_ladders {
    ch_builder *builder;
    ch_ladder *items; /* by x, then from the top */
    int count;
    ch_ladder_way **ways_off; /* of the ladder in hand */
    int way_count;
    /* The last ladder that had a way off to each of the graph's grounds, and of the map's. */
    const ch_ladder **part_marks;
    const ch_ladder **whole_marks;
} ch_ladders;

/* The ladders that the builder's body can climb. */
void ch_ladders_find(ch_ladders *ladders, ch_builder *builder);

/* Notes a way on to each ladder that is within reach of this ledge. */
void ch_ladders_catch(ch_ladders *ladders, int ledge);

/* Makes the floors that the ladder touches its ways off, from the top. */
void ch_ladder_floors(ch_ladders *ladders, const ch_ladder *ladder);

/* Then makes those floors ways on as well. */
void ch_ladder_plain_ways_on(ch_ladders *ladders, ch_ladder *ladder);

/* Adds a way off to each other ground that can be leapt to. */
void ch_ladder_jumps(ch_ladders *ladders, const ch_ladder *ladder);

/* The x on the ladder, nearest its middle, at which the body fits at every height between two. */
bool ch_ladder_room(const ch_builder *builder, const ch_ladder *ladder, double from_y, double to_y,
                    double *x);

/* Adds the links over one ladder: first, for all ladders, those between the floors that it touches,
   and then those `by_air`. Call it when all leaps are in. */
void ch_link_climbs(ch_ladders *ladders, int ladder, bool by_air);

#endif
