/* Ladder links: a way on, a climb, and a way off. The plain ways are the floors that a ladder
   touches, and those are linked with each other. A way through the air, such as a jump to a hanging
   ladder or off its side, is used only where nothing simpler leads. */
#include "platformer/sim/nav/builder.h"

#include "core/vector.h"

#include <stdlib.h>
#include <string.h>

#define GRIP (1.0 / 64) /* a pull this long takes hold of a ladder */

enum {
    PLAIN_WINDOW = 4, /* how many ways off, up and down, each way on is linked with */
    AIR_WINDOW = 24,
    SIMPLER_LINKS = 3, /* a route of so many links is simpler than a leap on or off a ladder */
    LEAP_DEPTH = 12,   /* tiles; what lies deeper is reached from a lower rung */
};

/* A way between a ground and a place on the ladder, in one direction. */
typedef struct way {
    struct way *next;
    int ground;
    bool plain;
    ch_vec2 start;
    ch_vec2 end;
    const ch_leg *legs;
    int leg_count;
} way;

typedef struct ladder {
    int x;
    int top;
    int bottom;
    way *ways_on;
    int latest_ground; /* the last that was looked at for a way on */
} ladder;

typedef struct ch_ladders {
    ch_builder *builder;
    ladder *items; /* by x, then from the top */
    int count;
    way **ways_off; /* of the ladder in hand, from the top */
    int way_count;
    int *exit_marks; /* for each ground, the last ladder + 1 that had a way off to it */
    int *near_marks; /* for each ground, the last flood that reached it */
    int *queue;
    int flood;
} ch_ladders;

static bool is_top(const ch_tiles *tiles, int x, int y) {
    return ch_tile_at(tiles, x, y) == CH_TILE_LADDER && ch_tile_supports(tiles, x, y);
}

static int compare_ladders(const void *first_item, const void *second_item) {
    const ladder *first = first_item;
    const ladder *second = second_item;
    return first->x != second->x ? first->x - second->x : first->top - second->top;
}

/* Counts the ladders and, once there is room, lists them. */
static void list_ladders(ch_ladders *ladders, const ch_tiles *tiles) {
    ladders->count = 0;
    for (int y = 0; y < tiles->height; y++) {
        for (int x = 0; x < tiles->width; x++) {
            if (!is_top(tiles, x, y)) {
                continue;
            }
            ladder found = {.x = x, .top = y, .bottom = y, .latest_ground = CH_NONE};
            while (ch_tile_at(tiles, x, found.bottom) == CH_TILE_LADDER) {
                found.bottom++;
            }
            if (ladders->items) {
                ladders->items[ladders->count] = found;
            }
            ladders->count++;
        }
    }
}

ch_ladders *ch_ladders_find(ch_builder *builder) {
    const ch_graph *graph = builder->graph;
    const int grounds = graph->grounds.count;
    ch_ladders *ladders = ch_builder_allocate(builder, 1, sizeof(ch_ladders));
    if (!ladders || !graph->body->climbs) {
        return ladders;
    }
    list_ladders(ladders, &graph->terrain->tiles);
    ladders->builder = builder;
    ladders->items = ch_builder_allocate(builder, ladders->count, sizeof(ladder));
    ladders->ways_off = ch_builder_allocate(builder, grounds, sizeof(way *));
    ladders->exit_marks = ch_builder_allocate(builder, grounds, sizeof(int));
    ladders->near_marks = ch_builder_allocate(builder, grounds, sizeof(int));
    ladders->queue = ch_builder_allocate(builder, grounds, sizeof(int));
    if (builder->fan.failure) {
        return NULL;
    }
    list_ladders(ladders, &graph->terrain->tiles);
    qsort(ladders->items, (size_t)ladders->count, sizeof(ladder), compare_ladders);
    return ladders;
}

static ladder *ladder_with(const ch_ladders *ladders, ch_cell tile) {
    int first = 0;
    int end = ladders->count;
    while (end - first > 1) {
        const int middle = (first + end) / 2;
        if (compare_ladders(&ladders->items[middle], &(ladder){.x = tile.x, .top = tile.y}) <= 0) {
            first = middle;
        } else {
            end = middle;
        }
    }
    return &ladders->items[first];
}

/* Whether a body can stand on the ground with its middle on the ladder. */
static bool touches(const ladder *rungs, const ch_ground *ground) {
    return ground->y >= rungs->top && ground->y <= rungs->bottom && ground->most_x >= rungs->x &&
           ground->least_x < rungs->x + 1;
}

