/* The state of a game: all that changes from tick to tick, and all that drawing may look at.

   An "actor" is an index that counts the two Sins first and then the angels; angel n is the level's
   spawn n. Whatever happened is kept with its tick, so a picture follows from the state alone. */
#ifndef CHOREO_PLATFORMER_WORLD_H
#define CHOREO_PLATFORMER_WORLD_H

#include "core/random.h"
#include "core/text.h"
#include "platformer/sim/level.h"
#include "platformer/sim/nav/follower.h"
#include "platformer/sim/orders/mind.h"

enum {
    CH_LONG_AGO = -1000000, /* the tick of what has not happened */
    CH_MERCY_TICKS = 45,    /* a Sin who was hurt cannot be hurt again for this long */
    CH_REVIVAL_TICKS = 120, /* from a Sin's death to his return at the checkpoint */
    CH_CURTAIN_TICKS = 150, /* from the end of a round to the start of the next */
    CH_CALL_TICKS = 70,     /* how long a call-out stands */
    CH_MAX_SIN_SHOTS = 32,
    CH_MAX_WATCHED = 8,

};

/* What Sins and angels have in common. */
typedef struct ch_fighter {
    ch_motion motion;
    ch_vec2 aim; /* the point that its atomic order is aimed at */
    double health;
    bool present; /* false for a Sin whom nobody plays, and for a body with no room */
    int facing;   /* -1 or 1 */
    int act_tick; /* each of these is the latest, or CH_LONG_AGO */
    int hurt_tick;
    int healed_tick;
    int blocked_tick;
    int death_tick;
} ch_fighter;

/* Where a fighter is going, and how far it has got. */
typedef struct ch_journey {
    bool under_way; /* it made for `goal` on this tick */
    bool arrived;   /* or got as near as it can */
    bool direct;    /* it runs straight there, without a route */
    ch_goal goal;
    ch_follower follower; /* on foot */
    ch_vec2 waypoint;     /* in flight: the next turn, for the body's centre */
    ch_vec2 stick;        /* in flight: eased, so that it flies in curves */
    ch_vec2 push;         /* away from its neighbours, as of its last look round */
    bool last_leg;
    bool blocked; /* in flight: there is no way to the goal */
    int ticks_to_search;
    uint64_t open_doors; /* in flight: as they were at the last search */
} ch_journey;

typedef struct ch_autopilot {
    ch_journey journey;
    ch_vec2 roam; /* where it goes when there is neither exit nor enemy */
    int roam_tick;
    int checkpoint; /* the next that it means to visit */
    int lever;      /* 1 + the switch that he is making for, or 0 */
    int foe;        /* an angel, or CH_NONE */
    int fight_ticks;
    int stranded_ticks;
    int near[CH_MAX_WATCHED]; /* the angels that he keeps an eye on, the nearest first */
    int near_count;
    ch_vec2 progress; /* where he has got to, as of `progress_tick` */
    int progress_tick;
    double floor_y; /* that he last stood on */
    int sidestep;   /* -1, 0 or 1 */
} ch_autopilot;

typedef struct ch_sin {
    ch_fighter self;
    ch_pilot pilot; /* never CH_PILOT_DEFAULT */
    ch_action action;
    bool shooting; /* the action is his ranged attack, not the close one */
    int born_tick;
    int at_switch; /* 1 + the device that he is touching, or 0 */
    int switches_touched;
    ch_autopilot autopilot;
} ch_sin;

typedef enum ch_side {
    CH_SIDE_NONE,
    CH_SIDE_LEFT,
    CH_SIDE_RIGHT,
    CH_SIDE_ABOVE,
    CH_SIDE_COUNT
} ch_side;

/* A squad has a budget of each kind of attack. */
typedef enum ch_turn { CH_TURN_NONE, CH_TURN_CLOSE, CH_TURN_SHOT, CH_TURN_COUNT } ch_turn;

/* An angel's part in its squad. */
typedef struct ch_member {
    ch_standing standing;
    int muster_tick; /* it reads no rules before this */
    int shaken_until;
    bool deserted; /* its leader fell and nobody took over */

    ch_side side;  /* its place round the target, or CH_SIDE_NONE */
    int rank;      /* 0 is the nearest on that side */
    ch_vec2 place; /* the feet, as of its last reading */
    int dealt_tick;
    bool in_place;
    bool goes_round; /* there is a way over or under the target */
    bool vaulting;   /* there is none, and it is jumping over his head */

    int cover;      /* the angel that it hides behind, or CH_NONE */
    int cover_rank; /* 0 is right behind the shield */
    int ward;       /* the first angel that hides behind it, or CH_NONE */
    int ward_count;

    ch_turn turn;     /* the one that it holds */
    bool waiting;     /* for a turn */
    int waiting_tick; /* since when */
    int struck_tick;  /* when it last attacked, or joined the fight */
    int signal_tick;  /* when it was told to strike */
    int shout_tick;   /* when it spotted the target, until its comrades have heard */

    ch_call call; /* see ch_call_text */
    int call_tick;
} ch_member;

