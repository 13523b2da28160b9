/* All that the scene keeps from frame to frame. None of it changes the war. */
#ifndef CHOREO_MIDNIGHT_SCENE_VIEW_H
#define CHOREO_MIDNIGHT_SCENE_VIEW_H

#include "midnight/scene/cards.h"
#include "midnight/scene/editor.h"
#include "midnight/scene/journey.h"
#include "midnight/scene/land.h"
#include "midnight/scene/muster.h"
#include "midnight/scene/outlook.h"
#include "midnight/scene/panorama.h"
#include "midnight/scene/reign.h"
#include "midnight/scene/signs.h"
#include "midnight/scene/words.h"

struct view {
    struct art art;
    struct thing selected;
    struct thing suggested; /* what the scene itself last selected */
    int lord;               /* whose eyes the panorama has, and who gets the orders; or CH_NONE */
    bool plan_alone;        /* the bare plot of the article */

    /* Either is NULL when memory ran out. */
    void *eve;     /* a state that is never stepped, for the editor */
    void *scratch; /* for finding a lord's way */

    struct image land;        /* what it is painted on, in art pixels */
    struct layer backdrop;    /* the land and the plan */
    uint64_t last_camera_key; /* 0 before the first frame */
    struct signs signs;
    struct muster muster;
    struct outlook outlook;
    struct panorama panorama;
    struct cards cards;
    struct reign reign;
    struct journey journey;
    struct realm_editor editor;
};

/* The war on screen: in the editor, its eve. */
ch_war war_view_shown(const struct context *context);

/* The functions of the scene's row; ui/scene.h says when each is called. */
void war_view_loaded(struct context *context, bool same_file);
void war_view_unloading(struct context *context);
void war_view_close(void *memory);
void war_view_update(struct context *context);
void war_view_steer(struct context *context);
void war_view_observe(struct context *context);
bool war_view_back(struct context *context);
void war_view_draw(struct context *context, const struct canvas *canvas);
void war_view_panel(struct context *context, struct panel *panel);

#endif
