/* Joins the ways on and off each ladder into links. */
#include "platformer/sim/nav/ladders.h"

#include "core/vector.h"

#include <stdlib.h>

#define GRIP (1.0 / 64) /* a pull this long takes hold of a ladder */

enum {
    PLAIN_WINDOW = 8, /* how many ways off, up and down, each way on is linked with */
    AIR_WINDOW = 24,
    SIMPLER_LINKS = 3, /* a route of so many links is simpler than a leap on or off a ladder */
};

static void add_climb(ch_draft *draft, const ch_body *body, ch_vec2 to) {
    const ch_vec2 from = ch_draft_end(draft);
    const double ticks = ceil(ch_max_real(fabs(to.x - from.x) / body->stride.run,
                                          fabs(to.y - from.y) / body->stride.climb));
    if (ticks > 0) {
        ch_draft_add(draft, (ch_leg){to, (int)ticks, CH_KEYS_CLIMB, 0}, ch_draft_ticks(draft));
    }
}

static void add_legs(ch_draft *draft, const ch_way *part) {
    const int began = ch_draft_ticks(draft);
    for (int index = 0; index < part->leg_count; index++) {
        ch_draft_add(draft, part->legs[index], began);
    }
}

static bool join(ch_builder *builder, const ch_ladder *ladder, const ch_way *on, const ch_way *off,
                 const ch_link_rule *rule) {
    const ch_body *body = builder->graph->body;
    ch_draft draft = {.start = on->start};
    double x = 0;
    if (!ch_ladder_room(builder->graph, ladder, on->end.y, off->start.y, &x)) {
        return false;
    }
    add_legs(&draft, on);
    const bool under_foot =
        on->plain && ch_ground_at(&builder->graph->grounds, ch_vec(x, on->end.y)) == on->ground;
    if (under_foot && on->end.y != off->start.y) {
        draft.start.x = x;
    } else {
        const double grip = ch_min_real(GRIP, (on->end.y - ladder->top) / 2);
        add_climb(&draft, body, ch_vec(on->end.x, on->end.y - ch_on_grain(grip)));
        add_climb(&draft, body, ch_vec(x, ch_draft_end(&draft).y));
    }
    /* One who would leap from the lowest rung must not climb off it. */
    const bool lowest = !off->plain && off->start.y == ladder->bottom;
    const double y = lowest ? off->start.y - CH_GRAIN : off->start.y;
    add_climb(&draft, body, ch_vec(x, y));
    add_climb(&draft, body, ch_vec(off->start.x, y));
    add_legs(&draft, off);
    return ch_builder_prove(builder, &draft, CH_LINK_LADDER, off->ground, rule);
}

static int compare_ways(const void *first_item, const void *second_item) {
    const ch_way *first = *(ch_way *const *)first_item;
    const ch_way *second = *(ch_way *const *)second_item;
    return first->start.y != second->start.y ? ch_sign(first->start.y - second->start.y)
                                             : first->ground - second->ground;
}

/* The first of the ways off from `first` to `end` that is not above `y`. */
static int level_with(const ch_ladders *ladders, int first, int end, double y) {
    while (first < end && ladders->ways_off[first]->start.y < y) {
        first++;
    }
    return first;
}

static bool is_met(const ch_builder *builder, int ground, const ch_link_rule *rule) {
    const ch_chains *chains = &builder->link_chains;
    for (int index = chains->first[ground]; index != CH_NONE; index = chains->next[index]) {
        if (builder->links[index].record == rule->record) {
            return true;
        }
    }
    return false;
}

