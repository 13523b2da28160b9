/* Sins and angels, as the state has them. An actor is an index that counts the Sins first. */
#ifndef CHOREO_PLATFORMER_SCENE_ACTORS_ACTORS_H
#define CHOREO_PLATFORMER_SCENE_ACTORS_ACTORS_H

#include "platformer/scene/art/art.h"
#include "platformer/scene/frame.h"

/* ---- characters.c ---- */

/* Past this many in a crowd, the rest are dots. */
enum { MAX_IN_FULL = 256 };

struct character {
    struct costume costume;
    const ch_body *body;
    ch_vec2 feet; /* in tiles */
};

struct costume costume_of(const ch_level *level, int actor);
struct costume costume_of_kind(const ch_actor_kind *kind);
struct pose resting_pose(const ch_body *body);

/* How many of `count` in view are drawn in full: none from far away. */
static inline int drawn_in_full(const struct frame *frame, int count) {
    return frame->tile >= MIDDLE_TILE ? ch_min(count, MAX_IN_FULL) : 0;
}

struct rect character_bounds(const struct frame *frame, const struct character *character);

/* NULL when memory runs out. */
const struct puppet *character_puppet(const struct frame *frame, const struct character *character,
                                      struct pose pose);

/* These two also keep labels off him. */
void character_draw(const struct frame *frame, const struct character *character, struct pose pose,
                    struct image_style style);
void character_draw_dot(const struct frame *frame, const struct character *character, double size);

void character_draw_shadow(const struct frame *frame, const struct character *character);

/* ---- actors.c ---- */

enum { DYING_TICKS = 40 };

static inline bool actor_is_sin(int actor) {
    return actor < CH_MOST_SINS;
}

/* NULL for a Sin. */
static inline const ch_angel *angel_of(const ch_world *world, int actor) {
    return actor_is_sin(actor) ? NULL : &world->angels[actor - CH_MOST_SINS];
}

/* False for CH_NONE. */
bool actor_is_alive(const ch_world *world, int actor);

/* An angel in his recovery. */
bool actor_is_open(const ch_world *world, int actor);

ch_action action_of(const ch_world *world, int actor);

/* "Wrath", or an angel's kind: "Slow archer" for slow_archer. */
ch_short_text actor_name(const ch_level *level, int actor);

/* The one of these grounds that he is on or over. CH_NONE for a flyer. */
int actor_ground(const ch_grounds *grounds, const struct frame *frame, int actor);

/* In tiles, between two ticks, and as he is drawn on a slope. */
ch_vec2 actor_feet(const struct context *context, int actor);
struct character actor_character(const struct frame *frame, int actor);

/* On screen. */
ch_vec2 actor_centre(const struct frame *frame, int actor);
struct rect actor_bounds(const struct frame *frame, int actor);

/* How many of those in view, from the first, have effects, gauges and names. */
int actors_in_detail(const struct frame *frame);

void platformer_draw_actors(const struct frame *frame);

/* ---- poses.c ---- */
struct pose actor_pose(const struct frame *frame, int actor);
struct image_style actor_style(const struct frame *frame, int actor);

/* ---- effects.c ---- */

/* Each attack's warning, the blow itself, and what it did. */
void effects_draw(const struct frame *frame);

void shots_draw(const struct frame *frame);

#endif