static way *keep_way(ch_builder *builder, int ground, const ch_draft *draft) {
    way *kept = ch_builder_allocate(builder, 1, sizeof(way));
    ch_leg *legs = ch_builder_allocate(builder, draft->leg_count, sizeof(ch_leg));
    if (!kept || !legs || draft->overfull) {
        return NULL;
    }
    memcpy(legs, draft->legs, (size_t)draft->leg_count * sizeof(ch_leg));
    *kept = (way){NULL, ground,          draft->leg_count == 0, draft->start, ch_draft_end(draft),
                  legs, draft->leg_count};
    return kept;
}

static void add_way_on(ch_builder *builder, ladder *rungs, int ground, const ch_draft *draft) {
    way *kept = keep_way(builder, ground, draft);
    if (kept) {
        kept->next = rungs->ways_on;
        rungs->ways_on = kept;
    }
}

void ch_ladders_catch(ch_ladders *ladders, int ground) {
    ch_builder *builder = ladders->builder;
    for (int index = 0; ladders->count > 0 && index < builder->fan.touch_count; index++) {
        const ch_touch *touch = &builder->fan.touches[index];
        const ch_ground *source = &builder->graph->grounds.items[ground];
        if (touch->ground != CH_NONE) {
            continue;
        }
        ladder *rungs =
            ladder_with(ladders, ch_position_of(ch_vec(touch->span.left, touch->span.y)));
        if (rungs->latest_ground == ground || touches(rungs, source)) {
            continue;
        }
        rungs->latest_ground = ground;
        const double x = ch_clamp_real(rungs->x + 0.5, touch->span.left, touch->span.right);
        const ch_bounds starts = ch_fan_trace(&builder->fan, touch, x);
        const double take_off =
            ch_clamp_real(ch_ground_clamp(source, x), starts.least, starts.most);
        ch_draft draft = {.start = ch_vec(take_off, source->y)};
        ch_draft_fly(&draft, &builder->fan, touch, x);
        add_way_on(builder, rungs, ground, &draft);
    }
}

static void add_way_off(ch_ladders *ladders, const ladder *rungs, int ground,
                        const ch_draft *draft) {
    way *kept = keep_way(ladders->builder, ground, draft);
    if (kept) {
        ladders->exit_marks[ground] = (int)(rungs - ladders->items) + 1;
        ladders->ways_off[ladders->way_count++] = kept;
    }
}

/* Each floor that the ladder touches is a way on and a way off. */
static void find_floors(ch_ladders *ladders, ladder *rungs, bool ways_on_too) {
    ladders->way_count = 0;
    const ch_grounds *grounds = &ladders->builder->graph->grounds;
    const double middle = rungs->x + 0.5;
    for (int y = rungs->top; y <= rungs->bottom; y++) {
        for (int index = ch_grounds_from(grounds, rungs->x, y);
             index < grounds->row_starts[y + 1] && touches(rungs, &grounds->items[index]);
             index++) {
            const ch_ground *ground = &grounds->items[index];
            ch_draft draft = {
                .start = ch_vec(ch_clamp_real(middle, ground->least_x, ground->most_x), y)};
            if (ways_on_too) {
                add_way_on(ladders->builder, rungs, index, &draft);
            }
            draft.start.x = ch_ground_clamp(ground, middle);
            add_way_off(ladders, rungs, index, &draft);
        }
    }
}

/* The x on the ladder, nearest its middle, at which the body fits at each height between two. */
static bool find_room(const ch_graph *graph, const ladder *rungs, double from_y, double to_y,
                      double *x) {
    const ch_tiles *tiles = &graph->terrain->tiles;
    const double reach = graph->body->stride.half_width;
    const double aside = fabs(ch_tile_of(reach) + 0.5 - reach);
    const double shifts[] = {0, aside, -aside};
    const double lowest = ch_max_real(from_y, to_y);
    ch_body swept = *graph->body;
    swept.stride.height += fabs(to_y - from_y);
    for (int index = 0; index < CH_COUNT(shifts); index++) {
        *x = rungs->x + 0.5 + shifts[index];
        if (ch_tile_of(*x) == rungs->x && ch_body_fits(tiles, &swept, ch_vec(*x, lowest))) {
            return true;
        }
    }
    return false;
}

