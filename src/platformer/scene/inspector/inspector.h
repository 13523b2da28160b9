/* Why the selected angel, Sin or ground is as it is, down to the line of data. */
#ifndef CHOREO_PLATFORMER_SCENE_INSPECTOR_INSPECTOR_H
#define CHOREO_PLATFORMER_SCENE_INSPECTOR_INSPECTOR_H

#include "platformer/scene/frame.h"

void inspector_panel(struct context *context, struct panel *panel);

/* ---- inspector.c ---- */

/* A portrait, a name and a line of detail. */
void show_actor(const struct frame *frame, struct panel *panel, int actor, const char *detail);
void show_path(const struct frame *frame, struct panel *panel, int actor);

/* Quotes the `ground` line that pins it. False when there is none. */
bool show_pin_line(struct panel *panel, const ch_ground *ground);

/* ---- angel.c and rules.c ---- */

void show_angel(const struct frame *frame, struct panel *panel, int index);
void show_rules(const struct frame *frame, struct panel *panel, int index);

/* The first atomic order in his own combat order, or CH_NONE. */
int first_atomic_of(const ch_orders *orders, const ch_actor_kind *kind);

/* ---- charts.c ---- */

void timing_chart(struct panel *panel, const ch_atomic *atomic, ch_action action, bool untimed);

/* `gid` is that of the ground to show when the path has no link, or CH_NONE. */
void path_chart(struct panel *panel, const ch_path *path, int gid);

#endif
