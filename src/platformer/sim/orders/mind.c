/* The three kinds of order, from Party of Sin.

   An actor follows its idle order until it knows of a target. Then it reads its combat order, a
   list of rules, and follows the first that holds. A rule moves it, or starts an atomic order: one
   blow or shot, with a charge before it and a recovery after it (action.c). When the target has
   been out of sight for long enough, the actor goes back to being idle.

   Two things are ours. A rule may order a sequence, whose steps are taken with no reading between.
   And an idle actor may have a routine, a list of rules that it reads in the same way.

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
        .fingerprint = orders->fingerprint,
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

static unsigned feel_wounds(const ch_orders *orders, ch_mind *mind, float wounds) {
    const bool is_struck = wounds > mind->wounds;
    mind->wounds = wounds;
    mind->is_hurt |= is_struck;
    if (!is_struck || mind->action.phase == CH_FREE ||
        !orders->atomics[mind->atomic].interruptible) {
        return 0;
    }
    const unsigned events =
        ch_action_break_off(&mind->action, &orders->atomics[mind->atomic], mind->untimed);
    mind->in_sequence &= events == 0;
    return events;
}

/* Between orders, one with no target in sight goes to look for him, or is idle. */
static void do_without_target(ch_mind *mind) {
    if (mind->mode == CH_IDLE && !mind->in_routine) {
        mind->rule = CH_NONE;
        mind->movement = mind->idle;
        mind->ticks_to_reading = 0;
    } else if (mind->mode == CH_SEARCHING && mind->movement != CH_RETREAT) {
        /* One that has fled out of sight does not walk straight back. */
        mind->rule = CH_NONE;
        mind->movement = CH_SEARCH;
        mind->in_routine = false;
    }
}

/* Clocks run, and the target is spotted or forgotten. */
static unsigned advance(const ch_orders *orders, ch_mind *mind, const ch_senses *senses) {
    const ch_actor_kind *kind = &orders->actors[mind->actor];
    const bool knows_target = (senses->sees_target || senses->told) && !ch_kind_is_heedless(kind);
    unsigned events = track_target(kind, mind, knows_target);
    mind->age++;
    mind->ticks_to_reading -= mind->ticks_to_reading > 0;
    if (mind->action.phase != CH_FREE) {
        events |= ch_action_advance(&mind->action, &orders->atomics[mind->atomic], mind->untimed);
        mind->ticks_to_reading = 0;
    }
    events |= feel_wounds(orders, mind, senses->wounds);
    mind->atomic = mind->action.phase == CH_FREE ? CH_NONE : mind->atomic;
    if (mind->action.phase == CH_FREE && !mind->in_sequence) {
        do_without_target(mind);
    }
    return events;
}

/* It asks for the turn that it lacks, and looks again as soon as a cooldown ends. */
static void wait_for(const ch_orders *orders, ch_mind *mind, ch_verdict verdict, ch_step step) {
    if (verdict == CH_RULE_NO_TURN && mind->wanted == CH_NONE) {
        mind->wanted = step.atomic;
    } else if (verdict == CH_RULE_COOLING) {
        mind->ticks_to_reading =
            ch_min(mind->ticks_to_reading, ch_cooldown_left(orders, mind, step.atomic));
    }
}

static int first_match(const ch_orders *orders, ch_mind *mind, int combat) {
    if (combat == CH_NONE) {
        return CH_NONE;
    }
    const ch_combat *order = &orders->combats[combat];
    for (int index = order->first_rule; index < order->first_rule + order->rule_count; index++) {
        ch_step hindered;
        const ch_verdict verdict = ch_rule_verdict(orders, mind, &orders->rules[index], &hindered);
        if (verdict == CH_RULE_FOLLOWED) {
            return index;
        }
        wait_for(orders, mind, verdict, hindered);
    }
    return CH_NONE;
}

