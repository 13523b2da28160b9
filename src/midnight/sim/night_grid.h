/* The scratch map that a night is played on: which cells are flagged, and who stands where.

   It is filled from the state at dusk and wiped again before dawn, both in proportion to the
   armies and what they can see, not to the map. So it is blank between calls, and no part of the
   state. */
#ifndef CHOREO_MIDNIGHT_SIM_NIGHT_GRID_H
#define CHOREO_MIDNIGHT_SIM_NIGHT_GRID_H

#include "core/heap.h"
#include "midnight/sim/blows.h"
#include "midnight/sim/layout.h"
#include "midnight/sim/realm.h"

/* Finding a lord's way looks at no more cells than this, so that it never stalls a frame. */
enum { CH_MAX_SEARCHED = 65536 };

/* More than a realm can have strongholds. */
enum { CH_MAX_HELD_FLAGS = 4096 };

/* A cell that draws regiments: that of a lord abroad, or of a stronghold of the Free. */
typedef struct ch_flag {
    ch_cell cell;
    bool raised;        /* until its battle has been seen to */
    int first_regiment; /* lists, through next_regiment and next_lord, ended by CH_NONE */
    int first_lord;
} ch_flag;

typedef struct ch_square {
    int dark_armies;
    int flag;        /* flags are numbered from 1, so that 0 is none */
    int sighted;     /* the nearest flag within sight; kept only when sight is more than 1 */
    unsigned beside; /* a bit for each direction in which the next cell is flagged */
} ch_square;

/* A square, as the search for a lord's way sees it. */
typedef struct ch_footprint {
    int time;  /* 1 + the least time to come here; 0 until it is reached */
    int place; /* in `reached` */
    int free_armies;
    uint8_t came_by;
} ch_footprint;

typedef struct ch_grid_counts {
    int flags;
    int sighted;
} ch_grid_counts;

typedef struct ch_night_grid {
    ch_grid_counts *counts;
    ch_square *squares; /* by ch_realm_square */
    ch_flag *flags;
    ch_cell *sighted; /* the cells that have a flag in sight */
    int *next_regiment;
    int *next_lord;
    /* For one battle. */
    ch_army *dark_battle_armies;
    ch_army *free_battle_armies;
    int *lords_present;
    ch_heap_entry *lord_sorter;
    /* For one search. */
    ch_footprint *footprints;
    ch_heap_entry *frontier;
    int frontier_capacity;
    ch_cell *reached;
} ch_night_grid;

ch_night_grid ch_grid_lay_out(const ch_realm *realm, ch_layout *layout);

/* Counts Doomdark's armies and raises the flags. */
void ch_grid_fill(const ch_war *war);

/* Tells each cell of the nearest flag in sight. Only regiments that are to march need it. */
void ch_grid_spread_sight(const ch_war *war);

/* Lists the regiments and the lords under each flag, once the marching is over. */
void ch_grid_list_armies(const ch_war *war);

/* Adds a lord to the list of the flag that he stands under, if there is one. */
void ch_grid_add_lord(const ch_war *war, int lord);

void ch_grid_clear(const ch_war *war);

#endif
