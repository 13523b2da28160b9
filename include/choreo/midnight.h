/* Doomdark's invasion, by the rules of Lords of Midnight (1984).

   A realm is a text file: a map, waypoints that each name two ways on, strongholds, lords, and
   regiments that each have one of four orders. A war is one playing of a realm from a seed.

       ch_realm *realm = ch_realm_load("invasion.realm", &source);
       ch_war *war = realm ? ch_war_create(realm, 1984) : NULL;
       if (war == NULL) { ... }
       while (ch_war_victor(war) == CH_VICTOR_NONE && ch_war_night(war) < 100) {
           ch_war_play_night(war);
           draw_army(ch_war_regiment(war, 0).cell);
       }
       ch_war_free(war);
       ch_realm_free(realm);

   Regiments, strongholds and lords are numbered from 0 in file order, and the dead keep their
   places. An index that names nobody gives an empty view: no men, not alive, and "" for a name.
   Any number of wars, on any threads, may share a realm. */
#ifndef CHOREO_MIDNIGHT_H
#define CHOREO_MIDNIGHT_H

#include <choreo/core.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ch_realm ch_realm;
typedef struct ch_war ch_war;

/* Who owns a stronghold. All but the first are one side, the Free. */
typedef enum ch_banner { CH_BANNER_DARK, CH_BANNER_FREE, CH_BANNER_FEY, CH_BANNER_TARG } ch_banner;

typedef enum ch_victor { CH_VICTOR_NONE, CH_VICTOR_DARK, CH_VICTOR_FREE } ch_victor;

/* Why a regiment takes a step, or does not. */
typedef enum ch_motive {
    CH_HALTS_RESTED,    /* it has not been asked, or has spent the night's points */
    CH_HALTS_DESTROYED, /* it has no men */
    CH_HALTS_TO_FIGHT,  /* its own cell is flagged */
    CH_HALTS_UNCALLED,  /* goto: its target is not flagged */
    CH_HALTS_PARKED,    /* route: it picked the waypoint that it stands on */
    CH_HALTS_ARRIVED,   /* follow: it stands where its lord hides */
    CH_HALTS_NO_QUARRY, /* follow: its lord, the leader and the heir are all dead */
    CH_HALTS_FROZEN,    /* frozen waste is in the way */
    CH_HALTS_CROWDED,   /* the next cell holds as many armies as it can */
    CH_MOVES_TO_ATTACK, /* it sees a flagged cell, and sets its order aside */
    CH_MOVES_BY_ORDER
} ch_motive;

typedef struct ch_regiment_view {
    ch_cell cell;
    ch_cell heading_for; /* where its order points; its own cell for a wanderer */
    int men;             /* 0 once destroyed */
    bool riders;
} ch_regiment_view;

typedef struct ch_stronghold_view {
    const char *name; /* lasts as long as the realm; may be empty */
    int waypoint;     /* its id in the file */
    ch_cell cell;
    ch_banner owner;
    int men;
} ch_stronghold_view;

typedef struct ch_lord_view {
    const char *id; /* in lower case; lasts as long as the realm */
    ch_cell cell;
    int riders;
    int warriors;
    bool alive;
} ch_lord_view;

typedef struct ch_regiment_step {
    ch_cell to; /* where it now stands */
    int cost;   /* in points, of which a night has 6 by default; 0 when it halts */
    ch_motive motive;
} ch_regiment_step;

/* NULL when the file has errors; `source` has then been told of them. */
ch_realm *ch_realm_load(const char *name, const ch_source *source);
void ch_realm_free(ch_realm *realm);

/* Tells `source` of what loads but will not work, such as a waypoint that nobody comes to.
   False when memory runs out. */
bool ch_realm_check(const ch_realm *realm, const ch_source *source);

int ch_realm_regiment_count(const ch_realm *realm);
int ch_realm_stronghold_count(const ch_realm *realm);
int ch_realm_lord_count(const ch_realm *realm);

/* The eve of the first night. NULL when memory runs out. The realm must outlive the war. */
ch_war *ch_war_create(const ch_realm *realm, uint32_t seed);
void ch_war_free(ch_war *war);

/* Every regiment marches, then every battle is fought. It plays on after a victory, if asked. */
void ch_war_play_night(ch_war *war);

/* How many nights have been played. */
int ch_war_night(const ch_war *war);
ch_victor ch_war_victor(const ch_war *war);

ch_regiment_view ch_war_regiment(const ch_war *war, int index);
ch_stronghold_view ch_war_stronghold(const ch_war *war, int index);
ch_lord_view ch_war_lord(const ch_war *war, int index);

/* For a game with its own turns, in place of whole nights: one regiment takes its next step, and
   nobody fights. A call costs about as much as reading every regiment once. An index that
   names no regiment halts as destroyed. */
ch_regiment_step ch_war_next_step(ch_war *war, int regiment);

/* Puts a lord where your game has him. False for no lord, frozen waste, or a cell off the map. */
bool ch_war_place_lord(ch_war *war, int lord, ch_cell cell);

#ifdef __cplusplus
}
#endif

#endif
