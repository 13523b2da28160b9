/* Footballers and the ball as pictures: a pose from the sheet, dressed in a team's colours. */
#ifndef CHOREO_PITCH_SCENE_KIT_H
#define CHOREO_PITCH_SCENE_KIT_H

#include "pitch/scene/view.h"

/* A man as he is to be drawn. */
struct figure {
    int index;        /* of the footballer, who gives the kit and the looks */
    ch_vec2 position; /* on the pitch */
    const char *side; /* "front", "front_side", "side", "back_side" or "back" */
    const char *pose; /* "stand", "run_1"...: together they name a sprite */
    bool flipped;
    double lift; /* off the ground, in pixels of the art */
    double faded;
};

enum { MOST_FIGURE_PIXELS = 24 * 24 };

/* Holds the pixels of a dressed sprite. */
struct costume {
    struct image image;
    uint32_t pixels[MOST_FIGURE_PIXELS];
};

/* Standing or running, by `stride`: 0 stands, and ticks count the steps of a run. */
struct figure figure_upright(int index, ch_vec2 position, ch_vec2 facing, int stride);

/* NULL when the sheet has no such sprite. */
const struct image *figure_dress(const struct stage *stage, const struct figure *figure,
                                 struct costume *costume);

/* Where a man who stands at `position` is on screen, for clicks and brackets. */
struct rect figure_bounds(const struct stage *stage, ch_vec2 position);

/* The figure under the pointer, as an index into `figures`, or CH_NONE. */
int figure_pointed_at(const struct stage *stage, const struct figure *figures, int count);

struct ball_figure {
    ch_vec2 position;
    double height;
    ch_vec2 velocity;
    bool held; /* in someone's hands */
};

/* Where it is on screen, at its height. */
struct rect ball_bounds(const struct stage *stage, struct ball_figure ball);

/* Shadows first, then everyone from the top of the screen down, and last the ball, which must never
   be lost. Sorts `figures`. */
void figures_draw(const struct stage *stage, const struct canvas *canvas, struct figure *figures,
                  int count, struct ball_figure ball);

/* A disc for the home team and a diamond for the away team, so that colour is never the only
   sign. */
void team_mark_draw(const struct canvas *canvas, ch_vec2 centre, double radius, int team,
                    rgba colour);

/* The mark in the team's shirt colour, edged when that is too dark for the chrome. */
void team_badge_draw(const struct canvas *canvas, ch_vec2 centre, const ch_match *match, int team);

/* The shirt's colour, or a pale one when that would not show on the chrome. */
rgba team_colour(const ch_team *team);

#endif
