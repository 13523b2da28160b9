/* All that navigation knows of physics. A runner is a body in motion: it can be stepped, looked at
   and copied, whether ch_move moves it or the caller's own step does. */
#ifndef CHOREO_PLATFORMER_SIM_NAV_RUNNER_H
#define CHOREO_PLATFORMER_SIM_NAV_RUNNER_H

#include "core/random.h"
#include "platformer/sim/nav/graph.h"

#include <math.h>

/* How far off a floor the feet of a caller's body may be, and still stand on it. */
#define CH_FOOT_SLACK 0.2

/* Tiles a tick. A caller's body is never asked to be stiller than this. */
#define CH_CRAWL 0.01

/* Where a copy of a mover's state is kept. */
typedef union ch_state_room {
    ch_aligned alignment;
    char bytes[CH_MAX_STATE_SIZE];
} ch_state_room;

typedef struct ch_runner {
    const ch_graph *graph;
    ch_moment moment;
    ch_motion motion;    /* as it will be when controls given now take effect */
    const void *state;   /* the mover's */
    ch_state_room *room; /* where that is; NULL for the real body, which is never stepped here */
    bool is_broken;      /* its step has given what is not a number */
    bool is_on_its_way;  /* to that motion */
} ch_runner;

/* Whether a point from the caller is a number, and small enough to count tiles by. */
static inline bool ch_is_near_the_map(ch_vec2 point) {
    return fabs(point.x) <= 2 * CH_MAX_MAP_SIDE && fabs(point.y) <= 2 * CH_MAX_MAP_SIDE;
}

/* ---- runner.c ---- */

/* The real body. Its state is the mover's, or else a ch_motion. */
ch_runner ch_runner_of(const ch_graph *graph, ch_moment moment, const void *state);

/* One at rest, with its feet at a point, or on a ground. */
ch_runner ch_runner_at(const ch_graph *graph, ch_moment moment, ch_vec2 feet, ch_state_room *room);
ch_runner ch_runner_on(const ch_graph *graph, ch_moment moment, ch_place place,
                       ch_state_room *room);

ch_runner ch_runner_copy(const ch_runner *runner, ch_state_room *room);
void ch_runner_step(ch_runner *runner, ch_controls controls);

ch_tiles ch_runner_tiles(const ch_runner *runner);

/* The ground that it stands on, or CH_NONE. */
int ch_runner_ground(const ch_runner *runner);

/* Whether it is on this ground. A caller's body may be skipping down its slope. */
bool ch_runner_keeps_to(const ch_runner *runner, int ground);

/* Its x as a ground has it: on a lift, that is not the map's. */
double ch_runner_x(const ch_runner *runner, int ground);

/* ---- driving.c: the stick. `keys` are the other controls of that tick. ---- */

/* The stick that brings it nearest to a sideways speed. */
ch_controls ch_drive_at(const ch_runner *runner, ch_controls keys, double speed);

/* The stick that takes it so far to the side as soon as may be, and stops it there. */
ch_controls ch_drive_by(const ch_runner *runner, ch_controls keys, double distance);

/* How far it goes before it can stop. */
double ch_stopping_distance(const ch_runner *runner);

bool ch_is_at_rest(const ch_runner *runner);

/* Holds down on the tick at which a lift would take the body off its floor. */
void ch_keep_off_lifts(const ch_runner *runner, ch_controls *controls);

/* The part of a ground in which a body can safely be asked to stop. */
double ch_safe_x(const ch_graph *graph, int ground, double x);

/* The ticks that it takes a body to come to its speed and to rest again, with some to spare. */
int ch_ticks_of_momentum(const ch_body *body);

/* ---- link.c ---- */

/* How far a link has been played. Start it as {0}. */
typedef struct ch_playback {
    bool launched; /* the run-up is over */
    int clock;     /* the tick of the legs; below 0 in a wind-up, and standing still at a gate */
    int ticks;     /* all that have passed */
} ch_playback;

typedef enum ch_link_state { CH_LINK_GOING, CH_LINK_LANDED, CH_LINK_MISSED } ch_link_state;

/* Says how the link stands and, while it is going, gives the controls for the next tick. */
ch_link_state ch_link_play(const ch_link *link, const ch_runner *runner, ch_playback *playback,
                           ch_controls *controls);

/* The first gate that is still to be passed, or NULL. */
const ch_leg *ch_link_gate(const ch_link *link, int clock);

/* ---- trial.c ---- */

typedef struct ch_trial {
    bool landed; /* on the link's last ground, and able to stop there */
    double miss; /* otherwise, roughly by how many tiles it failed */
    int ticks;
    ch_vec2 take_off;
    double speed;
    ch_vec2 landing;
    uint64_t doors;  /* that it went through while open, or touched while shut */
    int64_t period;  /* as in a run-up */
    bool was_thrown; /* by a spring */
    bool is_broken;
} ch_trial;

/* Where a trial writes down each tick. Either array may be NULL. */
typedef struct ch_trace {
    ch_controls *controls;
    ch_vec2 *feet;
    int max;
    bool notes_devices; /* without it a trial is quicker, and says nothing of devices */
} ch_trace;

/* Plays a link on a copy of the runner, from wherever that is. `trace` may be NULL. */
ch_trial ch_link_rehearse(const ch_link *link, const ch_runner *runner, const ch_trace *trace);

/* The same from rest, so far to the side of the start of its run-up. */
ch_trial ch_link_try(const ch_graph *graph, const ch_link *link, uint64_t open_doors, double aside,
                     const ch_trace *trace);

/* ---- variations.c ---- */

/* Sets the run-up for a take-off at this speed, as far as the ground has room for one. */
void ch_back_up(const ch_graph *graph, ch_link *link, double speed);

/* A link much like this one, whose legs are put in `legs`. */
ch_link ch_link_vary(const ch_graph *graph, const ch_link *link, ch_random *dice, ch_leg *legs,
                     int leg_capacity);

/* ---- survey.c ---- */

/* Watches the graph's mover run, jump and fall, and makes `body` move much as it does. Takes away
   the grounds on which the mover does not stand. Returns NULL, or what is wrong. */
const char *ch_survey(ch_graph *graph, ch_body *body);

#define CH_BROKEN_STEP "the step gave a position or a velocity that is not a number"

#endif
