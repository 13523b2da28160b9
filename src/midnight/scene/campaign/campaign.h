/* The war under the player's command. */
#ifndef CHOREO_MIDNIGHT_SCENE_CAMPAIGN_CAMPAIGN_H
#define CHOREO_MIDNIGHT_SCENE_CAMPAIGN_CAMPAIGN_H

#include "midnight/scene/frame.h"

/* ---- lord_controls.c ---- */

struct lord_controls {
    bool wanted;     /* the player has asked for command, so a war that starts again is his too */
    bool seeks_lord; /* the camera is to bring him into view */
};

/* Takes command, or hands it back. A war that is already lost starts again. */
void lords_toggle_command(const struct frame *frame);
void lords_start_afresh(const struct frame *frame);
void lords_end_day(const struct frame *frame);

/* Asks a deed of `view->lord`. */
void lords_order(const struct frame *frame, ch_player_deed deed);
void lords_turn(const struct frame *frame, int eighths);
void lords_choose(const struct frame *frame, int lord);

/* To the next who can be commanded, or with -1 to the one before. */
void lords_next(const struct frame *frame, int direction);

void lords_update(const struct frame *frame);

/* Answers the deed of the tick just made, if it had one. */
void lords_observe(const struct frame *frame);

/* The route and its cost, and who can be recruited. */
void lord_marks_draw(const struct frame *frame, const struct canvas *canvas);

/* In lord_panel.c: the panel under command. */
void lord_panel(const struct frame *frame, struct panel *panel);

/* ---- route_preview.c ---- */

struct route_preview {
    uint64_t key; /* of what it was found from; 0 when there is none to show */
    ch_cell goal;
    ch_refusal refusal;
    ch_lord_route way;
};

/* For `view->lord`, in a day under command. */
void route_preview_update(const struct frame *frame);

/* The way and its cost, if there is one to show. */
void route_preview_draw(const struct frame *frame, const struct canvas *canvas);

#endif
