/* A ground is a floor that can be walked from end to end, or a lift. Its GID is what designers see
   and write. */
#ifndef CHOREO_PLATFORMER_GROUNDS_H
#define CHOREO_PLATFORMER_GROUNDS_H

#include "core/arena.h"
#include "platformer/sim/body.h"

/* A lift's ground is where the lift is at its `position`, and so is every x on it. */
typedef struct ch_ground {
    int gid;
    int y;    /* the floor's top edge; with slopes, the row of its left tile */
    int left; /* its ends: the tiles are left to right - 1 */
    int right;
    double min_x; /* where the middle of a body can be while it stands here */
    double max_x;
    const struct ch_profile *profile; /* NULL for a level floor */
    int lift;                         /* as in a ch_motion */
    uint64_t needs_open;              /* the doors in whose doorway it is */
    uint64_t needs_shut;              /* the door whose top it is */
    int whole;            /* the index, among the map's grounds, of the one that this is part of */
    const ch_record *pin; /* the `ground` record or map row that gave the GID, or NULL */
    int pin_x;
} ch_ground;

/* The rows of a whole ground that has slopes. */
typedef struct ch_profile {
    int left;
    int right;
    int top; /* the least and the greatest of them */
    int bottom;
    int rows[]; /* one for each tile, from the left */
} ch_profile;

/* "A ground" in an int is an index into `items`, never a GID. First come the level floors, in
   reading order, then those with slopes, and then the lifts. */
typedef struct ch_grounds {
    ch_ground *items;
    int count;
    int level_count;
    int first_lift;
    int *row_starts; /* the first level floor of each y, from 0 to the map's height + 1 */
    int rows;
    int *
        sloped_starts; /* row y's grounds with slopes are sloped[sloped_starts[y]] up to the next */
    int *sloped;
    int floor_tiles; /* how many walkable tiles they stand for */
    ch_tiles tiles;  /* with every door open */
    double reach;    /* half the width of the body that they were fitted to */
} ch_grounds;

/* ---- grounds.c ---- */

/* The grounds of the map, not yet numbered. False when memory runs out. */
bool ch_grounds_find(ch_grounds *grounds, ch_arena *arena, const ch_tiles *tiles);

/* Gives the lowest free GIDs to the grounds that have none. False when memory runs out. */
bool ch_grounds_number(ch_grounds *grounds);

/* The same for those whose GID is CH_NONE, keeping clear of the GIDs in `known`. */
bool ch_grounds_number_avoiding(ch_grounds *grounds, const ch_grounds *known);

/* ---- ground_parts.c ---- */

/* The grounds as one body finds them: without what it has no room to stand on, and cut at springs
   and doors. Where one is cut, one part keeps the GID and the others get new ones. */
bool ch_grounds_fit(ch_grounds *fitted, ch_arena *arena, const ch_grounds *whole,
                    const ch_body *body);

/* ---- ground_cuts.c ---- */

/* Grounds being gathered. Start it as {0}. */
typedef struct ch_ground_list {
    ch_ground *items;
    int count;
    int capacity;
    bool failed; /* memory ran out */
} ch_ground_list;

/* Adds the stretches of `ground` on which the body can stand, among slopes and devices. */
void ch_ground_cut(ch_ground_list *parts, const ch_grounds *whole, ch_ground ground,
                   const ch_body *body);

/* ---- ground_index.c ---- */

void ch_ground_list_add(ch_ground_list *list, ch_ground ground);

/* Makes the list the items of `grounds`, which has its `tiles`, and frees it. False when memory has
   run out. */
bool ch_grounds_index(ch_grounds *grounds, ch_arena *arena, ch_ground_list *list);

/* The first level floor of row `y` that reaches `x` or lies right of it; else the next row's first.
 */
int ch_grounds_from(const ch_grounds *grounds, double x, int y);

/* The floor on which these feet stand, or CH_NONE. */
int ch_ground_at(const ch_grounds *grounds, ch_vec2 feet);

/* The same for feet that may be up to `slack` off, or have their middle on a slope. */
int ch_ground_near(const ch_grounds *grounds, ch_vec2 feet, double slack);

/* The part of a lift that feet at `x` are on at this tick, or CH_NONE. */
int ch_ground_of_lift(const ch_grounds *grounds, int lift, double x, int64_t tick);

/* The floor or lift on which the feet stand, or would come down; CH_NONE over spikes or in a wall.
 */
int ch_ground_below(const ch_grounds *grounds, const ch_tiles *tiles, ch_vec2 feet);

/* The floor with this tile in it, even where there is no room to stand on that tile; or CH_NONE. */
int ch_ground_of_tile(const ch_grounds *grounds, int x, int y);

/* The floor, or else the lift at either of its ends, that a written position names; or CH_NONE. */
int ch_ground_of_position(const ch_grounds *grounds, ch_cell position);

/* The first ground that is part of the map's ground `whole`, or of a later one. */
int ch_first_part_from(const ch_grounds *grounds, int whole);

/* The ground with this GID, or CH_NONE. */
int ch_ground_with_gid(const ch_grounds *grounds, int gid);

/* The row of a ground's tile in column `x`, or of its nearest. */
int ch_ground_row(const ch_ground *ground, int x);

/* The y of feet that reach so far to each side of `x`. With no reach, that of the surface. */
double ch_ground_y(const ch_grounds *grounds, const ch_ground *ground, double x, double reach);

/* How far a ground has moved at this tick: 0,0 for any but a lift. */
ch_vec2 ch_ground_offset(const ch_grounds *grounds, const ch_ground *ground, int64_t tick);

/* Where a body's feet are at this tick, when it stands at a ground's `x`. */
ch_vec2 ch_ground_feet(const ch_grounds *grounds, int ground, double x, int64_t tick);

/* The nearest x at which a body stands well on the ground, not hanging over an end. */
double ch_ground_clamp(const ch_ground *ground, double x);

/* The tiles between two grounds, from side to side. */
static inline int ch_gap_between(const ch_ground *first, const ch_ground *second) {
    return ch_max(0, ch_max(second->left - first->right, first->left - second->right));
}

static inline bool ch_doors_allow(uint64_t open_doors, uint64_t needs_open, uint64_t needs_shut) {
    return (needs_open & ~open_doors) == 0 && (needs_shut & open_doors) == 0;
}

static inline bool ch_ground_exists(const ch_ground *ground, uint64_t open_doors) {
    return ch_doors_allow(open_doors, ground->needs_open, ground->needs_shut);
}

#endif
