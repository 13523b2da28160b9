/* What a person who takes a team sees: the close view, its radar, and a panel about the play. */
#ifndef CHOREO_PITCH_SCENE_PLAYING_PLAYING_H
#define CHOREO_PITCH_SCENE_PLAYING_PLAYING_H

#include "pitch/scene/frame.h"

enum viewpoint {
    VIEWPOINT_WATCHER, /* the editor's too */
    VIEWPOINT_CLOSE,
    VIEWPOINT_TABLES, /* the whole pitch, while someone plays */
};

struct playing {
    ch_difficulty difficulty;
    bool wants_tables;
    enum viewpoint viewpoint;
    /* Kept for the watcher while someone plays. */
    struct camera watcher_camera;
    bool watcher_overlays[MAX_OVERLAYS];
    /* Of the close view, on the pitch. The wheel and a drag cannot move them. */
    ch_vec2 centre;
    ch_vec2 lead; /* from the ball to where it looks */
};

/* ---- viewpoint.c ---- */

bool pitch_is_close(const struct context *context);

/* In output pixels: a pixel of the art, in the close view. */
double pitch_close_pixels(const struct context *context);

/* Takes the viewpoint that is due, and moves its camera. */
void pitch_update_viewpoint(struct context *context);
void pitch_set_viewpoint(struct context *context, enum viewpoint viewpoint);

/* ---- radar.c ---- */

/* The whole pitch, small, in the top right corner. */
void pitch_draw_radar(const struct context *context);

/* ---- panel.c ---- */

/* "easy", "normal" or "hard". */
const char *pitch_difficulty_name(ch_difficulty difficulty);
void pitch_next_difficulty(struct context *context);

/* The buttons for the viewpoint and the difficulty. */
void pitch_playing_rows(struct context *context, struct panel *panel);

/* The close view's panel, in place of the inspector. */
void pitch_playing_panel(struct context *context, struct panel *panel);

/* In the top left corner: who is being moved, how tired he is, and the keys of the close view. */
void pitch_draw_played_men(const struct context *context);

#endif
