/* How everybody moves, player and angel alike: a box, one tick's controls, and ch_move.

   Every length is a multiple of CH_GRAIN, so sums are exact: a body can stop on the very spot from
   which a jump was proved, and then flies the very same arc. */
#ifndef CHOREO_PLATFORMER_BODY_H
#define CHOREO_PLATFORMER_BODY_H

#include "core/document.h"
#include "platformer/sim/devices.h"

#include <choreo/nav.h>

/* Spikes hurt a body whose middle is this near them, even with a heel on safe ground. */
#define CH_SPIKE_REACH (1.0 / 32)

/* A change of speed in one tick that is more than any body can need. */
#define CH_AT_ONCE 4.0

#define CH_MIN_BODY_SIZE 0.1
#define CH_MIN_ACCELERATION 0.1
enum { CH_MAX_BODY_SIZE = 16, CH_MAX_JUMP = 32, CH_MAX_GRAVITY = 500, CH_MAX_ACCELERATION = 10000 };

/* In a body as written, a rate that is not given. */
#define CH_NO_RATE (-1.0)

/* A body's figures in tiles and ticks, on the grain. */
typedef struct ch_body_tuning {
    double half_width;
    double height;
    double run;
    double dash;
    double climb;
    double acceleration;
    double friction;
    double braking; /* with the stick against it: the greater of those two */
    double air_acceleration;
    double gravity;
    double fall_gravity; /* on the way down */
    double fastest_fall;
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
    double speed; /* 0 for one that never moves */
    double dash;  /* the speed of a dash */
    double climb_speed;
    double acceleration; /* each of these three may be CH_NO_RATE */
    double friction;
    double air_acceleration;
    double jump; /* how high the feet rise */
    bool climbs;
    bool flies;
    bool variable_jump;    /* letting go of the button cuts a jump short */
    double coyote;         /* how long after leaving a ledge it can still jump */
    double buffer;         /* how long a press waits for the landing */
    double nudge;          /* how far a head that clips a corner is moved past it */
    ch_body_tuning tuning; /* filled by ch_body_prepare */
} ch_body;

/* ---- body.c ---- */

/* Works out `tuning`, and a `dash` or `climb_speed` of 0. Gravity is in tiles a second squared. */
void ch_body_prepare(ch_body *body, double gravity);

/* Fills and prepares a body. Returns NULL, or which figure is out of range. */
const char *ch_body_from(ch_body *body, const ch_physique *physique);

/* Whether one graph, or one mesh, serves both. */
bool ch_bodies_move_alike(const ch_body *first, const ch_body *second);

/* The take-off speed at which whole ticks add up to exactly `height`. */
double ch_leap_speed(const ch_body *body, double height);

/* The downward speed of a body in the air, one tick on. `cut` is for a jump that was let go. */
static inline double ch_fall_speed(const ch_body *body, double speed, bool cut) {
    const ch_body_tuning *tuning = &body->tuning;
    if (cut) {
        speed = ch_max_real(speed, -tuning->hop);
    }
    return ch_min_real(speed + (speed < 0 ? tuning->gravity : tuning->fall_gravity),
                       tuning->fastest_fall);
}

/* The downward speed with which a jump begins, before its first tick of gravity. */
static inline double ch_take_off_speed(const ch_body *body) {
    return -body->tuning.leap - body->tuning.gravity;
}

/* The same for a throw, such as a spring's. */
static inline double ch_throw_speed(const ch_body *body, double height) {
    return -ch_leap_speed(body, height) - body->tuning.gravity;
}

/* Sends a body up so that its feet rise so high, whatever its keys say. */
void ch_throw_up(const ch_body *body, double height, ch_motion *motion);

static inline bool ch_body_has_momentum(const ch_body *body) {
    const ch_body_tuning *tuning = &body->tuning;
    return tuning->acceleration < CH_AT_ONCE || tuning->friction < CH_AT_ONCE ||
           tuning->air_acceleration < CH_AT_ONCE;
}

static inline bool ch_body_is_rooted(const ch_body *body) {
    return body->speed == 0;
}

static inline ch_vec2 ch_body_centre(const ch_body *body, ch_vec2 feet) {
    return (ch_vec2){feet.x, feet.y - body->tuning.height / 2};
}

