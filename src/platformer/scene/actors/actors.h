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

/* A recovery shorter than this is only the seam between two orders. */
enum { SHORTEST_OPENING = CH_TICKS_PER_SECOND / 4 };

/* An angel in a recovery in which a blow does more, and which is long enough to strike one. */
bool actor_is_open(const struct frame *frame, int actor);
bool actor_is_hidden(const struct frame *frame, int actor);

/* One whom a name tag or a full-sized gauge would dwarf. */
bool actor_is_small(const ch_level *level, int actor);

/* A mighty angel in a fight. His health has a bar across the view. */
bool actor_is_boss(const struct frame *frame, int actor);

static inline bool actor_is_summoned(const ch_level *level, int actor) {
    return actor - CH_MOST_SINS >= level->cast.written_count;
}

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

/* ---- warnings.c ---- */

enum { MAX_COURSE_POINTS = 64 };

/* The way that a shot will take, in tiles, as far as the first wall. */
struct course {
    ch_vec2 points[MAX_COURSE_POINTS];
    int count;
};

struct course course_of_shot(const struct frame *frame, const ch_shot *shot);

/* Where the feet of one who has jumped by his orders come down. False when that is not in sight. */
bool landing_of(const struct frame *frame, int actor, ch_vec2 *feet);

/* For an angel in the charge or the act of this order. */
void warning_draw(const struct frame *frame, int actor, const ch_atomic *atomic);

/* ---- incidents.c ---- */

enum { KEPT_INCIDENTS = 16 };

enum incident_kind { INCIDENT_NONE, INCIDENT_STOMP, INCIDENT_INTERRUPTION };

/* The latest stomps and interruptions, of which the state keeps no trace. Start it as {0}. */
struct incidents {
    struct incident {
        enum incident_kind kind;
        int actor;
        int tick;
        ch_vec2 place; /* the top of the angel's head */
    } items[KEPT_INCIDENTS];
    int next;
};

enum incident_kind incident_of(const ch_event *event);
void incidents_observe(struct context *context);
bool was_just_interrupted(const struct frame *frame, int actor);
void incidents_draw(const struct frame *frame);

/* ---- effects.c ---- */

/* From 0 to 1 over the `length` ticks since `tick`, and then more than 1. */
static inline double progress_since(const struct frame *frame, int tick, int length) {
    return ch_max_real(0, frame->time - tick) / length;
}

/* The arc in front of a fighter, `spread` turns to each side of straight ahead. */
void front_arc_draw(const struct frame *frame, int actor, double radius, double spread,
                    struct stroke stroke);

/* Each attack's warning, the blow itself, and what it did. */
void effects_draw(const struct frame *frame);

void shots_draw(const struct frame *frame);

#endif
