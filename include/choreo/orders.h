/* Enemies whose behaviour is written as data: idle, combat and atomic orders.

   The order system takes senses and gives intents. It knows nothing of tiles or physics: your game
   says what an enemy perceives, and then moves it and lands its blows in its own way.

       ch_orders *orders = ch_orders_load("angels.orders", &source);
       const int archer = orders ? ch_orders_find_actor(orders, "archer") : -1;
       if (archer < 0) { ... }
       ch_mind mind = ch_mind_start(orders, archer, seed);
       ...each tick:
       const ch_senses senses = {.sees_target = true, .distance = 6, .clear_shot = true};
       const ch_intent intent = ch_mind_step(orders, &mind, &senses);
       if (intent.events & CH_MIND_ACTED) {
           ...loose an arrow that does intent.atomic->damage...
       }                                                                                      */
#ifndef CHOREO_ORDERS_H
#define CHOREO_ORDERS_H

#include <choreo/core.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ch_orders ch_orders;

/* Loads an orders file and those it uses. `body` records are let through unread, since bodies are
   your game's. `use "angels.orders"` gets the library's own copy if `source` cannot read one.
   NULL after any error, which has then been reported to `source`. */
ch_orders *ch_orders_load(const char *name, const ch_source *source);
void ch_orders_free(ch_orders *orders);

/* The index of an `actor` record, or -1. */
int ch_orders_find_actor(const ch_orders *orders, const char *name);

enum { CH_MAX_SUMMONED_KINDS = 8, CH_MAX_COOLDOWNS = 16 }; /* in the rules of one actor */

/* What your game needs to give an actor a body and eyes. */
typedef struct ch_actor_traits {
    const char *name;
    const char *body;
    const char *sprite;
    uint32_t colour; /* 0xRRGGBB */
    double health;
    double sight; /* tiles */
    double touch; /* damage to a player who touches it */
    double stomp; /* damage that it takes from one who lands on it */
    int summon_count;
    int summons[CH_MAX_SUMMONED_KINDS]; /* the actors that its rules can bring */
} ch_actor_traits;

/* NULL for an index that names no actor. */
const ch_actor_traits *ch_orders_traits(const ch_orders *orders, int actor);

typedef enum ch_deed {
    CH_MELEE,
    CH_SHOOT,
    CH_DASH,
    CH_BLOCK,
    CH_HEAL,
    CH_WAIT,
    CH_JUMP, /* call ch_mind_end_act when it lands */
    CH_SUMMON,
    CH_HIDE,     /* out of harm's way and harmless, in the act and in the recovery */
    CH_OWN_DEED, /* one of your game's: see `deed` */
} ch_deed;

/* One specific action: shown for `charge` seconds, done, and then paid for in `recovery`. */
typedef struct ch_atomic {
    const char *name;
    ch_deed does;
    double charge;
    double duration; /* how long the act lasts; 0 for one that is over at once */
    double recovery;
    double range;
    double damage;
    double amount;    /* health given by a heal */
    double speed;     /* of a shot, in tiles a second */
    double knockback; /* the speed given to whoever is hit */
    double exposed;   /* damage taken during the recovery is multiplied by this */

    const struct ch_record *record; /* the library's own */

    const char *deed; /* the word after `does=` */
    double cooldown;
    bool interruptible;
    int count;     /* of shots, loosed together */
    double spread; /* degrees from the first of them to the last */
    bool is_aimed; /* otherwise it goes at `angle` */
    double angle;  /* degrees up from straight ahead */
    double arc;    /* how high a lobbed shot rises; 0 for one that flies straight */
    double height; /* of a jump; 0 for the body's own */
    int actor;     /* that it summons, or -1 */
    int limit;

    const struct ch_record *whole_record; /* the library's own */
} ch_atomic;

/* ---- Your game's own words, which a file declares:

       own conditions=wet,dark deeds=blink keys=animation ---- */

/* The bit to set in `own_conditions` while this holds; 0 when no file declares it. */
uint64_t ch_orders_condition(const ch_orders *orders, const char *name);

/* The value of a key as it is written, on the record or on one that it starts `from`; or NULL. */
const char *ch_atomic_value(const ch_atomic *atomic, const char *key);
const char *ch_actor_value(const ch_orders *orders, int actor, const char *key);

/* ---- A mind ---- */

typedef enum ch_phase { CH_FREE, CH_CHARGING, CH_ACTING, CH_RECOVERING } ch_phase;

typedef enum ch_movement {
    CH_HOLD,
    CH_CHASE,
    CH_RETREAT,
    CH_FOLLOW,     /* its buddy */
    CH_FLANK,      /* to its place round the target */
    CH_TAKE_COVER, /* behind a shield bearer */
    CH_PROTECT,    /* between the target and the comrade that it covers */
    CH_SEARCH,     /* to where it last saw the target */
    CH_GUARD,
    CH_PATROL,
    CH_MARCH, /* straight on, and off any ledge; it turns at a wall */
    CH_PACE,  /* the same, but it turns at a ledge too */
} ch_movement;

