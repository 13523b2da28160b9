/* What a mind remembers from one reading to the next, and what a game may do to it in between. */
#include "platformer/sim/orders/mind.h"

static int cooldown_index(const ch_orders *orders, const ch_mind *mind, int atomic) {
    if (orders->atomics[atomic].cooldown == 0) {
        return CH_NONE;
    }
    const ch_repertoire *known = &orders->actors[mind->actor].repertoire;
    for (int index = 0; index < known->cooled_count; index++) {
        if (known->cooled[index] == atomic) {
            return index;
        }
    }
    return CH_NONE;
}

int ch_cooldown_left(const ch_orders *orders, const ch_mind *mind, int atomic) {
    const int index = cooldown_index(orders, mind, atomic);
    return index == CH_NONE || mind->ready[index] <= mind->age
               ? 0
               : (int)(mind->ready[index] - mind->age);
}

void ch_note_carried_out(const ch_orders *orders, ch_mind *mind) {
    if (mind->rule != CH_NONE) {
        const ch_rule *rule = &orders->rules[mind->rule];
        mind->spent[ch_spent_index(orders, mind, rule->combat)] |= rule->once;
    }
    const int index =
        mind->atomic == CH_NONE ? CH_NONE : cooldown_index(orders, mind, mind->atomic);
    if (index != CH_NONE) {
        mind->ready[index] =
            mind->age + (uint32_t)ch_seconds_to_ticks(orders->atomics[mind->atomic].cooldown);
    }
}

/* The last is for its squad's panic. */
int ch_spent_index(const ch_orders *orders, const ch_mind *mind, int combat) {
    const ch_actor_kind *kind = &orders->actors[mind->actor];
    const int own[] = {kind->combat, kind->team, kind->routine};
    int index = 0;
    while (index < CH_COUNT(own) && own[index] != combat) {
        index++;
    }
    return index;
}

int ch_summoned_index(const ch_actor_traits *summoner, int actor) {
    for (int index = 0; index < summoner->summon_count; index++) {
        if (summoner->summons[index] == actor) {
            return index;
        }
    }
    return CH_NONE;
}

bool ch_mind_fits(const ch_orders *orders, const ch_mind *mind) {
    return mind->fingerprint == orders->fingerprint &&
           ch_is_index(mind->actor, orders->actor_count);
}

void ch_mind_end_act(ch_mind *mind) {
    if (mind->action.phase == CH_ACTING) {
        mind->action.length = mind->action.ticks;
    }
}

void ch_mind_interrupt(ch_mind *mind) {
    mind->action = (ch_action){CH_FREE, 0, 0};
    mind->atomic = CH_NONE;
    mind->rule = CH_NONE;
    mind->movement = CH_HOLD;
    mind->in_sequence = false;
    mind->ticks_to_reading = 0;
}
