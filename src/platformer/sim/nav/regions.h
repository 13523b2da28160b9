/* A region is a set of grounds that all lead to each other. Knowing them settles most questions of
   whether there is a route, where a search would have to go through the whole graph. */
#ifndef CHOREO_PLATFORMER_REGIONS_H
#define CHOREO_PLATFORMER_REGIONS_H

#include "platformer/sim/nav/graph.h"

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
