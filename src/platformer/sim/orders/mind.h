/* The inside of ch_mind_step: for a game that gathers its costlier senses only when the rules are
   to be read, and for an inspector that shows why a rule held. */
#ifndef CHOREO_PLATFORMER_ORDERS_MIND_H
#define CHOREO_PLATFORMER_ORDERS_MIND_H

#include "platformer/sim/orders/orders.h"

enum { CH_READING_TICKS = CH_TICKS_PER_SECOND / 4 };

/* The length of one phase in ticks. A recovery lasts at least one, so time always passes. */
int ch_phase_ticks(const ch_atomic *atomic, ch_phase phase);

/* Each returns the CH_MIND_ events that it caused. */
unsigned ch_action_begin(ch_action *action, const ch_atomic *atomic, bool untimed);
unsigned ch_action_advance(ch_action *action, const ch_atomic *atomic, bool untimed);

/* Whether the next tick ends its recovery. */
static inline bool ch_action_is_ending(const ch_action *action) {
    return action->phase == CH_RECOVERING && action->ticks + 1 >= action->length;
}

/* Whether the next step reads the rules, if the mind then has a target and is not committed. */
static inline bool ch_mind_is_due(const ch_mind *mind) {
    return mind->action.phase == CH_FREE ? mind->ticks_to_reading <= 1
                                         : ch_action_is_ending(&mind->action);
}

/* The combat order that the last reading went through before the actor's own, or CH_NONE. */
int ch_mind_first_combat(const ch_orders *orders, const ch_mind *mind);

/* The rest is as of the mind's last reading. */

/* The number that a condition was judged on: tiles, points, percent or the dice; for a plain yes or
   no, 1 or 0. Negative when it is about a buddy and there is none. */
double ch_condition_value(const ch_orders *orders, const ch_mind *mind,
                          const ch_condition *condition);
bool ch_condition_holds(const ch_orders *orders, const ch_mind *mind,
                        const ch_condition *condition);

typedef enum ch_verdict {
    CH_RULE_FOLLOWED, /* or would be, were it reached */
    CH_RULE_DOES_NOT_HOLD,
    CH_RULE_CORNERED,
    CH_RULE_NO_BUDDY,
    CH_RULE_NO_PLACE,
    CH_RULE_NO_COVER,
    CH_RULE_NO_WARD,
    CH_RULE_NO_SIGHT,
    CH_RULE_NO_TURN,
} ch_verdict;

ch_verdict ch_rule_verdict(const ch_orders *orders, const ch_mind *mind, const ch_rule *rule);

/* "cornered", "waiting for its turn" and so on. */
const char *ch_verdict_text(ch_verdict verdict);

/* A dash first goes to the target's ground, and a heal to the buddy: the movement that has to come
   before this atomic order, or CH_HOLD. */
ch_movement ch_atomic_approach(const ch_atomic *atomic, const ch_senses *senses);

#endif
