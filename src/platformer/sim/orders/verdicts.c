/* Whether a rule that holds can be carried out. As with the conditions, an inspector can ask again
   later. */
#include "platformer/sim/orders/mind.h"

ch_movement ch_atomic_approach(const ch_atomic *atomic, const ch_mind *mind) {
    const ch_senses *senses = &mind->judged;
    const float range = (float)atomic->range;
    if (atomic->does == CH_DASH && !mind->in_routine &&
        (!senses->same_ground || senses->distance > range)) {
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

static ch_verdict movement_verdict(const ch_mind *mind, const ch_senses *senses,
                                   ch_movement movement) {
    if (ch_needs_target(movement) && mind->in_routine) {
        return CH_RULE_NO_TARGET;
    }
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

static bool is_at_limit(const ch_actor_traits *summoner, const ch_senses *senses,
                        const ch_atomic *atomic) {
    const int index = ch_summoned_index(summoner, atomic->actor);
    return index == CH_NONE || senses->summoned[index] >= atomic->limit;
}

ch_verdict ch_step_verdict(const ch_orders *orders, const ch_mind *mind, const ch_senses *senses,
                           ch_step step) {
    if (step.atomic == CH_NONE) {
        return movement_verdict(mind, senses, step.movement);
    }
    if (ch_cooldown_left(orders, mind, step.atomic) > 0) {
        return CH_RULE_COOLING;
    }
    const ch_atomic *atomic = &orders->atomics[step.atomic];
    switch (atomic->does) {
    case CH_MELEE:
    case CH_DASH:
        return unless(senses->no_close_turn && !mind->in_routine, CH_RULE_NO_TURN);
    case CH_SHOOT:
        return unless(senses->no_shot_turn && !mind->in_routine, CH_RULE_NO_TURN);
    case CH_HEAL:
        return unless(!senses->has_buddy, CH_RULE_NO_BUDDY);
    case CH_SUMMON:
        return unless(is_at_limit(&orders->actors[mind->actor].traits, senses, atomic),
                      CH_RULE_AT_LIMIT);
    default:
        return CH_RULE_FOLLOWED;
    }
}

static ch_verdict opening_verdict(const ch_orders *orders, const ch_mind *mind, ch_step step) {
    const ch_verdict verdict = ch_step_verdict(orders, mind, &mind->judged, step);
    if (step.atomic == CH_NONE || verdict == CH_RULE_COOLING) {
        return verdict;
    }
    const ch_atomic *atomic = &orders->atomics[step.atomic];
    const bool needs_sight =
        (atomic->does == CH_MELEE || atomic->does == CH_SHOOT) && !mind->in_routine;
    if (needs_sight && !mind->judged.sees_target) {
        return CH_RULE_NO_SIGHT;
    }
    /* The way to the target's ground needs no turn. */
    return verdict == CH_RULE_NO_TURN && ch_atomic_approach(atomic, mind) != CH_HOLD
               ? CH_RULE_FOLLOWED
               : verdict;
}

/* A later step will wait for its turn when it comes, and a later movement may be possible by then.
 */
ch_verdict ch_rule_verdict(const ch_orders *orders, const ch_mind *mind, const ch_rule *rule,
                           ch_step *hindered) {
    *hindered = rule->steps[0];
    if (ch_rule_holds_from(orders, mind, rule) == CH_NONE) {
        return CH_RULE_DOES_NOT_HOLD;
    }
    for (int index = 1; index < rule->step_count; index++) {
        const ch_step step = rule->steps[index];
        const ch_verdict verdict = ch_step_verdict(orders, mind, &mind->judged, step);
        if (step.atomic != CH_NONE && verdict != CH_RULE_FOLLOWED && verdict != CH_RULE_NO_TURN) {
            *hindered = step;
            return verdict;
        }
    }
    return opening_verdict(orders, mind, rule->steps[0]);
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
        [CH_RULE_NO_TARGET] = "a routine has no target",
        [CH_RULE_COOLING] = "still cooling down",
        [CH_RULE_AT_LIMIT] = "has summoned its limit",
    };
    return texts[verdict];
}
