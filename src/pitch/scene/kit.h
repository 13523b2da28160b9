/* A team's colours: on its footballers, and on its marks. */
#ifndef CHOREO_PITCH_SCENE_KIT_H
#define CHOREO_PITCH_SCENE_KIT_H

#include "pitch/sim/state.h"
#include "ui/theme.h"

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

#endif
