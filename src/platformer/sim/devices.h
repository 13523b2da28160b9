/* Springs, teleports, lifts and doors: where they are, and whether a map has room for them. */
#ifndef CHOREO_PLATFORMER_SIM_DEVICES_H
#define CHOREO_PLATFORMER_SIM_DEVICES_H

#include "core/arena.h"
#include "core/buffer.h"
#include "platformer/sim/tiles.h"

#define CH_MIN_SPEED 0.1
#define CH_MAX_SPEED 50
#define CH_MIN_SPRING 0.5
enum { CH_MAX_DEVICE_SIZE = 64, CH_MAX_LIFT_WAIT = 60 };

/* "spring", "teleport", "lift", "door", "switch", NULL. */
extern const char *const ch_device_names[];

/* A box of the map. */
typedef struct ch_area {
    double left;
    double top;
    double right;
    double bottom;
} ch_area;

/* ---- devices.c ---- */

typedef struct ch_timetable {
    int wait; /* ticks at each end */
    int travel;
    int period;
} ch_timetable;

ch_timetable ch_lift_timetable(const ch_device *lift);

/* How far a lift is from its `position`. */
ch_vec2 ch_lift_offset(const ch_device *lift, int64_t tick);

/* Whether an area touches the box round all of a lift's way. */
static inline bool ch_lift_passes(const ch_device *lift, ch_area area) {
    return area.right >= ch_min(lift->position.x, lift->to.x) &&
           area.left <= ch_max(lift->position.x, lift->to.x) + lift->width &&
           area.bottom >= ch_min(lift->position.y, lift->to.y) + 1 &&
           area.top <= ch_max(lift->position.y, lift->to.y) + 1;
}

/* Finds the first tile of stone that an area meets on its straight way by `shift`. */
bool ch_area_hits(const ch_tiles *tiles, ch_area area, ch_vec2 shift, ch_cell *tile);

/* The doors, open or shut, that reach into an area. */
uint64_t ch_doors_within(const ch_tiles *tiles, ch_area area);

/* The spring under feet that reach so far to each side, or NULL. */
const ch_device *ch_spring_under(const ch_tiles *tiles, ch_vec2 feet, double reach);

/* Whether a teleport takes one who stands in this tile and presses up. */
bool ch_teleport_is_at(const ch_device *device, ch_cell position);
bool ch_has_teleport(const ch_tiles *tiles, ch_cell position);

/* ---- tiles_check.c ---- */

/* Notes whether there are slopes. False, with the cause and the tile, at one that is no ch_tile or
   is in too long a slope. */
bool ch_tiles_check(ch_tiles *tiles, ch_cell *tile, ch_buffer *why);

/* Gives the tiles their devices, which must last, with every door shut. False when memory runs
   out. */
bool ch_tiles_install(ch_tiles *tiles, ch_arena *arena, const ch_device *devices, int count);

/* NULL when an installed device is sound. Otherwise it appends the cause, and returns the key that
   is to blame. */
const char *ch_device_check(const ch_tiles *tiles, int index, ch_buffer *why);

#endif
