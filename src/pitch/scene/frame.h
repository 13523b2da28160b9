/* What one frame is drawn from: the match, where things are on screen, and their names. */
#ifndef CHOREO_PITCH_SCENE_FRAME_H
#define CHOREO_PITCH_SCENE_FRAME_H

#include "core/text.h"
#include "pitch/sim/state.h"
#include "ui/scene.h"

#define COLOUR_GRASS RGB(0x4BA856)
#define COLOUR_CHALK RGB(0xDFF3DC)
#define COLOUR_MAP RGB(0x1F4631) /* the small pitch, and the edge of letters on the grass */
#define COLOUR_WEIGHT RGB(0xFFE56B)

/* In points: a card and its two margins. */
enum { CARD_WIDTH = 200, CARD_MARGIN = 12, CARD_COLUMN = CARD_WIDTH + 2 * CARD_MARGIN };

enum pitch_overlay {
    OVERLAY_AREAS,
    OVERLAY_WEIGHTS,
    OVERLAY_TARGETS,
    OVERLAY_OVERRIDES,
    OVERLAY_NUMBERS,
    OVERLAY_POSITIONS,
};

/* The context's parts, by their own types. */
static inline struct view *pitch_view(const struct context *context) {
    return context->view;
}

static inline const ch_match *pitch_match(const struct context *context) {
    return context->data;
}

static inline const ch_match_state *pitch_state(const struct context *context) {
    return context->state;
}

static inline ch_match_input *pitch_input(const struct context *context) {
    return context->input;
}

/* His name in the match file, or else his role in the tactic. */
const char *pitch_footballer_name(const struct context *context, int index);

/* The clock as a real match would show it, in seconds out of 90 minutes. */
int pitch_shown_seconds(const ch_match *match, int clock);

/* The minute that a goal is listed under, from 1 to 90. */
int pitch_goal_minute(const ch_match *match, const ch_listed_goal *goal);

/* "12:34". A demonstration has no match clock, and shows real time. */
ch_short_text pitch_clock_text(const struct context *context);

/* The index of the tactic from this file, or CH_NONE. */
int pitch_find_tactic(const ch_match *match, const char *path);

const ch_tactic *pitch_team_tactic(const struct context *context, int team);

/* Between the last two ticks, on the pitch. */
ch_vec2 pitch_footballer_position(const struct context *context, int index);
ch_vec2 pitch_ball_position(const struct context *context);

/* An area's bounds, on the pitch. */
struct rect pitch_area_bounds(ch_cell area);

/* The points that a pixel of the art takes: always a whole number of output pixels. */
double pitch_art_pixel(const struct context *context);

/* The same for the men and the ball, but it may be one and a half: in a small window, one output
   pixel loses them and two crowd the pitch. */
double pitch_actor_pixel(const struct context *context);

/* The part of the view that the side cards leave: all of it, when they would hide any grass. */
struct rect pitch_field_area(const struct context *context);
bool pitch_has_cards(const struct context *context);

struct framing pitch_framing(const void *data);

static inline struct rect pitch_lines(void) {
    return rect_at(CH_PITCH_LEFT, CH_PITCH_TOP, CH_PITCH_RIGHT - CH_PITCH_LEFT, CH_PITCH_LENGTH);
}

static inline int pitch_team_count(const ch_match *match) {
    return match->demonstration.teams;
}

/* How many teams people have taken. */
int pitch_human_count(const struct context *context);

/* Now, or at the moment to which time has been rewound. */
bool pitch_is_being_played(const struct context *context);

/* The man whom a person moves, or CH_NONE. */
static inline int pitch_played_man(const ch_match_state *state, int team) {
    return state->teams[team].human ? state->teams[team].controlled : CH_NONE;
}

/* After a goal: the team that does not kick off. */
static inline int pitch_scoring_team(const ch_match_state *state) {
    return ch_team_other(ch_footballer_team(state->restart.taker));
}

/* The next or the last of `count` things, round in a circle. */
static inline int pitch_cycle(int index, int step, int count) {
    return (index + step + count) % count;
}

#endif
