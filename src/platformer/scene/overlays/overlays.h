/* What is drawn over the game to explain it. */
#ifndef CHOREO_PLATFORMER_SCENE_OVERLAYS_H
#define CHOREO_PLATFORMER_SCENE_OVERLAYS_H

#include "platformer/scene/picture.h"

/* ---- grounds.c ---- */

void grounds_draw(const struct picture *picture);
void ground_tags_draw(const struct picture *picture);

/* "G12" on its colour, with the middle of its left edge at `at`. Returns its width. */
double gid_tag_draw(const struct canvas *canvas, ch_vec2 at, int gid);
double gid_tag_width(const struct canvas *canvas, int gid);
rgba gid_colour(int gid);

/* The ground after `ground` that lies in `cells`, row by row. CH_NONE starts it, and ends it. */
int next_ground(const ch_grounds *grounds, struct box cells, int ground);

/* ---- links.c ---- */

void links_draw(const struct picture *picture);

/* Two grounds may be joined at many places. The quickest link of a kind stands for them all. */
bool link_is_quickest(const ch_graph *graph, const ch_link *link);

/* ---- arrows.c ---- */

/* Arcs and paths are drawn this far over the feet, in tiles, to be clear of the floor. */
#define ARROW_LIFT 0.25

struct arrow {
    ch_link_kind kind;
    const ch_vec2 *points; /* on screen; at least two */
    int count;
    bool both_ways;
    bool is_faint;
};

void arrow_draw(const struct canvas *canvas, struct arrow arrow);

/* A short one for the legend and the panel, where the ground is dark. */
void arrow_draw_symbol(const struct canvas *canvas, ch_link_kind kind, ch_vec2 from, double width);

void path_draw(const struct picture *picture, const ch_path *path);

/* ---- squads.c and signs.c ---- */

void squads_draw(const struct picture *picture);
void sight_ranges_draw(const struct picture *picture);

/* Health and clocks keep their places, so draw them before the actors, who may then hide them. */
void gauges_draw(const struct picture *picture);

/* Names and call-outs give way, so add them after the actors. */
void name_tags_add(const struct picture *picture);

#endif
