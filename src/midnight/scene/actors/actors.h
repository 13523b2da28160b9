/* Who is on screen in this frame, from back to front. Those in one cell share a figure.

   From afar, regiments near each other do too. They are drawn into bands as they stand at dusk and
   at dawn, and each marches from the one band to the other, so that none appears from nowhere. */
#ifndef CHOREO_MIDNIGHT_SCENE_ACTORS_ACTORS_H
#define CHOREO_MIDNIGHT_SCENE_ACTORS_ACTORS_H

#include "midnight/scene/frame.h"

/* ---- stacks.c ---- */

enum { MAX_STACKS = 4096, STACK_GRID_SIDE = 128 };

struct stacks {
    struct rect area;
    double reach; /* each way */
    ch_vec2 firsts[MAX_STACKS];
    int count;
    /* Squares of side `reach`, so that each holds one first point at most: 1 + its index, or 0. */
    int16_t grid[STACK_GRID_SIDE][STACK_GRID_SIDE];
};

/* A reach too short for the grid is lengthened. */
void stacks_clear(struct stacks *stacks, struct rect area, double reach);

/* The index of the point's stack. CH_NONE outside the area, or when there are too many. */
int stacks_join(struct stacks *stacks, ch_vec2 point);

/* Joins, and gives the stack's first point; `point` itself when it can have no stack. */
ch_vec2 stacks_snap(struct stacks *stacks, ch_vec2 point);

/* ---- actors.c ---- */

enum {
    MAX_FIGURES = 4096,
    FIGURE_MARGIN = 80, /* how far from its place, in points, a figure may reach */
    CROWD = 1000,
};

struct figure {
    struct thing thing; /* the first of its stack, or the selected one */
    int count;
    unsigned orders; /* of its regiments: a set of 1 << ch_regiment_order */
    ch_vec2 feet;
    struct rect bounds;
    ch_vec2 to_go; /* to where it will halt, while it is seen to march */
};

struct actors {
    struct figure figures[MAX_FIGURES];
    int count;
    /* For gathering one kind. */
    struct stacks figure_stacks;
    struct stacks dusk_bands;
    struct stacks dawn_bands;
};

void actors_gather(const struct frame *frame);
void midnight_draw_actors(const struct frame *frame, const struct canvas *canvas);

/* False when shadows and counts would bury the figures. */
bool actors_have_room(const struct frame *frame);

/* Whether it is shown at this zoom, by itself or in a stack. */
bool actors_shows(const struct frame *frame, struct thing thing);

/* What a thing covers on screen. */
struct rect actors_bounds(const struct frame *frame, struct thing thing);

/* ---- trimmings.c ---- */

/* The number on each stack, and the emblems of its orders. */
void actors_draw_trimmings(const struct frame *frame, const struct canvas *canvas);

/* Keeps labels off the figures and their trimmings. A figure on the march takes all the road that
   is before it, so that a label steps aside once, and in good time. */
void actors_take_room(const struct frame *frame, const struct canvas *canvas);

/* ---- pick.c ---- */

/* What a click at `point` chooses. With the selected thing there, it is the next of those that lie
   there, so that clicking again goes through a stack. */
struct thing pick_thing(const struct frame *frame, ch_vec2 point);

/* The waypoint that is drawn at `point`, or CH_NONE. */
int pick_waypoint(const struct frame *frame, ch_vec2 point);

#endif
