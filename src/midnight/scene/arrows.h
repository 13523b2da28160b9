/* The plan, as the article draws it: a blob for each waypoint, an arrow for each way on, and a 1 or
   a 2 for the ways that loop back. */
#ifndef CHOREO_MIDNIGHT_SCENE_ARROWS_H
#define CHOREO_MIDNIGHT_SCENE_ARROWS_H

#include "midnight/scene/moment.h"

enum { BOW_POINTS = 9 };

/* An arrow's line on screen. */
struct bow {
    ch_vec2 points[BOW_POINTS];
};

/* Curves to its left, so that two opposite arrows part, and stops short of each end. */
struct bow bow_between(ch_vec2 from, double from_gap, ch_vec2 to, double to_gap);

/* The arrow from one waypoint to another. */
struct bow bow_of_leg(const struct moment *moment, int from, int to);
void bow_draw(const struct canvas *canvas, struct bow bow, double width, rgba colour);

/* In the gold of the selection. */
void bow_draw_chosen(const struct canvas *canvas, struct bow bow);

/* It has no stronghold, or none is being shown. */
bool waypoint_is_blob(const struct moment *moment, int waypoint);

/* What a waypoint covers on screen: its stronghold, or its blob. */
struct rect waypoint_bounds(const struct moment *moment, int waypoint);

/* How many of its ways lead back to it, and the ring that says so. */
int waypoint_loops(const ch_realm *realm, int waypoint);
void loop_draw(const struct canvas *canvas, struct rect bounds, int loops);

/* The editor and the bare plot show it even with its overlay off. */
bool plan_is_shown(const struct moment *moment);
void plan_draw(const struct moment *moment, const struct canvas *canvas);

#endif