static void find_leaps_from(ch_ladders *ladders, const ladder *rungs, ch_launch launch) {
    ch_fan *fan = &ladders->builder->fan;
    ch_fan_clear(fan);
    ch_fan_spread(fan, launch);
    for (int index = 0; index < fan->touch_count && !fan->failure; index++) {
        const ch_touch *touch = &fan->touches[index];
        if (ladders->exit_marks[touch->ground] == (int)(rungs - ladders->items) + 1) {
            continue;
        }
        const double easy =
            ch_ground_clamp(&fan->graph->grounds.items[touch->ground], rungs->x + 0.5);
        const double landing = ch_clamp_real(easy, touch->span.left, touch->span.right);
        const ch_bounds starts = ch_fan_trace(fan, touch, landing);
        ch_draft draft = {
            .start = ch_vec(ch_clamp_real(rungs->x + 0.5, starts.least, starts.most), launch.y)};
        ch_draft_fly(&draft, fan, touch, landing);
        add_way_off(ladders, rungs, touch->ground, &draft);
    }
}

/* From the lowest rung up, so that each ground gets the shortest flight. */
static void find_leaps(ch_ladders *ladders, const ladder *rungs) {
    const ch_builder *builder = ladders->builder;
    const ch_tiles *tiles = &builder->graph->terrain->tiles;
    const ch_body *body = builder->graph->body;
    for (int y = rungs->bottom; y > rungs->top; y--) {
        double x = 0;
        if (!find_room(builder->graph, rungs, y, y, &x)) {
            continue;
        }
        ch_launch launch = {
            .left = ch_slide(tiles, body, ch_vec(x, y), rungs->x - x),
            .right = ch_slide(tiles, body, ch_vec(x, y), rungs->x + 1 - CH_GRAIN - x),
            .y = y,
            .keys = CH_KEYS_DROP,
            .release = 1,
            .from_ladder = true,
            .depth = y >= rungs->bottom - 1 || y == rungs->top + 1 ? 0 : LEAP_DEPTH,
        };
        find_leaps_from(ladders, rungs, launch);
        if (builder->release_count > 0) {
            launch.keys = CH_KEYS_JUMP;
            launch.release = builder->releases[builder->release_count - 1];
            find_leaps_from(ladders, rungs, launch);
        }
    }
}

static void add_climb(ch_draft *draft, const ch_body *body, ch_vec2 to) {
    const ch_vec2 from = ch_draft_end(draft);
    const double ticks = ceil(ch_max_real(fabs(to.x - from.x) / body->stride.run,
                                          fabs(to.y - from.y) / body->stride.climb));
    if (ticks > 0) {
        ch_draft_add(draft, (ch_leg){to, (int)ticks, CH_KEYS_CLIMB, 0}, ch_draft_ticks(draft));
    }
}

static void add_legs(ch_draft *draft, const way *part) {
    const int began = ch_draft_ticks(draft);
    for (int index = 0; index < part->leg_count; index++) {
        ch_draft_add(draft, part->legs[index], began);
    }
}

static bool join(ch_builder *builder, const ladder *rungs, const way *on, const way *off,
                 const ch_link_rule *rule) {
    const ch_body *body = builder->graph->body;
    ch_draft draft = {.start = on->start};
    double x = 0;
    if (!find_room(builder->graph, rungs, on->end.y, off->start.y, &x)) {
        return false;
    }
    add_legs(&draft, on);
    const bool under_foot =
        on->plain && ch_ground_at(&builder->graph->grounds, ch_vec(x, on->end.y)) == on->ground;
    if (under_foot && on->end.y != off->start.y) {
        draft.start.x = x;
    } else {
        const double grip = ch_min_real(GRIP, (on->end.y - rungs->top) / 2);
        add_climb(&draft, body, ch_vec(on->end.x, on->end.y - ch_on_grain(grip)));
        add_climb(&draft, body, ch_vec(x, ch_draft_end(&draft).y));
    }
    /* One who would leap from the lowest rung must not climb off it. */
    const bool lowest = !off->plain && off->start.y == rungs->bottom;
    const double y = lowest ? off->start.y - CH_GRAIN : off->start.y;
    add_climb(&draft, body, ch_vec(x, y));
    add_climb(&draft, body, ch_vec(off->start.x, y));
    add_legs(&draft, off);
    return ch_builder_prove(builder, &draft, CH_LINK_LADDER, off->ground, rule);
}

/* Marks the grounds that a few links lead to. */
static void flood_near(ch_ladders *ladders, int from) {
    ch_builder *builder = ladders->builder;
    const ch_chains *chains = &builder->link_chains;
    int count = 0;
    int done = 0;
    ladders->near_marks[from] = ++ladders->flood;
    ladders->queue[count++] = from;
    for (int depth = 0; depth < SIMPLER_LINKS; depth++) {
        for (const int end = count; done < end; done++) {
            for (int link = chains->first[ladders->queue[done]]; link != CH_NONE;
                 link = chains->next[link]) {
                const int to = builder->links[link].to;
                builder->fan.work++;
                if (ladders->near_marks[to] != ladders->flood) {
                    ladders->near_marks[to] = ladders->flood;
                    ladders->queue[count++] = to;
                }
            }
        }
    }
}

