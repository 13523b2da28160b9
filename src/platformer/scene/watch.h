/* Where the camera goes, who is in view, and what is selected. Until the user picks somebody the
   scene does, so that the inspector shows an angel who is near and has something on his mind. */
#ifndef CHOREO_PLATFORMER_SCENE_WATCH_H
#define CHOREO_PLATFORMER_SCENE_WATCH_H

#include "platformer/sim/world/world.h"
#include "ui/scene.h"

enum { MOST_IN_VIEW = 8000 };

struct watch {
    int actor;  /* the selected one, or CH_NONE */
    int ground; /* one of the map's when no actor is selected, or CH_NONE */
    bool is_users_choice;
    bool camera_is_placed;

    /* All that is drawn of actors goes by this list. The Sins and the selected angel come first. */
    int in_view[MOST_IN_VIEW];
    int in_view_count;

    ch_path path; /* the selected actor's */
    ch_world_scratch *scratch;
};

void watch_loaded(struct stage *stage, bool same_file);
void watch_unload(struct watch *watch);

/* A click selects; letting go leaves the choice to the scene again. */
void watch_update(struct stage *stage);
void watch_let_go(struct watch *watch);

/* Each frame: the first moves the camera, and the second works out the rest of `struct watch`. */
void watch_follow(struct stage *stage);
void watch_look_round(struct stage *stage);

/* How near, in tiles, a click has to come to somebody. */
double click_reach(const struct camera *camera);

/* The map's ground whose floor, or the air just over it, holds this point; or CH_NONE. */
int ground_near(const ch_terrain *terrain, ch_vec2 point);

#endif
