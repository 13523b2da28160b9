/* What the scene remembers between frames. None of it changes the game. */
#ifndef CHOREO_PLATFORMER_SCENE_VIEW_H
#define CHOREO_PLATFORMER_SCENE_VIEW_H

#include "platformer/scene/actors/actors.h"
#include "platformer/scene/art/art.h"
#include "platformer/scene/editor/editor.h"
#include "platformer/scene/frame.h"
#include "platformer/scene/inspector/inspector.h"

#include "core/text.h"
#include "host/path.h"
#include "platformer/scene/overlays/overlays.h"
#include "platformer/scene/selection.h"
#include "platformer/scene/teaching.h"
#include "ui/scene.h"
#include <choreo/platformer.h>

/* ---- controls.c ---- */

/* What the user has asked for. It goes into every tick's input. */
struct controls {
    int humans;     /* how many Sins people play */
    ch_stage stage; /* CH_STAGE_DEFAULT until one is chosen */
};

void controls_set_humans(struct context *context, int humans);

/* The fight starts again, so that stages can be compared. */
void controls_set_stage(struct context *context, ch_stage next);

void platformer_update(struct context *context);
bool platformer_back(struct context *context);
void platformer_steer(struct context *context);
void platformer_observe(struct context *context);

/* ---- game.c ---- */

struct result {
    int ticks;
    int deaths;
};

struct game {
    /* With no next level the round starts again, but a human's win stays on screen. */
    bool keeps_win;
    int won_tick;
    struct result result;

    bool has_gone_on;     /* from this win, so the autopilot does not ask twice */
    char path[PATH_SIZE]; /* of the level that was asked for */
};

/* Opens the first level, with the user in control. */
void game_begin(struct context *context);

/* From the end card: to the next level, or to the start of this one. */
void game_go_on(struct context *context);

bool game_shows_end(const struct context *context);
void game_update(struct context *context);
void game_observe(struct context *context);

/* What the player has to do now, in a level that has an exit. */
ch_short_text game_goal(const ch_level *level, const ch_world *world);

/* Rounded up, as a countdown shows them. */
static inline int whole_seconds(int ticks) {
    return (ticks + CH_TICKS_PER_SECOND - 1) / CH_TICKS_PER_SECOND;
}

/* "01:07.5". */
static inline ch_short_text time_text(int ticks) {
    const int tenths = ticks / (CH_TICKS_PER_SECOND / 10);
    return ch_short_print("%02d:%02d.%d", tenths / 600, tenths / 10 % 60, tenths % 10);
}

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
    struct game game;
    struct selection selection;
    struct editor editor;
    struct teaching_view teaching;

    struct sky sky;
    struct scenery scenery;
    struct wardrobe wardrobe;
    struct arcs arcs;
    struct mesh_sides mesh_sides;
    struct tags tags;
    struct incidents incidents;
};

static inline struct view *view_of(const struct context *context) {
    return context->view;
}

static inline const ch_level *level_of(const struct context *context) {
    return context->data;
}

/* ---- hud.c ---- */

void platformer_draw_hud(const struct frame *frame);

/* ---- news.c ---- */

void boss_bars_draw(const struct frame *frame, struct rect room);

/* The level's title, a death, or the end card. */
void news_draw(const struct frame *frame);

/* ---- draw.c ---- */

void platformer_draw(struct context *context, const struct canvas *canvas);
void platformer_panel(struct context *context, struct panel *panel);

#endif