static inline ch_area ch_body_area(const ch_body *body, ch_vec2 feet) {
    const ch_body_tuning *tuning = &body->tuning;
    return (ch_area){feet.x - tuning->half_width, feet.y - tuning->height,
                     feet.x + tuning->half_width, feet.y};
}

/* ---- collision.c: a box among the tiles ---- */

/* Whether the box is clear of all stone. */
bool ch_body_fits(const ch_tiles *tiles, const ch_body *body, ch_vec2 feet);

/* Where the middle of the box stops when it moves sideways by `distance`, and never up. */
double ch_slide(const ch_tiles *tiles, const ch_body *body, ch_vec2 feet, double distance);

/* The same, up any slope that it meets. */
ch_vec2 ch_slide_uphill(const ch_tiles *tiles, const ch_body *body, ch_vec2 feet, double distance);

/* Moves the feet up or down; true when stone or, with `platforms`, any floor stopped them. */
bool ch_shift(const ch_tiles *tiles, const ch_body *body, ch_vec2 *feet, double distance,
              bool platforms);

/* What the tiles give these feet to stand on. */
ch_footing ch_footing_at(const ch_tiles *tiles, const ch_body *body, ch_vec2 feet);

/* The y at which the box would land if it fell straight down. */
double ch_body_floor(const ch_tiles *tiles, const ch_body *body, ch_vec2 feet);

/* ---- move.c ---- */

/* A body at rest at `feet`. */
ch_motion ch_motion_at(const ch_tiles *tiles, const ch_body *body, ch_vec2 feet);

/* One tick, which begins at the tiles' moment. */
void ch_move(const ch_tiles *tiles, const ch_body *body, ch_controls controls, ch_motion *motion);

/* Throws a body at `velocity`, in tiles a second, and takes its controls away for `ticks`. */
void ch_knock(ch_motion *motion, ch_vec2 velocity, int ticks);

void ch_motion_hash(uint64_t *hash, const ch_motion *motion);

/* ---- riding.c: what devices do to a body. A `lift` is as in a ch_motion. ---- */

/* The lift that these feet are on at the tiles' moment, or 0. */
int ch_lift_under(const ch_tiles *tiles, const ch_body *body, ch_vec2 feet);

/* Whether the body has a floor under it, and a lift is about to take it off that. Holding down then
   keeps it on the floor. */
bool ch_lift_would_take(const ch_tiles *tiles, const ch_body *body, const ch_motion *motion);

/* Moves a rider as far as its lift goes in this tick, or takes it off when stone is in the way. */
void ch_lift_carry(const ch_tiles *tiles, const ch_body *body, ch_motion *motion);

/* Whether a rider that has been carried and has run is still on its lift. */
bool ch_lift_holds(const ch_tiles *tiles, const ch_body *body, const ch_motion *motion);

/* Lands the body on any lift but `left` that its feet have crossed on their way from `from_y`. */
void ch_lift_catch(const ch_tiles *tiles, const ch_body *body, double from_y, int left,
                   ch_motion *motion);

/* Throws a body that stands on a spring. */
void ch_spring_throw(const ch_tiles *tiles, const ch_body *body, ch_motion *motion);

/* Takes a body that stands on a teleport to its other end, if there is room there. */
bool ch_teleport_take(const ch_tiles *tiles, const ch_body *body, ch_motion *motion);

/* ---- spots.c ---- */

/* A body at rest in the tile `position`, moved aside within that tile, or up on to its slope, if it
   must be. False when it does not fit; `motion` is then in the middle of the tile all the same. */
bool ch_motion_place(const ch_tiles *tiles, const ch_body *body, ch_cell position,
                     ch_motion *motion);

/* The spot nearest to `position` in which the body fits. False when there is none near; `feet` is
   then in the middle of that tile all the same. */
bool ch_find_room(const ch_tiles *tiles, const ch_body *body, ch_cell position, ch_vec2 *feet);

/* The left end of the longest floor that has room for the body. */
ch_cell ch_longest_floor(const ch_tiles *tiles, const ch_body *body);

/* The other end of a short stroll along the floor, to the side that has more of it. */
ch_cell ch_end_of_stroll(const ch_tiles *tiles, ch_cell position);

#endif
