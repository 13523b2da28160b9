/* Shortest flights the slow and obvious way, sharing nothing with the mesh: the walls are grown on
   a finer grid, and every corner is tried against every other in whole numbers. */
#ifndef CHOREO_TESTS_FLIGHT_BRUTE_FORCE_H
#define CHOREO_TESTS_FLIGHT_BRUTE_FORCE_H

#include <choreo/flight.h>

enum { BRUTE_MAX_SIDE = 400, BRUTE_MAX_CORNERS = 1600 };

/* Points and lengths are in fine cells. */
struct brute {
    int width;
    int height;
    bool free[BRUTE_MAX_SIDE][BRUTE_MAX_SIDE];
    ch_cell corners[BRUTE_MAX_CORNERS];
    int corner_count;
    bool sees[BRUTE_MAX_CORNERS][BRUTE_MAX_CORNERS];
};

/* Each cell becomes `fineness` a side; `reach` is half the body. */
void brute_start(struct brute *brute, const ch_flight_grid *grid, int fineness, ch_cell reach);
bool brute_is_free(const struct brute *brute, ch_cell point);
bool brute_sees(const struct brute *brute, ch_cell from, ch_cell to);

/* Infinite when there is no way. */
double brute_length(const struct brute *brute, ch_cell from, ch_cell to);

/* From `point` to the nearest free cell; infinite when there is none. */
double brute_distance_to_air(const struct brute *brute, ch_cell point);

/* Seeded maps, with `queries` flights compared on each. */
void brute_compare_maps(int first_seed, int maps, int max_side, int queries);

#endif
