/* Whether a rule holds, and whether it can be carried out. Everything here is a pure function of
   the mind, so an inspector can ask again later and get the answers that the actor got. */
#include "platformer/sim/orders/mind.h"

#include "core/random.h"

static const double no_buddy = -1;

static double health_value(const ch_condition *condition, double health, double full) {
    return condition->percent && full > 0 ? 100 * health / full : health;
}

static double roll(const ch_mind *mind, const ch_condition *condition) {
    ch_random random = ch_random_seeded(mind->dice + (uint64_t)condition->die);
    return ch_random_between(&random, 0, 100);
}

double ch_condition_value(const ch_orders *orders, const ch_mind *mind,
                          const ch_condition *condition) {
    const ch_senses *senses = &mind->judged;
    const double full = orders->actors[mind->actor].traits.health;
    const double buddy_distance = senses->has_buddy ? senses->buddy_distance : no_buddy;
    switch (condition->test) {
    case CH_TEST_DISTANCE:
        return senses->distance;
    case CH_TEST_BUDDY_DISTANCE:
        return buddy_distance;
    case CH_TEST_HEALTH:
        return health_value(condition, ch_max_real(0, full - senses->wounds), full);
    case CH_TEST_BUDDY_HEALTH:
        return senses->has_buddy
                   ? health_value(condition, senses->buddy_health, senses->buddy_full_health)
                   : no_buddy;
    case CH_TEST_IN_RANGE:
        return orders->atomics[condition->atomic].does == CH_HEAL ? buddy_distance
                                                                  : senses->distance;
    case CH_TEST_CHANCE:
        return roll(mind, condition);
    case CH_TEST_CLEAR_SHOT:
        return senses->clear_shot;
    case CH_TEST_SAME_GROUND:
        return senses->same_ground;
    case CH_TEST_INCOMING:
        return senses->incoming;
    case CH_TEST_IN_SQUAD:
        return senses->standing == CH_IN_SQUAD;
    case CH_TEST_IN_PLACE:
        return senses->in_place;
    case CH_TEST_IN_COVER:
        return senses->in_cover;
    case CH_TEST_COVERING:
        return senses->has_ward;
    case CH_TEST_SIGNAL:
        return senses->signal;
    }
    return 0;
}

/* Senses are floats, so a bound is rounded to one too: 0.1 is then neither above nor below 0.1. */
static bool passes(const ch_orders *orders, const ch_condition *condition, double value) {
    if (value < 0) {
        return false;
    }
    switch (condition->test) {
    case CH_TEST_DISTANCE:
    case CH_TEST_BUDDY_DISTANCE:
    case CH_TEST_HEALTH:
    case CH_TEST_BUDDY_HEALTH:
        return condition->greater ? (float)value > (float)condition->number
                                  : (float)value < (float)condition->number;
    case CH_TEST_IN_RANGE:
        return (float)value <= (float)orders->atomics[condition->atomic].range;
    case CH_TEST_CHANCE:
        return value < condition->number;
    default:
        return value > 0;
    }
}

bool ch_condition_holds(const ch_orders *orders, const ch_mind *mind,
                        const ch_condition *condition) {
    const double value = ch_condition_value(orders, mind, condition);
    return passes(orders, condition, value) != condition->negated;
}

ch_movement ch_atomic_approach(const ch_atomic *atomic, const ch_senses *senses) {
    const float range = (float)atomic->range;
    if (atomic->does == CH_DASH && (!senses->same_ground || senses->distance > range)) {
        return CH_CHASE;
    }
    if (atomic->does == CH_HEAL && senses->buddy_distance > range) {
        return CH_FOLLOW;
    }
    return CH_HOLD;
}

static ch_verdict unless(bool hindered, ch_verdict hindrance) {
    return hindered ? hindrance : CH_RULE_FOLLOWED;
}

static ch_verdict movement_verdict(ch_movement movement, const ch_senses *senses) {
    switch (movement) {
    case CH_RETREAT:
        return unless(senses->cornered, CH_RULE_CORNERED);
    case CH_FOLLOW:
        return unless(!senses->has_buddy, CH_RULE_NO_BUDDY);
    case CH_FLANK:
        return unless(!senses->has_place, CH_RULE_NO_PLACE);
    case CH_TAKE_COVER:
        return unless(!senses->has_cover, CH_RULE_NO_COVER);
    case CH_PROTECT:
        return unless(!senses->has_ward, CH_RULE_NO_WARD);
    default:
        return CH_RULE_FOLLOWED;
    }
}

static ch_verdict atomic_verdict(const ch_atomic *atomic, const ch_senses *senses) {
    switch (atomic->does) {
    case CH_MELEE:
        return senses->sees_target ? unless(senses->no_close_turn, CH_RULE_NO_TURN)
                                   : CH_RULE_NO_SIGHT;
    case CH_SHOOT:
        return senses->sees_target ? unless(senses->no_shot_turn, CH_RULE_NO_TURN)
                                   : CH_RULE_NO_SIGHT;
    case CH_DASH:
        /* The way to the target's ground needs no turn. */
        return unless(senses->no_close_turn && ch_atomic_approach(atomic, senses) == CH_HOLD,
                      CH_RULE_NO_TURN);
    case CH_HEAL:
        return unless(!senses->has_buddy, CH_RULE_NO_BUDDY);
    default:
        return CH_RULE_FOLLOWED;
    }
}

ch_verdict ch_rule_verdict(const ch_orders *orders, const ch_mind *mind, const ch_rule *rule) {
    for (int index = 0; index < rule->condition_count; index++) {
        if (!ch_condition_holds(orders, mind, &rule->conditions[index])) {
            return CH_RULE_DOES_NOT_HOLD;
        }
    }
    return rule->atomic == CH_NONE ? movement_verdict(rule->movement, &mind->judged)
                                   : atomic_verdict(&orders->atomics[rule->atomic], &mind->judged);
}

const char *ch_verdict_text(ch_verdict verdict) {
    static const char *const texts[] = {
        [CH_RULE_FOLLOWED] = "holds",
        [CH_RULE_DOES_NOT_HOLD] = "does not hold",
        [CH_RULE_CORNERED] = "cornered",
        [CH_RULE_NO_BUDDY] = "has no buddy",
        [CH_RULE_NO_PLACE] = "has no place to go to",
        [CH_RULE_NO_COVER] = "no shield to hide behind",
        [CH_RULE_NO_WARD] = "nobody to protect",
        [CH_RULE_NO_SIGHT] = "cannot see the target",
        [CH_RULE_NO_TURN] = "waiting for its turn",
    };
    return texts[verdict];
}

int ch_mind_first_combat(const ch_orders *orders, const ch_mind *mind) {
    const ch_actor_kind *kind = &orders->actors[mind->actor];
    const int squad = mind->own_squad > 0 ? mind->own_squad - 1 : kind->squad;
    if (mind->judged.standing == CH_SHAKEN) {
        return ch_is_index(squad, orders->squad_count) ? orders->squads[squad].panic : CH_NONE;
    }
    return mind->judged.standing == CH_IN_SQUAD ? kind->team : CH_NONE;
}
