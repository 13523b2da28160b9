/* Keys, pointer and gamepads while a match or a demonstration runs, and what is heard of it. */
#ifndef CHOREO_PITCH_SCENE_CONTROLS_H
#define CHOREO_PITCH_SCENE_CONTROLS_H

#include "pitch/scene/view.h"

void pitch_read_controls(struct context *context);
void pitch_steer(struct context *context);
void pitch_observe(struct context *context);

/* What a key and a button both do. */
void pitch_change_sampling(struct context *context, ch_sampling sampling);
void pitch_change_formation(struct context *context, int team, int step);
void pitch_toggle_human(struct context *context, int team);

/* Gives the team this tactic, now and after a restart. */
void pitch_set_formation(struct context *context, int team, int tactic);

#endif
