/* ch_routes_spread, a little at a time: the search goes only as far as it is asked to, so a goal
   that is near costs its neighbourhood and not the graph. The answers are the whole search's. */
#ifndef CHOREO_PLATFORMER_NAV_SEARCH_H
#define CHOREO_PLATFORMER_NAV_SEARCH_H

#include <choreo/routes.h>

/* `search` is all zero, or holds an earlier search of the same routes. */
void ch_search_begin(const ch_routes *routes, void *search, ch_place goal, int side);

/* Carries on until the route from this place is certain. */
ch_route ch_search_reach(const ch_routes *routes, void *search, ch_place from);

/* How many ends of links it has come to: what it would cost to make again. */
int ch_search_extent(const void *search);

#endif
