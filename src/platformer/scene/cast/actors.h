/* Sins and angels, as the state has them. An actor is an index that counts the Sins first. */
#ifndef CHOREO_PLATFORMER_SCENE_ACTORS_H
#define CHOREO_PLATFORMER_SCENE_ACTORS_H

#include "platformer/scene/cast/characters.h"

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
void actor_name(const ch_level *level, int actor, char *name, size_t size);

/* The map's ground that he is on or over. CH_NONE for a flyer. */
int actor_ground(const ch_nav_map *nav_map, const struct picture *picture, int actor);

/* In tiles, between two ticks. */
ch_vec2 actor_feet(const struct context *context, int actor);
struct character actor_character(const struct picture *picture, int actor);

/* On screen. */
ch_vec2 actor_centre(const struct picture *picture, int actor);
struct rect actor_bounds(const struct picture *picture, int actor);

/* How many of those in view, from the first, have effects, gauges and names. */
int actors_in_detail(const struct picture *picture);

void actors_draw(const struct picture *picture);

/* poses.c */
struct pose actor_pose(const struct picture *picture, int actor);
struct image_style actor_style(const struct picture *picture, int actor);

#endif
