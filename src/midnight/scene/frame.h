/* The war as it is to be shown in this frame, and where things lie on screen.

   The simulation works a night out whole on its first tick. The scene then tells it in order: the
   regiments march, the battles flare, and only then do banners change and the dead fall. */
#ifndef CHOREO_MIDNIGHT_SCENE_FRAME_H
#define CHOREO_MIDNIGHT_SCENE_FRAME_H

#include "core/text.h"
#include "midnight/sim/campaign.h"
#include "ui/scene.h"

/* In points, at zoom 1. */
enum { CELL_WIDTH = 15, CELL_HEIGHT = 10 };

/* Ticks of a night. */
enum { BATTLE_TICK = 38, MARCH_TICKS = 44, NEWS_TICK = 48 };

/* How long a coin is in the air. */
enum { TOSS_TICKS = 24 };

enum war_overlay {
    OVERLAY_GRAPH,
    OVERLAY_NIGHTS,
    OVERLAY_NAMES,
    OVERLAY_TERRITORY,
    OVERLAY_FLAGS,
    OVERLAY_TARGETS,
    OVERLAY_SENSITIVITY,
};

/* How much is shown, by how near the camera is. */
enum detail { DETAIL_DOTS, DETAIL_TINY, DETAIL_FAR, DETAIL_NEAR };

enum thing_kind { THING_NONE, THING_WAYPOINT, THING_REGIMENT, THING_LORD };

/* A stronghold is part of its waypoint. */
struct thing {
    enum thing_kind kind;
    int index;
};

struct frame {
    struct context *context;
    struct view *view;
    struct labels *labels;
    const ch_realm *realm;
    ch_war war;        /* only to be read; in the editor, the eve of the first night */
    double time;       /* the campaign's ticks, with a fraction */
    double night_time; /* from 0 to CH_NIGHT_TICKS */
    bool news_is_out;
    ch_vec2 corner;    /* where the map's top left is on screen */
    ch_vec2 cell_size; /* in points */
    enum detail detail;
    double pixel; /* the points that one pixel of an actor takes */
};

struct frame midnight_frame(struct context *context);

/* The war on screen: in the editor, its eve. */
ch_war midnight_shown_war(const struct context *context);

static inline bool thing_equal(struct thing first, struct thing second) {
    return first.kind == second.kind && first.index == second.index;
}

static inline int thing_count(const ch_realm *realm, enum thing_kind kind) {
    const int counts[] = {[THING_WAYPOINT] = realm->waypoint_count,
                          [THING_REGIMENT] = realm->regiment_count,
                          [THING_LORD] = realm->lord_count};
    return counts[kind];
}

static inline bool thing_exists(const ch_realm *realm, struct thing thing) {
    return thing.index >= 0 && thing.index < thing_count(realm, thing.kind);
}

static inline ch_vec2 cell_as_place(ch_cell cell) {
    return ch_vec(cell.x, cell.y);
}

static inline ch_cell place_as_cell(ch_vec2 place) {
    return (ch_cell){(int)floor(place.x + 0.5), (int)floor(place.y + 0.5)};
}

/* A place is a cell with fractions. These give where its middle is on screen. */
ch_vec2 frame_point(const struct frame *frame, ch_vec2 place);
ch_vec2 frame_cell_point(const struct frame *frame, ch_cell cell);
struct rect frame_cell_rect(const struct frame *frame, ch_cell cell);

/* What the crown covers, as it lies in its tower. */
struct rect frame_crown_rect(const struct frame *frame);

/* It may be outside the map. Pointing at the crown means its cell, though it is larger than that.
 */
ch_cell frame_pointed_cell(const struct frame *frame);

/* Whether a point is on screen, or within `margin` of it. */
bool frame_shows(const struct frame *frame, ch_vec2 point, double margin);

/* Where one who is at `place` stands on screen. */
ch_vec2 frame_feet(const struct frame *frame, ch_vec2 place);

/* A stronghold's picture, at the size that suits the zoom. */
const struct image *frame_walls(const struct frame *frame, int stronghold, ch_banner owner);

/* Things as far as the night has been told. */
double frame_march(const struct frame *frame);
ch_banner frame_owner(const struct frame *frame, int stronghold);
int frame_regiment_units(const struct frame *frame, int regiment);
bool frame_lord_lives(const struct frame *frame, int lord);
ch_vec2 frame_place(const struct frame *frame, struct thing thing);

/* How many entries of the chronicle have been told. */
int frame_news_count(const struct frame *frame);
bool frame_has_ended(const struct frame *frame);

/* The ticks since a regiment tossed for one of its picks; negative before it comes to the
   waypoint. An earlier night's is a whole night old. */
double frame_pick_age(const struct frame *frame, int regiment, int pick);

/* The index of its latest pick whose coin has gone up, or CH_NONE. */
int frame_latest_pick(const struct frame *frame, int regiment);
bool frame_is_tossing(const struct frame *frame, int regiment);

/* As in ch_regiment, but it changes only as the regiment comes to each waypoint. */
int frame_regiment_target(const struct frame *frame, int regiment);

/* Where a regiment's order points. False for a wanderer. */
bool frame_regiment_goal(const struct frame *frame, int regiment, ch_vec2 *place);

/* ---- names.c ---- */

/* "Ushgarak" for "The Citadel of Ushgarak", and "Aldren" for "Aldren the Dawnbringer". */
ch_short_text waypoint_short_name(const ch_realm *realm, int waypoint);
ch_short_text stronghold_short_name(const ch_realm *realm, int stronghold);
ch_short_text lord_short_name(const ch_realm *realm, int lord);
ch_short_text region_short_name(const ch_realm *realm, int region);
ch_short_text thing_name(const ch_realm *realm, struct thing thing);

/* "1,200". */
ch_short_text men_text(int64_t men);

/* "Night 14", or "Day 15". */
ch_short_text war_date(const ch_war *war);

#endif
