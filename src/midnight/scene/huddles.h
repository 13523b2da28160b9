/* Gathers points on screen into huddles. A point joins a huddle whose first point is within reach,
   or else begins one. */
#ifndef CHOREO_MIDNIGHT_SCENE_HUDDLES_H
#define CHOREO_MIDNIGHT_SCENE_HUDDLES_H

#include "sdl/canvas.h"

enum { MAX_HUDDLES = 4096, HUDDLE_GRID_SIDE = 128 };

struct huddles {
    struct rect area;
    double reach; /* each way */
    ch_vec2 firsts[MAX_HUDDLES];
    int count;
    /* Squares of side `reach`, so that each holds one first point at most: 1 + its index, or 0. */
    int16_t grid[HUDDLE_GRID_SIDE][HUDDLE_GRID_SIDE];
};

/* A reach too short for the grid is lengthened. */
void huddles_clear(struct huddles *huddles, struct rect area, double reach);

/* The index of the point's huddle. CH_NONE outside the area, or when there are too many. */
int huddles_join(struct huddles *huddles, ch_vec2 point);

/* Joins, and gives the huddle's first point; `point` itself when it can have no huddle. */
ch_vec2 huddles_snap(struct huddles *huddles, ch_vec2 point);

#endif
