/* All that the scene keeps from frame to frame. None of it changes the war. */
#ifndef CHOREO_MIDNIGHT_SCENE_VIEW_H
#define CHOREO_MIDNIGHT_SCENE_VIEW_H

#include "midnight/scene/actors/actors.h"
#include "midnight/scene/art/art.h"
#include "midnight/scene/campaign/campaign.h"
#include "midnight/scene/design/design.h"
#include "midnight/scene/editor/editor.h"
#include "midnight/scene/frame.h"
#include "midnight/scene/inspector/inspector.h"
#include "midnight/scene/overlays/overlays.h"

/* ---- hud.c, headline.c, legend.c and chronicle.c: the cards over the map ---- */

struct hud {
    int chronicle_page; /* from 1; 0 when it is shut */
    int report_read;    /* the night whose report has been put away */
    bool ending_read;
};

void midnight_draw_hud(const struct frame *frame);

/* The cards along the top are one line high, so that they hide little of the map. */
enum { CHIP_LINE_HEIGHT = 16 };

/* A small card along the top: `across` is 0 at the left, and 1 at the right. */
struct card top_card(const struct frame *frame, double across);

/* After the last row of a card with a width: it then goes where it hides the fewest figures. */
void card_seek_clear_land(const struct frame *frame, struct card *card);

/* While the card of victory or defeat is up, no orders are taken. */
bool ending_is_due(const struct frame *frame);
bool report_is_due(const struct frame *frame);

/* Puts away the topmost card that can be. False when there is none. */
bool hud_dismiss(const struct frame *frame);

enum war_stage { STAGE_UNTOLD, STAGE_MARCH, STAGE_SIEGE, STAGE_FALL, STAGE_ENDING };

/* How the invasion stands. */
struct headline {
    enum war_stage stage;
    ch_short_text title;
    ch_short_text detail; /* of a fall or an ending: who has won, and why */
    int night;            /* likewise */
};

struct headline headline_of(const struct frame *frame);
void headline_draw(const struct frame *frame);

/* A watcher's lords stand idle and are hunted down. The rules end the game there, but what he has
   come to see is the march on the capital, so to him that is only news. */
bool ending_is_only_news(const struct frame *frame);

/* As much as fits in the rest of the line; and a card with all of it, explained. */
void legend_draw(const struct frame *frame, struct line *line);
void legend_explain(const struct frame *frame);

/* On the map, where the leader or the heir has just died. */
void chronicle_tag_deaths(const struct frame *frame);

/* The night's report while it is due, and otherwise the chronicle. */
void chronicle_draw(const struct frame *frame);

/* Sounds, notices and marks on the timeline, for the tick just made. */
void chronicle_observe(const struct frame *frame);

/* ---- labels.c: tags, loop rings, names and nights. The first call has the best place ---- */

/* The side that each label last had, at this detail and with this data. Lords and regions past the
   end of their array share a side with another. */
struct label_sides {
    enum detail detail;
    uint64_t load_count;
    enum side loop_sides[CH_MAX_WAYPOINTS];
    enum side place_sides[CH_MAX_WAYPOINTS];
    enum side lord_sides[CH_MAX_WAYPOINTS];
    enum side region_sides[CH_MAX_WAYPOINTS];
    enum side selection_side;
    enum side coin_side;
};

/* Begins a frame, and keeps labels off the bare waypoints. */
void map_labels_begin(const struct frame *frame);

/* Finds a square spot by `subject`, above it if it can. False only when that is out of sight. */
bool map_labels_claim_badge(const struct frame *frame, struct rect subject, double size,
                            struct rect *spot);

/* A tag that is never left out. It tries `side` first, and returns the one that it took. */
enum side map_labels_draw_tag(const struct frame *frame, struct rect subject, enum side side,
                              rgba colour, const char *text);

/* The ring that counts a waypoint's ways back to itself: where it was last put, and all of them. */
struct rect map_labels_loop_bounds(const struct frame *frame, int waypoint);
void map_labels_draw_loops(const struct frame *frame, const struct canvas *canvas);

/* Of places, with their nights in the forecast, and of lords and regions. */
void map_labels_draw_names(const struct frame *frame, const struct canvas *canvas);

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
    struct label_sides label_sides;
    struct actors actors;
    struct forecast_job forecast;
    struct panorama panorama;
    struct hud hud;
    struct lord_controls lord_controls;
    struct route_preview preview;
    struct realm_editor editor;
    struct design design;
};

/* ---- controls.c ---- */

void midnight_update(struct context *context);
void midnight_steer(struct context *context);
void midnight_observe(struct context *context);
bool midnight_back(struct context *context);

/* What the scene selects until the user does. */
struct thing suggest_regiment(const ch_war *war);

/* ---- draw.c ---- */

void midnight_draw(struct context *context, const struct canvas *canvas);
void midnight_panel(struct context *context, struct panel *panel);

#endif
