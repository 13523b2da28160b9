/* Proved navigation for a platformer: from your tiles and your movement code, the controls that
   take a body anywhere that it can go.

       ch_nav *nav = ch_nav_create(&map, &mover);
       if (ch_nav_build(nav, INT_MAX) != CH_NAV_READY) { ...ch_nav_error(nav)... }
       ch_follower follower = {0};
       ...each tick:
       ch_controls controls = ch_nav_steer(nav, &follower, &enemy, (ch_goal){.feet = player_feet});
       ...move the enemy by those controls, as you move the player...
       ch_nav_free(nav);

   A ground is a floor that can be walked from end to end, and a link is any other way to get about.
   A link is kept only once your own step has landed it, and is rehearsed again before each use.
   Lengths are in tiles and times in ticks, of which there are CH_TICKS_PER_SECOND to a second.
   Only creating, building, adding a link and proving allocate. One thread uses a ch_nav at a time.
 */
#ifndef CHOREO_NAV_H
#define CHOREO_NAV_H

#include <choreo/tile_map.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- A body, and how it moves ---- */

/* What a gamepad can say. All zero is hands off. Your own step gets only -1, 0 and 1. */
typedef struct ch_controls {
    double run;   /* -1 (left) to 1 */
    double climb; /* -1 (up) to 1: takes and climbs a ladder, or steers a flyer */
    bool jump;    /* held. With `climb` down, a press drops through a platform or off a ladder */
    bool dash;    /* run, or fly, at the dash speed */
} ch_controls;

typedef enum ch_footing { CH_IN_AIR, CH_ON_GROUND, CH_ON_LADDER, CH_ON_SPIKES } ch_footing;

typedef struct ch_motion {
    ch_vec2 feet;     /* the middle of the box's bottom edge */
    ch_vec2 velocity; /* tiles a tick; on a lift, without the lift's own */
    ch_footing footing;
    int lift;    /* 0; or while it rides a lift, 1 + the index of that device */
    int stunned; /* ticks for which a knock still overrides the controls */

    /* The rest is for the library's own body. */
    int facing;   /* -1 or 1: the way it last ran */
    int coyote;   /* ticks left in which to jump */
    int buffer;   /* ticks left for which a press is remembered */
    uint32_t age; /* ticks moved */
    bool jump_held;
    bool up_held;
    bool leaping; /* rising from a jump of its own */
} ch_motion;

enum { CH_MAX_STATE_SIZE = 4096 };

/* Your own movement. A state is all that your step remembers about one body, and is copied with
   memcpy. The library steps such copies to see what would happen, so a step changes nothing else.
 */
typedef struct ch_mover {
    double width; /* of the body's box */
    double height;
    size_t state_size;
    void *context;
    /* Fills a state: at rest, with no key held. */
    void (*place)(void *context, void *state, ch_vec2 feet);
    /* One tick, which begins at `moment`. Without lifts and doors, ignore that. */
    void (*step)(void *context, void *state, ch_controls controls, ch_moment moment);
    /* Fill in at least `feet`, `velocity` and `footing`. */
    ch_motion (*look)(void *context, const void *state);
} ch_mover;

/* The library's own movement, whose state is a ch_motion. The figures are those of a `body` record,
   in tiles and seconds. With no acceleration the body is at its speed at once, and the two rates
   after it, if left at zero, are the same as it. */
typedef struct ch_physique {
    double width;
    double height;
    double speed;
    double jump; /* how high the feet rise */
    double gravity;
    bool climbs;
    double acceleration;
    double friction;
    double air_acceleration;
} ch_physique;

/* ---- Building ---- */

typedef struct ch_nav ch_nav;

/* Each keeps a copy of its arguments, and begins a build. NULL only when memory runs out. */
ch_nav *ch_nav_create(const ch_tile_map *map, const ch_mover *mover);
ch_nav *ch_nav_create_for(const ch_tile_map *map, const ch_physique *physique);
void ch_nav_free(ch_nav *nav);

typedef enum ch_nav_status { CH_NAV_READY, CH_NAV_BUILDING, CH_NAV_FAILED } ch_nav_status;

/* Goes on with the build, and returns soon after it has simulated `steps` steps. To spread a build
   over frames, call it once a frame; the result is the same. Until a build is ready the last one
   answers every question, and before the first there are no grounds. It fails for NULL. */
ch_nav_status ch_nav_build(ch_nav *nav, int steps);

/* Why the latest build failed, or "". Takes NULL. */
const char *ch_nav_error(const ch_nav *nav);

/* Begins a new build, after a tile has changed. When it is ready, grounds and links are numbered
   anew and all are switched on. Your own links stay, if both their ends are still on ground. */
void ch_nav_rebuild(ch_nav *nav, const ch_tile_map *map);

/* Gives up the build under way. */
void ch_nav_cancel(ch_nav *nav);

/* ---- Grounds and links. An index that names none gives all zero. ---- */

typedef struct ch_nav_ground {
    int gid;      /* the number that designers see */
    ch_vec2 left; /* its two ends; a lift's are those at its `position` */
    ch_vec2 right;
    int lift; /* as in a ch_motion */
} ch_nav_ground;

int ch_nav_ground_count(const ch_nav *nav);
ch_nav_ground ch_nav_ground_at(const ch_nav *nav, int ground);

