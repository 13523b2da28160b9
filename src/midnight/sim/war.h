/* A war: all that changes as a realm is played.

   The state is one block with no pointers, so memcpy copies it. A `ch_war` is only a view of such
   a block, cheap to make anew. The rules need no more than the first four arrays, and that is all
   that a forecast has; a campaign (campaign.h) adds a clock and a journal for people to look at. */
#ifndef CHOREO_MIDNIGHT_WAR_H
#define CHOREO_MIDNIGHT_WAR_H

#include "midnight/sim/dice.h"
#include "midnight/sim/journal.h"
#include "midnight/sim/night_grid.h"

enum { CH_TIME_IN_A_DAY = 16, CH_TIME_IN_AN_HOUR = 2 };

typedef struct ch_war_state {
    int night; /* how many have been played */
    ch_dice dice;
    bool crown_taken;  /* the heir carries it */
    bool ring_dropped; /* it lies where the leader died, and only the heir can be commanded */
} ch_war_state;

typedef struct ch_regiment {
    ch_cell cell;
    int units;
    int target; /* as in ch_realm_regiment, where its order and troop are */
} ch_regiment;

typedef struct ch_stronghold {
    ch_banner owner;
    int units;
    int fell_night; /* when it first passed to the dark side; 0 if it has not */
} ch_stronghold;

typedef struct ch_lord {
    ch_cell cell;
    ch_compass facing;
    ch_company companies[CH_TROOP_KINDS];
    int energy;
    int time; /* what is left of his day */
    bool alive;
    bool recruited;
    bool hidden;
    bool horse;
    bool travelling; /* he is on his way to `destination` */
    ch_cell destination;
} ch_lord;

/* The cells whose flags another game holds up or down, in the order of their squares. */
typedef struct ch_held_flags {
    int count;
    struct ch_held_flag {
        ch_cell cell;
        bool raised;
    } items[CH_MAX_HELD_FLAGS];
} ch_held_flags;

struct ch_war {
    const ch_realm *realm;
    ch_war_state *state;
    ch_regiment *regiments;
    ch_stronghold *strongholds;
    ch_lord *lords;
    ch_night_grid grid;           /* the caller's scratch */
    struct ch_campaign *campaign; /* NULL but in a campaign */
    ch_journal journal;           /* likewise */
    int64_t *traffic;             /* may be NULL: counts picks, by waypoint * CH_WAYS_ON + way */
    ch_held_flags *held;          /* NULL but in a war from ch_war_create */
};

size_t ch_war_state_size(const ch_realm *realm);

/* Scratch must be zeroed when it is made. It can then serve any number of states of its realm,
   one at a time. */
size_t ch_war_scratch_size(const ch_realm *realm);

/* `scratch` may be NULL for a war that is only read. */
ch_war ch_war_open(const ch_realm *realm, void *state, void *scratch);

/* Sets the state to the eve of the first night. */
void ch_war_start(const ch_war *war, uint32_t seed);

static inline bool ch_motive_moves(ch_motive motive) {
    return motive == CH_MOVES_TO_ATTACK || motive == CH_MOVES_BY_ORDER;
}

/* A cell of the grid. It may be one step outside the map. */
static inline ch_square *ch_war_square(const ch_war *war, ch_cell cell) {
    return &war->grid.squares[ch_realm_square(war->realm, cell)];
}

/* A lord whom regiments notice, and who fights. */
static inline bool ch_lord_is_abroad(const ch_lord *lord) {
    return lord->alive && !lord->hidden;
}

/* How many armies he has in the field: his riders and his warriors are one each. */
static inline int ch_lord_armies(const ch_lord *lord) {
    const int armies =
        (lord->companies[CH_RIDERS].units > 0) + (lord->companies[CH_WARRIORS].units > 0);
    return ch_lord_is_abroad(lord) ? armies : 0;
}

/* False for CH_NONE: a part that the story leaves out counts as dead. */
static inline bool ch_war_lord_lives(const ch_war *war, int lord) {
    return lord != CH_NONE && war->lords[lord].alive;
}

/* False for CH_NONE. */
static inline bool ch_war_dark_owns(const ch_war *war, int stronghold) {
    return stronghold != CH_NONE && war->strongholds[stronghold].owner == CH_BANNER_DARK;
}

/* Whether Doomdark has a garrison in it. False for CH_NONE. */
static inline bool ch_war_dark_mans(const ch_war *war, int stronghold) {
    return ch_war_dark_owns(war, stronghold) && war->strongholds[stronghold].units > 0;
}

/* Whether the Free have. */
static inline bool ch_war_free_mans(const ch_war *war, int stronghold) {
    return stronghold != CH_NONE && !ch_war_dark_owns(war, stronghold) &&
           war->strongholds[stronghold].units > 0;
}

/* Doomdark's hold on the land, which feeds the ice fear. */
int ch_war_hold(const ch_war *war);

/* The ice fear heartens Doomdark's armies and daunts the lords. */
int ch_war_fear(const ch_war *war, ch_cell cell, int hold);

typedef enum ch_ending {
    CH_NOT_ENDED,
    CH_ENDED_LORDS_DEAD,         /* Doomdark wins: the heir and the leader are dead */
    CH_ENDED_CAPITAL_TAKEN,      /* Doomdark wins: the heir is dead and the capital is his */
    CH_ENDED_DARK_CAPITAL_TAKEN, /* the Free win */
    CH_ENDED_CROWN_DESTROYED,    /* the Free win */
} ch_ending;

/* The end test, applied to the state as it is. */
ch_ending ch_war_ending(const ch_war *war);
ch_victor ch_ending_victor(ch_ending ending);

/* One sentence: "Doomdark wins: the leader and the heir are dead". */
const char *ch_ending_text(ch_ending ending);

#endif