/* Obeys the rules that start where `on` does: on any ladder, or only those that are not met yet. */
static void link_written(ch_ladders *ladders, const ch_ladder *ladder, const ch_way *on,
                         bool if_unmet) {
    ch_builder *builder = ladders->builder;
    for (const ch_link_rule *rule = ch_builder_rule(builder, on->ground, NULL); rule;
         rule = ch_builder_rule(builder, on->ground, rule)) {
        const bool wanted = rule->kind == CH_LINK_LADDER && !rule->forbids &&
                            !(if_unmet && is_met(builder, on->ground, rule));
        for (int index = 0; wanted && index < ladders->way_count; index++) {
            const ch_way *off = ladders->ways_off[index];
            if (builder->graph->grounds.items[off->ground].whole == rule->to.ground) {
                join(builder, ladder, on, off, rule);
            }
        }
    }
}

static bool is_written(const ch_builder *builder, const ch_ladder *ladder, const ch_way *on,
                       const ch_way *off) {
    const ch_chains *chains = &builder->link_chains;
    for (int index = chains->first[on->ground]; index != CH_NONE; index = chains->next[index]) {
        const ch_link *link = &builder->links[index];
        if (link->record && link->kind == CH_LINK_LADDER && link->to == off->ground &&
            ch_tile_of(link->take_off.x) == ladder->x) {
            return true;
        }
    }
    return false;
}

static void link_floors(ch_ladders *ladders, const ch_ladder *ladder, const ch_way *on) {
    const int level = level_with(ladders, 0, ladders->way_count, on->end.y);
    const int end = ch_min(level + PLAIN_WINDOW + 1, ladders->way_count);
    for (int index = ch_max(level - PLAIN_WINDOW, 0); index < end; index++) {
        if (!is_written(ladders->builder, ladder, on, ladders->ways_off[index])) {
            join(ladders->builder, ladder, on, ladders->ways_off[index], NULL);
        }
    }
}

/* Links `on` with those ways off from `first` to `end` to which nothing simpler leads. */
static void link_missing(ch_ladders *ladders, const ch_ladder *ladder, const ch_way *on, int first,
                         int end) {
    const int level = level_with(ladders, first, end, on->end.y);
    for (int step = 0; step < 2 * AIR_WINDOW; step++) {
        const int index = step % 2 == 0 ? level + step / 2 : level - 1 - step / 2;
        if (index >= first && index < end &&
            !ch_builder_flooded(ladders->builder, ladders->ways_off[index]->ground) &&
            join(ladders->builder, ladder, on, ladders->ways_off[index], NULL)) {
            ch_builder_flood(ladders->builder, on->ground, SIMPLER_LINKS);
        }
    }
}

static void link_plainly(ch_ladders *ladders, ch_ladder *ladder) {
    ch_ladder_floors(ladders, ladder, true);
    for (const ch_way *on = ladder->ways_on; on && on->plain; on = on->next) {
        link_written(ladders, ladder, on, false);
        if (!ladders->builder->graph->terrain->manual) {
            link_floors(ladders, ladder, on);
        }
    }
}

static void link_through_air(ch_ladders *ladders, ch_ladder *ladder) {
    ch_ladder_floors(ladders, ladder, false);
    const int floors = ladders->way_count;
    ch_ladder_leaps(ladders, ladder);
    qsort(ladders->ways_off + floors, (size_t)(ladders->way_count - floors), sizeof(ch_way *),
          compare_ways);
    for (const ch_way *on = ladder->ways_on; on && !ladders->builder->fan.failure; on = on->next) {
        link_written(ladders, ladder, on, true);
        if (!ladders->builder->graph->terrain->manual) {
            ch_builder_flood(ladders->builder, on->ground, SIMPLER_LINKS);
            link_missing(ladders, ladder, on, 0, floors);
            link_missing(ladders, ladder, on, floors, ladders->way_count);
        }
    }
}

void ch_link_climbs(ch_ladders *ladders) {
    for (int index = 0; index < ladders->count && !ladders->builder->fan.failure; index++) {
        link_plainly(ladders, &ladders->items[index]);
    }
    for (int index = 0; index < ladders->count && !ladders->builder->fan.failure; index++) {
        if (ladders->items[index].ways_on) {
            link_through_air(ladders, &ladders->items[index]);
        }
    }
}
