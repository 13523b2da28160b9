/* One body's way about a level: its grounds, and the links between them. A link is a run-up, a
   take-off and the way to steer from there. It is in the graph only because the body's own step,
   steered like that, has landed it. */
#ifndef CHOREO_PLATFORMER_GRAPH_H
#define CHOREO_PLATFORMER_GRAPH_H

#include "core/buffer.h"
#include "platformer/sim/nav/nav_map.h"

#include <choreo/routes.h>

/* From CH_KEYS_CLIMB on, a leg is a gate: it lasts until it is done, however long that takes. */
typedef enum ch_keys {
    CH_KEYS_NONE,
    CH_KEYS_JUMP,
    CH_KEYS_DROP,
    CH_KEYS_CLIMB,
    CH_KEYS_SPRING, /* until the spring at `to` has thrown the body */
    CH_KEYS_TELEPORT,
} ch_keys;

/* Part of a link: steer evenly so as to be at `to` after the link's tick `until`, and hold `keys`
   from its tick `press` up to `release`. Only a climb steers in y. Ticks count from the take-off.
 */
typedef struct ch_leg {
    ch_vec2 to;
    int until;
    ch_keys keys;
    int press;
    int release;
} ch_leg;

enum { CH_MAX_LEGS = 32 };

/* How a link begins. Each x is its first ground's own. */
typedef struct ch_run_up {
    double start;     /* it was proved from rest here, */
    double tolerance; /* and from this far to either side */
    double end;       /* the take-off */
    double speed;     /* to make for on the way there */
    int64_t tick;     /* at which it began, for the sake of the lifts that it passes */
    int64_t period;   /* after which those are all where they were; 0 when it passes none */
} ch_run_up;

typedef struct ch_link {
    ch_link_kind kind;
    int from; /* grounds of the graph */
    int to;
    int ticks; /* from the start of the run-up to the landing */
    ch_run_up run_up;
    ch_vec2 take_off; /* these three are as the proof went */
    double speed;
    ch_vec2 landing;
    const ch_leg *legs;
    int leg_count;
    uint64_t needs_open; /* doors */
    uint64_t needs_shut;
    const ch_record *record; /* the `link` record that asked for it, or NULL */
} ch_link;

/* Ground g's links are links[starts[g]] up to links[starts[g + 1]]. */
typedef struct ch_neighbours {
    int *starts;
    int *links;
} ch_neighbours;

typedef struct ch_graph {
    ch_arena arena;
    const ch_nav_map *nav_map;
    const ch_body *body;   /* with a mover, one that has been measured to move much as it does */
    const ch_mover *mover; /* NULL when ch_move moves the body */
    double precision;      /* how near to a spot the body can be sure to stop */
    int lag;               /* ticks by which a mover's controls all come late */
    int wind_up;           /* and those more from the press of jump until it leaves the ground */
    /* The body has no momentum and the map no slopes or devices, so the sweep's word is exact: a
       link needs no run-up, and is played as the sweep drew it. */
    bool is_exact;
    ch_grounds grounds;
    ch_link *links; /* in order of `from`, and then the caller's own */
    int link_count;
    int link_capacity;
    const int *link_starts; /* ground g's found links are link_starts[g] up to link_starts[g + 1] */
    bool *rules_met;        /* for each of the map's rules, whether a link was made for it */

    /* What ch_graph_index works out from the links. */
    ch_arena index_arena;
    ch_neighbours onward;
    ch_neighbours back;
    bool has_short_cuts; /* a link may be quicker than walking along one ground */
    ch_routes *routes;   /* the same grounds and links, with costs in ticks */
} ch_graph;

/* ---- graph.c ---- */

/* Adds a link at the end. False when memory runs out. */
bool ch_graph_append(ch_graph *graph, ch_link link);

/* Call it when the links have changed. False when memory runs out; the old index then stands. */
bool ch_graph_index(ch_graph *graph);
void ch_graph_free(ch_graph *graph);

/* Where on its last ground a link ends. */
ch_place ch_link_end_place(const ch_graph *graph, const ch_link *link);

static inline bool ch_link_is_open(const ch_link *link, uint64_t open_doors) {
    return ch_doors_allow(open_doors, link->needs_open, link->needs_shut);
}

/* Sets `reached[g]` for every ground that `list` leads to from `from`, itself too, lists those in
   `order` and returns how many they are. Both have an item a ground; `reached` starts false.
   `closed` has a flag for each link that is not to be taken, or is NULL. */
int ch_graph_flood(const ch_graph *graph, const ch_neighbours *list, const bool *closed, int from,
                   bool *reached, int *order);

/* ---- build.c ---- */

/* The map and the body must outlast it. NULL, with the cause in `why`, when memory runs out, the
   level is past a limit, or it is cancelled. */
ch_graph *ch_graph_build(const ch_nav_map *nav_map, const ch_body *body, const ch_cancel *cancel,
                         const char **why);

/* The same a little at a time. With a `mover`, the body needs only its box, and is measured. */
typedef struct ch_build ch_build;
ch_build *ch_build_begin(const ch_nav_map *nav_map, const ch_body *body, const ch_mover *mover,
                         const ch_cancel *cancel);

/* Goes on for about so many steps. True when it is over, for better or worse. */
bool ch_build_advance(ch_build *build, int64_t steps);

/* Frees the build, and returns what ch_graph_build would. Takes NULL, or one that is not over. */
ch_graph *ch_build_end(ch_build *build, const char **why);

/* ---- trial.c ---- */

/* Plays a link as it was proved. `arc` has room for `link->ticks` + 1 points: the feet at the start
   and after each tick. */
void ch_link_replay(const ch_graph *graph, const ch_link *link, ch_vec2 *arc);

/* ---- explain.c ---- */

/* Appends what keeps a link of this kind from being made between two grounds: "too far: ...", "too
   high: ...", "it hits the tile at 4,7", and so on. */
void ch_explain_link(const ch_graph *graph, uint64_t open_doors, ch_link_kind kind,
                     const ch_ground *from, const ch_ground *to, ch_buffer *why);

/* Appends why a written link is not among the graph's `rules_met`. */
void ch_explain_rule(const ch_graph *graph, const ch_link_rule *rule, ch_buffer *why);

#endif
