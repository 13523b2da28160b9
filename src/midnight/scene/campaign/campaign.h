/* The war under the player's command. */
#ifndef CHOREO_MIDNIGHT_SCENE_CAMPAIGN_CAMPAIGN_H
#define CHOREO_MIDNIGHT_SCENE_CAMPAIGN_CAMPAIGN_H

#include "midnight/scene/frame.h"
#include "midnight/sim/danger.h"

/* ---- lord_controls.c ---- */

enum { MAX_LORDS_LISTED = 40 };

struct lord_controls {
    bool wanted;     /* the player has asked for command, so a war that starts again is his too */
    bool seeks_lord; /* the camera is to bring him into view */
    int first_tick;  /* the campaign's, at the player's first deed; 0 before that */
    bool briefs;     /* the card of how to win and lose is up */
    bool realm_has_changed; /* since the campaign was saved */
    /* The men who can reach each listed lord tonight, and a key of what that was found from. */
    int foes[MAX_LORDS_LISTED];
    uint64_t foes_key;
    int lords_counted;
};

/* Whether there is a campaign to lose. A restart or a rewind may have gone back before it. */
static inline bool lords_have_begun(const struct lord_controls *lord_controls,
                                    const ch_campaign *campaign) {
    return lord_controls->first_tick > 0 && campaign->tick >= lord_controls->first_tick;
}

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

/* ---- briefing.c ---- */

/* Each appends whole sentences. */
void briefing_write_victory(const ch_realm *realm, ch_buffer *text);
void briefing_write_defeat(const ch_realm *realm, ch_buffer *text);
void briefing_rows(const ch_realm *realm, struct panel *panel, rgba colour);

/* The card is up from taking command until the first deed. */
bool briefing_is_due(const struct frame *frame);
void briefing_draw(const struct frame *frame);

/* ---- route_preview.c ---- */

struct route_preview {
    uint64_t key; /* of what it was found from; 0 when there is none to show */
    ch_cell goal;
    ch_refusal refusal;
    ch_lord_route way;
    ch_danger danger; /* where it leaves him tonight */
};

/* For `view->lord`, in a day under command. */
void route_preview_update(const struct frame *frame);

/* The way, its cost and its danger, if there is one to show. */
void route_preview_draw(const struct frame *frame, const struct canvas *canvas);

#endif
