/* Who and what a level puts on its map: players, spawns, checkpoints and the exit. */
#ifndef CHOREO_PLATFORMER_CAST_H
#define CHOREO_PLATFORMER_CAST_H

#include <choreo/platformer.h>

#include "platformer/sim/orders/orders.h"

enum { CH_MAX_CHECKPOINTS = 1000 };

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
    ch_cell to; /* the far end of its patrol */
} ch_spawn;

/* A checkpoint, or the exit. */
typedef struct ch_landmark {
    const ch_record *record;
    ch_cell position;
    double opens; /* the seconds for which the exit stays shut */
} ch_landmark;

typedef struct ch_cast {
    ch_player players[CH_MOST_SINS];
    ch_spawn *spawns;
    int spawn_count;
    ch_landmark *checkpoints;
    int checkpoint_count;
    ch_landmark exit; /* its record is NULL when the level has none */
    bool *body_in_play;
} ch_cast;

/* player, spawn, checkpoint and exit. */
extern const ch_record_type ch_cast_record_types[];

/* Fills `level->cast`. The level has its tiles, bodies and orders by now. For an orders file on its
   own `document` is NULL, and only the actors' bodies are checked. */
void ch_cast_read(ch_reader *reader, const ch_document *document, ch_level *level);

bool ch_cast_uses_body(const ch_level *level, int body);

#endif
