/* The order system. An actor follows its idle order until it knows of a target. Then it follows
   the first rule of its combat order that holds, which may start an atomic order: charge, act,
   recover. When the target has been out of sight for long enough, it goes back to being idle. */
#include "platformer/sim/orders/mind.h"

#include "core/random.h"

int ch_phase_ticks(const ch_atomic *atomic, ch_phase phase) {
    switch (phase) {
    case CH_CHARGING:
        return ch_seconds_to_ticks(atomic->charge);
    case CH_ACTING:
        return ch_seconds_to_ticks(atomic->duration);
    case CH_RECOVERING:
        return ch_max(1, ch_seconds_to_ticks(atomic->recovery));
    default:
        return 0;
    }
}

/* Without timing there is no warning, and the pause after the act keeps attacks just as
   frequent. */
static int phase_length(const ch_atomic *atomic, ch_phase phase, bool untimed) {
    const int ticks = ch_phase_ticks(atomic, phase);
    if (untimed && phase == CH_CHARGING) {
        return 0;
    }
    return untimed && phase == CH_RECOVERING ? ticks + ch_phase_ticks(atomic, CH_CHARGING) : ticks;
}

static unsigned leave_finished_phases(ch_action *action, const ch_atomic *atomic, bool untimed) {
    unsigned events = 0;
    while (action->phase != CH_FREE && action->ticks >= action->length) {
        const ch_phase next = action->phase == CH_RECOVERING ? CH_FREE : action->phase + 1;
        events |= next == CH_ACTING ? CH_MIND_ACTED : 0;
        events |= next == CH_FREE ? CH_MIND_RECOVERED : 0;
        *action = (ch_action){next, 0, phase_length(atomic, next, untimed)};
    }
    return events;
}

unsigned ch_action_begin(ch_action *action, const ch_atomic *atomic, bool untimed) {
    *action = (ch_action){CH_CHARGING, 0, phase_length(atomic, CH_CHARGING, untimed)};
    return CH_MIND_CHARGED | leave_finished_phases(action, atomic, untimed);
}

unsigned ch_action_advance(ch_action *action, const ch_atomic *atomic, bool untimed) {
    action->ticks++;
    return leave_finished_phases(action, atomic, untimed);
}

ch_mind ch_mind_start(const ch_orders *orders, int actor, uint64_t seed) {
    const ch_movement idle = orders->actors[actor].idle;
    return (ch_mind){
        .actor = actor,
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

unsigned ch_mind_advance(const ch_orders *orders, ch_mind *mind, bool knows_target) {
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

int ch_mind_first_combat(const ch_orders *orders, const ch_mind *mind, int squad) {
    if (mind->judged.standing == CH_SHAKEN) {
        return squad == CH_NONE ? CH_NONE : orders->squads[squad].panic;
    }
    return mind->judged.standing == CH_IN_SQUAD ? orders->actors[mind->actor].team : CH_NONE;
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

unsigned ch_mind_read_rules(const ch_orders *orders, ch_mind *mind, const ch_senses *senses,
                            int squad) {
    mind->judged = *senses;
    mind->dice = ch_scramble(mind->dice + 1);
    mind->ticks_to_reading = CH_READING_TICKS;
    mind->wanted = CH_NONE;
    mind->movement = CH_HOLD;
    mind->rule = first_match(orders, mind, ch_mind_first_combat(orders, mind, squad));
    if (mind->rule == CH_NONE) {
        mind->rule = first_match(orders, mind, orders->actors[mind->actor].combat);
    }
    return mind->rule == CH_NONE ? 0 : follow(orders, mind, &orders->rules[mind->rule]);
}

ch_intent ch_mind_step(const ch_orders *orders, ch_mind *mind, const ch_senses *senses) {
    unsigned events = ch_mind_advance(orders, mind, senses->sees_target || senses->told);
    if (ch_mind_is_due(mind) && !senses->committed) {
        events |= ch_mind_read_rules(orders, mind, senses, orders->actors[mind->actor].squad);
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