/* A jump that an angel makes by its orders. */
typedef struct ch_leap {
    bool is_under_way;
    int lift;     /* that it left, and keeps up with; as in a ch_motion */
    double speed; /* sideways, beside the lift's */
} ch_leap;

/* The roll is called on the last three, so they stand together. */
typedef struct ch_angel {
    ch_journey journey;
    ch_vec2 last_seen;  /* the target's feet */
    ch_vec2 refuge;     /* where it retreats to */
    int last_seen_lift; /* as in the target's motion */
    int target;         /* a Sin; it counts only while the mind is not idle */
    int buddy;          /* an angel, or CH_NONE */
    int wavers;         /* retreats that it has given up for a chase, since it last acted */
    int rest_ticks;
    bool sees;
    bool tipped_off; /* by a shout or a wound: for one tick it knows where the target is */
    bool has_struck; /* this dash has hit */
    bool homeward;   /* on the way back, on a patrol */
    ch_leap leap;
    ch_fighter self;
    ch_member member;
    ch_mind mind; /* its orders: the mode, the rule that fired, and the senses it was judged on */
} ch_angel;

typedef struct ch_squad {
    int leader;  /* an angel, or CH_NONE */
    int target;  /* the Sin that the leader has chosen */
    int members; /* alive, anywhere in the level */
    int engaged; /* in the fight */
    int flankers;
    int flankers_dealt; /* when places were last given out */
    int turns_held[CH_TURN_COUNT];
    bool queued[CH_TURN_COUNT]; /* a free turn is spoken for */
    bool bereaved;              /* its leader fell, and nobody has taken over yet */
    int fall_tick;
    int seen_tick;  /* when a member last saw the target */
    int ready_tick; /* since when a member has been in its place; CH_LONG_AGO when none is */
    int signal_tick;
    ch_vec2 perch; /* on a platform over the target, for those whose side is above */
} ch_squad;

typedef struct ch_shot {
    ch_vec2 position;
    ch_vec2 velocity; /* tiles a tick */
    double fall;      /* what a lobbed one gains downward on each tick */
    int owner;        /* an actor */
    int atomic;       /* as in an event */
    int ticks_left;
} ch_shot;

/* A Sin's attacks in place of an index into the orders. */
enum { CH_ATOMIC_CLOSE = -2, CH_ATOMIC_RANGED = -3 };

typedef struct ch_event {
    ch_event_kind kind;
    int actor;    /* for a hit, a death, a block, a heal or a summons: the one it happened to */
    int other;    /* who did that; otherwise an angel's target; or CH_NONE */
    int atomic;   /* see ch_event_atomic */
    ch_side side; /* where the angel is, seen from the Sin */
    ch_call call; /* for a call; see ch_words_of */
    float amount; /* of health lost or gained */
    int door;     /* of a switch */
} ch_event;

typedef enum ch_outcome { CH_PLAYING, CH_WON, CH_GAVE_UP } ch_outcome;

struct ch_world {
    int tick; /* of the last step; the first is 1 */
    ch_random random;
    ch_stage stage; /* never CH_STAGE_DEFAULT */
    int stage_tick;
    int round; /* from 1 */
    int round_tick;
    ch_outcome outcome; /* the autopilot gives up where it is trapped */
    int outcome_tick;
    int checkpoint; /* the last one touched, or CH_NONE */
    int deaths;     /* of the Sins, in this round */
    int angels_alive;
    int summoned_count;    /* so far, to number them by */
    ch_moment moment;      /* of the lifts and doors */
    uint64_t doors_wanted; /* open, that is; one that somebody is stuck in cannot shut */
    ch_sin sins[CH_MOST_SINS];
    ch_shot sin_shots[CH_MAX_SIN_SHOTS];
    int sin_shot_count;
    int angel_count;
    int angel_shot_count;
    int max_angel_shots;
    int squad_count; /* the orders', and a last one for the angels that are in none */
    int event_count; /* of the last step */
    ch_angel angels[];
    /* Then come the angels' shots, the squads, the events, and the ids of the summoned. */
};

/* NULL-ended. */
extern const char *const ch_event_names[];
extern const char *const ch_side_names[];
extern const char *const ch_stage_names[];

const ch_shot *ch_world_angel_shots(const ch_world *world);
const ch_squad *ch_world_squads(const ch_world *world);
const ch_event *ch_world_events(const ch_world *world);
const ch_short_text *ch_summoned_id(const ch_level *level, const ch_world *world, int angel);

/* The level's tiles, with its lifts and doors as they are now. */
static inline ch_tiles ch_world_tiles(const ch_level *level, const ch_world *world) {
    ch_tiles tiles = level->nav_map.tiles;
    tiles.moment = world->moment;
    return tiles;
}

