/* The player's day: what a lord can be told to do, and why he sometimes will not. */
#ifndef CHOREO_MIDNIGHT_DAY_H
#define CHOREO_MIDNIGHT_DAY_H

#include "midnight/sim/war.h"

typedef enum ch_player_deed {
    CH_DO_NOTHING,
    CH_DO_TAKE_COMMAND,
    CH_DO_HAND_BACK,
    CH_DO_END_DAY,
    /* The rest are for one lord. */
    CH_DO_TURN,      /* to face `direction` */
    CH_DO_STEP,      /* in `direction`; into the enemy's cell it is an attack */
    CH_DO_TRAVEL,    /* to `cell`: as far as today allows, and on at the end of each day after */
    CH_DO_RECRUIT,   /* the first lord in his cell who answers to him */
    CH_DO_TAKE_MEN,  /* 100, from the stronghold that he stands in */
    CH_DO_LEAVE_MEN, /* 100, likewise */
    CH_DO_HIDE,      /* or come out of hiding */
} ch_player_deed;

/* The input of one tick. All zero: nobody touches anything. */
typedef struct ch_campaign_input {
    ch_player_deed deed;
    int lord;
    ch_compass direction;
    ch_cell cell;
} ch_campaign_input;

typedef enum ch_refusal {
    CH_ALLOWED,
    CH_REFUSED_NOT_IN_COMMAND,
    CH_REFUSED_NIGHT,
    CH_REFUSED_NO_SUCH_LORD,
    CH_REFUSED_DEAD,
    CH_REFUSED_NOT_RECRUITED,
    CH_REFUSED_NO_RING,
    CH_REFUSED_HIDDEN,
    CH_REFUSED_NO_TIME,
    CH_REFUSED_NO_ENERGY,
    CH_REFUSED_IN_BATTLE,
    CH_REFUSED_FROZEN,
    CH_REFUSED_CROWDED,
    CH_REFUSED_ENGAGED,
    CH_REFUSED_AFRAID,
    CH_REFUSED_NO_WAY,
    CH_REFUSED_TOO_FAR,
    CH_REFUSED_NOBODY_HERE,
    CH_REFUSED_NOT_HEEDED,
    CH_REFUSED_NOT_HIS_STRONGHOLD,
    CH_REFUSED_GARRISON_TOO_SMALL,
    CH_REFUSED_GARRISON_FULL,
    CH_REFUSED_COMPANY_TOO_SMALL,
    CH_REFUSED_COMPANY_FULL,
    CH_REFUSED_HAS_TROOPS,
    CH_REFUSED_HEIR,
} ch_refusal;

enum { CH_MAX_COURAGE = 7, CH_MAX_FREE_ARMIES = 29 };

/* A sentence without its full stop: "He is too afraid to attack". */
const char *ch_refusal_text(ch_refusal refusal);

/* Whether the player may give this lord orders: he lives, is recruited, and the ring allows it. */
ch_refusal ch_lord_heeds(const ch_war *war, int lord);

/* From 0 to CH_MAX_COURAGE, by the ice fear where he stands. At 0 he will not attack. */
int ch_lord_courage(const ch_war *war, int lord);

/* Whether `other` would join him, if they met. */
bool ch_lord_sways(const ch_realm *realm, int lord, int other);

/* The time that a step takes him, when it ends in `terrain`. */
int ch_lord_step_time(const ch_war *war, int lord, ch_compass direction, ch_terrain terrain);

/* Judges a deed for one lord, but for travel, which ch_lord_find_way judges. Needs no scratch. */
ch_refusal ch_lord_may(const ch_war *war, ch_campaign_input input);

/* Carries out a deed that he may do, but for travel. */
void ch_lord_act(const ch_war *war, ch_campaign_input input);

/* The heir takes up the crown or the ring, if he stands where it lies. */
void ch_war_heir_seeks(const ch_war *war);

/* ---- travel.c ---- */

enum { CH_ROUTE_CELLS_KEPT = 512 };

/* The quickest way to a cell. It goes round the enemy, unless he is at the end of it. */
typedef struct ch_lord_route {
    int time;        /* in all; CH_TIME_IN_AN_HOUR make an hour */
    int step_count;  /* in all */
    int steps_today; /* how many his time and energy allow before night */
    int nights;      /* on the way, if he does not tire */
    bool attack;     /* the enemy holds its last cell */
    int cell_count;  /* the first cells that he enters, up to CH_ROUTE_CELLS_KEPT */
    ch_cell cells[CH_ROUTE_CELLS_KEPT];
} ch_lord_route;

/* It uses the scratch, and leaves the state alone. The journey is empty after a refusal. */
ch_refusal ch_lord_find_way(const ch_war *war, int lord, ch_cell to, ch_lord_route *journey);

/* Walks as far as he can today. Unless something other than the hour or weariness stops him, he
   keeps `to` as his destination. */
ch_refusal ch_lord_travel(const ch_war *war, int lord, ch_cell to);

#endif
