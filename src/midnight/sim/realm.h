/* A loaded realm: read-only, and shared by every war that is played on it.
   Things refer to each other by index, or CH_NONE; each keeps the record that it came from. */
#ifndef CHOREO_MIDNIGHT_REALM_H
#define CHOREO_MIDNIGHT_REALM_H

#include "core/fields.h"
#include "core/names.h"
#include "core/text.h"
#include "core/vector.h"

#include <choreo/midnight.h>
#include <stdlib.h>

enum {
    CH_MAX_WAYPOINTS = 4000,
    CH_MAX_WAYPOINT_ID = 999999999,
    CH_MAX_MEN = 10000,
    CH_MEN_PER_UNIT = 5, /* troops fight and fall in units; files and reports give men */
    CH_MAX_ENERGY = 127,
    CH_WAYS_ON = 2,
    CH_MAX_GOALS = 1000,
    CH_IMPASSABLE = UINT8_MAX, /* a cost above any that a realm can set */
};

/* The map's letters, in the order of ch_terrain. The last two terrains come from strongholds. */
#define CH_TERRAIN_LETTERS ".^fn*~vthsrlc"

#define CH_TERRAIN_COUNT (CH_CITADEL + 1)

typedef enum ch_compass {
    CH_NORTH,
    CH_NORTH_EAST,
    CH_EAST,
    CH_SOUTH_EAST,
    CH_SOUTH,
    CH_SOUTH_WEST,
    CH_WEST,
    CH_NORTH_WEST,
    CH_COMPASS_POINTS,
} ch_compass;

typedef enum ch_troop { CH_RIDERS, CH_WARRIORS, CH_TROOP_KINDS } ch_troop;
typedef enum ch_regiment_order {
    CH_ORDER_FOLLOW,
    CH_ORDER_WANDER,
    CH_ORDER_GOTO,
    CH_ORDER_ROUTE
} ch_regiment_order;
typedef enum ch_self_loop { CH_LOOP_STAYS, CH_LOOP_DRIFTS } ch_self_loop;

/* The words that a file uses, in the order of their enums. Each list ends with NULL. */
extern const char *const ch_terrain_words[];
extern const char *const ch_compass_words[];
extern const char *const ch_troop_words[];
extern const char *const ch_regiment_order_words[];
extern const char *const ch_banner_words[];

typedef struct ch_realm_rules {
    ch_self_loop self_loop;
    int sight;  /* how far off a regiment notices a flagged cell */
    int points; /* what it may spend on a night's march */
    int stack;  /* how many armies a cell holds before others cannot enter */
    int rounds; /* of blows in a night's battle */
} ch_realm_rules;

/* How hard a terrain is to cross. */
typedef struct ch_going {
    bool passable;
    int cost;                /* a regiment's step into it costs this many times its pace */
    int delay;               /* what it adds to the time of a lord's step */
    const ch_record *record; /* NULL when the realm leaves it as it was in 1984 */
} ch_going;

typedef struct ch_story {
    int leader; /* lords */
    int heir;
    int capital; /* strongholds */
    int dark_capital;
    bool has_crown;
    bool has_lake;
    ch_cell crown;
    ch_cell lake;
    const ch_record *record; /* may be NULL */
} ch_story;

typedef struct ch_realm_waypoint {
    int id;
    const char *name; /* may be empty */
    ch_cell cell;
    int next[CH_WAYS_ON];
    int was[CH_WAYS_ON]; /* before the plan was hacked, or CH_NONE. It is only drawn */
    int stronghold;
    bool parks; /* its author means regiments to stay here for good */
    const ch_record *record;
} ch_realm_waypoint;

typedef struct ch_realm_stronghold {
    int waypoint;
    ch_cell cell;
    bool citadel;
    ch_banner owner;
    ch_troop troop;
    int units;
    const ch_record *record;
} ch_realm_stronghold;

typedef struct ch_company {
    int units;
    int energy;
} ch_company;

typedef struct ch_realm_lord {
    const char *id;
    const char *name;
    const char *race;
    ch_cell cell;
    ch_compass facing;
    bool fey;
    bool recruited;
    bool hidden;
    bool horse;
    bool flies;
    bool destroyer; /* he can destroy the crown */
    ch_company companies[CH_TROOP_KINDS];
    int life;
    int energy;
    int strength;
    int boldness;
    ch_names recruits; /* a table, so that two long lists are quick to match */
    ch_list answers_to;
    const ch_record *record;
} ch_realm_lord;

/* A record with `count` gives several in a row. */
typedef struct ch_realm_regiment {
    ch_cell cell;
    ch_troop troop;
    int units;
    ch_regiment_order order;
    int target;   /* follow: a lord; route: a waypoint; goto: a waypoint or CH_NONE */
    ch_cell goal; /* goto: the cell that it guards; route: that of its first waypoint */
    const ch_record *record;
} ch_realm_regiment;

/* The name of a region. It is only drawn. */
typedef struct ch_realm_region {
    const char *text;
    ch_cell cell;
} ch_realm_region;

