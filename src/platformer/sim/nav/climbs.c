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

static bool join(ch_builder *builder, const ch_ladder *ladder, const ch_ladder_way *on,
                 const ch_ladder_way *off, const ch_link_rule *rule) {
    const ch_body *body = builder->graph->body;
    double x = 0;
    if (!ch_ladder_room(builder, ladder, on->end.y, off->start.y, &x)) {
        return false;
    }
    ch_trajectory trajectory;
    ch_trajectory_begin(&trajectory, on->start);
    ch_trajectory_append(&trajectory, on->legs, on->leg_count);
    const bool under_foot =
        on->plain && ch_ground_at(&builder->graph->grounds, ch_vec(x, on->end.y)) == on->ground;
    if (under_foot && on->end.y != off->start.y) {
        trajectory.start.x = x;
    } else {
        const double grip = ch_min_real(GRIP, (on->end.y - ladder->top) / 2);
        ch_trajectory_climb(&trajectory, body, ch_vec(on->end.x, on->end.y - ch_on_grain(grip)));
        ch_trajectory_climb(&trajectory, body, ch_vec(x, ch_trajectory_end(&trajectory).y));
    }
    /* One who would leap from the lowest rung must not climb off it. */
    const bool lowest = !off->plain && off->start.y == ladder->bottom;
    const double y = lowest ? off->start.y - CH_GRAIN : off->start.y;
    ch_trajectory_climb(&trajectory, body, ch_vec(x, y));
    ch_trajectory_climb(&trajectory, body, ch_vec(off->start.x, y));
    ch_trajectory_append(&trajectory, off->legs, off->leg_count);
    return ch_builder_prove(builder, &trajectory,
                            (ch_proposal){CH_LINK_LADDER, on->ledge, off->ledge, rule});
}

static int compare_ways(const void *first_item, const void *second_item) {
    const ch_ladder_way *first = *(ch_ladder_way *const *)first_item;
    const ch_ladder_way *second = *(ch_ladder_way *const *)second_item;
    return first->start.y != second->start.y ? ch_sign(first->start.y - second->start.y)
                                             : first->ground - second->ground;
}

/* The first of the ways off from `first` to `end` that is not above `y`. */
static int level_with(const ch_ladders *ladders, int first, int end, double y) {
    while (first < end) {
        const int middle = (first + end) / 2;
        if (ladders->ways_off[middle]->start.y < y) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    return first;
}

/* Whether the rule has its link from this very part of its ground. */
static bool is_met(const ch_builder *builder, int ground, int rule) {
    const ch_graph *graph = builder->graph;
    for (int index = builder->latest[ground]; graph->rules_met[rule] && index != CH_NONE;
         index = builder->found[index].earlier) {
        if (builder->found[index].link.record == graph->nav_map->rules[rule].record) {
            return true;
        }
    }
    return false;
}

/* Obeys the rules that start where `on` does: on any ladder, or only those that are not met yet. */
static void link_written(ch_ladders *ladders, const ch_ladder *ladder, const ch_ladder_way *on,
                         bool if_unmet) {
    ch_builder *builder = ladders->builder;
    const ch_nav_map *nav_map = builder->graph->nav_map;
    const ch_ground *grounds = builder->graph->grounds.items;
    const ch_rule_range rules = ch_rules_from(nav_map, grounds[on->ground].whole);
    for (int number = rules.first; number < rules.end; number++) {
        const ch_link_rule *rule = &nav_map->rules[number];
        const bool wanted = rule->kind == CH_LINK_LADDER && !rule->forbids &&
                            ladders->whole_marks[rule->to.ground] == ladder &&
                            !(if_unmet && is_met(builder, on->ground, number));
        for (int index = 0; wanted && index < ladders->way_count; index++) {
            const ch_ladder_way *off = ladders->ways_off[index];
            if (grounds[off->ground].whole == rule->to.ground) {
                join(builder, ladder, on, off, rule);
            }
        }
    }
}

/* Whether one of the links from the `first` found on leads to this ground. */
static bool was_linked_since(const ch_builder *builder, int first, int ground) {
    for (int index = first; index < builder->found_count; index++) {
        if (builder->found[index].link.to == ground) {
            return true;
        }
    }
    return false;
}

/* Links a floor with those that a designer asked for, and then with the others that are near. */
static void link_floors(ch_ladders *ladders, const ch_ladder *ladder, const ch_ladder_way *on) {
    ch_builder *builder = ladders->builder;
    const int first_written = builder->found_count;
    link_written(ladders, ladder, on, false);
    if (builder->graph->nav_map->manual) {
        return;
    }

    const int level = level_with(ladders, 0, ladders->way_count, on->end.y);
    const int end = ch_min(level + PLAIN_WINDOW + 1, ladders->way_count);
    for (int index = ch_max(level - PLAIN_WINDOW, 0); index < end; index++) {
        const ch_ladder_way *off = ladders->ways_off[index];
        if (!was_linked_since(builder, first_written, off->ground)) {
            join(builder, ladder, on, off, NULL);
        }
    }
}

/* Links `on` with those ways off from `first` to `end` to which nothing simpler leads. */
static void link_missing(ch_ladders *ladders, const ch_ladder *ladder, const ch_ladder_way *on,
                         int first, int end) {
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
    ch_budget *budget = &ladders->builder->budget;
    ch_ladder_floors(ladders, ladder);
    ch_ladder_plain_ways_on(ladders, ladder);
    for (const ch_ladder_way *on = ladder->ways_on; on && on->plain && ch_budget_holds(budget);
         on = on->next) {
        link_floors(ladders, ladder, on);
    }
}

static void link_through_air(ch_ladders *ladders, ch_ladder *ladder) {
    ch_ladder_floors(ladders, ladder);
    const int floors = ladders->way_count;
    ch_ladder_jumps(ladders, ladder);
    qsort(ladders->ways_off + floors, (size_t)(ladders->way_count - floors),
          sizeof(ch_ladder_way *), compare_ways);
    for (const ch_ladder_way *on = ladder->ways_on;
         on && ch_budget_holds(&ladders->builder->budget); on = on->next) {
        link_written(ladders, ladder, on, true);
        if (!ladders->builder->graph->nav_map->manual) {
            ch_builder_flood(ladders->builder, on->ground, SIMPLER_LINKS);
            link_missing(ladders, ladder, on, 0, floors);
            link_missing(ladders, ladder, on, floors, ladders->way_count);
        }
    }
}

void ch_link_climbs(ch_ladders *ladders, int ladder, bool by_air) {
    if (!by_air) {
        link_plainly(ladders, &ladders->items[ladder]);
    } else if (ladders->items[ladder].ways_on) {
        link_through_air(ladders, &ladders->items[ladder]);
    }
}