typedef enum ch_standing {
    CH_ALONE,
    CH_IN_SQUAD, /* it reads its `team` rules before its own */
    CH_SHAKEN,   /* its leader has just fallen: it reads its squad's `panic` rules first */
} ch_standing;

/* What an actor knows on one tick. Leave at zero whatever your game does not have. */
typedef struct ch_senses {
    bool sees_target;
    bool told; /* a comrade says where the target is */
    bool clear_shot;
    bool same_ground; /* it could dash straight at the target */
    bool incoming;    /* a projectile is on its way */
    bool cornered;    /* it cannot retreat */
    bool committed;   /* in mid-jump, say: the next reading of the rules waits */
    bool has_buddy;
    float distance;
    float wounds; /* health lost so far; when it grows, the actor is `hurt` */
    float buddy_distance;
    float buddy_health;
    float buddy_full_health;

    ch_standing standing;
    bool has_place; /* it can flank */
    bool in_place;
    bool has_cover; /* it can take cover */
    bool in_cover;
    bool has_ward;      /* it can protect */
    bool signal;        /* the leader has told it to strike */
    bool no_close_turn; /* the squad's budget of blows and dashes is spent */
    bool no_shot_turn;  /* and that of shots */

    bool target_above;
    bool target_below;
    bool target_facing;
    uint8_t summoned[CH_MAX_SUMMONED_KINDS]; /* how many live, of each of its traits' `summons` */
    uint64_t own_conditions;
} ch_senses;

typedef enum ch_mode { CH_IDLE, CH_FIGHTING, CH_SEARCHING } ch_mode;

/* An atomic order under way. */
typedef struct ch_action {
    ch_phase phase;
    int ticks;  /* spent in this phase */
    int length; /* of this phase */
} ch_action;

/* One actor's memory: a plain value, to be kept and copied with your game's state. */
typedef struct ch_mind {
    int actor;
    ch_movement idle; /* CH_GUARD, CH_PATROL or CH_FOLLOW; the actor's, unless you set it */
    ch_mode mode;
    ch_movement movement;
    int rule;   /* the one it is following, or -1 */
    int atomic; /* the one under way, or -1 */
    ch_action action;
    int unseen_ticks;
    int ticks_to_reading; /* until it reads its rules again */
    int wanted;       /* the attack that the last reading had to skip for want of a turn, or -1 */
    bool untimed;     /* you may set it: attacks then come without warning */
    uint64_t dice;    /* those of the last reading */
    ch_senses judged; /* what the last reading went by */
    int own_squad;    /* the library's own; 0 leaves it in its actor's squad */
    bool in_routine;  /* the rule is from its `routine`, so an attack goes straight ahead */

    /* The rest is the library's own. */
    bool is_hurt;     /* since the last reading */
    bool was_hurt;    /* as that reading had it */
    bool in_sequence; /* the rule has a step after this one */
    int step;
    float wounds;
    uint32_t age;
    uint64_t fingerprint;
    uint32_t spent[4];                /* the `once` of each rule, for each of its combat orders */
    uint32_t ready[CH_MAX_COOLDOWNS]; /* the age at which each cooldown ends */
} ch_mind;

/* From an index that names no actor, it is a mind that holds still and does nothing. */
ch_mind ch_mind_start(const ch_orders *orders, int actor, uint64_t seed);

/* A mind refers to rules and orders by their place. One that was saved goes on as it was if only
   numbers, conditions or comments have changed since. If actors, atomic orders or rules have come,
   gone or moved, or an order has gained or lost its cooldown, this is false: it is still safe to
   step, but may do the wrong thing, so start it afresh. */
bool ch_mind_fits(const ch_orders *orders, const ch_mind *mind);

/* Several can happen on one tick, and then in this order. */
enum {
    CH_MIND_SPOTTED = 1,
    CH_MIND_FORGOT = 2,
    CH_MIND_RECOVERED = 4,
    CH_MIND_CHARGED = 8,      /* the charge has begun */
    CH_MIND_ACTED = 16,       /* the charge is over: strike now */
    CH_MIND_INTERRUPTED = 32, /* a wound has broken off an `interruptible` order */
};

typedef struct ch_intent {
    ch_movement movement;    /* CH_HOLD during an atomic order */
    const ch_atomic *atomic; /* the one under way, or NULL */
    ch_phase phase;
    unsigned events;
    const char *file; /* where the rule that it follows is written, or NULL */
    int line;
} ch_intent;

/* Advances one tick. Allocates nothing. */
ch_intent ch_mind_step(const ch_orders *orders, ch_mind *mind, const ch_senses *senses);

/* The act under way is over, since the jump has landed, say. Its recovery begins on the next step.
 */
void ch_mind_end_act(ch_mind *mind);

/* Drops the atomic order under way, with its recovery and the rest of its sequence. The next step
   reads the rules. To stun an actor, call this and then leave it unstepped for a while. */
void ch_mind_interrupt(ch_mind *mind);

#ifdef __cplusplus
}
#endif

#endif
