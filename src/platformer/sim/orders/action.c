/* The timing of an atomic order: a charge that warns of it, the act, and a recovery in which the
   actor is open to a blow. */
#include "platformer/sim/orders/mind.h"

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

int ch_phase_length(const ch_atomic *atomic, ch_phase phase, bool untimed) {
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
        *action = (ch_action){next, 0, ch_phase_length(atomic, next, untimed)};
    }
    return events;
}

unsigned ch_action_begin(ch_action *action, const ch_atomic *atomic, bool untimed) {
    *action = (ch_action){CH_CHARGING, 0, ch_phase_length(atomic, CH_CHARGING, untimed)};
    return CH_MIND_CHARGED | leave_finished_phases(action, atomic, untimed);
}

unsigned ch_action_advance(ch_action *action, const ch_atomic *atomic, bool untimed) {
    action->ticks++;
    return leave_finished_phases(action, atomic, untimed);
}

unsigned ch_action_break_off(ch_action *action, const ch_atomic *atomic, bool untimed) {
    if (action->phase == CH_RECOVERING) {
        return 0;
    }
    *action = (ch_action){CH_RECOVERING, 0, ch_phase_length(atomic, CH_RECOVERING, untimed)};
    return CH_MIND_INTERRUPTED;
}
