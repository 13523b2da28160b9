/* The three kinds of order, from Party of Sin.

   An actor follows its idle order until it knows of a target. Then it reads its combat order, a
   list of rules, and follows the first that holds. A rule moves it, or starts an atomic order: one
   blow or shot, with a charge before it and a recovery after it (action.c). When the target has
   been out of sight for long enough, the actor goes back to being idle.

   ch_mind_step, at the end, is one tick of that. The fields of a mind are in choreo/orders.h. */
#include "platformer/sim/orders/mind.h"

#include "core/random.h"

ch_mind ch_mind_start(const ch_orders *orders, int actor, uint64_t seed) {
    const bool is_known = ch_is_index(actor, orders->actor_count);
    const ch_movement idle = is_known ? orders->actors[actor].idle : CH_HOLD;
    return (ch_mind){
        .actor = is_known ? actor : CH_NONE,
        .idle = idle,
        .movement = idle,
        .rule = CH_NONE,
        .atomic = CH_NONE,
        .wanted = CH_NONE,
        .dice = ch_scramble(seed),
    };
}

static unsigned track_target(const ch_actor_kind *kind, ch_mind *mind, bool knows_target) {
    const ch_mode before = mind->mode;
    if (knows_target) {
        mind->mode = CH_FIGHTING;
        mind->unseen_ticks = 0;
        return before == CH_IDLE ? CH_MIND_SPOTTED : 0;
    }
    if (before == CH_IDLE) {
        return 0;
    }
    mind->unseen_ticks++;
    mind->wanted = CH_NONE;
    mind->mode = mind->unseen_ticks < ch_seconds_to_ticks(kind->forget) ? CH_SEARCHING : CH_IDLE;
    return mind->mode == CH_IDLE ? CH_MIND_FORGOT : 0;
}

/* Clocks run, and the target is spotted or forgotten. */
static unsigned advance(const ch_orders *orders, ch_mind *mind, bool knows_target) {
    unsigned events = track_target(&orders->actors[mind->actor], mind, knows_target);
    mind->ticks_to_reading -= mind->ticks_to_reading > 0;
    if (mind->action.phase != CH_FREE) {
        events |= ch_action_advance(&mind->action, &orders->atomics[mind->atomic], mind->untimed);
        mind->ticks_to_reading = 0;
    }
    if (mind->action.phase != CH_FREE) {
        return events;
    }
    mind->atomic = CH_NONE;
    if (mind->mode == CH_IDLE) {
        mind->rule = CH_NONE;
        mind->movement = mind->idle;
        mind->ticks_to_reading = 0;
    } else if (mind->mode == CH_SEARCHING && mind->movement != CH_RETREAT) {
        /* One that has fled out of sight does not walk straight back. */
        mind->rule = CH_NONE;
        mind->movement = CH_SEARCH;
    }
    return events;
}

static int first_match(const ch_orders *orders, ch_mind *mind, int combat) {
    if (combat == CH_NONE) {
        return CH_NONE;
    }
    const ch_combat *order = &orders->combats[combat];
    for (int index = order->first_rule; index < order->first_rule + order->rule_count; index++) {
        const ch_verdict verdict = ch_rule_verdict(orders, mind, &orders->rules[index]);
        if (verdict == CH_RULE_FOLLOWED) {
            return index;
        }
        if (verdict == CH_RULE_NO_TURN && mind->wanted == CH_NONE) {
            mind->wanted = orders->rules[index].atomic;
        }
    }
    return CH_NONE;
}

static unsigned follow(const ch_orders *orders, ch_mind *mind, const ch_rule *rule) {
    if (rule->atomic == CH_NONE) {
        mind->movement = rule->movement;
        return 0;
    }
    const ch_atomic *atomic = &orders->atomics[rule->atomic];
    mind->movement = ch_atomic_approach(atomic, &mind->judged);
    if (mind->movement != CH_HOLD) {
        return 0;
    }
    mind->atomic = rule->atomic;
    return ch_action_begin(&mind->action, atomic, mind->untimed);
}

/* Its squad's rules come before its own. */
static unsigned read_rules(const ch_orders *orders, ch_mind *mind, const ch_senses *senses) {
    mind->judged = *senses;
    mind->dice = ch_scramble(mind->dice + 1);
    mind->ticks_to_reading = CH_READING_TICKS;
    mind->wanted = CH_NONE;
    mind->movement = CH_HOLD;
    mind->rule = first_match(orders, mind, ch_mind_first_combat(orders, mind));
    if (mind->rule == CH_NONE) {
        mind->rule = first_match(orders, mind, orders->actors[mind->actor].combat);
    }
    return mind->rule == CH_NONE ? 0 : follow(orders, mind, &orders->rules[mind->rule]);
}

/* A mind may be of an unknown actor, or left over from other orders. */
static bool fits(const ch_orders *orders, const ch_mind *mind) {
    return ch_is_index(mind->actor, orders->actor_count) &&
           (mind->rule == CH_NONE || ch_is_index(mind->rule, orders->rule_count)) &&
           (mind->action.phase == CH_FREE || ch_is_index(mind->atomic, orders->atomic_count));
}

ch_intent ch_mind_step(const ch_orders *orders, ch_mind *mind, const ch_senses *senses) {
    if (!fits(orders, mind)) {
        return (ch_intent){.movement = CH_HOLD};
    }
    const bool is_due = ch_mind_is_due(mind);
    unsigned events = advance(orders, mind, senses->sees_target || senses->told);
    if (is_due && mind->mode == CH_FIGHTING && !senses->committed) {
        events |= read_rules(orders, mind, senses);
    }
    ch_intent intent = {.movement = mind->movement, .phase = mind->action.phase, .events = events};
    if (mind->atomic != CH_NONE) {
        intent.atomic = &orders->atomics[mind->atomic];
    }
    if (mind->rule != CH_NONE) {
        const ch_record *record = orders->rules[mind->rule].record;
        intent.file = record->document->name;
        intent.line = record->line;
    }
    return intent;
}