static int compare_ways(const void *first_item, const void *second_item) {
    const way *first = *(way *const *)first_item;
    const way *second = *(way *const *)second_item;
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
static void link_written(ch_ladders *ladders, const ladder *rungs, const way *on, bool if_unmet) {
    ch_builder *builder = ladders->builder;
    for (const ch_link_rule *rule = ch_builder_rule(builder, on->ground, NULL); rule;
         rule = ch_builder_rule(builder, on->ground, rule)) {
        const bool wanted = rule->kind == CH_LINK_LADDER && !rule->forbids &&
                            !(if_unmet && is_met(builder, on->ground, rule));
        for (int index = 0; wanted && index < ladders->way_count; index++) {
            const way *off = ladders->ways_off[index];
            if (builder->graph->grounds.items[off->ground].whole == rule->to.ground) {
                join(builder, rungs, on, off, rule);
            }
        }
    }
}

static bool is_written(const ch_builder *builder, const ladder *rungs, const way *on,
                       const way *off) {
    const ch_chains *chains = &builder->link_chains;
    for (int index = chains->first[on->ground]; index != CH_NONE; index = chains->next[index]) {
        const ch_link *link = &builder->links[index];
        if (link->record && link->kind == CH_LINK_LADDER && link->to == off->ground &&
            ch_tile_of(link->take_off.x) == rungs->x) {
            return true;
        }
    }
    return false;
}

static void link_floors(ch_ladders *ladders, const ladder *rungs, const way *on) {
    const int level = level_with(ladders, 0, ladders->way_count, on->end.y);
    const int end = ch_min(level + PLAIN_WINDOW + 1, ladders->way_count);
    for (int index = ch_max(level - PLAIN_WINDOW, 0); index < end; index++) {
        if (!is_written(ladders->builder, rungs, on, ladders->ways_off[index])) {
            join(ladders->builder, rungs, on, ladders->ways_off[index], NULL);
        }
    }
}

/* Links `on` with those ways off from `first` to `end` to which nothing simpler leads. */
static void link_missing(ch_ladders *ladders, const ladder *rungs, const way *on, int first,
                         int end) {
    const int level = level_with(ladders, first, end, on->end.y);
    for (int step = 0; step < 2 * AIR_WINDOW; step++) {
        const int index = step % 2 == 0 ? level + step / 2 : level - 1 - step / 2;
        if (index >= first && index < end &&
            ladders->near_marks[ladders->ways_off[index]->ground] != ladders->flood &&
            join(ladders->builder, rungs, on, ladders->ways_off[index], NULL)) {
            flood_near(ladders, on->ground);
        }
    }
}

static void link_plainly(ch_ladders *ladders, ladder *rungs) {
    find_floors(ladders, rungs, true);
    for (const way *on = rungs->ways_on; on && on->plain; on = on->next) {
        link_written(ladders, rungs, on, false);
        if (!ladders->builder->graph->terrain->manual) {
            link_floors(ladders, rungs, on);
        }
    }
}

static void link_through_air(ch_ladders *ladders, ladder *rungs) {
    find_floors(ladders, rungs, false);
    const int floors = ladders->way_count;
    find_leaps(ladders, rungs);
    qsort(ladders->ways_off + floors, (size_t)(ladders->way_count - floors), sizeof(way *),
          compare_ways);
    for (const way *on = rungs->ways_on; on && !ladders->builder->fan.failure; on = on->next) {
        link_written(ladders, rungs, on, true);
        if (!ladders->builder->graph->terrain->manual) {
            flood_near(ladders, on->ground);
            link_missing(ladders, rungs, on, 0, floors);
            link_missing(ladders, rungs, on, floors, ladders->way_count);
        }
    }
}

void ch_ladders_link(ch_ladders *ladders) {
    for (int index = 0; index < ladders->count && !ladders->builder->fan.failure; index++) {
        link_plainly(ladders, &ladders->items[index]);
    }
    for (int index = 0; index < ladders->count && !ladders->builder->fan.failure; index++) {
        if (ladders->items[index].ways_on) {
            link_through_air(ladders, &ladders->items[index]);
        }
    }
}
