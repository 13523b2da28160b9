/* Questions about routes on one graph. A search spreads out from the goal, so it serves everyone
   who goes there; the navigator keeps some, and takes each only as far as it is asked. It is
   scratch: no answer depends on what it kept. */
#ifndef CHOREO_PLATFORMER_NAVIGATOR_H
#define CHOREO_PLATFORMER_NAVIGATOR_H

#include "platformer/sim/nav/graph.h"
#include <choreo/routes.h>

typedef struct ch_navigator ch_navigator;

typedef struct ch_goal {
    ch_vec2 feet;  /* in mid-air it means the ground below */
    double within; /* how near, along its ground, is near enough */
    int side;      /* -1 or 1 to come at it from the left or right, if there is a way; or 0 */
} ch_goal;

typedef struct ch_course {
    bool reaches; /* false when `end` is only the nearest place that can be reached */
    int side;     /* the goal's side, or 0 when there is no way round to it */
    ch_place end;
    int link;     /* the first to take, or CH_NONE to walk */
    double ticks; /* to the end */
} ch_course;

/* A multiple of 16 bytes. */
size_t ch_navigator_size(const ch_graph *graph);

/* The navigator in `memory`, which is all zero at first and then kept for this one graph.
   It is cheap enough to call at every use. */
ch_navigator *ch_navigator_in(void *memory, const ch_graph *graph);

const ch_graph *ch_navigator_graph(const ch_navigator *navigator);

/* The place on the graph that a point means: on the ground below it, or else the nearest there is.
   Its ground is CH_NONE only when the graph has none. */
ch_place ch_place_of(const ch_graph *graph, ch_vec2 feet);
ch_vec2 ch_place_feet(const ch_graph *graph, ch_place place);

/* The quickest way from a place to the goal's tile. */
ch_course ch_navigate(ch_navigator *navigator, ch_place from, ch_goal goal);

/* The same course's `reaches`, mostly without a search. */
bool ch_can_reach(ch_navigator *navigator, ch_place from, ch_vec2 feet);

/* Where to go to get away from `threat`: along the ground, or over one link, and not past the
   threat. False when cornered. */
bool ch_find_retreat(const ch_graph *graph, ch_vec2 feet, ch_vec2 threat, ch_vec2 *refuge);

/* ---- routes.c ---- */

/* ch_routes_spread, a little at a time: the search goes only as far as it is asked to, so a goal
   that is near costs its neighbourhood and not the graph. The answers are the whole search's. */
/* `search` is all zero, or holds an earlier search of the same routes. */
void ch_search_begin(const ch_routes *routes, void *search, ch_place goal, int side);

/* Carries on until the route from this place is certain. */
ch_route ch_search_reach(const ch_routes *routes, void *search, ch_place from);

/* How many ends of links it has come to: what it would cost to make again. */
int ch_search_extent(const void *search);

/* ---- regions.c ---- */

typedef struct ch_regions {
    const int *numbers;      /* for each ground; no link leads to a lower one */
    const bool *has_way_out; /* for each region */
} ch_regions;

size_t ch_regions_size(const ch_graph *graph);

/* The regions, in `memory`, which is of that size and all zero. */
ch_regions ch_regions_find(const ch_graph *graph, void *memory);

/* When neither of these two holds, it takes a search to tell. */
static inline bool ch_surely_leads(const ch_regions *regions, int from, int to) {
    return regions->numbers[from] == regions->numbers[to];
}

static inline bool ch_never_leads(const ch_regions *regions, int from, int to) {
    const int first = regions->numbers[from];
    const int last = regions->numbers[to];
    return first > last || (first < last && !regions->has_way_out[first]);
}

#endif
