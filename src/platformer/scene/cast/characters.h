/* Somebody on screen, in the game or in the editor: how large he is, and what he wears. */
#ifndef CHOREO_PLATFORMER_SCENE_CHARACTERS_H
#define CHOREO_PLATFORMER_SCENE_CHARACTERS_H

#include "platformer/scene/picture.h"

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
static inline int drawn_in_full(const struct picture *picture, int count) {
    return picture->tile >= MIDDLE_TILE ? ch_min(count, MAX_IN_FULL) : 0;
}

struct rect character_bounds(const struct picture *picture, const struct character *character);

/* NULL when memory runs out. */
const struct puppet *character_puppet(const struct picture *picture,
                                      const struct character *character, struct pose pose);

/* These two also keep labels off him. */
void character_draw(const struct picture *picture, const struct character *character,
                    struct pose pose, struct image_style style);
void character_draw_dot(const struct picture *picture, const struct character *character,
                        double size);

void character_draw_shadow(const struct picture *picture, const struct character *character);

#endif
