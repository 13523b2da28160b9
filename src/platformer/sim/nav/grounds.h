/* A ground is a run of floor tiles in one row, and its GID is what designers see and write. */
#ifndef CHOREO_PLATFORMER_GROUNDS_H
#define CHOREO_PLATFORMER_GROUNDS_H

#include "core/arena.h"
#include "platformer/sim/body.h"

typedef struct ch_ground {
    int gid;
    int y;    /* the floor's top edge */
    int left; /* its ends: the tiles are left to right - 1 */
    int right;
    double min_x; /* where the middle of a body can be while it stands here */
    double max_x;
    int whole;            /* the index, among the map's grounds, of the one that this is part of */
    const ch_record *pin; /* the `ground` record or map row that gave the GID, or NULL */
    int pin_x;
} ch_ground;

/* In reading order. "A ground" in an int is an index into `items`, never a GID. */
typedef struct ch_grounds {
    ch_ground *items;
    int count;
    int *row_starts; /* the first ground of each y, from 0 to the map's height + 1 */
    int rows;
    int floor_tiles; /* how many walkable tiles they stand for */
} ch_grounds;

/* The grounds of the map, not yet numbered. False when memory runs out. */
bool ch_grounds_find(ch_grounds *grounds, ch_arena *arena, const ch_tiles *tiles);

/* Gives the lowest free GIDs to the grounds that have none. False when memory runs out. */
bool ch_grounds_number(ch_grounds *grounds);

/* The same for those whose GID is CH_NONE, keeping clear of the GIDs in `known`. */
bool ch_grounds_number_avoiding(ch_grounds *grounds, const ch_grounds *known);

/* Fills in what follows from the items. False when memory runs out. */
bool ch_grounds_index(ch_grounds *grounds, ch_arena *arena, const ch_tiles *tiles);

/* The grounds as one body finds them: without what it has no room to stand on. Where that cuts
   one in two, one part keeps the GID and the other gets a new one. */
bool ch_grounds_fit(ch_grounds *fitted, ch_arena *arena, const ch_grounds *whole,
                    const ch_tiles *tiles, const ch_body *body);

/* The first ground of row `y` that reaches `x` or lies right of it; else the next row's first. */
int ch_grounds_from(const ch_grounds *grounds, double x, int y);

/* The ground on which these feet stand, or CH_NONE. */
int ch_ground_at(const ch_grounds *grounds, ch_vec2 feet);

/* The ground on which they stand or would come down, or CH_NONE over spikes or in a wall. */
int ch_ground_below(const ch_grounds *grounds, const ch_tiles *tiles, ch_vec2 feet);

/* The ground with this GID, or CH_NONE. */
int ch_ground_with_gid(const ch_grounds *grounds, int gid);

/* The nearest x at which a body stands well on the ground, not hanging over an end. */
double ch_ground_clamp(const ch_ground *ground, double x);

#endif
