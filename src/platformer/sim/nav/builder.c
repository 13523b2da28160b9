#include "platformer/sim/nav/builder.h"

#include "core/buffer.h"
#include "core/vector.h"

#include <string.h>

enum { MOST_LINKS = 1000000 };

static void *checked(ch_builder *builder, void *memory) {
    if (!memory) {
        builder->fan.failure = "there is not enough memory";
    }
    return memory;
}

void *ch_builder_grow(ch_builder *builder, void *items, int count, int *capacity, size_t size) {
    return checked(builder, ch_array_grow(items, count, capacity, size));
}

void *ch_builder_allocate(ch_builder *builder, int count, size_t size) {
    return checked(builder, ch_arena_allocate(&builder->arena, (size_t)count, size));
}

const ch_link_rule *ch_builder_rule(const ch_builder *builder, int ground,
                                    const ch_link_rule *after) {
    const ch_link_rule *rules = builder->graph->terrain->rules;
    const int index = after
                          ? builder->rule_chains.next[after - rules]
                          : builder->rule_chains.first[builder->graph->grounds.items[ground].whole];
    return index == CH_NONE ? NULL : &rules[index];
}

static bool is_forbidden(ch_builder *builder, const ch_link *link) {
    const int whole = builder->graph->grounds.items[link->to].whole;
    for (const ch_link_rule *rule = ch_builder_rule(builder, link->from, NULL); rule;
         rule = ch_builder_rule(builder, link->from, rule)) {
        builder->fan.work++;
        if (rule->forbids && rule->kind == link->kind && rule->to.ground == whole) {
            return true;
        }
    }
    return false;
}

static bool add_link(ch_builder *builder, ch_link link) {
    const int count = builder->link_count;
    if (count == MOST_LINKS) {
        builder->fan.failure = "it has more than 1,000,000 links";
        return false;
    }
    ch_link *links =
        ch_builder_grow(builder, builder->links, count, &builder->link_capacity, sizeof link);
    builder->links = links ? links : builder->links;
    ch_chains *chains = &builder->link_chains;
    int *next =
        ch_builder_grow(builder, chains->next, count, &builder->chain_capacity, sizeof(int));
    chains->next = next ? next : chains->next;
    ch_leg *legs = checked(
        builder, ch_arena_allocate(&builder->graph->arena, (size_t)link.leg_count, sizeof(ch_leg)));
    if (!links || !next || !legs) {
        return false;
    }
    link.legs = memcpy(legs, link.legs, (size_t)link.leg_count * sizeof(ch_leg));
    links[count] = link;
    next[count] = chains->first[link.from];
    chains->first[link.from] = builder->link_count++;
    return true;
}

bool ch_builder_prove(ch_builder *builder, const ch_draft *draft, ch_link_kind kind, int to,
                      const ch_link_rule *rule) {
    const ch_graph *graph = builder->graph;
    ch_link link = {
        .kind = kind,
        .from = ch_ground_at(&graph->grounds, draft->start),
        .to = to,
        .take_off = draft->start,
        .ticks = ch_draft_ticks(draft),
        .legs = draft->legs,
        .leg_count = draft->leg_count,
        .record = rule ? rule->record : NULL,
    };
    if (builder->fan.failure || draft->overfull || link.ticks == 0 || link.from == CH_NONE ||
        link.from == to || is_forbidden(builder, &link)) {
        return false;
    }
    const ch_motion end = ch_link_replay(&graph->terrain->tiles, graph->body, &link, NULL);
    builder->fan.work += 8 * (int64_t)link.ticks;
    link.landing = end.feet;
    return end.footing == CH_ON_GROUND && ch_ground_at(&graph->grounds, end.feet) == to &&
           add_link(builder, link);
}

bool ch_builder_flooded(const ch_builder *builder, int ground) {
    return builder->flood_marks[ground] == builder->flood;
}

void ch_builder_flood(ch_builder *builder, int from, int most_links) {
    const ch_chains *chains = &builder->link_chains;
    int *queue = builder->flood_queue;
    int count = 0;
    int done = 0;
    builder->flood_marks[from] = ++builder->flood;
    queue[count++] = from;
    for (int depth = 0; depth < most_links; depth++) {
        for (const int end = count; done < end; done++) {
            for (int link = chains->first[queue[done]]; link != CH_NONE;
                 link = chains->next[link]) {
                const int to = builder->links[link].to;
                builder->fan.work++;
                if (!ch_builder_flooded(builder, to)) {
                    builder->flood_marks[to] = builder->flood;
                    queue[count++] = to;
                }
            }
        }
    }
}

int ch_draft_ticks(const ch_draft *draft) {
    return draft->leg_count > 0 ? draft->legs[draft->leg_count - 1].until : 0;
}

ch_vec2 ch_draft_end(const ch_draft *draft) {
    return draft->leg_count > 0 ? draft->legs[draft->leg_count - 1].to : draft->start;
}

void ch_draft_add(ch_draft *draft, ch_leg leg, int began) {
    leg.until += began;
    leg.release += began;
    if (draft->leg_count == CH_MOST_LEGS) {
        draft->overfull = true;
    } else {
        draft->legs[draft->leg_count++] = leg;
    }
}

void ch_draft_fly(ch_draft *draft, ch_fan *fan, const ch_touch *touch, double x) {
    const int began = ch_draft_ticks(draft);
    ch_leg leg = {ch_vec(ch_draft_end(draft).x, touch->span.y), 0, touch->launch.keys,
                  ch_min(touch->launch.release, touch->ticks)};
    ch_fan_trace(fan, touch, x);
    while (leg.until < touch->ticks && !fan->failure) {
        leg.until = ch_fan_bend(fan, touch, leg.until, &leg.to.x);
        ch_draft_add(draft, leg, began);
    }
}
