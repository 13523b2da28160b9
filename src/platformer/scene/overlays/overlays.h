/* What is drawn over the game to explain it. */
#ifndef CHOREO_PLATFORMER_SCENE_OVERLAYS_H
#define CHOREO_PLATFORMER_SCENE_OVERLAYS_H

#include "draw/canvas.h"
#include "platformer/scene/frame.h"
#include <choreo/flight.h>

/* ---- grounds.c ---- */

void grounds_draw(const struct frame *frame);
void ground_tags_draw(const struct frame *frame);

/* "G12" on its colour, with the middle of its left edge at `at`. Returns its width. */
double gid_tag_draw(const struct canvas *canvas, ch_vec2 at, int gid);
double gid_tag_width(const struct canvas *canvas, int gid);
rgba gid_colour(int gid);

/* The ground after `ground` that lies in `cells`, or passes them. CH_NONE starts it, and ends it.
 */
int next_ground(const ch_grounds *grounds, struct box cells, int ground);

/* ---- links.c ---- */

void links_draw(const struct frame *frame);

/* Two grounds may be joined at many places. The quickest link of a kind stands for all that are
   open together with it, with the other doors as in `open_doors`. */
bool link_is_quickest(const ch_graph *graph, const ch_link *link, uint64_t open_doors);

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

void path_draw(const struct frame *frame, const ch_path *path);

/* ---- squads.c and gauges.c ---- */

void squads_draw(const struct frame *frame);
void sight_ranges_draw(const struct frame *frame);

/* Health and clocks keep their places, so draw them before the actors, who may then hide them. */
void gauges_draw(const struct frame *frame);

/* Where a tag over an actor stands. */
ch_vec2 over_gauges(const struct frame *frame, int actor);

/* ---- arcs.c ---- */

enum { MAX_ARC_POINTS = 40, KEPT_ARCS = 1024 };

struct arc {
    const ch_link *link;
    uint64_t version; /* of the load that the link comes from */
    int count;
    ch_vec2 feet[MAX_ARC_POINTS];
};

/* Start it as {0}. */
struct arcs {
    struct arc items[KEPT_ARCS];
};

/* The way that the feet really take, in enough points for a tile of so many pixels. */
const struct arc *arc_of_link(struct arcs *arcs, const struct navs *navs, const ch_link *link,
                              double tile_pixels);

/* ---- mesh.c ---- */

enum { MAX_MESH_SIDES = 4096 };

struct mesh_sides {
    const ch_flight_mesh *mesh;
    uint64_t version;
    struct rect area; /* of the map */
    ch_flight_side items[MAX_MESH_SIDES];
    int count; /* 0 when there are too many to tell apart */
};

void mesh_draw(const struct frame *frame);

#endif
