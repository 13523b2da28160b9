/* The words on the grass: weights, names and overrides. Each looks for a place that is clear of
   the actors and of the tags before it, and is left out when there is none. */
#ifndef CHOREO_PITCH_SCENE_TAGS_H
#define CHOREO_PITCH_SCENE_TAGS_H

#include "pitch/scene/kit.h"

/* Every man and his tag, the areas and the ball. */
enum { MOST_TAKEN_PLACES = 2 * CH_FOOTBALLERS + CH_MOST_LOOKUP_AREAS + 2 };

/* One frame's. */
struct tags {
    const struct stage *stage;
    const struct canvas *canvas;
    bool still; /* nothing moves, so a tag may go anywhere without seeming to hop */
    struct rect taken[MOST_TAKEN_PLACES];
    int count;
};

void tags_avoid(struct tags *tags, const struct figure *figures, int count);

/* In a corner of the area: `corner`, 0 to 3 in rows, if it can. */
void tags_name_area(struct tags *tags, ch_cell area, int corner, const char *text);

/* The brackets round a man, and his number and name beside them. */
void tags_mark_selection(struct tags *tags, ch_vec2 position, int number, const char *name);

/* All the tags of a match or a demonstration. */
void pitch_draw_tags(const struct stage *stage, const struct canvas *canvas);

#endif
