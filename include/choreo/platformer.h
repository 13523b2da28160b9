/* The whole platformer without a screen: load a level, start it, step it and look at its actors.
   For one of its parts alone, see nav.h, orders.h, routes.h and flight.h.

       ch_level *level = ch_level_load("temple.level", &source);
       if (level == NULL || !ch_level_prepare_cast(level, &source)) { ... }
       ch_world *world = malloc(ch_world_size(level));
       ch_world_scratch *scratch = ch_world_scratch_create(level);
       if (world == NULL || scratch == NULL) { ... }
       ch_world_start(level, world, seed);
       ...each tick:
       ch_world_step(level, world, scratch, &(ch_world_input){0});

   A world is one block without pointers: memcpy saves it, and the same inputs then give the same
   future. A prepared level never changes, so threads may share one. */
#ifndef CHOREO_PLATFORMER_H
#define CHOREO_PLATFORMER_H

#include <choreo/orders.h>
#include <choreo/tile_map.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ch_level ch_level;
typedef struct ch_world ch_world;

/* Reads angels.orders, the files that the level uses, and the level. If `source` cannot read an
   angels.orders, the library's own copy is used. NULL after errors. */
ch_level *ch_level_load(const char *name, const ch_source *source);
void ch_level_free(ch_level *level);

/* Builds the graph or mesh of every body in play. It must succeed before a world is made. */
bool ch_level_prepare_cast(ch_level *level, const ch_source *source);

/* The players are called Sins. */
enum { CH_MOST_SINS = 2 };

typedef enum ch_pilot {
    CH_PILOT_DEFAULT, /* the autopilot for the first Sin, and nobody for the second */
    CH_PILOT_HUMAN,
    CH_PILOT_AUTO,
    CH_PILOT_NOBODY, /* this Sin is not in the game */
} ch_pilot;

/* Who plays a Sin on this tick, and the keys that a human holds. */
typedef struct ch_sin_input {
    ch_pilot pilot;
    int8_t run;   /* -1 left, 1 right */
    int8_t climb; /* -1 up, 1 down */
    bool jump;
    bool close;
    bool ranged;
} ch_sin_input;

/* How the game's makers built up their enemies. Each stage adds to the one before. */
typedef enum ch_stage {
    CH_STAGE_DEFAULT,     /* the last */
    CH_STAGE_PROTOTYPE,   /* walk straight at the player, and stick at walls */
    CH_STAGE_PATHFINDING, /* chase him anywhere */
    CH_STAGE_ORDERS,      /* idle, combat and atomic orders */
    CH_STAGE_TIMING,      /* charge and recovery */
    CH_STAGE_TEAMWORK,    /* squads and leaders */
} ch_stage;

/* All zero is a demonstration that plays itself. */
typedef struct ch_world_input {
    ch_sin_input sins[CH_MOST_SINS];
    ch_stage stage;
} ch_world_input;

size_t ch_world_size(const ch_level *level);

/* Working memory for one level, in one thread. It never changes a result. */
typedef struct ch_world_scratch ch_world_scratch;

/* NULL when memory runs out, or the cast has not been prepared. */
ch_world_scratch *ch_world_scratch_create(const ch_level *level);
void ch_world_scratch_free(ch_world_scratch *scratch);

void ch_world_start(const ch_level *level, ch_world *world, uint64_t seed);

/* One tick. Allocates nothing. */
void ch_world_step(const ch_level *level, ch_world *world, ch_world_scratch *scratch,
                   const ch_world_input *input);

uint64_t ch_world_hash(const ch_level *level, const ch_world *world);

typedef struct ch_actor_view {
    const char *id;
    bool alive;
    ch_vec2 feet; /* in tiles */
    int facing;   /* -1 or 1 */
    double health;
    const ch_atomic *atomic; /* the one under way, or NULL */
    ch_phase phase;
    ch_vec2 size; /* of its box */
} ch_actor_view;

/* Actors 0 and 1 are the Sins, and the level's spawns follow in file order. Last come the places of
   those who may be summoned, whose ids are kept in the world. Any other index gives
   an actor who is not alive, with "" for an id. */
int ch_world_actor_count(const ch_level *level);
ch_actor_view ch_world_actor(const ch_level *level, const ch_world *world, int actor);

/* The level's tiles and devices, which last as long as it does. The moment says where its lifts
   are, and which doors are open. */
ch_tile_map ch_level_tile_map(const ch_level *level);
ch_moment ch_world_moment(const ch_world *world);

typedef struct ch_exit_view {
    bool exists;
    bool is_open;
    ch_vec2 feet;
    const char *next; /* the file of the level that follows, or NULL */
} ch_exit_view;

ch_exit_view ch_world_exit(const ch_level *level, const ch_world *world);

typedef struct ch_shot_view {
    ch_vec2 position;
    ch_vec2 velocity; /* tiles a tick */
    int owner;        /* an actor */
    const ch_atomic *atomic;
} ch_shot_view;

/* The shots in the air. Any other index gives all zero. */
int ch_world_shot_count(const ch_world *world);
ch_shot_view ch_world_shot(const ch_level *level, const ch_world *world, int shot);

/* Later versions may add kinds. */
typedef enum ch_event_kind {
    CH_EVENT_SPOT,
    CH_EVENT_FORGET,
    CH_EVENT_CHARGE,
    CH_EVENT_ACT,
    CH_EVENT_RECOVERED,
    CH_EVENT_HIT,
    CH_EVENT_DIE,
    CH_EVENT_BLOCK,
    CH_EVENT_HEAL,
    CH_EVENT_CALL,
    CH_EVENT_CHECKPOINT,
    CH_EVENT_EXIT,
    CH_EVENT_REVIVE,
    CH_EVENT_SWITCH,
    CH_EVENT_SUMMON,
    CH_EVENT_INTERRUPTED,
} ch_event_kind;

typedef struct ch_event_view {
    ch_event_kind kind;
    int actor; /* for a hit, a death, a block, a heal or a summons: the one it happened to */
    int other; /* who did that; otherwise an angel's target; or -1 */
    const ch_atomic *atomic; /* that it came from, or NULL */
    double amount;           /* of health lost or gained */
    const char *text;        /* the words of a call, or the id of a switch's door; otherwise "" */
} ch_event_view;

/* What happened in the last step. Any other index gives an event whose actor is -1. */
int ch_world_event_count(const ch_world *world);
ch_event_view ch_world_event(const ch_level *level, const ch_world *world, int event);

#ifdef __cplusplus
}
#endif

#endif
