/* How everybody moves, player and angel alike: a box, one tick's controls, and ch_move.

   A body runs at once at the speed its stick asks for, on the ground and in the air, as in Mega
   Man. Every length is a multiple of CH_GRAIN, so sums are exact: a body can stop on the very spot
   from which a jump was proved, and then flies the very same arc. */
#ifndef CHOREO_PLATFORMER_BODY_H
#define CHOREO_PLATFORMER_BODY_H

#include "core/document.h"
#include "platformer/sim/tiles.h"

#define CH_GRAIN (1.0 / (1 << 20))

/* Spikes hurt a body whose middle is this near them, even with a heel on safe ground. */
#define CH_SPIKE_REACH (1.0 / 32)

/* A body's figures in tiles and ticks, on the grain. */
typedef struct ch_body_tuning {
    double half_width;
    double height;
    double run;
    double dash;
    double climb;
    double gravity;
    double leap; /* upward speed at take-off */
    double hop;  /* what is left of it, at most, once the button is let go */
    double nudge;
    int coyote;
    int buffer;
} ch_body_tuning;

typedef struct ch_body {
    const char *name;
    const ch_record *record;
    /* As written, in tiles and seconds. */
    double width;
    double height;
    double speed;
    double dash; /* the speed of a dash */
    double climb_speed;
    double jump; /* how high the feet rise */
    bool climbs;
    bool flies;
    bool variable_jump;    /* letting go of the button cuts a jump short */
    double coyote;         /* how long after leaving a ledge it can still jump */
    double buffer;         /* how long a press waits for the landing */
    double nudge;          /* how far a head that clips a corner is moved past it */
    ch_body_tuning tuning; /* filled by ch_body_prepare */
} ch_body;

/* What a gamepad can say. All zero is hands off. */
typedef struct ch_controls {
    double run;   /* -1 (left) to 1 */
    double climb; /* -1 (up) to 1: takes and climbs a ladder, or steers a flyer */
    bool jump;    /* held. With `climb` down, a press drops through a platform or off a ladder */
    bool dash;    /* run, or fly, at the dash speed */
} ch_controls;

typedef enum ch_footing { CH_IN_AIR, CH_ON_GROUND, CH_ON_LADDER, CH_ON_SPIKES } ch_footing;

typedef struct ch_motion {
    ch_vec2 feet;     /* the middle of the box's bottom edge */
    ch_vec2 velocity; /* tiles a tick */
    ch_footing footing;
    int facing;   /* -1 or 1: the way it last ran */
    int stunned;  /* ticks for which a knock still overrides the controls */
    int coyote;   /* ticks left in which to jump */
    int buffer;   /* ticks left for which a press is remembered */
    uint32_t age; /* ticks moved */
    bool jump_held;
    bool leaping; /* rising from a jump of its own */
} ch_motion;

/* Works out `tuning`. Gravity is in tiles a second squared. */
void ch_body_prepare(ch_body *body, double gravity);

/* Whether one graph, or one mesh, serves both. */
bool ch_bodies_move_alike(const ch_body *first, const ch_body *second);

/* Whether the box is clear of everything that blocks. */
bool ch_body_fits(const ch_tiles *tiles, const ch_body *body, ch_vec2 feet);

/* The y at which the box would land if it fell straight down. */
int ch_body_floor(const ch_tiles *tiles, const ch_body *body, ch_vec2 feet);

/* A body at rest at `feet`. */
ch_motion ch_motion_at(const ch_tiles *tiles, const ch_body *body, ch_vec2 feet);

/* A body at rest in the tile `position`, moved aside within that tile if it must be.
   False when it does not fit; `motion` is then in the middle of the tile all the same. */
bool ch_motion_place(const ch_tiles *tiles, const ch_body *body, ch_cell position,
                     ch_motion *motion);

/* One tick. */
void ch_move(const ch_tiles *tiles, const ch_body *body, ch_controls controls, ch_motion *motion);

/* Throws a body at `velocity`, in tiles a second, and takes its controls away for `ticks`. */
void ch_knock(ch_motion *motion, ch_vec2 velocity, int ticks);

void ch_motion_hash(uint64_t *hash, const ch_motion *motion);

static inline ch_vec2 ch_body_centre(const ch_body *body, ch_vec2 feet) {
    return (ch_vec2){feet.x, feet.y - body->tuning.height / 2};
}

/* The nearest multiple of CH_GRAIN. */
static inline double ch_on_grain(double length) {
    return (double)(int64_t)(length / CH_GRAIN + (length < 0 ? -0.5 : 0.5)) * CH_GRAIN;
}

/* Parts of ch_move, with which the search for links looks ahead. */

/* Where the middle of the box stops when it moves sideways by `distance`. */
double ch_slide(const ch_tiles *tiles, const ch_body *body, ch_vec2 feet, double distance);

/* The downward speed with which a jump begins, before its first tick of gravity. */
static inline double ch_take_off_speed(const ch_body *body) {
    return -body->tuning.leap - body->tuning.gravity;
}

/* The downward speed of a body in the air, one tick on. `cut` is for a jump that was let go. */
double ch_fall_speed(const ch_body *body, double speed, bool cut);

/* ---- spots.c ---- */

/* The spot nearest to `position` in which the body fits. False when there is none near; `feet` is
   then in the middle of that tile all the same. */
bool ch_find_room(const ch_tiles *tiles, const ch_body *body, ch_cell position, ch_vec2 *feet);

/* The left end of the longest floor that has room for the body. */
ch_cell ch_longest_floor(const ch_tiles *tiles, const ch_body *body);

/* The other end of a short stroll along the floor, to the side that has more of it. */
ch_cell ch_end_of_stroll(const ch_tiles *tiles, ch_cell position);

#endif
