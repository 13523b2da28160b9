/* Every atomic, combat, actor and squad record of one load. */
#ifndef CHOREO_PLATFORMER_SIM_ORDERS_ORDERS_H
#define CHOREO_PLATFORMER_SIM_ORDERS_ORDERS_H

#include <choreo/orders.h>

#include "core/fields.h"
#include "core/names.h"
#include "core/reader.h"

enum {
    CH_MAX_RULES = 256,     /* in one combat order */
    CH_MAX_ONCE_RULES = 32, /* the same */
    CH_MAX_CONDITIONS = 16, /* in one rule */
    CH_MAX_STEPS = 64,      /* the same */
    CH_MAX_OWN_CONDITIONS = 64,
    CH_MAX_FAN = 32,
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
    CH_TEST_ONCE,
    CH_TEST_HURT,
    CH_TEST_TARGET_ABOVE,
    CH_TEST_TARGET_BELOW,
    CH_TEST_TARGET_FACING,
    CH_TEST_OWN, /* a host game's, which has no name in that list */
} ch_test;

typedef struct ch_condition {
    ch_test test;
    bool follows_or; /* it begins another alternative */
    bool negated;
    bool greater;
    bool percent;
    double number;
    int atomic; /* for in_range */
    int die;    /* for chance: no two conditions share one */
    int bit;    /* for once, among its combat order's; for a host's own, among those */
    int combat;
    ch_span span; /* as written, with its `not` */
} ch_condition;

/* One order of a rule's sequence. */
typedef struct ch_step {
    int atomic; /* CH_NONE when it is a movement */
    ch_movement movement;
    ch_span span;
} ch_step;

typedef struct ch_rule {
    const ch_record *record;
    int combat;
    const ch_condition *conditions;
    int condition_count; /* 0 for `otherwise` */
    const ch_step *steps;
    int step_count;
    uint32_t once; /* its bit in a mind's `spent`, or 0 */
} ch_rule;

/* What some rules can order, all told. */
typedef struct ch_repertoire {
    unsigned movements;    /* a bit for each ch_movement */
    unsigned deeds;        /* and for each ch_deed */
    double shortest_range; /* of its blows and shots */
    int widest_fan;
    int cooled_count;
    int cooled[CH_MAX_COOLDOWNS]; /* the atomic orders that have a cooldown */
    int summon_count;
    int summons[CH_MAX_SUMMONED_KINDS]; /* for each actor, the order with the highest limit */
    bool needs_jump;                    /* of its body, since one of its leaps has no height */
    bool overflows;
} ch_repertoire;

typedef struct ch_combat {
    const ch_record *record;
    const char *name;
    int first_rule;
    int rule_count;
    ch_repertoire repertoire;
} ch_combat;

typedef enum ch_buddy_choice { CH_BUDDY_NAMED, CH_BUDDY_MOST_WOUNDED } ch_buddy_choice;

typedef struct ch_actor_kind {
    const ch_record *record;
    const ch_record *whole_record;
    ch_actor_traits traits;
    double forget;
    ch_movement idle;
    int combat; /* each of these four may be CH_NONE */
    int team;
    int routine;
    int squad;
    bool leads;
    ch_buddy_choice buddy;
    ch_repertoire repertoire; /* of its combat, team and routine together */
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

/* In the order in which they count: a later one's records replace an earlier one's.
   Start it as {0}, and free `documents`. */
typedef struct ch_includes {
    const ch_document **documents;
    int count;
    int capacity;
    bool lacks_file; /* one could not be read, and the cause is reported */
} ch_includes;

/* The words that `own` records declare for a host game. They come before the library's, so that a
   word which the library gains later does not change a file's meaning. */
typedef struct ch_vocabulary {
    ch_names conditions; /* each to its bit */
    ch_names deeds;
    ch_names keys;
} ch_vocabulary;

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
    ch_vocabulary own;
    ch_includes files;    /* this list is in the arena */
    uint64_t fingerprint; /* of all that a mind refers to by its place */
};

/* ---- includes.c ---- */

/* use, own, body, atomic, combat, actor and squad: all that an orders file holds. A level may too.
 */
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

/* ---- vocabulary.c ---- */

/* False when memory runs out. */
bool ch_read_vocabulary(ch_reader *reader, const ch_includes *includes, ch_vocabulary *own);

/* ch_read_fields, which lets `from=` and a host game's keys through. */
bool ch_read_known_fields(ch_reader *reader, const ch_vocabulary *own, const ch_record *record,
                          const ch_field *fields, void *target);

/* ---- lineage.c ---- */

typedef struct ch_entry {
    const ch_record *written;
    /* With the keys that it has `from` another as well, which seem to stand at that word. */
    const ch_record *whole;
    const struct ch_entry *replaces; /* the one of its name in an earlier file, or NULL */
    int index;                       /* of its name; the count of names, if it has none */
} ch_entry;

/* All the records of one keyword, in the order in which they count. */
typedef struct ch_lineage {
    ch_entry *entries;
    int count;
    ch_names names;
    int name_count;
} ch_lineage;

/* False when memory runs out. */
bool ch_gather_lineage(ch_reader *reader, const ch_includes *includes, const char *keyword,
                       ch_lineage *lineage);

/* ---- repertoire.c ---- */

/* Works out each repertoire, and the fingerprint. */
void ch_sum_up_rules(ch_reader *reader, ch_orders *orders);

/* ---- check.c and check_rules.c: warnings of what loads, but is not what its designer meant ----
 */

/* `is_enlisted` says of each actor whether a spawn puts it in a squad. */
void ch_orders_check(ch_reader *reader, const ch_orders *orders, const bool *is_enlisted);
void ch_check_rules(ch_reader *reader, const ch_orders *orders, const bool *is_enlisted);

/* ---- load.c, atomics.c and rules.c ---- */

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

/* The same where a key may be left out, or be `none` to undo what a record has `from` another. */
int ch_resolve_optional(ch_reader *reader, const ch_record *record, const ch_word *word,
                        const ch_names *names, const char *kind);

void ch_read_atomic(ch_reader *reader, const ch_orders *orders, const ch_entry *entry);

/* Reads the record's `idle=`, if it has one, into `idle`. */
void ch_read_idle(ch_reader *reader, const ch_record *record, ch_movement *idle);

/* Adds the rules in the block of a combat order. */
void ch_read_rules(ch_reader *reader, ch_orders *orders, int combat);

static inline bool ch_combat_may(const ch_combat *combat, ch_movement movement) {
    return (combat->repertoire.movements >> movement & 1U) != 0;
}

static inline bool ch_kind_may(const ch_actor_kind *kind, ch_movement movement) {
    return (kind->repertoire.movements >> movement & 1U) != 0;
}

static inline bool ch_kind_does(const ch_actor_kind *kind, ch_deed deed) {
    return (kind->repertoire.deeds >> deed & 1U) != 0;
}

/* With a routine and no rules for a fight, it never takes notice of a target. */
static inline bool ch_kind_is_heedless(const ch_actor_kind *kind) {
    return kind->routine != CH_NONE && kind->combat == CH_NONE && kind->team == CH_NONE;
}

static inline bool ch_needs_target(ch_movement movement) {
    return movement != CH_HOLD && movement != CH_FOLLOW && movement <= CH_SEARCH;
}

static inline bool ch_is_attack(ch_deed deed) {
    return deed == CH_MELEE || deed == CH_SHOOT || deed == CH_DASH;
}

static inline int ch_seconds_to_ticks(double seconds) {
    return (int)(seconds * CH_TICKS_PER_SECOND + 0.5);
}

#endif
