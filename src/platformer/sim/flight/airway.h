/* Flights among doors. The mesh is made with every door open, and its shortest flight stands unless
   a shut door is in the way. Then a way round is found over the tiles, and pulled tight. */
#ifndef CHOREO_PLATFORMER_SIM_FLIGHT_AIRWAY_H
#define CHOREO_PLATFORMER_SIM_FLIGHT_AIRWAY_H

#include "platformer/sim/devices.h"

#include <choreo/flight.h>

/* Working memory for one mesh, in one thread. It never changes a result. */
typedef struct ch_airway ch_airway;

/* For the mesh of these tiles and a box of this size. NULL when memory runs out. */
ch_airway *ch_airway_create(const ch_flight_mesh *mesh, const ch_tiles *tiles, ch_vec2 size);
void ch_airway_free(ch_airway *airway);

/* ch_flight_find, with these doors open. Allocates nothing. */
ch_flight ch_airway_find(ch_airway *airway, uint64_t open_doors, ch_vec2 from, ch_vec2 to,
                         ch_flight_ends ends);

/* Whether that would find a flight. Where no door is shut, it takes no search. */
bool ch_airway_exists(ch_airway *airway, uint64_t open_doors, ch_vec2 from, ch_vec2 to);

#endif
