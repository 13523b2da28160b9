/* What the editor does to a realm, as edits to its text. There is no UI here.

   Each leaves a file that still loads. Those that can refuse return why, and add no edits then;
   otherwise they return NULL. A regiment stands for its line, and so for all that `count` gives. */
#ifndef CHOREO_MIDNIGHT_SCENE_EDITOR_EDITS_H
#define CHOREO_MIDNIGHT_SCENE_EDITOR_EDITS_H

#include "host/edit.h"
#include "midnight/sim/goals.h"

/* For a brush stroke, or a piece of an arrow. One shorter than 1 is taken roughly. */
double distance_from_segment(ch_vec2 point, ch_vec2 from, ch_vec2 to);

/* The waypoint nearest to a cell, or CH_NONE when the realm has none. */
int nearest_waypoint(const ch_realm *realm, ch_cell cell);

/* It comes last in the file, and both its ways lead to the nearest other. */
const char *realm_add_waypoint(struct edits *edits, const ch_realm *realm, ch_cell cell);
const char *realm_move_waypoint(struct edits *edits, const ch_realm *realm, int waypoint,
                                ch_cell cell);
void realm_connect(struct edits *edits, const ch_realm *realm, int waypoint, int way, int to);

/* Its stronghold goes too. Arrows and routes that led to it now lead to where it led. */
void realm_delete_waypoint(struct edits *edits, const ch_realm *realm, int waypoint);

/* On the waypoint in that cell, which is added if there is none. */
const char *realm_add_stronghold(struct edits *edits, const ch_realm *realm, ch_cell cell);

/* Its goals go too. */
void realm_delete_stronghold(struct edits *edits, const ch_realm *realm, int stronghold);

/* It comes last in the file, on a route to the nearest waypoint. */
const char *realm_add_regiment(struct edits *edits, const ch_realm *realm, ch_cell cell);

/* He comes last in the file, and is the player's to command. */
const char *realm_add_lord(struct edits *edits, const ch_realm *realm, ch_cell cell);

/* He is taken out of the story, and the regiments that followed him now wander. */
void realm_delete_lord(struct edits *edits, const ch_realm *realm, int lord);

/* Moves the line of a regiment or a lord. */
const char *realm_move_army(struct edits *edits, const ch_realm *realm, const ch_record *record,
                            ch_cell cell);

/* The target is the lord or the waypoint nearest to `toward`; for goto, that very cell. */
const char *realm_order(struct edits *edits, const ch_realm *realm, int regiment,
                        ch_regiment_order order, ch_cell toward);

struct brush {
    ch_terrain terrain; /* one that has a letter */
    int radius;         /* 0 is one cell */
};

/* Paints a straight stroke. Frozen waste leaves out the cells that something stands on. */
void realm_paint(struct edits *edits, const ch_realm *realm, struct brush brush, ch_cell from,
                 ch_cell to);

#endif
