/* Every atomic, combat, actor and squad record of one load. */
#ifndef CHOREO_PLATFORMER_SIM_ORDERS_ORDERS_H
#define CHOREO_PLATFORMER_SIM_ORDERS_ORDERS_H

#include <choreo/orders.h>

#include "core/fields.h"
#include "core/names.h"
#include "core/reader.h"

enum {
    CH_MAX_RULES = 256,     /* in one combat order */
    CH_MAX_CONDITIONS = 16, /* in one rule */
    CH_MAX_ATTACKERS = 64,
    CH_MAX_SECONDS = 3600,
    CH_MAX_TILES = 4096,
    CH_MAX_HEALTH = 1000000,
};

/* In the order of ch_test_names. The first four compare a number. */
typedef enum ch_test {
    CH_TEST_DISTANCE,
    CH_TEST_BUDDY_DISTANCE,
    CH_TEST_HEALTH,
    CH_TEST_BUDDY_HEALTH,
    CH_TEST_IN_RANGE,
    CH_TEST_CHANCE,
    CH_TEST_CLEAR_SHOT,
    CH_TEST_SAME_GROUND,
    CH_TEST_INCOMING,
    CH_TEST_IN_SQUAD,
    CH_TEST_IN_PLACE,
    CH_TEST_IN_COVER,
    CH_TEST_COVERING,
    CH_TEST_SIGNAL,
} ch_test;

typedef struct ch_condition {
    ch_test test;
    bool negated;
    bool greater;
    bool percent;
    double number;
    int atomic;   /* for in_range */
    int die;      /* for chance: no two conditions share one */
    ch_span span; /* as written, with its `not` */
} ch_condition;

typedef struct ch_rule {
    const ch_record *record;
    int combat;
    const ch_condition *conditions;
    int condition_count; /* 0 for `otherwise` */
    int atomic;          /* CH_NONE when it orders a movement */
    ch_movement movement;
} ch_rule;

typedef struct ch_combat {
    const ch_record *record;
    const char *name;
    int first_rule;
    int rule_count;
    unsigned movements;    /* a bit for each ch_movement that its rules order */
    unsigned deeds;        /* and for each ch_deed */
    double shortest_range; /* of its blows and shots */
} ch_combat;

typedef struct ch_actor_kind {
    const ch_record *record;
    ch_actor_traits traits;
    double forget;
    ch_movement idle;
    int combat; /* each of these three may be CH_NONE */
    int team;
    int squad;
    bool leads;
    unsigned movements; /* these three are of its combat and team orders together */
    unsigned deeds;
    double shortest_range;
} ch_actor_kind;

typedef enum ch_call {
    CH_CALL_NONE,
    CH_CALL_SPOT,
    CH_CALL_LEFT,
    CH_CALL_RIGHT,
    CH_CALL_ABOVE,
    CH_CALL_SIGNAL,
    CH_CALL_COVER,
    CH_CALL_PROTECT,
    CH_CALL_PANIC,
    CH_CALL_TAKE_OVER,
    CH_CALL_COUNT,
} ch_call;

typedef enum ch_target_choice { CH_TARGET_NEAREST, CH_TARGET_WEAKEST } ch_target_choice;

typedef struct ch_squad_kind {
    const ch_record *record;
    const char *name;
    double alert;    /* how far a shout carries */
    double spacing;  /* of the nearest places from the target */
    double patience; /* the longest that the leader waits for the other side */
    double disarray; /* how long it is shaken by its leader's death */
    int attackers;   /* how many may strike or dash at once */
    int shooters;
    bool succession; /* another takes over; if not, it stays broken */
    ch_target_choice target;
    int panic; /* a combat order, or CH_NONE */
    const char *calls[CH_CALL_COUNT];
} ch_squad_kind;

struct ch_orders {
    ch_arena arena; /* only when loaded alone; otherwise the level owns the memory */
    ch_atomic *atomics;
    ch_combat *combats;
    ch_rule *rules;
    ch_actor_kind *actors;
    ch_squad_kind *squads;
    int atomic_count;
    int combat_count;
    int rule_count;
    int actor_count;
    int squad_count;
    ch_names atomic_names;
    ch_names combat_names;
    ch_names actor_names;
    ch_names squad_names;
};

/* ---- includes.c ---- */

/* In the order in which they count: a later one's records replace an earlier one's.
   Start it as {0}, and free `documents`. */
typedef struct ch_includes {
    const ch_document **documents;
    int count;
    int capacity;
    bool lacks_file; /* one could not be read, and the cause is reported */
} ch_includes;

/* use, body, atomic, combat, actor and squad: all that an orders file holds. A level may too. */
extern const ch_record_type ch_order_record_types[];
extern const ch_grammar ch_orders_grammar;

/* Adds the files that a document uses, and then the document. NULL is one that is lacking. */
void ch_include(ch_reader *reader, ch_includes *includes, const ch_document *document);

/* Adds angels.orders, unless `document` is that file. */
void ch_include_base(ch_reader *reader, ch_includes *includes, const ch_document *document);

/* How many records with this keyword the files hold in all. */
int ch_includes_count(const ch_includes *includes, const char *keyword);

/* ---- base_orders.c ---- */

/* Every level starts from this file. */
#define CH_BASE_ORDERS "angels.orders"

/* Reads and reports through `source`, but serves the library's own angels.orders when that has
   none. It lasts as long as `source` does. */
ch_source ch_source_with_base_orders(const ch_source *source);

/* ---- load.c and rules.c ---- */

/* NULL-ended, in the order of their enums. */
extern const char *const ch_deed_names[];
extern const char *const ch_movement_names[];
extern const char *const ch_test_names[];

/* NULL when memory runs out, or a file is lacking: each use of one of its names would be an error,
   and bury the cause. */
ch_orders *ch_orders_read(ch_reader *reader, const ch_includes *includes);

/* The index that `word` names, or CH_NONE and an error about this kind of thing. */
int ch_resolve_name(ch_reader *reader, const ch_record *record, const ch_word *word,
                    const ch_names *names, const char *kind);

/* Reads the record's `idle=`, if it has one, into `idle`. */
void ch_read_idle(ch_reader *reader, const ch_record *record, ch_movement *idle);

/* The ch_movement of this name that a rule may order, or CH_NONE. */
int ch_find_movement(const char *name);

/* Adds the rules in the block of a combat order. */
void ch_read_rules(ch_reader *reader, ch_orders *orders, int combat);

static inline bool ch_combat_may(const ch_combat *combat, ch_movement movement) {
    return (combat->movements >> movement & 1U) != 0;
}

static inline bool ch_kind_may(const ch_actor_kind *kind, ch_movement movement) {
    return (kind->movements >> movement & 1U) != 0;
}

static inline bool ch_kind_does(const ch_actor_kind *kind, ch_deed deed) {
    return (kind->deeds >> deed & 1U) != 0;
}

static inline int ch_seconds_to_ticks(double seconds) {
    return (int)(seconds * CH_TICKS_PER_SECOND + 0.5);
}

#endif
