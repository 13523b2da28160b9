/* The quickest route over your own grounds and links, as in Party of Sin.

   A ground is anything that can be walked from end to end, known by its index. A link is any other
   way to get about, such as a jump or a lift. How long a ground takes to cross depends on where it
   is entered and left, so the search runs over the ends of the links.

       const ch_route_link links[] = {
           {.from = {0, 9.5}, .to = {1, 12.5}, .cost = 0.7},
           {.from = {1, 15.0}, .to = {2, 15.0}, .cost = 1.2},
       };
       ch_routes *routes = ch_routes_create(3, links, 2, 6.0);
       void *search = routes ? malloc(ch_routes_search_size(routes)) : NULL;
       if (search == NULL) { ... }
       int taken[8];
       const ch_place enemy = {0, 2.0};
       const ch_place player = {2, 20.0};
       ch_route route = ch_routes_find(routes, search, enemy, player, taken, 8);
       ...if route.first_link >= 0, walk to where that link starts and do what it needs...
       free(search);
       ch_routes_free(routes);

   A ch_routes never changes, so threads may share one, each with its own search memory. */
#ifndef CHOREO_ROUTES_H
#define CHOREO_ROUTES_H

#include <choreo/core.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ch_routes ch_routes;

typedef struct ch_place {
    int ground;
    double x;
} ch_place;

/* One way only. */
typedef struct ch_route_link {
    ch_place from;
    ch_place to;
    double cost; /* the time it takes; more than 0 */
} ch_route_link;

typedef struct ch_route {
    bool found;
    double cost;    /* walking included */
    int first_link; /* -1 when walking is all it takes */
} ch_route;

/* Copies the links. Walking costs distance / `speed`. NULL when memory runs out, when a link names
   no ground, or when a cost or the speed is not a positive number. */
ch_routes *ch_routes_create(int ground_count, const ch_route_link *links, int link_count,
                            double speed);
void ch_routes_free(ch_routes *routes);

/* The bytes that a search needs, aligned as by malloc. Nothing below allocates. */
size_t ch_routes_search_size(const ch_routes *routes);

/* One route, by A*; there is none from or to a place that names no ground. Writes its links in
   order to `links`, which has room for `most`, and -1 after the last if there is room. */
ch_route ch_routes_find(const ch_routes *routes, void *search, ch_place from, ch_place to,
                        int *links, int most);

/* For a crowd with one goal: finds the routes from everywhere at once. `side` is -1 to arrive from
   the left, 1 from the right, and 0 from either. */
void ch_routes_spread(const ch_routes *routes, void *search, ch_place to, int side);

/* Reads one route out of such a search, in next to no time. Ask again where its first link
   lands. */
ch_route ch_routes_from(const ch_routes *routes, const void *search, ch_place from);

#ifdef __cplusplus
}
#endif

#endif
