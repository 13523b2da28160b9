/* The inside of ch_mind_step: for a game that gathers its costlier senses only when the rules are
   to be read, and for an inspector that shows why a rule held. */
#ifndef CHOREO_PLATFORMER_ORDERS_MIND_H
#define CHOREO_PLATFORMER_ORDERS_MIND_H

#include "platformer/sim/orders/orders.h"

enum {
    CH_READING_TICKS = CH_TICKS_PER_SECOND / 4,
    CH_MOVEMENT_TICKS = CH_TICKS_PER_SECOND, /* how long a movement lasts in a sequence */
};

/* The length of one phase in ticks. A recovery lasts at least one, so time always passes. */
int ch_phase_ticks(const ch_atomic *atomic, ch_phase phase);

/* Without timing there is no warning, and the pause after the act keeps attacks just as
   frequent. */
int ch_phase_length(const ch_atomic *atomic, ch_phase phase, bool untimed);

/* Each returns the CH_MIND_ events that it caused. */
unsigned ch_action_begin(ch_action *action, const ch_atomic *atomic, bool untimed);
unsigned ch_action_advance(ch_action *action, const ch_atomic *atomic, bool untimed);

/* Goes straight to the recovery, if it is not there yet. */
unsigned ch_action_break_off(ch_action *action, const ch_atomic *atomic, bool untimed);

/* Whether the next tick ends its recovery. */
static inline bool ch_action_is_ending(const ch_action *action) {
    return action->phase == CH_RECOVERING && action->ticks + 1 >= action->length;
}

/* Whether the next step goes on with a sequence, or else reads the rules, if the mind then has some
   to read and is not committed. */
static inline bool ch_mind_is_due(const ch_mind *mind) {
    return mind->action.phase == CH_FREE ? mind->ticks_to_reading <= 1
                                         : ch_action_is_ending(&mind->action);
}

/* The order that it is carrying out, or making for; or NULL. */
static inline const ch_step *ch_mind_order(const ch_orders *orders, const ch_mind *mind) {
    return mind->rule == CH_NONE ? NULL : &orders->rules[mind->rule].steps[mind->step];
}

/* ---- memory.c ---- */

/* The ticks until an atomic order can be begun again. */
int ch_cooldown_left(const ch_orders *orders, const ch_mind *mind, int atomic);

/* A movement has begun, or an act has come: this spends the rule's `once`, and starts a cooldown.
 */
void ch_note_carried_out(const ch_orders *orders, ch_mind *mind);

/* Which of a mind's `spent` is for this combat order. */
int ch_spent_index(const ch_orders *orders, const ch_mind *mind, int combat);

/* Where in `senses.summoned` an actor is counted, or CH_NONE. */
int ch_summoned_index(const ch_actor_traits *summoner, int actor);

/* ---- conditions.c: as of the mind's last reading ---- */

/* What a condition about a buddy or a target goes by, when there is none. */
#define CH_NOBODY (-1.0)

bool ch_is_about_target(const ch_orders *orders, const ch_condition *condition);

/* The number that a condition was judged on: tiles, points, percent or the dice; for a plain yes or
   no, 1 or 0; or CH_NOBODY. */
double ch_condition_value(const ch_orders *orders, const ch_mind *mind,
                          const ch_condition *condition);
bool ch_condition_passes(const ch_orders *orders, const ch_condition *condition, double value);
bool ch_condition_holds(const ch_orders *orders, const ch_mind *mind,
                        const ch_condition *condition);

/* The first condition of the first alternative that holds, or CH_NONE; 0 for `otherwise`. */
int ch_rule_holds_from(const ch_orders *orders, const ch_mind *mind, const ch_rule *rule);

/* The combat order that the last reading went through before the actor's own, or CH_NONE; and that
   own one, which may be its routine. */
int ch_mind_first_combat(const ch_orders *orders, const ch_mind *mind);
int ch_mind_own_combat(const ch_orders *orders, const ch_mind *mind);

/* ---- verdicts.c ---- */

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
    CH_RULE_NO_TARGET,
    CH_RULE_COOLING,
    CH_RULE_AT_LIMIT,
} ch_verdict;

/* Whether one order could be begun now. */
ch_verdict ch_step_verdict(const ch_orders *orders, const ch_mind *mind, const ch_senses *senses,
                           ch_step step);

/* `hindered` is set to the step that a hindrance is about. */
ch_verdict ch_rule_verdict(const ch_orders *orders, const ch_mind *mind, const ch_rule *rule,
                           ch_step *hindered);

/* "cornered", "waiting for its turn" and so on. */
const char *ch_verdict_text(ch_verdict verdict);

/* A dash first goes to the target's ground, and a heal to the buddy: the movement that has to come
   before this atomic order can begin a rule, or CH_HOLD. */
ch_movement ch_atomic_approach(const ch_atomic *atomic, const ch_mind *mind);

#endif
