/* From the keys to the next tick's input, and from that tick's events to sounds and marks. */
#ifndef CHOREO_PLATFORMER_SCENE_PLAY_H
#define CHOREO_PLATFORMER_SCENE_PLAY_H

#include "ui/scene.h"

#include <choreo/platformer.h>

/* What the user has asked for. It goes into every tick's input. */
struct play {
    int humans;     /* how many Sins people play */
    ch_stage stage; /* CH_STAGE_DEFAULT until one is chosen */
};

void play_set_humans(struct context *context, int humans);
void play_set_stage(struct context *context, ch_stage next);

void play_update(struct context *context);
void play_steer(struct context *context);
void play_observe(struct context *context);

#endif
