/* What the scene remembers between frames. None of it changes the game. */
#ifndef CHOREO_PLATFORMER_SCENE_VIEW_H
#define CHOREO_PLATFORMER_SCENE_VIEW_H

#include "platformer/scene/actors/actors.h"
#include "platformer/scene/art/art.h"
#include "platformer/scene/editor/editor.h"
#include "platformer/scene/frame.h"
#include "platformer/scene/inspector/inspector.h"
#include "platformer/scene/labels.h"
#include "platformer/scene/overlays/overlays.h"
#include "platformer/scene/selection.h"
#include "ui/scene.h"
#include <choreo/platformer.h>

/* ---- controls.c ---- */

/* What the user has asked for. It goes into every tick's input. */
struct controls {
    int humans;     /* how many Sins people play */
    ch_stage stage; /* CH_STAGE_DEFAULT until one is chosen */
};

void controls_set_humans(struct context *context, int humans);
void controls_set_stage(struct context *context, ch_stage next);

void platformer_update(struct context *context);
bool platformer_back(struct context *context);
void platformer_steer(struct context *context);
void platformer_observe(struct context *context);

struct view {
    struct controls controls;
    struct selection selection;
    struct editor editor;
    bool shows_whole_inspector; /* even if the panel then has to scroll */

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

static inline const ch_level *level_of(const struct context *context) {
    return context->data;
}

/* ---- hud.c ---- */

/* Keeps labels from under the cards. */
void hud_reserve(const struct frame *frame);
void platformer_draw_hud(const struct frame *frame);

/* ---- draw.c ---- */

void platformer_draw(struct context *context, const struct canvas *canvas);
void platformer_panel(struct context *context, struct panel *panel);

#endif
