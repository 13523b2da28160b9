/* Sending a lord to a cell, where the original could only send him a step. */
#ifndef CHOREO_MIDNIGHT_TRAVEL_H
#define CHOREO_MIDNIGHT_TRAVEL_H

#include "midnight/sim/day.h"

enum { CH_ROUTE_CELLS_KEPT = 512 };

/* The quickest way to a cell. It goes round the enemy, unless he is at the end of it. */
typedef struct ch_lord_route {
    int time;        /* in all; CH_TIME_IN_AN_HOUR make an hour */
    int step_count;  /* in all */
    int steps_today; /* how many his time and energy allow before night */
    int nights;      /* on the way, if he does not tire */
    bool attack;     /* the enemy holds its last cell */
    int cell_count;  /* the first cells that he enters, up to CH_ROUTE_CELLS_KEPT */
    ch_cell cells[CH_ROUTE_CELLS_KEPT];
} ch_lord_route;

/* It uses the scratch, and leaves the state alone. The journey is empty after a refusal. */
ch_refusal ch_lord_find_way(const ch_war *war, int lord, ch_cell to, ch_lord_route *journey);

/* Walks as far as he can today. Unless something other than the hour or weariness stops him, he
   keeps `to` as his destination. */
ch_refusal ch_lord_travel(const ch_war *war, int lord, ch_cell to);

#endif
