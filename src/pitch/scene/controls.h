/* Keys, pointer and gamepads while a match or a demonstration runs, and what is heard of it. */
#ifndef CHOREO_PITCH_SCENE_CONTROLS_H
#define CHOREO_PITCH_SCENE_CONTROLS_H

#include "pitch/scene/view.h"

void pitch_read_controls(struct stage *stage);
void pitch_steer(struct stage *stage);
void pitch_observe(struct stage *stage);

/* What a key and a button both do. */
void pitch_change_sampling(struct stage *stage, ch_sampling sampling);
void pitch_change_formation(struct stage *stage, int team, int step);
void pitch_toggle_human(struct stage *stage, int team);

/* Gives the team this tactic, now and after a restart. */
void pitch_set_formation(struct stage *stage, int team, int tactic);

#endif
