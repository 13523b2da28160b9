/* The working memory of a search for the shortest flight. */
#ifndef CHOREO_PLATFORMER_FLIGHT_SEARCH_H
#define CHOREO_PLATFORMER_FLIGHT_SEARCH_H

#include "core/heap.h"
#include "platformer/sim/flight/mesh.h"

/* The best way found so far to a vertex. One more of these, the last, is the start. */
typedef struct ch_arrival {
    ch_vec2 at;
    double length;
    double estimate; /* of the whole flight; negative where it could not turn */
    uint64_t search; /* it counts only in the search that wrote it */
    int from;        /* the turn before */
    int edge;        /* the one that begins here, in the polygon through which the flight came */
} ch_arrival;

/* Light from a turn, shining through one edge of the mesh. */
typedef struct ch_beam {
    ch_vec2 left; /* the directions of its two rims */
    ch_vec2 right;
    double length; /* of the flight to its source */
    int source;
    int edge; /* of the polygon that it is leaving */
} ch_beam;

struct ch_flight_scratch {
    ch_arena arena;
    const ch_flight_mesh *mesh;
    uint64_t number; /* of this search, so that nothing needs clearing */
    ch_vec2 goal;
    unsigned goal_polygon;
    ch_bearings goal_min; /* the goal's bearings lie between these */
    ch_bearings goal_max;
    bool flooding;         /* there is no goal: every vertex is to be reached */
    uint64_t *goal_search; /* for each polygon, the last search whose goal it held */
    int *holders;          /* the polygons that hold the start */
    ch_arrival *arrivals;
    double frontier; /* no flight is shorter than this */
    double shortest; /* the best so far */
    int last_turn;   /* of that flight */
    ch_heap queue;   /* an item is a slot in `waiting`, or -1 - a vertex */
    ch_beam *waiting;
    int slot_count; /* of `waiting` */
    int slots_used; /* ever, in this search */
    int *spares;    /* those of them that are free again */
    int spare_count;
    /* Beams to follow before any in the queue. When no slot is free all go here, which is slower
       but as exact. Depth first, light meets no edge twice, so this never overflows. */
    ch_beam *urgent;
    int urgent_count;
    ch_vec2 *points;
};

/* Whether ch_flight_find would find a flight, without the search. */
bool ch_flight_exists(ch_flight_scratch *scratch, ch_vec2 from, ch_vec2 to, ch_flight_ends ends);

/* Finds `shortest` and `last_turn`, once the start and the goal are set. */
void ch_flight_search(ch_flight_scratch *search, ch_vec2 from, int holder_count);

/* Finds the arrival at every vertex from `from`, in units. False when the beams run out first. */
bool ch_flight_flood(ch_flight_scratch *search, ch_vec2 from, int64_t *beams_left);

/* Sets `goal_min` and `goal_max`, from the corners of the goal's polygon. */
void ch_flight_take_bearings(ch_flight_scratch *search);

#endif
