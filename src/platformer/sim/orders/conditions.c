/* Whether a rule holds. Everything here is a pure function of
   the mind, so an inspector can ask again later and get the answers that the actor got. */
#include "platformer/sim/orders/mind.h"

#include "core/random.h"

static double health_value(const ch_condition *condition, double health, double full) {
    return condition->percent && full > 0 ? 100 * health / full : health;
}

static double roll(const ch_mind *mind, const ch_condition *condition) {
    ch_random random = ch_random_seeded(mind->dice + (uint64_t)condition->die);
    return ch_random_between(&random, 0, 100);
}

bool ch_is_about_target(const ch_orders *orders, const ch_condition *condition) {
    switch (condition->test) {
    case CH_TEST_IN_RANGE:
        return orders->atomics[condition->atomic].does != CH_HEAL;
    case CH_TEST_DISTANCE:
    case CH_TEST_CLEAR_SHOT:
    case CH_TEST_SAME_GROUND:
    case CH_TEST_TARGET_ABOVE:
    case CH_TEST_TARGET_BELOW:
    case CH_TEST_TARGET_FACING:
        return true;
    default:
        return false;
    }
}

double ch_condition_value(const ch_orders *orders, const ch_mind *mind,
                          const ch_condition *condition) {
    const ch_senses *senses = &mind->judged;
    const double full = orders->actors[mind->actor].traits.health;
    const double buddy_distance = senses->has_buddy ? senses->buddy_distance : CH_NOBODY;
    if (mind->in_routine && ch_is_about_target(orders, condition)) {
        return CH_NOBODY;
    }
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
                   : CH_NOBODY;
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
    case CH_TEST_ONCE:
        return (mind->spent[ch_spent_index(orders, mind, condition->combat)] >> condition->bit &
                1U) == 0;
    case CH_TEST_HURT:
        return mind->was_hurt;
    case CH_TEST_TARGET_ABOVE:
        return senses->target_above;
    case CH_TEST_TARGET_BELOW:
        return senses->target_below;
    case CH_TEST_TARGET_FACING:
        return senses->target_facing;
    case CH_TEST_OWN:
        return (senses->own_conditions >> condition->bit & 1U) != 0;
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

bool ch_condition_passes(const ch_orders *orders, const ch_condition *condition, double value) {
    return passes(orders, condition, value) != condition->negated;
}

bool ch_condition_holds(const ch_orders *orders, const ch_mind *mind,
                        const ch_condition *condition) {
    return ch_condition_passes(orders, condition, ch_condition_value(orders, mind, condition));
}

int ch_rule_holds_from(const ch_orders *orders, const ch_mind *mind, const ch_rule *rule) {
    int first = 0;
    for (int index = 0; index < rule->condition_count; index++) {
        const ch_condition *condition = &rule->conditions[index];
        if (condition->follows_or && first != CH_NONE) {
            return first;
        }
        first = condition->follows_or ? index : first;
        if (first != CH_NONE && !ch_condition_holds(orders, mind, condition)) {
            first = CH_NONE;
        }
    }
    return first;
}

int ch_mind_first_combat(const ch_orders *orders, const ch_mind *mind) {
    const ch_actor_kind *kind = &orders->actors[mind->actor];
    const int squad = mind->own_squad > 0 ? mind->own_squad - 1 : kind->squad;
    if (mind->in_routine) {
        return CH_NONE;
    }
    if (mind->judged.standing == CH_SHAKEN) {
        return ch_is_index(squad, orders->squad_count) ? orders->squads[squad].panic : CH_NONE;
    }
    return mind->judged.standing == CH_IN_SQUAD ? kind->team : CH_NONE;
}

int ch_mind_own_combat(const ch_orders *orders, const ch_mind *mind) {
    const ch_actor_kind *kind = &orders->actors[mind->actor];
    return mind->in_routine ? kind->routine : kind->combat;
}
