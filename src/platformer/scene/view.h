/* What the scene remembers between frames. None of it changes the game. */
#ifndef CHOREO_PLATFORMER_SCENE_VIEW_H
#define CHOREO_PLATFORMER_SCENE_VIEW_H

#include "platformer/scene/actors/actors.h"
#include "platformer/scene/art/art.h"
#include "platformer/scene/editor/editor.h"
#include "platformer/scene/frame.h"
#include "platformer/scene/inspector/inspector.h"

#include "core/text.h"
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

/* ---- labels.c ---- */

enum { MAX_TAGS = 64 };

/* A name or a call-out over somebody's head. */
struct tag {
    ch_vec2 foot; /* it stands here, or higher if that is taken */
    rgba colour;
    bool points;   /* down, as speech does */
    bool is_loose; /* its owner is out of view, so it has no thread to him */
    ch_short_text words;
    struct rect area; /* where it found room */
};

/* One frame's. All the threads are drawn first, so that none crosses a tag. */
struct tags {
    struct tag items[MAX_TAGS];
    int count;
};

/* Names give way, so draw them after the actors. */
void name_tags_draw(const struct frame *frame);

/* A tag that would have to rise more than `max_rise` points is left out. */
struct label label_over(ch_vec2 foot, int max_rise);

struct view {
    struct controls controls;
    struct selection selection;
    struct editor editor;

    struct sky sky;
    struct scenery scenery;
    struct wardrobe wardrobe;
    struct arcs arcs;
    struct mesh_sides mesh_sides;
    struct tags tags;
};

static inline struct view *view_of(const struct context *context) {
    return context->view;
}

static inline const ch_level *level_of(const struct context *context) {
    return context->data;
}

/* ---- hud.c ---- */

void platformer_draw_hud(const struct frame *frame);

/* ---- draw.c ---- */

void platformer_draw(struct context *context, const struct canvas *canvas);
void platformer_panel(struct context *context, struct panel *panel);

#endif