struct ch_realm {
    ch_arena arena;
    const ch_document *document; /* its `title` is the realm's */
    const ch_record *map_record;
    ch_realm_rules rules;
    ch_going going[CH_TERRAIN_COUNT];
    ch_story story;
    int width;
    int height;
    /* Three grids, by ch_realm_square. An impassable border saves a step from bounds checks. */
    uint8_t *terrain;
    uint8_t *costs; /* that of the terrain's going, or CH_IMPASSABLE */
    int16_t *stronghold_at;
    int strides[CH_COMPASS_POINTS]; /* from a square to each of its neighbours */
    ch_realm_waypoint *waypoints;
    ch_realm_stronghold *strongholds;
    ch_realm_lord *lords;
    ch_realm_regiment *regiments;
    ch_realm_region *regions;
    int waypoint_count;
    int stronghold_count;
    int lord_count;
    int regiment_count;
    int region_count;
    struct ch_realm_goal *goals; /* see goals.h */
    int goal_count;
};

static inline int ch_men_to_units(int men) {
    return (men + CH_MEN_PER_UNIT - 1) / CH_MEN_PER_UNIT;
}

/* A cell's place in a grid. The cell may be one step outside the map. */
static inline int ch_realm_square(const ch_realm *realm, ch_cell cell) {
    return (cell.y + 1) * (realm->width + 2) + cell.x + 1;
}

static inline size_t ch_realm_square_count(const ch_realm *realm) {
    return (size_t)(realm->width + 2) * (size_t)(realm->height + 2);
}

static inline bool ch_realm_contains(const ch_realm *realm, ch_cell cell) {
    return cell.x >= 0 && cell.y >= 0 && cell.x < realm->width && cell.y < realm->height;
}

/* Any cell may be asked for: outside the map all is frozen waste. */
static inline ch_terrain ch_realm_terrain(const ch_realm *realm, ch_cell cell) {
    return ch_realm_contains(realm, cell) ? realm->terrain[ch_realm_square(realm, cell)]
                                          : CH_FROZEN_WASTE;
}

static inline int ch_realm_stronghold_at(const ch_realm *realm, ch_cell cell) {
    return ch_realm_contains(realm, cell) ? realm->stronghold_at[ch_realm_square(realm, cell)]
                                          : CH_NONE;
}

/* How many of a waypoint's ways on lead to `to`. */
static inline int ch_ways_to(const int ways[CH_WAYS_ON], int to) {
    return (ways[0] == to) + (ways[1] == to);
}

/* What files call a stronghold: the id of its waypoint. */
static inline int ch_realm_stronghold_id(const ch_realm *realm, int stronghold) {
    return realm->waypoints[realm->strongholds[stronghold].waypoint].id;
}

/* The points that a regiment spends to enter a passable square. */
static inline int ch_realm_step_cost(const ch_realm *realm, ch_troop troop, int square) {
    return realm->costs[square] * (troop == CH_RIDERS ? 1 : 2);
}

/* Whether anyone can enter a cell, or stand on it. Any cell may be asked for. */
static inline bool ch_realm_is_passable(const ch_realm *realm, ch_cell cell) {
    return ch_realm_contains(realm, cell) &&
           realm->costs[ch_realm_square(realm, cell)] != CH_IMPASSABLE;
}

/* Steering shuns whatever costs more than the plains. */
static inline bool ch_realm_is_shunned(const ch_realm *realm, int square) {
    return realm->costs[square] > realm->going[CH_PLAINS].cost;
}

/* Whether impassable ground lies all round a cell. */
bool ch_realm_is_icebound(const ch_realm *realm, ch_cell cell);

/* A waypoint's name or, when it has none, "waypoint 14". By value, to be used in place. */

ch_short_text ch_realm_waypoint_name(const ch_realm *realm, int waypoint);

/* It stands tall on the map, whatever it costs. */
static inline bool ch_terrain_is_rough(ch_terrain terrain) {
    return terrain == CH_MOUNTAIN || terrain == CH_FOREST;
}

/* `eighths` clockwise; it may be negative. */
static inline ch_compass ch_compass_turn(ch_compass direction, int eighths) {
    return (direction + (unsigned)eighths) % CH_COMPASS_POINTS;
}

static inline ch_cell ch_compass_step(ch_cell from, ch_compass direction) {
    static const ch_cell steps[] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                    {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    return (ch_cell){from.x + steps[direction].x, from.y + steps[direction].y};
}

/* By the signs of the two distances alone. From a cell to itself it is north-west, which is why
   the original's regiments drift on a self-loop. */
static inline ch_compass ch_compass_toward(ch_cell from, ch_cell to) {
    static const uint8_t by_signs[3][3] = {{CH_NORTH_WEST, CH_NORTH, CH_NORTH_EAST},
                                           {CH_WEST, CH_NORTH_WEST, CH_EAST},
                                           {CH_SOUTH_WEST, CH_SOUTH, CH_SOUTH_EAST}};
    return by_signs[1 + (to.y > from.y) - (to.y < from.y)][1 + (to.x > from.x) - (to.x < from.x)];
}

#endif
