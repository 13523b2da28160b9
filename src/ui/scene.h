/* What a scene implements, and what the app gives it.

   The app owns time: ticks, speed, history, reload and undo. A scene never changes its state. It
   writes an input, which the app records and hands to `step`; and it never changes its data, but
   asks for edits to the text, which the app makes and loads again. One frame goes:

       update, then for each tick that is due (steer, step, observe), then draw and panel.   */
#ifndef CHOREO_UI_SCENE_H
#define CHOREO_UI_SCENE_H

#include "core/text.h"
#include "host/command.h"
#include "host/edit.h"
#include "host/json.h"
#include "sdl/sound.h"
#include "ui/camera.h"
#include "ui/card.h"

enum { MAX_OVERLAYS = 12, NOTICE_SIZE = 256 };

/* The pointer, as the world sees it: not over a card, the panel or a bar. */
struct pointer {
    bool inside;
    ch_vec2 world;
    ch_vec2 screen;
    struct button left; /* a press that began inside stays held wherever it goes */
    bool dragged;       /* it has moved since that press */
    bool right_clicked; /* pressed and let go without panning */
};

/* What a scene asks of the app, at any point in a frame. Each is done once and cleared. */
struct requests {
    struct edits edits;    /* one step of undo; refused, with the error, if it does not load */
    bool continues_edit;   /* these edits are more of the step before, as in a drag */
    const char *save_as;   /* write a conversion with this extension, ".TAC", beside the file... */
    const char *save_from; /* ...of this name */
    const char *open;      /* open this file, as if it were dropped on the window */
    bool tick;             /* one tick even when paused, so that an input shows at once */
    bool restart;
    bool pause;
    bool resume;
    bool edit;                   /* opens the editor, as E does */
    bool hide_overlays;          /* as O does, so that O brings them back */
    unsigned cues;               /* a set of 1 << enum cue; see context_play_cue */
    rgba mark;                   /* marks this tick on the timeline; from `observe` */
    char notice[NOTICE_SIZE];    /* see context_notice */
    struct key_press press;      /* a key of the app's, for a button that does the same */
    struct text_place show_text; /* opens the text pane there; a file in use needs no folder */
    bool redraw; /* something moves or fills in, so keep drawing frames even when paused */
};

struct context {
    const void *data;
    const void *state;
    const void *previous; /* the state one tick before */
    double blend;         /* how far to draw from `previous` to `state`, 0 to 1 */
    int64_t tick;
    uint32_t seed;
    uint64_t load_count; /* changes whenever `data` does: part of the key of a cached layer */

    /* The latest data that is prepared. For a moment after an edit, that is the data before it. */
    const void *prepared;
    uint64_t prepared_count; /* the load_count that it had */

    void *view;  /* the scene's own; zeroed once, and kept across loads */
    void *input; /* for the next tick; zeroed after each */

    struct ui *ui;
    struct files *files; /* for a scene that makes a new file */
    struct camera camera;
    struct pointer pointer;
    unsigned latched[DEVICE_COUNT]; /* presses that no tick has used yet */
    double elapsed;                 /* real seconds since the last frame */
    bool overlays[MAX_OVERLAYS];    /* in the order of the scene's table; all off after O */
    bool paused;
    bool editing;
    bool headless; /* only one frame will be seen: wait for background work */

    char under_pointer[NOTICE_SIZE]; /* the scene names the cell there; the app shows it */
    struct requests requests;
};

/* The controls of player 0 or 1, a set of enum control, for `steer`. A tap shorter than a tick
   still counts for one tick. A lone player has every device. */
unsigned context_controls(const struct context *context, int player, bool two_players);

/* -1, 0 or 1, from such a set. */
int controls_across(unsigned controls);
int controls_down(unsigned controls);

/* Whether any of these controls went down in this frame, on any device. */
bool context_pressed(const struct context *context, unsigned controls);

/* The press of a key in this frame, or NULL. */
const struct key_press *context_key(const struct context *context, int key);

