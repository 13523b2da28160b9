/* Footballers and the ball on screen: their poses, their places, and drawing them. */
#ifndef CHOREO_PITCH_SCENE_ACTORS_ACTORS_H
#define CHOREO_PITCH_SCENE_ACTORS_ACTORS_H

#include "pitch/scene/art/art.h"

/* ---- figures.c ---- */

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

/* Standing or running, by `stride`: 0 stands, and ticks count the steps of a run. */
struct figure figure_upright(int index, ch_vec2 position, ch_vec2 facing, int stride);

/* NULL when the sheet has no such sprite. */
const struct image *figure_dress(const struct context *context, const struct figure *figure,
                                 struct costume *costume);

/* Where a man who stands at `position` is on screen, for clicks and brackets. */
struct rect figure_bounds(const struct context *context, ch_vec2 position);

/* All that his sprite takes: a slide, a dive or a jump reaches past those bounds. */
struct rect figure_extent(const struct context *context, const struct figure *figure);

/* The selection's gold corners are drawn on this. */
struct rect figure_brackets(const struct context *context, ch_vec2 position);

/* The figure under the pointer, as an index into `figures`, or CH_NONE. */
int figure_pointed_at(const struct context *context, const struct figure *figures, int count);

struct ball_figure {
    ch_vec2 position;
    double height;
    ch_vec2 velocity;
    bool held; /* in someone's hands */
};

/* Where it is on screen, at its height and with its halo. */
struct rect ball_bounds(const struct context *context, struct ball_figure ball);

/* Shadows first, then everyone from the top of the screen down, and last the ball, which must never
   be lost. Sorts `figures`. */
void figures_draw(const struct context *context, const struct canvas *canvas,
                  struct figure *figures, int count, struct ball_figure ball);

/* ---- actors.c ---- */

/* Everyone on the pitch, posed from the state. Returns how many there are. */
int pitch_pose_footballers(const struct context *context, struct figure figures[CH_FOOTBALLERS]);
struct ball_figure pitch_pose_ball(const struct context *context);
void pitch_draw_actors(const struct context *context, const struct canvas *canvas);

/* What they leave on the grass: flying turf, and the rings of a person's team. */
void pitch_draw_underfoot(const struct context *context, const struct canvas *canvas);

/* ---- markers.c ---- */

/* Of the person who has this team. */
rgba pitch_human_colour(int team);

/* The man whom a person's pass is on its way to, or whom a tap would find now; or CH_NONE. */
int pitch_marked_receiver(const struct context *context, int team);

/* Under and over each played man and each receiver. */
void pitch_draw_rings(const struct context *context, const struct canvas *canvas);
void pitch_draw_arrows(const struct context *context, const struct canvas *canvas);

/* Where the arrow over a man is, on screen. */
struct rect pitch_marker_bounds(const struct context *context, int index);

#endif
