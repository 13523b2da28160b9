/* How the stadium and the teams look. */
#ifndef CHOREO_PITCH_SCENE_ART_ART_H
#define CHOREO_PITCH_SCENE_ART_ART_H

#include "pitch/scene/frame.h"

/* ---- kit.c ---- */

enum { MAX_FIGURE_PIXELS = 24 * 24 };

/* Holds the pixels of a dressed sprite. */
struct costume {
    struct image image;
    uint32_t pixels[MAX_FIGURE_PIXELS];
};

/* The sprite in this footballer's kit, skin and hair. NULL when `sprite` is NULL or too large. */
const struct image *kit_dress(const ch_match *match, int index, const struct image *sprite,
                              struct costume *costume);

/* A disc for the home team and a diamond for the away team, so that colour is never the only
   sign. */
void team_mark_draw(const struct canvas *canvas, ch_vec2 centre, double radius, int team,
                    rgba colour);

/* The mark in the team's shirt colour, edged when that is too dark for the chrome. */
void team_badge_draw(const struct canvas *canvas, ch_vec2 centre, const ch_match *match, int team);

/* The shirt's colour, or a pale one when that would not show on the chrome. */
rgba team_colour(const ch_team *team);

/* ---- stadium.c ---- */

/* Grass, chalk, goals and crowd. */
void pitch_draw_stadium(struct context *context, const struct canvas *canvas);

#endif
