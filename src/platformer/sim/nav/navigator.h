/* Questions about routes on one graph, with its doors and links as they are now. A search spreads
   out from the goal, so it serves everyone who goes there. A ch_nav keeps some, and takes each only
   as far as it is asked. No answer depends on what it kept. */
#ifndef CHOREO_PLATFORMER_NAVIGATOR_H
#define CHOREO_PLATFORMER_NAVIGATOR_H

#include "platformer/sim/nav/graph.h"

enum { CH_MAX_SEARCHES = 128 };

typedef struct ch_search_key {
    ch_place goal;
    int side;
    uint64_t worth; /* the clock when it was last used, plus its extent; 0 for never */
} ch_search_key;

typedef struct ch_regions {
    const int *numbers;      /* for each ground; no link leads to a lower one */
    const bool *has_way_out; /* for each region */
} ch_regions;

struct ch_nav {
    const ch_graph *graph;    /* NULL before the first build */
    const ch_graph *previous; /* on which those who were in the middle of a link finish it */
    uint32_t edition;         /* counts the graphs */
    uint32_t revision;        /* and the changes to their links */
    ch_moment moment;
    struct ch_workshop *workshop; /* what one from ch_nav_create builds with, and owns */

    ch_arena arena;
    bool *is_off;    /* for each link */
    bool *is_closed; /* off, or its doors are wrong */
    bool is_stale;   /* `is_closed`, the regions and the searches are of an earlier state */
    void *region_memory;
    ch_regions regions;
    char *searches;
    size_t search_size;
    int search_count;
    int latest;
    uint64_t clock; /* the worth of the last search that was given up */
    ch_search_key keys[CH_MAX_SEARCHES];
};

typedef struct ch_course {
    bool reaches; /* false when `end` is only the nearest place to which it can safely go */
    int side;     /* the goal's side, or 0 when there is no way round to it */
    ch_place end;
    int link;     /* the first to take, or CH_NONE to walk */
    double ticks; /* to the end */
} ch_course;

/* ---- navigator.c ---- */

/* One for a graph that somebody else owns, with the doors as they begin; or NULL. */
ch_nav *ch_nav_over(const ch_graph *graph);

/* Makes room for a graph's searches. The first `kept` links stay switched as they are. False when
   memory runs out, and nothing has then changed. */
bool ch_nav_attach(ch_nav *nav, const ch_graph *graph, int kept);

/* A flag for each link that cannot be taken now. */
const bool *ch_nav_closed_links(ch_nav *nav);

/* The quickest way from a place to the goal's tile. */
ch_course ch_navigate(ch_nav *nav, ch_place from, ch_goal goal);

/* The same course's `reaches`, mostly without a search. */
bool ch_can_reach(ch_nav *nav, ch_place from, ch_vec2 feet);

/* ---- places.c ---- */

/* The ground that a point stands on or is over, or CH_NONE. */
int ch_nav_ground_below(const ch_nav *nav, ch_vec2 feet);

/* The place on the graph that a point means: on the ground below it, or else the nearest there is.
   Its ground is CH_NONE only when the graph has none. */
ch_place ch_place_of(const ch_nav *nav, ch_vec2 feet);
ch_vec2 ch_place_feet(const ch_nav *nav, ch_place place);

/* The same for a goal, which may say that it is on a lift. */
int ch_goal_ground(const ch_nav *nav, ch_goal goal);
ch_place ch_goal_place(const ch_nav *nav, ch_goal goal);
ch_goal ch_goal_at(const ch_nav *nav, ch_place place);

/* The place nearest to `point` in the region of `within`, or anywhere if that names no ground. */
ch_place ch_nearest_place(const ch_nav *nav, ch_vec2 point, ch_place within);

/* Where to go to get away from `threat`: along the ground, or over one link, and not past the
   threat. False when cornered. */
bool ch_find_retreat(const ch_nav *nav, ch_vec2 feet, ch_vec2 threat, ch_vec2 *refuge);

/* ---- explain_route.c ---- */

/* Appends why no route joins two places: a door, or else the narrowest gap between what can be
   reached from the one and what leads to the other, and what is wrong there. */
void ch_explain_route(ch_nav *nav, ch_place from, ch_place to, ch_buffer *why);

/* ---- routes.c ---- */

/* ch_routes_spread, a little at a time: the search goes only as far as it is asked to, so a goal
   that is near costs its neighbourhood and not the graph. The answers are the whole search's.
   `search` is all zero, or holds an earlier search of the same routes. `closed` has a flag for each
   link that is not to be taken, and must last. */
void ch_search_begin(const ch_routes *routes, void *search, ch_place goal, int side,
                     const bool *closed);

/* Carries on until the route from this place is certain. */
ch_route ch_search_reach(const ch_routes *routes, void *search, ch_place from);

/* How many ends of links it has come to: what it would cost to make again. */
int ch_search_extent(const void *search);

/* ---- regions.c ---- */

size_t ch_regions_size(const ch_graph *graph);

/* The regions, in `memory`, which is of that size. */
ch_regions ch_regions_find(const ch_graph *graph, const bool *closed, void *memory);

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
