/* The sweep knows only level floors that stand still. So it is given each ground as ledges: a level
   floor is one, a slope is a stair of them, and a lift is one at each of several stops. */
#ifndef CHOREO_PLATFORMER_SIM_NAV_LEDGES_H
#define CHOREO_PLATFORMER_SIM_NAV_LEDGES_H

#include "platformer/sim/nav/graph.h"

typedef struct ch_ledge {
    ch_ground shape; /* where it is on the map */
    double y;
    int ground;              /* of the graph; CH_NONE for a spring's tile */
    const ch_device *spring; /* or NULL */
    int64_t tick;            /* at which its lift comes here */
    bool is_loose;           /* no tile is there to stop the sweep */
    bool is_under_way;       /* its lift passes here, and does not wait */
} ch_ledge;

/* The firm ones in reading order, and then the loose ones. */
typedef struct ch_ledges {
    ch_ledge *items;
    int count;
    int capacity;
    int rows;
    int *row_starts; /* the first firm one of each row, and then the first loose one of each */
    bool failed;
} ch_ledges;

/* False when memory runs out. */
bool ch_ledges_find(ch_ledges *ledges, const ch_graph *graph);
void ch_ledges_free(ch_ledges *ledges);

/* The first firm ledge of row `y` that reaches `x` or lies right of it; else the next row's first.
 */
int ch_ledges_from(const ch_ledges *ledges, double x, int y);

/* The first loose ledge that is in row `y` or below it. */
static inline int ch_loose_ledges_from(const ch_ledges *ledges, int y) {
    return ledges->row_starts[ledges->rows + ch_clamp(y, 0, ledges->rows)];
}

#endif
