/* The words on the grass: weights, names and overrides. Each looks for a place that is clear of
   the actors and of the tags before it, and is left out when there is none. */
#ifndef CHOREO_PITCH_SCENE_TAGS_H
#define CHOREO_PITCH_SCENE_TAGS_H

#include "pitch/scene/figure.h"

/* Every man and his tag, the areas, two played men's arrows, the ball, and the selected man's
   brackets, name and target. */
enum { MAX_TAKEN_PLACES = 2 * CH_FOOTBALLERS + CH_MAX_LOOKUP_AREAS + CH_TEAMS + 4 };

/* One frame's. */
struct tags {
    const struct context *context;
    const struct canvas *canvas;
    bool still; /* nothing moves, so a tag may go anywhere without seeming to hop */
    struct rect taken[MAX_TAKEN_PLACES];
    int count;
};

/* Keeps tags off `area`, which is on screen. */
void tags_avoid(struct tags *tags, struct rect area);
void tags_avoid_actors(struct tags *tags, const struct figure *figures, int count,
                       struct ball_figure ball);

/* In a corner of the area: `corner`, 0 to 3 in rows, if it can. */
void tags_name_area(struct tags *tags, ch_cell area, int corner, const char *text);

/* The selected man's number and name, in gold beside his brackets. */
void tags_name_selection(struct tags *tags, ch_vec2 position, int number, const char *name);

/* A man's number, as bare as can be read. */
void tags_number_man(struct tags *tags, const struct figure *figure, int number);

/* All the tags of a match or a demonstration. */
void pitch_draw_tags(const struct context *context, const struct canvas *canvas);

#endif
