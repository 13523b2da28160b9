/* What one name suggests, going by the words in import.vocabulary. */
#ifndef CHOREO_PLATFORMER_IMPORT_VOCABULARY_H
#define CHOREO_PLATFORMER_IMPORT_VOCABULARY_H

#include "core/names.h"
#include "core/reader.h"

/* Of two pieces of evidence of one rank, the one with the later role counts. */
enum role {
    ROLE_NONE,
    ROLE_BOXES,          /* shapes that nothing names: solid when there is nothing better */
    ROLE_VAGUE,          /* "Tile Layer 1": the same */
    ROLE_SHAPED,         /* a tile with a collision shape */
    ROLE_GROUND,         /* a layer "Ground": solid, unless it is only the picture of what is */
    ROLE_PLATFORM_LAYER, /* the same, but one-way beside collisions or much more ground */
    ROLE_PLATFORM,       /* one-way, unless nothing else is solid */
    ROLE_SOLID,
    ROLE_SCENERY,
    ROLE_ITEM,
    ROLE_HAZARD_ZONE, /* an object: it yields to whatever else is in a cell */
    ROLE_HAZARD,
    ROLE_ONE_WAY,
    ROLE_LADDER,
    ROLE_SPAWN, /* the player if there is no other, or else an enemy */
    ROLE_DOOR,
    ROLE_SWITCH,
    ROLE_TELEPORT,
    ROLE_SPRING,
    ROLE_LIFT,
    ROLE_CHECKPOINT,
    ROLE_EXIT,
    ROLE_ENEMY,
    ROLE_PLAYER,
    ROLE_IGNORED,
    ROLE_COUNT,
};

/* What else a name can say. The vocabulary explains each. */
enum trait {
    TRAIT_TOP = 1 << 0,
    TRAIT_BOTTOM = 1 << 1,
    TRAIT_LEFT = 1 << 2,
    TRAIT_RIGHT = 1 << 3,
    TRAIT_FILLER = 1 << 4,
    TRAIT_SLOPE = 1 << 5,
    TRAIT_IN_FRONT = 1 << 6,
    TRAIT_NAMING = 1 << 7,
    TRAIT_FILTER = 1 << 8,
    TRAIT_PASSABLE = 1 << 9,
    TRAIT_DENIAL = 1 << 10,
    TRAIT_TELLING = 1 << 11,
    TRAIT_FROM_ABOVE = 1 << 12,
    TRAIT_SPEED = 1 << 13,
    TRAIT_HEIGHT = 1 << 14,
    TRAIT_OPEN = 1 << 15,
    TRAIT_TARGET = 1 << 16,
    TRAIT_CHANNEL = 1 << 17,
    TRAIT_MOVE_X = 1 << 18,
    TRAIT_MOVE_Y = 1 << 19,
    TRAIT_END_X = 1 << 20,
    TRAIT_END_Y = 1 << 21,
    TRAIT_LIMIT = 1 << 22,
    ALL_SIDES = TRAIT_TOP | TRAIT_BOTTOM | TRAIT_LEFT | TRAIT_RIGHT,
};

struct sense {
    enum role role;
    const char *actor; /* the angel that it is most like, or NULL */
    unsigned traits;
    bool is_plain; /* every word of the name is known */
};

struct vocabulary {
    ch_names spellings; /* each gives the index of the last phrase that is spelt so */
    struct phrase *phrases;
    int count;
};

/* Errors go to the reader. */
void vocabulary_read(struct vocabulary *vocabulary, ch_reader *reader, const char *name);

struct sense vocabulary_look_up(const struct vocabulary *vocabulary, const char *name);

#endif
