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

   Waypoints, regiments, strongholds and lords are numbered from 0 in file order, and the dead keep
   their places. An index that names nobody gives an empty view: no men, not alive, "" for a name,
   and -1 for a waypoint or a stronghold. Any number of wars, on any threads, may share a realm. */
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

/* The last two are the cells of strongholds. */
typedef enum ch_terrain {
    CH_PLAINS,
    CH_MOUNTAIN,
    CH_FOREST,
    CH_DOWNS,
    CH_FROZEN_WASTE,
    CH_LAKE,
    CH_VILLAGE,
    CH_TOWER,
    CH_HENGE,
    CH_SNOWHALL,
    CH_RUIN,
    CH_LITH,
    CH_CAVERN,
    CH_KEEP,
    CH_CITADEL
} ch_terrain;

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
    CH_HALTS_FROZEN,    /* impassable ground is in the way */
    CH_HALTS_CROWDED,   /* the next cell holds as many armies as it can */
    CH_MOVES_TO_ATTACK, /* it sees a flagged cell, and sets its order aside */
    CH_MOVES_BY_ORDER
} ch_motive;

/* A flag draws regiments: beside one they step into it, and on one they stand to fight. */
typedef enum ch_flagging {
    CH_FLAG_BY_RULES, /* up for a stronghold of the Free, and for a living lord who is not hidden */
    CH_FLAG_RAISED,
    CH_FLAG_LOWERED
} ch_flagging;

typedef struct ch_cell_view {
    ch_terrain terrain;
    bool passable;
    int cost; /* the points that riders spend to enter it, if they can; warriors spend double */
} ch_cell_view;

typedef struct ch_waypoint_view {
    const char *name; /* lasts as long as the realm; may be empty */
    int id;           /* in the file */
    ch_cell cell;
    int next[2];    /* the indices of its two ways on */
    int stronghold; /* the index of its stronghold, or -1 */
} ch_waypoint_view;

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
    bool capital; /* of the Free: the goal of the invasion */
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
int ch_realm_waypoint_count(const ch_realm *realm);
int ch_realm_width(const ch_realm *realm);
int ch_realm_height(const ch_realm *realm);

/* Off the map, all is impassable frozen waste. */
ch_cell_view ch_realm_view_cell(const ch_realm *realm, ch_cell cell);
ch_waypoint_view ch_realm_view_waypoint(const ch_realm *realm, int index);

/* The eve of the first night. NULL when memory runs out. The realm must outlive the war. */
ch_war *ch_war_create(const ch_realm *realm, uint32_t seed);
void ch_war_free(ch_war *war);

/* A new war that will go just as this one does. NULL when memory runs out. */
ch_war *ch_war_copy(const ch_war *war);

/* Makes `war` the same as `saved`, dice and all. False unless they are of the same ch_realm. */
bool ch_war_restore(ch_war *war, const ch_war *saved);

/* Of all that can change. Wars that have had the same calls have the same hash on any machine. */
uint64_t ch_war_hash(const ch_war *war);

/* Every regiment marches, then every battle is fought. It plays on after a victory, if asked. */
void ch_war_play_night(ch_war *war);

/* How many nights have been played. */
int ch_war_night(const ch_war *war);
ch_victor ch_war_victor(const ch_war *war);

ch_regiment_view ch_war_regiment(const ch_war *war, int index);
ch_stronghold_view ch_war_stronghold(const ch_war *war, int index);
ch_lord_view ch_war_lord(const ch_war *war, int index);

/* A call costs about as much as reading every lord, and every flag that you hold, once. */
bool ch_war_is_flagged(const ch_war *war, ch_cell cell);

/* For a game with its own turns, in place of whole nights: one regiment takes its next step, and
   nobody fights. A call costs about as much as reading every regiment once. An index that
   names no regiment halts as destroyed. */
ch_regiment_step ch_war_next_step(ch_war *war, int regiment);

/* Puts a lord where your game has him. False for no lord, or an impassable cell. */
bool ch_war_place_lord(ch_war *war, int lord, ch_cell cell);

/* These tell the war how your own battles went. Men are from 0 to 10,000, and are rounded up to a
   multiple of 5. A bad index or value gives false, and changes nothing. */
bool ch_war_set_regiment(ch_war *war, int regiment, int men);
bool ch_war_set_stronghold(ch_war *war, int stronghold, ch_banner owner, int men);
bool ch_war_set_lord(ch_war *war, int lord, bool alive, int riders, int warriors);

/* Holds a cell's flag up or down, whoever is there, until it is set back to CH_FLAG_BY_RULES.
   False for an impassable cell or a bad value, and when 4,096 other cells are held. */
bool ch_war_set_flag(ch_war *war, ch_cell cell, ch_flagging flagging);

#ifdef __cplusplus
}
#endif

#endif