static unsigned take_step(const ch_orders *orders, ch_mind *mind) {
    const ch_rule *rule = &orders->rules[mind->rule];
    const ch_step step = rule->steps[mind->step];
    mind->in_sequence = mind->step + 1 < rule->step_count;
    mind->movement = step.movement;
    mind->atomic = step.atomic;
    if (step.atomic != CH_NONE) {
        return ch_action_begin(&mind->action, &orders->atomics[step.atomic], mind->untimed);
    }
    ch_note_carried_out(orders, mind);
    mind->ticks_to_reading = rule->step_count > 1 ? CH_MOVEMENT_TICKS : mind->ticks_to_reading;
    return 0;
}

/* Its squad's rules come before its own. */
static unsigned read_rules(const ch_orders *orders, ch_mind *mind, const ch_senses *senses) {
    mind->judged = *senses;
    mind->was_hurt = mind->is_hurt;
    mind->is_hurt = false;
    mind->in_routine = mind->mode == CH_IDLE;
    mind->dice = ch_scramble(mind->dice + 1);
    mind->step = 0;
    mind->rule = first_match(orders, mind, ch_mind_first_combat(orders, mind));
    if (mind->rule == CH_NONE) {
        mind->rule = first_match(orders, mind, ch_mind_own_combat(orders, mind));
    }
    if (mind->rule == CH_NONE) {
        mind->movement = mind->in_routine ? mind->idle : CH_HOLD;
        return 0;
    }
    const int atomic = ch_mind_order(orders, mind)->atomic;
    mind->movement =
        atomic == CH_NONE ? CH_HOLD : ch_atomic_approach(&orders->atomics[atomic], mind);
    return mind->movement == CH_HOLD ? take_step(orders, mind) : 0;
}

/* The next step waits for a cooldown or a turn. One that cannot be taken at all is left out. */
static unsigned go_on(const ch_orders *orders, ch_mind *mind, const ch_senses *senses) {
    const ch_rule *rule = &orders->rules[mind->rule];
    for (; mind->step + 1 < rule->step_count; mind->step++) {
        const ch_step next = rule->steps[mind->step + 1];
        const ch_verdict verdict = ch_step_verdict(orders, mind, senses, next);
        if (verdict == CH_RULE_FOLLOWED) {
            mind->step++;
            return take_step(orders, mind);
        }
        if (verdict == CH_RULE_COOLING || verdict == CH_RULE_NO_TURN) {
            wait_for(orders, mind, verdict, next);
            return 0;
        }
    }
    mind->in_sequence = false;
    mind->ticks_to_reading = 0;
    return 0;
}

static unsigned decide(const ch_orders *orders, ch_mind *mind, const ch_senses *senses) {
    const bool has_rules =
        mind->mode == CH_FIGHTING ||
        (mind->mode == CH_IDLE && orders->actors[mind->actor].routine != CH_NONE);
    if (!mind->in_sequence && (!has_rules || senses->committed)) {
        return 0;
    }
    mind->ticks_to_reading = CH_READING_TICKS;
    mind->wanted = CH_NONE;
    mind->movement = CH_HOLD;
    return mind->in_sequence ? go_on(orders, mind, senses) : read_rules(orders, mind, senses);
}

/* A mind may be of an unknown actor, or left over from other orders. */
static bool is_safe(const ch_orders *orders, const ch_mind *mind) {
    return ch_is_index(mind->actor, orders->actor_count) &&
           (mind->rule == CH_NONE
                ? !mind->in_sequence
                : ch_is_index(mind->rule, orders->rule_count) &&
                      ch_is_index(mind->step, orders->rules[mind->rule].step_count)) &&
           (mind->action.phase == CH_FREE || ch_is_index(mind->atomic, orders->atomic_count));
}

ch_intent ch_mind_step(const ch_orders *orders, ch_mind *mind, const ch_senses *senses) {
    if (!is_safe(orders, mind)) {
        return (ch_intent){.movement = CH_HOLD};
    }
    const bool is_due = ch_mind_is_due(mind);
    unsigned events = advance(orders, mind, senses);
    if (is_due) {
        events |= decide(orders, mind, senses);
    }
    if (events & CH_MIND_ACTED) {
        ch_note_carried_out(orders, mind);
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
