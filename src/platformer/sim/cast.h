/* Who and what a level puts on its map: players, spawns, checkpoints, signs and the exit. */
#ifndef CHOREO_PLATFORMER_CAST_H
#define CHOREO_PLATFORMER_CAST_H

#include <choreo/platformer.h>

#include "platformer/sim/orders/orders.h"

enum { CH_MAX_CHECKPOINTS = 1000, CH_MAX_SIGNS = 1000 };

typedef struct ch_player {
    const ch_record *record; /* NULL when the level does not place this one */
    ch_cell position;
    ch_vec2 feet;
    bool fits; /* false when there is no room for the body anywhere near */
    int body;
    double health;
    ch_atomic close;
    ch_atomic ranged;
} ch_player;

typedef struct ch_spawn {
    const ch_record *record;
    const char *id; /* as written, or made up: "archer-2" */
    int actor;
    int body;
    int squad; /* or CH_NONE */
    int buddy; /* a spawn, or CH_NONE */
    ch_cell position;
    ch_vec2 feet;
    bool fits;
    int facing;
    ch_movement idle;
    ch_cell to;         /* the far end of its patrol */
    int first_summoned; /* the places for those that it summons, kind after kind */
} ch_spawn;

/* A checkpoint, a sign or the exit. */
typedef struct ch_landmark {
    const ch_record *record;
    ch_cell position;
    double opens;     /* the seconds for which the exit stays shut */
    const char *text; /* a sign's words; or the file of the level after the exit, or NULL */
} ch_landmark;

typedef struct ch_cast {
    ch_player players[CH_MOST_SINS];
    ch_spawn *spawns; /* those that are written, and then a place for each that may be summoned */
    int spawn_count;
    int written_count;
    ch_landmark *signs;
    int sign_count;
    ch_landmark *checkpoints;
    int checkpoint_count;
    ch_landmark exit; /* its record is NULL when the level has none */
    bool *body_in_play;
} ch_cast;

/* player, spawn, checkpoint, sign and exit. */
extern const ch_record_type ch_cast_record_types[];

/* Fills `level->cast`. The level has its tiles, bodies and orders by now. For an orders file on its
   own `document` is NULL, and only the actors' bodies are checked. */
void ch_cast_read(ch_reader *reader, const ch_document *document, ch_level *level);

/* Adds the places for all who may be summoned, and for all whom those may. */
void ch_cast_add_summoned(ch_reader *reader, ch_level *level);

/* How many places a summoner has for the kind at this index of its `summons`. */
static inline int ch_places_for(const ch_orders *orders, const ch_actor_kind *summoner, int index) {
    return orders->atomics[summoner->repertoire.summons[index]].limit;
}

bool ch_cast_uses_body(const ch_level *level, int body);

#endif
