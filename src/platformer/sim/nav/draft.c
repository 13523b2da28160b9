#include "platformer/sim/nav/draft.h"

#include "core/vector.h"

void ch_draft_begin(ch_draft *draft, ch_vec2 start) {
    draft->start = start;
    draft->leg_count = 0;
    draft->overfull = false;
}

int ch_draft_ticks(const ch_draft *draft) {
    return draft->leg_count > 0 ? draft->legs[draft->leg_count - 1].until : 0;
}

ch_vec2 ch_draft_end(const ch_draft *draft) {
    return draft->leg_count > 0 ? draft->legs[draft->leg_count - 1].to : draft->start;
}

/* The leg's `until` and `release` count from the draft's tick `began`. */
static void add_leg(ch_draft *draft, ch_leg leg, int began) {
    leg.until += began;
    leg.release += began;
    if (draft->leg_count == CH_MOST_LEGS) {
        draft->overfull = true;
    } else {
        draft->legs[draft->leg_count++] = leg;
    }
}

void ch_draft_append(ch_draft *draft, const ch_leg *legs, int count) {
    const int began = ch_draft_ticks(draft);
    for (int index = 0; index < count; index++) {
        add_leg(draft, legs[index], began);
    }
}

void ch_draft_climb(ch_draft *draft, const ch_body *body, ch_vec2 to) {
    const ch_vec2 from = ch_draft_end(draft);
    const double ticks = ceil(ch_max_real(fabs(to.x - from.x) / body->stride.run,
                                          fabs(to.y - from.y) / body->stride.climb));
    if (ticks > 0) {
        ch_draft_append(draft, &(ch_leg){.to = to, .until = (int)ticks, .keys = CH_KEYS_CLIMB}, 1);
    }
}

void ch_draft_fly(ch_draft *draft, ch_fan *fan, const ch_touch *touch, double x) {
    const int began = ch_draft_ticks(draft);
    ch_leg leg = {
        .to = {ch_draft_end(draft).x, touch->span.y},
        .keys = touch->launch.keys,
        .release = ch_min(touch->launch.release, touch->ticks),
    };
    ch_fan_trace(fan, touch, x);
    while (leg.until < touch->ticks && !fan->budget->failure) {
        leg.until = ch_fan_bend(fan, touch, leg.until, &leg.to.x);
        add_leg(draft, leg, began);
    }
}
