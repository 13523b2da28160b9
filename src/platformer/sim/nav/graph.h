/* One body's way about a level: its grounds, and the jumps, falls and ladders between them.
   A link is a take-off point and the controls to play from there. It is in the graph only because
   ch_move, fed those controls, has landed it. */
#ifndef CHOREO_PLATFORMER_GRAPH_H
#define CHOREO_PLATFORMER_GRAPH_H

#include "core/buffer.h"
#include "platformer/sim/nav/nav_map.h"

#include <choreo/routes.h>

typedef enum ch_keys { CH_KEYS_NONE, CH_KEYS_JUMP, CH_KEYS_DROP, CH_KEYS_CLIMB } ch_keys;

/* Part of a link: steer evenly so as to be at `to` after the link's tick `until`, and hold `keys`
   up to its tick `release`. Only a climb steers in y. */
typedef struct ch_leg {
    ch_vec2 to;
    int until;
    ch_keys keys;
    int release;
} ch_leg;

typedef struct ch_link {
    ch_link_kind kind;
    int from; /* grounds of the graph */
    int to;
    ch_vec2 take_off;
    ch_vec2 landing;
    int ticks;
    const ch_leg *legs;
    int leg_count;
    const ch_record *record; /* the `link` record that asked for it, or NULL */
} ch_link;

/* Ground g's neighbours, one for each link, are grounds[starts[g]] up to grounds[starts[g + 1]]. */
typedef struct ch_neighbours {
    int *starts;
    int *grounds;
} ch_neighbours;

typedef struct ch_graph {
    ch_arena arena;
    const ch_nav_map *nav_map;
    const ch_body *body;
    ch_grounds grounds;
    const ch_link *links; /* in order of `from` */
    int link_count;
    const int *link_starts; /* ground g's links are link_starts[g] up to link_starts[g + 1] */
    ch_neighbours onward;
    ch_neighbours back;
    bool *rules_met;   /* for each of the terrain's rules, whether a link was made for it */
    ch_routes *routes; /* the same grounds and links, with costs in ticks */
} ch_graph;

/* The terrain and the body must outlast it. NULL, with the cause in `why`, when memory runs out,
 * the level is past a limit, or it is cancelled. */
ch_graph *ch_graph_build(const ch_nav_map *nav_map, const ch_body *body, const ch_cancel *cancel,
                         const char **why);
void ch_graph_free(ch_graph *graph);

/* The controls for a link's tick, counted from 0, given where the feet now are. */
ch_controls ch_link_controls(const ch_link *link, const ch_body *body, int tick, ch_vec2 feet);

/* Plays a link through ch_move and returns how it ends. `arc` may be NULL, or has room for
   `link->ticks` + 1 points: the feet at the take-off and after each tick. */
ch_motion ch_link_replay(const ch_tiles *tiles, const ch_body *body, const ch_link *link,
                         ch_vec2 *arc);

/* Sets `reached[g]` for every ground that links lead to from `from`, itself too, lists those in
   `order` and returns how many they are. Both have an item a ground; `reached` starts false. */
int ch_graph_flood(const ch_graph *graph, int from, bool *reached, int *order);

/* The same for the grounds that lead to `to`. */
int ch_graph_flood_back(const ch_graph *graph, int to, bool *reached, int *order);

/* ---- explain.c ---- */

/* The same for a written link that is not among the graph's `rules_met`. */
void ch_explain_rule(const ch_graph *graph, const ch_link_rule *rule, ch_buffer *why);

/* Appends why no route joins two places: the narrowest gap between what can be reached from the one
   and what leads to the other, and what is wrong there. */
void ch_explain_route(const ch_graph *graph, ch_place from, ch_place to, ch_buffer *why);

#endif
