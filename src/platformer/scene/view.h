/* What the scene remembers between frames. None of it changes the game. */
#ifndef CHOREO_PLATFORMER_SCENE_VIEW_H
#define CHOREO_PLATFORMER_SCENE_VIEW_H

#include "platformer/scene/art/puppet.h"
#include "platformer/scene/art/scenery.h"
#include "platformer/scene/art/sky.h"
#include "platformer/scene/editor/editor.h"
#include "platformer/scene/labels.h"
#include "platformer/scene/overlays/arcs.h"
#include "platformer/scene/overlays/mesh.h"
#include "platformer/scene/play.h"
#include "platformer/scene/survey.h"
#include "platformer/scene/watch.h"

struct view {
    struct play play;
    struct selection selection;
    struct editor editor;
    bool shows_whole_inspector; /* even if the panel then has to scroll */

    struct surveyor surveyor;
    struct sky sky;
    struct scenery scenery;
    struct wardrobe wardrobe;
    struct arcs arcs;
    struct mesh_sides mesh_sides;
    struct labels labels;
};

static inline struct view *view_of(const struct context *context) {
    return context->view;
}

static inline struct survey *survey_of(const struct context *context) {
    return (struct survey *)context->data;
}

static inline const ch_level *level_of(const struct context *context) {
    return survey_of(context)->level;
}

#endif
