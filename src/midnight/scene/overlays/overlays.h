/* What is drawn over the map to explain it. */
#ifndef CHOREO_MIDNIGHT_SCENE_OVERLAYS_OVERLAYS_H
#define CHOREO_MIDNIGHT_SCENE_OVERLAYS_OVERLAYS_H

#include "midnight/scene/frame.h"

/* ---- arrows.c ---- */

enum { BOW_POINTS = 9 };

/* An arrow's line on screen. */
struct bow {
    ch_vec2 points[BOW_POINTS];
};

/* Curves to its left, so that two opposite arrows part, and stops short of each end. */
struct bow bow_between(ch_vec2 from, double from_gap, ch_vec2 to, double to_gap);

/* The arrow from one waypoint to another. */
struct bow bow_of_leg(const struct frame *frame, int from, int to);
void bow_draw(const struct canvas *canvas, struct bow bow, double width, rgba colour);

/* In the gold of the selection. */
void bow_draw_chosen(const struct canvas *canvas, struct bow bow);

/* A way that has been changed, and the dotted ghost of one that is gone. */
void bow_draw_changed(const struct canvas *canvas, struct bow bow, double width);
void bow_draw_ghost(const struct canvas *canvas, struct bow bow);

/* A changed arrow beside a ghost of the old one. All three are waypoints. Either end may be `from`
   itself, for a loop, or CH_NONE to leave that arrow out. */
void changed_arrow_draw(const struct frame *frame, const struct canvas *canvas, int from,
                        int old_to, int new_to);

/* Whether more of its ways lead there than its `was` says once did. */
bool way_is_hacked(const ch_realm_waypoint *waypoint, int way);

/* Whether its two ways differ, so that the coin matters. */
bool waypoint_forks(const ch_realm *realm, int waypoint);

/* It has no stronghold, or none is being shown. */
bool waypoint_is_blob(const struct frame *frame, int waypoint);

/* What a waypoint covers on screen: its stronghold, or its blob. */
struct rect waypoint_bounds(const struct frame *frame, int waypoint);

/* How many of its ways lead back to it, and the ring that says so. */
int waypoint_loops(const ch_realm *realm, int waypoint);
void loop_draw(const struct canvas *canvas, struct rect bounds, int loops);

/* The editor and the bare plot show it even with its overlay off. */
bool plan_is_shown(const struct frame *frame);
void plan_draw(const struct frame *frame, const struct canvas *canvas);

/* Breaks the arrows round this frame's armies. */
void plan_make_way(const struct frame *frame, const struct canvas *canvas);

/* ---- coins.c ---- */

/* Face up, and pointing `along`; with no direction, the regiment stays. */
void coin_draw(const struct canvas *canvas, struct rect bounds, ch_vec2 along);

/* The selected regiment's toss is large, takes its room and says what is at stake. */
void coins_draw_selected(const struct frame *frame, const struct canvas *canvas);

/* One to a waypoint. They are gone too soon for a label to make way. */
void coins_draw_others(const struct frame *frame, const struct canvas *canvas);

/* ---- marks.c ---- */

/* Between the selected thing and its brackets, in points. */
enum { BRACKET_GAP = 4 };

/* On the ground: flagged cells, target lines, a lord's field of view, the selection's lines. */
void marks_draw_under(const struct frame *frame, const struct canvas *canvas);

/* In the air: the crown, the ring and the selection's brackets. They take their room. */
void marks_draw_over(const struct frame *frame, const struct canvas *canvas);

void marks_draw_battles(const struct frame *frame, const struct canvas *canvas);

/* The selection's name, and where the crown is to go. */
void marks_draw_tags(const struct frame *frame);

#endif