/* No angel is below 0. Saying so keeps gcc from following a path on which he is a Sin. */
static inline int ch_actor_of_angel(int angel) {
    return CH_MOST_SINS + ch_max(angel, 0);
}

static inline bool ch_is_alive(const ch_fighter *fighter) {
    return fighter->present && fighter->health > 0;
}

static inline const ch_fighter *ch_fighter_of(const ch_world *world, int actor) {
    return actor < CH_MOST_SINS ? &world->sins[actor].self
                                : &world->angels[actor - CH_MOST_SINS].self;
}

static inline const ch_body *ch_body_of(const ch_level *level, int actor) {
    return &level->bodies[actor < CH_MOST_SINS ? level->cast.players[actor].body
                                               : level->cast.spawns[actor - CH_MOST_SINS].body];
}

/* An angel's own kind. In the first two stages its mind is the prototype's instead. */
static inline const ch_actor_kind *ch_kind_of(const ch_level *level, int angel) {
    return &level->orders->actors[level->cast.spawns[angel].actor];
}

/* An angel's index in ch_world_squads. */
static inline int ch_squad_of(const ch_level *level, int angel) {
    const int squad = level->cast.spawns[angel].squad;
    return squad == CH_NONE ? level->orders->squad_count : squad;
}

/* Out of harm's way, and harmless. */
static inline bool ch_is_hidden(const ch_level *level, const ch_angel *angel) {
    return angel->mind.action.phase >= CH_ACTING &&
           level->orders->atomics[angel->mind.atomic].does == CH_HIDE;
}

/* Shot number `index` of those that an actor would loose now, at his aim. */
ch_shot ch_shot_of(const ch_level *level, const ch_world *world, int owner, int atomic, int index);

/* Where a shot will be after so many ticks, if nothing stops it. */
static inline ch_vec2 ch_shot_after(const ch_shot *shot, double ticks) {
    return (ch_vec2){shot->position.x + shot->velocity.x * ticks,
                     shot->position.y + shot->velocity.y * ticks +
                         shot->fall * ticks * (ticks - 1) / 2};
}

/* Where the feet of one who is in a leap come down. False when that is not soon, or is on spikes.
 */
bool ch_leap_lands(ch_tiles tiles, const ch_body *body, ch_leap leap, ch_motion motion,
                   ch_vec2 *feet);

bool ch_line_is_clear(const ch_tiles *tiles, ch_vec2 from, ch_vec2 to);

/* Where one stands, seen from another. */
ch_side ch_side_taken(ch_vec2 feet, ch_vec2 seen_from);

double ch_full_health(const ch_level *level, int actor);

/* The atomic order that an event came from, or NULL. */
const ch_atomic *ch_event_atomic(const ch_level *level, const ch_event *event);

/* The words of a call in this angel's squad, or NULL for silence. */
const char *ch_words_of(const ch_level *level, int angel, ch_call call);

/* What an angel is calling out now, or NULL. */
const char *ch_call_text(const ch_level *level, const ch_world *world, int angel);

/* Whether the exit stays shut for so long that only the angels' defeat is meant to open it. */
static inline bool ch_exit_needs_victory(const ch_level *level) {
    enum { ENDLESS_SECONDS = 600 };
    return level->cast.exit.opens >= ENDLESS_SECONDS;
}

/* The ticks until the exit opens: 0 when it is open, or there is none. */
int ch_ticks_to_exit(const ch_level *level, const ch_world *world);

/* Kills a living actor between two steps, for an experiment. */
void ch_world_slay(const ch_level *level, ch_world *world, ch_world_scratch *scratch, int actor);

enum { CH_MAX_PATH_POINTS = 2048, CH_MAX_PATH_LINKS = 64 };

typedef struct ch_path {
    const ch_graph *graph; /* NULL for a flyer */
    int links[CH_MAX_PATH_LINKS];
    int link_count;
    ch_vec2 points[CH_MAX_PATH_POINTS]; /* the feet, arcs and all; a flyer's centre */
    int point_count;                    /* 0 when it is going nowhere */
} ch_path;

/* A point for which there is no room is left out. */
void ch_path_add(ch_path *path, ch_vec2 point);

/* Adds the points of a path that has its graph, its links and its first point. The first link is
   drawn from its tick `first_tick`. */
void ch_path_follow(ch_path *path, const ch_nav *nav, int first_tick, ch_place end);

/* The way that an angel, or a Sin's autopilot, still has to go. */
void ch_world_path(const ch_level *level, const ch_world *world, ch_world_scratch *scratch,
                   int actor, ch_path *path);

/* ---- check.c ---- */

/* Warns of a body with no room, a spawn that cannot reach its patrol, its buddy or the player, and
   an exit that the player cannot reach. The cast must have been prepared. */
void ch_cast_check(ch_reader *reader, const ch_level *level, const ch_cancel *cancel);

#endif
