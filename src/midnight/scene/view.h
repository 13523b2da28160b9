/* All that the scene keeps from frame to frame. None of it changes the war. */
#ifndef CHOREO_MIDNIGHT_SCENE_VIEW_H
#define CHOREO_MIDNIGHT_SCENE_VIEW_H

#include "midnight/scene/cards.h"
#include "midnight/scene/editor.h"
#include "midnight/scene/muster.h"
#include "midnight/scene/outlook.h"
#include "midnight/scene/panorama.h"
#include "midnight/scene/reign.h"
#include "midnight/scene/signs.h"

struct view {
    struct art art;
    struct thing selected;
    int lord;        /* whose eyes the panorama has, and who gets the orders; or CH_NONE */
    bool plan_alone; /* the bare plot of the article */

    /* Either is NULL when memory ran out. */
    void *eve;     /* a state that is never stepped, for the editor */
    void *scratch; /* for finding a lord's way */

    struct image land;
    struct layer backdrop; /* the land, the plan and the names */
    struct signs signs;
    struct muster muster;
    struct outlook outlook;
    struct panorama panorama;
    struct cards cards;
    struct reign reign;
    struct realm_editor editor;
};

#endif