/* Whether the window is so low that a scene should show fewer cards and a shorter panel. */
bool context_is_low(const struct context *context);

void context_play_cue(struct context *context, enum cue cue);

/* A line that shows for a few seconds. */
void context_notice(struct context *context, const char *format, ...) CH_PRINTF(2);

/* The part of a scene that time is made of. It needs no window. */
struct simulation {
    /* NULL after an error. `request->call->files` lists the scene's other files. */
    void *(*load)(const struct load_request *request);
    /* The slow part of a load, which runs on another thread. False after an error, which goes to
       `source`, or when it is cancelled. Until it is done the data can be started, hashed and
       drawn, but gets no scratch and no step. May be NULL. */
    bool (*prepare)(void *data, const ch_source *source, const ch_cancel *cancel);
    void (*unload)(void *data);
    size_t (*state_size)(const void *data);
    size_t input_size;
    /* Both may be NULL. */
    void *(*scratch_create)(const void *data);
    void (*scratch_free)(void *scratch);
    void (*start)(const void *data, void *state, uint32_t seed);
    void (*step)(const void *data, void *state, const void *input, void *scratch);
    uint64_t (*hash)(const void *data, const void *state);
    /* How many ticks the N key steps from here. NULL means one. */
    int (*step_length)(const void *data, const void *state);
};

/* A game that was loaded from its own file, along with the data that it names. */
struct saved_game {
    const char *path;
    const char *data_name; /* as that file writes it */
    const char *data_path; /* where that was found */
    const void *state;
    uint32_t seed;
};

/* For a scene whose game is long enough to be saved. The app asks before it throws one away. */
struct keeping {
    const char *kind; /* of its file, and what it is called: "campaign" */
    /* 0 while the player has begun no game; after that, a number that changes as it goes on. */
    uint64_t (*progress)(const struct context *context);
    void (*write)(const struct context *context, const char *data_name, ch_buffer *text);
    /* Called after `loaded`. False unless the data came from a saved game. */
    bool (*take_up)(struct context *context, struct saved_game *saved);
};

/* Tables of these two end with {0}. */
struct overlay {
    const char *name;
    bool on; /* at first */
};

struct key_help {
    const char *keys;
    const char *action;
};

struct scene {
    const char *title;   /* on its tab */
    const char *heading; /* these two open the panel; the idea gives way to the editor's tools */
    const char *idea;
    const char *gist; /* the idea in one line, for a low window */
    const char *first_example;
    const char *const *example_extensions; /* Tab steps through these files; NULL-ended */
    const struct overlay *overlays;
    const struct key_help *keys;
    struct simulation simulation;
    const struct keeping *keeping; /* may be NULL */

    size_t view_size;
    struct framing (*framing)(const void *data);
    /* New data is in place, and started. `same_file` after an edit or a reload: keep the selection,
       if it is still there. */
    void (*loaded)(struct context *context, bool same_file);
    /* The data is about to be freed: stop the jobs that read it. May be NULL. */
    void (*unloading)(struct context *context);
    /* `context->editing` has changed. The app has paused for the editor, or resumed after it. */
    void (*mode_changed)(struct context *context);
    /* Frees what the view holds. */
    void (*close)(void *view);

    void (*update)(struct context *context);  /* keys and pointer */
    void (*steer)(struct context *context);   /* completes `input` from what is held; may be NULL */
    void (*observe)(struct context *context); /* sounds and marks for the tick just made */
    bool (*back)(struct context *context);    /* Esc: false when there is nothing to leave */
    void (*draw)(struct context *context, const struct canvas *canvas); /* all of `camera.view` */
    void (*panel)(struct context *context, struct panel *panel); /* the app adds the overlays */
    /* The time, for the bottom bar: "Night 14". */
    ch_short_text (*clock)(const struct context *context);
    /* Adds the scene's own fields to the window's --json lines. */
    void (*report)(const struct context *context, struct json *json);
};

#endif
