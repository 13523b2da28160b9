/* Why the selected angel, Sin, ground or device is as it is, down to the line of data. */
#ifndef CHOREO_PLATFORMER_SCENE_INSPECTOR_INSPECTOR_H
#define CHOREO_PLATFORMER_SCENE_INSPECTOR_INSPECTOR_H

#include "platformer/scene/frame.h"

void inspector_panel(struct context *context, struct panel *panel);

/* ---- inspector.c ---- */

/* A portrait, a name and a line of detail. */
void show_actor(const struct frame *frame, struct panel *panel, int actor, const char *detail);
void show_path(const struct frame *frame, struct panel *panel, int actor);

/* ---- ground.c and device.c ---- */

/* In tiles. A shorter one is not worth a word. */
#define SHORTEST_RUN_UP 0.5

void show_ground(const struct frame *frame, struct panel *panel, int index);
void show_device(const struct frame *frame, struct panel *panel, int index);

/* Whether a link has to do with a ground or a device, whose index is `subject`. */
typedef bool link_filter(const ch_graph *graph, const ch_link *link, int subject);

/* A section with such links of the current graph, if there is one. */
void show_ways(const struct frame *frame, struct panel *panel, const char *heading,
               link_filter *is_wanted, int subject);

/* The same for those that leave one of the map's grounds. */
void show_ways_out(const struct frame *frame, struct panel *panel, const char *heading, int whole);

/* Quotes the `ground` line that pins it. False when there is none. */
bool show_pin_line(struct panel *panel, const ch_ground *ground);

/* ---- angel.c and rules.c ---- */

void show_angel(const struct frame *frame, struct panel *panel, int index);
void show_rules(const struct frame *frame, struct panel *panel, int index);

static inline double seconds_of(int ticks) {
    return ch_max(0, ticks) / (double)CH_TICKS_PER_SECOND;
}

static inline const char *step_name(const ch_orders *orders, ch_step step) {
    return step.atomic != CH_NONE ? orders->atomics[step.atomic].name
                                  : ch_movement_names[step.movement];
}

/* The line under the rule at this place in his list, or "" for one that goes without. */
ch_short_text shown_verdict(const struct frame *frame, int index, int place);

/* The first atomic order in his own combat order, or else in his routine; or CH_NONE. */
int first_atomic_of(const ch_orders *orders, const ch_actor_kind *kind);

/* ---- verdicts.c ---- */

/* For the rule that fired, or one that was read before it. */
ch_short_text describe_verdict(const ch_orders *orders, const ch_mind *mind, const ch_rule *rule);

/* ---- charts.c ---- */

void timing_chart(struct panel *panel, const ch_atomic *atomic, ch_action action, bool untimed);

/* `gid` is that of the ground to show when the path has no link, or CH_NONE. `doing` is said
   beside the number of links, or is NULL. */
void path_chart(struct panel *panel, const ch_path *path, int gid, const char *doing);

#endif
