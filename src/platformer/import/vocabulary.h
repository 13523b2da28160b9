/* What one name suggests, going by the words that level designers use. */
#ifndef CHOREO_PLATFORMER_IMPORT_VOCABULARY_H
#define CHOREO_PLATFORMER_IMPORT_VOCABULARY_H

#include "core/reader.h"

/* Of two names on one thing, the one with the later role counts. */
enum role {
    ROLE_NONE,
    ROLE_VAGUE,          /* "Tile Layer 1": solid when there is nothing better */
    ROLE_SHAPED,         /* a tile with a collision shape: the same */
    ROLE_TERRAIN,        /* a layer "Ground": solid, unless it is only the picture of what is */
    ROLE_PLATFORM_LAYER, /* the same, but one-way beside collisions or much more ground */
    ROLE_PLATFORM,       /* one-way, unless nothing else is solid */
    ROLE_SOLID,
    ROLE_SCENERY,
    ROLE_HAZARD_ZONE, /* an object: it yields to whatever else is in a cell */
    ROLE_HAZARD,
    ROLE_ONE_WAY,
    ROLE_LADDER,
    ROLE_MOVING,
    ROLE_SPAWN, /* the player if there is no other, or else an enemy */
    ROLE_CHECKPOINT,
    ROLE_EXIT,
    ROLE_ENEMY,
    ROLE_PLAYER,
    ROLE_COUNT,
};

/* What else a name can say. Each is a bit. */
enum trait {
    TRAIT_TOP = 1 << 0,
    TRAIT_BOTTOM = 1 << 1,
    TRAIT_LEFT = 1 << 2,
    TRAIT_RIGHT = 1 << 3,
    TRAIT_SLOPE = 1 << 4,
    TRAIT_IN_FRONT = 1 << 5,
    TRAIT_FROM_ABOVE = 1 << 6, /* as the value of a property "collision" */
    TRAIT_NAMING = 1 << 7,     /* a property whose value is a name for the thing */
    TRAIT_FILTER = 1 << 8,     /* one whose value is a name for other things */
    TRAIT_PASSABLE = 1 << 9,   /* one that is solid when it is off */
    TRAIT_DENIAL = 1 << 10,    /* one that is not solid when it is on */
    ALL_SIDES = TRAIT_TOP | TRAIT_BOTTOM | TRAIT_LEFT | TRAIT_RIGHT,
};

struct sense {
    enum role role;
    const char *actor; /* the angel that it is most like, or NULL */
    unsigned traits;
};

enum { LONGEST_JUDGED_NAME = 64, VOCABULARY_PAGES = 1024 };

/* As in a dictionary, the first two letters of a phrase say which page it is on. */
struct vocabulary {
    const struct phrase *pages[VOCABULARY_PAGES];
    int phrase_count;
};

/* Fills a zeroed vocabulary, from the reader's memory. */
void vocabulary_fill(struct vocabulary *vocabulary, ch_reader *reader);

struct sense vocabulary_look_up(const struct vocabulary *vocabulary, const char *name);

#endif
