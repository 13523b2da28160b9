/* What a platformer's world is made of: tiles, and the devices that stand among them.

   Lengths are in tiles. Tile x,y is the square from x,y to x+1,y+1, and all outside the map is
   solid. A `position` is the tile that the feet stand in, just above the floor. */
#ifndef CHOREO_TILE_MAP_H
#define CHOREO_TILE_MAP_H

#include <choreo/core.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum ch_tile {
    CH_TILE_EMPTY,
    CH_TILE_ONE_WAY,
    CH_TILE_LADDER, /* its top is a one-way floor */
    CH_TILE_SOLID,
    CH_TILE_SPIKES, /* solid, and never ground */
    /* Floors that rise, or fall, to the right. A run of n alike in a row climbs one tile over n. */
    CH_TILE_RISE,
    CH_TILE_FALL,
} ch_tile;

enum { CH_MAX_SLOPE_RUN = 8, CH_MAX_DEVICES = 1000, CH_MAX_DOORS = 64 };

typedef enum ch_device_kind {
    CH_SPRING,   /* throws whoever steps on its tile, so that his feet rise `height` */
    CH_TELEPORT, /* takes whoever presses up on it to `to`; and back, if `both` */
    CH_LIFT,     /* a one-way platform that goes to `to` and back; both are over its left end */
    CH_DOOR,     /* solid while shut, from its position up for `height` whole tiles */
    CH_SWITCH,   /* opens and shuts a door; navigation takes no notice of it */
} ch_device_kind;

/* Each kind reads only its own fields. */
typedef struct ch_device {
    ch_device_kind kind;
    ch_cell position;
    ch_cell to;
    bool both;
    double height;
    int width;    /* of a lift */
    double speed; /* of a lift, in tiles a second */
    double wait;  /* the seconds for which a lift waits at each end */
    int door;     /* the number of a door, or of a switch's, from 0 to CH_MAX_DOORS - 1 */
} ch_device;

typedef struct ch_tile_map {
    int width; /* each from 1 to 2,048 */
    int height;
    const uint8_t *cells; /* row by row, each a ch_tile */
    const ch_device *devices;
    int device_count;
} ch_tile_map;

/* All that changes in a map. */
typedef struct ch_moment {
    int64_t tick;        /* the steps taken so far: it says where the lifts are */
    uint64_t open_doors; /* bit n is set while door n is open */
} ch_moment;

/* The top left corner of a lift. At tick 0 it begins its wait at its `position`. */
ch_vec2 ch_lift_corner(const ch_device *lift, int64_t tick);

#ifdef __cplusplus
}
#endif

#endif
