/* Where the camera goes, who is in view, and what is selected. Until the user picks somebody the
   scene does, so that the inspector shows an angel who is near and has something on his mind. */
#ifndef CHOREO_PLATFORMER_SCENE_SELECTION_H
#define CHOREO_PLATFORMER_SCENE_SELECTION_H

#include "platformer/scene/frame.h"

enum { MAX_IN_VIEW = 8000 };

struct selection {
    int actor;  /* the selected one, or CH_NONE */
    int ground; /* one of the map's when no actor is selected, or CH_NONE */
    int device; /* or CH_NONE. A lift is selected with its ground */
    bool is_users_choice;
    bool camera_is_placed;

    /* All that is drawn of actors goes by this list. The Sins and the selected angel come first. */
    int in_view[MAX_IN_VIEW];
    int in_view_count;

    ch_path path; /* the selected actor's */
    ch_world_scratch *scratch;
};

void selection_loaded(struct context *context, bool same_file);
void selection_unload(struct selection *selection);

/* A click selects; letting go leaves the choice to the scene again. */
void selection_update(struct context *context);
void selection_let_go(struct selection *selection);

/* Each frame: the first moves the camera, and the second lists the actors that are in view. */
void selection_move_camera(struct context *context);
void selection_list_in_view(struct context *context);

/* How near, in tiles, a click has to come to somebody. */
double click_reach(const struct camera *camera);

/* How near it has come. A giant counts as nearer than his centre is. */
double click_distance(const ch_body *body, ch_vec2 feet, ch_vec2 point);

/* The ground whose floor, or the air just over it, holds this point; or CH_NONE. */
int ground_near(const ch_grounds *grounds, ch_vec2 point);

/* The device that is shown at this point, or its far end; or CH_NONE. */
int device_at(const struct frame *frame, ch_vec2 point);

#endif