/* The ground that feet at this point stand on, or would come down on; or -1. */
int ch_nav_ground_under(const ch_nav *nav, ch_vec2 feet);

typedef enum ch_link_kind {
    CH_LINK_JUMP,
    CH_LINK_FALL,
    CH_LINK_LADDER,
    CH_LINK_SPRING,
    CH_LINK_LIFT, /* on to a lift, or off it */
    CH_LINK_TELEPORT,
    CH_LINK_DOOR, /* a walk into a doorway, or out of it */
    CH_LINK_OWN,  /* from ch_nav_add_link */
} ch_link_kind;

typedef struct ch_nav_link {
    ch_link_kind kind;
    int from; /* grounds */
    int to;
    ch_vec2 run_up;   /* it was proved from rest here, */
    double tolerance; /* and from this far to either side */
    ch_vec2 take_off;
    double speed; /* sideways, at the take-off */
    ch_vec2 landing;
    int ticks;           /* from the run-up to the landing */
    uint64_t needs_open; /* doors, as in a ch_moment */
    uint64_t needs_shut;
    bool is_on; /* it is not switched off, and its doors are as it needs them */
} ch_nav_link;

int ch_nav_link_count(const ch_nav *nav);
ch_nav_link ch_nav_link_at(const ch_nav *nav, int link);

/* Plays a link from its run-up. Writes each tick's controls, and the feet after that tick, for at
   most `max` ticks, and returns how many. Either array may be NULL. */
int ch_nav_trace(const ch_nav *nav, int link, ch_controls *controls, ch_vec2 *feet, int max);

/* Routes follow at once. One who is in the middle of the link finishes it. */
void ch_nav_switch_link(ch_nav *nav, int link, bool is_on);

/* Adds a way that only your game knows, such as a grappling hook, between the grounds under two
   points. A follower walks to its start, and says CH_AT_OWN_LINK until you move the body. Steer it
   again once you have put it down. Returns its index; or -1 when an end has no ground, `ticks` is
   below 1, or memory runs out. */
int ch_nav_add_link(ch_nav *nav, ch_vec2 from, ch_vec2 to, int ticks);

/* With lifts or doors, call this before you steer on each tick. Routes follow at once. */
void ch_nav_set_moment(ch_nav *nav, ch_moment moment);

/* ---- Getting about. A `state` is your mover's, or a ch_motion for the library's body. ---- */

typedef struct ch_goal {
    ch_vec2 feet;  /* in mid-air it means the ground below */
    double within; /* how near, along its ground, is near enough */
    int side;      /* -1 or 1 to come at it from the left or right, if there is a way; or 0 */
    /* It is somebody to be caught. A follower then goes to the very edge for him, and does not drop
       into a place that it cannot leave because he is jumping over it. */
    bool is_prey;
    int lift; /* as in a ch_motion, for a goal that rides a lift where that may pass a floor */
} ch_goal;

typedef enum ch_progress {
    CH_UNDER_WAY,
    CH_ARRIVED,     /* standing at the goal */
    CH_STRANDED,    /* there is no route: it stands as near as it can get, and still come back */
    CH_AT_OWN_LINK, /* standing at the start of one of your links */
} ch_progress;

/* One body's memory: a plain value, to be kept and copied with your game's state. Start it as {0}.
 */
typedef struct ch_follower {
    ch_progress progress;
    int link;         /* the one that it is making for or is on, or -1 */
    int links_landed; /* so far */
    int links_missed;

    /* The library's own. What is inside may change in any version. */
    struct ch_follower_memory {
        bool has_course; /* to `goal`, from `ground`, with the doors as they were */
        bool reaches;
        bool rehearsed; /* for a running start */
        bool launched;
        bool is_ending;
        int ground;
        ch_vec2 goal;
        int goal_ground;
        int side;
        int end_side;
        int end_ground;
        double end_x;
        int ticks; /* of the link, played so far */
        int clock;
        int doubts;
        uint32_t age;
        uint32_t edition;
        uint32_t revision;
        uint64_t open_doors;
    } own;
} ch_follower;

/* The controls for this tick. Call it on every tick; the goal may change at any time. A link under
   way is finished first. After a miss or a knock the follower finds a new route. */
ch_controls ch_nav_steer(ch_nav *nav, ch_follower *follower, const void *state, ch_goal goal);

/* The same with nowhere to go: it finishes a link, comes down safely, and stops. */
ch_controls ch_nav_halt(ch_nav *nav, ch_follower *follower, const void *state);

/* The mover's `place` and `step`, or those of the library's body, at the nav's moment. They do
   nothing before the first build is ready. */
void ch_nav_place(const ch_nav *nav, void *state, ch_vec2 feet);
void ch_nav_move(const ch_nav *nav, void *state, ch_controls controls);

/* ---- The proof ---- */

typedef struct ch_proof {
    int links_failed;
    int trips;
    int trips_failed; /* they touched spikes, or took much longer than they should */
    int links_taken;  /* on those trips */
    int links_missed;
} ch_proof;

/* Replays every link. Then it drives a follower between every two grounds that the graph joins, or
   a seeded sample of `max_trips` of them, with the doors shut and again with them open. It leaves
   out your own links, and those that are switched off. False when memory runs out. */
bool ch_nav_prove(const ch_nav *nav, uint64_t seed, int max_trips, ch_proof *proof);

#ifdef __cplusplus
}
#endif

#endif
