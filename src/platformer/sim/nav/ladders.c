/* Finds the ladders, and the ways on and off each. */
#include "platformer/sim/nav/ladders.h"

#include "core/vector.h"

#include <stdlib.h>
#include <string.h>

enum { LEAP_DEPTH = 12 }; /* tiles; what lies deeper is reached from a lower rung */

static bool is_top(const ch_tiles *tiles, int x, int y) {
    return ch_tile_at(tiles, x, y) == CH_TILE_LADDER && ch_tile_supports(tiles, x, y);
}

static int compare_ladders(const void *first_item, const void *second_item) {
    const ch_ladder *first = first_item;
    const ch_ladder *second = second_item;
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
            ch_ladder found = {.x = x, .top = y, .bottom = y, .latest_ledge = CH_NONE};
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

void ch_ladders_find(ch_ladders *ladders, ch_builder *builder) {
    const ch_graph *graph = builder->graph;
    const ch_nav_map *nav_map = graph->nav_map;
    *ladders = (ch_ladders){.builder = builder};
    if (!graph->body->climbs) {
        return;
    }
    list_ladders(ladders, &builder->tiles);
    ladders->items = ch_builder_allocate(builder, ladders->count, sizeof(ch_ladder));
    ladders->ways_off =
        ch_builder_allocate(builder, builder->ledges.count, sizeof(ch_ladder_way *));
    ladders->part_marks = ch_builder_allocate(builder, graph->grounds.count, sizeof(ch_ladder *));
    ladders->whole_marks =
        ch_builder_allocate(builder, nav_map->grounds.count, sizeof(ch_ladder *));
    builder->has_ladders = ladders->count > 0 && !builder->budget.failure;
    ladders->count *= builder->has_ladders;
    if (builder->has_ladders) {
        list_ladders(ladders, &builder->tiles);
        qsort(ladders->items, (size_t)ladders->count, sizeof(ch_ladder), compare_ladders);
    }
}

static ch_ladder *ladder_with(const ch_ladders *ladders, ch_cell tile) {
    int first = 0;
    int end = ladders->count;
    while (end - first > 1) {
        const int middle = (first + end) / 2;
        if (compare_ladders(&ladders->items[middle], &(ch_ladder){.x = tile.x, .top = tile.y}) <=
            0) {
            first = middle;
        } else {
            end = middle;
        }
    }
    return &ladders->items[first];
}

/* Whether a body can stand on the ground with its middle on the ladder. */
static bool touches(const ch_ladder *ladder, const ch_ground *ground) {
    return ground->y >= ladder->top && ground->y <= ladder->bottom && ground->max_x >= ladder->x &&
           ground->min_x < ladder->x + 1;
}

static ch_ladder_way *keep_way(ch_builder *builder, int ledge, const ch_trajectory *trajectory) {
    ch_ladder_way *kept = ch_builder_allocate(builder, 1, sizeof(ch_ladder_way));
    ch_leg *legs = ch_builder_allocate(builder, trajectory->leg_count, sizeof(ch_leg));
    if (!kept || !legs || trajectory->overfull) {
        return NULL;
    }
    memcpy(legs, trajectory->legs, (size_t)trajectory->leg_count * sizeof(ch_leg));
    *kept = (ch_ladder_way){
        .ledge = ledge,
        .ground = builder->ledges.items[ledge].ground,
        .plain = trajectory->leg_count == 0,
        .start = trajectory->start,
        .end = ch_trajectory_end(trajectory),
        .legs = legs,
        .leg_count = trajectory->leg_count,
    };
    return kept;
}

static void add_way_on(ch_builder *builder, ch_ladder *ladder, int ledge,
                       const ch_trajectory *trajectory) {
    ch_ladder_way *kept = keep_way(builder, ledge, trajectory);
    if (kept) {
        kept->next = ladder->ways_on;
        ladder->ways_on = kept;
    }
}

void ch_ladders_catch(ch_ladders *ladders, int ledge) {
    ch_builder *builder = ladders->builder;
    const ch_ledge *from = &builder->ledges.items[ledge];
    const ch_ground *source = &from->shape;
    for (int index = 0; index < builder->reach.touch_count && !builder->budget.failure; index++) {
        const ch_touch *touch = &builder->reach.touches[index];
        if (touch->ledge != CH_NONE) {
            continue;
        }
        const ch_cell rung = ch_position_of(ch_vec(touch->span.left, touch->span.y));
        ch_ladder *ladder = ladder_with(ladders, rung);
        /* On a teleport, up does not take hold of a ladder. */
        const bool is_in_reach =
            !from->is_loose && touches(ladder, source) &&
            !ch_has_teleport(&builder->tiles, (ch_cell){ladder->x, source->y - 1});
        if (ladder->latest_ledge == ledge || is_in_reach ||
            ch_has_teleport(&builder->tiles, rung)) {
            continue;
        }
        ladder->latest_ledge = ledge;
        const double x = ch_clamp_real(ladder->x + 0.5, touch->span.left, touch->span.right);
        const ch_bounds starts = ch_reach_trace(&builder->reach, touch, x);
        const double take_off = ch_clamp_real(ch_ground_clamp(source, x), starts.min, starts.max);
        ch_trajectory trajectory;
        ch_trajectory_begin(&trajectory, ch_vec(take_off, from->y));
        ch_trajectory_fly(&trajectory, &builder->reach, touch, x);
        add_way_on(builder, ladder, ledge, &trajectory);
    }
}

static void add_way_off(ch_ladders *ladders, const ch_ladder *ladder, int ledge,
                        const ch_trajectory *trajectory) {
    ch_ladder_way *kept = keep_way(ladders->builder, ledge, trajectory);
    if (kept) {
        ladders->part_marks[kept->ground] = ladder;
        ladders->whole_marks[ladders->builder->ledges.items[ledge].shape.whole] = ladder;
        ladders->ways_off[ladders->way_count++] = kept;
    }
}

static bool is_ground(const ch_builder *builder, int ledge) {
    return builder->ledges.items[ledge].ground != CH_NONE && ch_builder_has_ledge(builder, ledge);
}

void ch_ladder_floors(ch_ladders *ladders, const ch_ladder *ladder) {
    ladders->way_count = 0;
    const ch_ledges *ledges = &ladders->builder->ledges;
    for (int y = ladder->top; y <= ladder->bottom; y++) {
        for (int index = ch_ledges_from(ledges, ladder->x, y);
             index < ledges->row_starts[y + 1] && touches(ladder, &ledges->items[index].shape);
             index++) {
            ch_trajectory trajectory;
            ch_trajectory_begin(
                &trajectory,
                ch_vec(ch_ground_clamp(&ledges->items[index].shape, ladder->x + 0.5), y));
            if (is_ground(ladders->builder, index)) {
                add_way_off(ladders, ladder, index, &trajectory);
            }
        }
    }
}

void ch_ladder_plain_ways_on(ch_ladders *ladders, ch_ladder *ladder) {
    for (int way = 0; way < ladders->way_count; way++) {
        const int index = ladders->ways_off[way]->ledge;
        const ch_ground *ground = &ladders->builder->ledges.items[index].shape;
        const double x = ch_clamp_real(ladder->x + 0.5, ground->min_x, ground->max_x);
        ch_trajectory trajectory;
        ch_trajectory_begin(&trajectory, ch_vec(x, ground->y));
        add_way_on(ladders->builder, ladder, index, &trajectory);
    }
}

bool ch_ladder_room(const ch_builder *builder, const ch_ladder *ladder, double from_y, double to_y,
                    double *x) {
    const ch_graph *graph = builder->graph;
    const ch_tiles *tiles = &builder->tiles;
    const double reach = graph->body->tuning.half_width;
    const double aside = fabs(ch_tile_of(reach) + 0.5 - reach);
    const double shifts[] = {0, aside, -aside};
    const double lowest = ch_max_real(from_y, to_y);
    ch_body swept = *graph->body;
    swept.tuning.height += fabs(to_y - from_y);
    for (int index = 0; index < CH_COUNT(shifts); index++) {
        *x = ladder->x + 0.5 + shifts[index];
        if (ch_tile_of(*x) == ladder->x && ch_body_fits(tiles, &swept, ch_vec(*x, lowest))) {
            return true;
        }
    }
    return false;
}

static void find_leaps_from(ch_ladders *ladders, const ch_ladder *ladder, ch_launch launch) {
    ch_reach *reach = &ladders->builder->reach;
    ch_reach_clear(reach);
    ch_reach_spread(reach, launch);
    for (int index = 0; index < reach->touch_count && !reach->budget->failure; index++) {
        const ch_touch *touch = &reach->touches[index];
        const ch_ledge *ledge = &reach->ledges->items[touch->ledge];
        if (!is_ground(ladders->builder, touch->ledge) ||
            ladders->part_marks[ledge->ground] == ladder) {
            continue;
        }
        const double easy = ch_ground_clamp(&ledge->shape, ladder->x + 0.5);
        const double landing = ch_clamp_real(easy, touch->span.left, touch->span.right);
        const ch_bounds starts = ch_reach_trace(reach, touch, landing);
        const double take_off = ch_clamp_real(ladder->x + 0.5, starts.min, starts.max);
        ch_trajectory trajectory;
        ch_trajectory_begin(&trajectory, ch_vec(take_off, launch.y));
        ch_trajectory_fly(&trajectory, reach, touch, landing);
        add_way_off(ladders, ladder, touch->ledge, &trajectory);
    }
}

/* From the lowest rung up, so that each ground gets the shortest flight. */
void ch_ladder_jumps(ch_ladders *ladders, const ch_ladder *ladder) {
    const ch_builder *builder = ladders->builder;
    const ch_tiles *tiles = &builder->tiles;
    const ch_body *body = builder->graph->body;
    for (int y = ladder->bottom; y > ladder->top && !builder->budget.failure; y--) {
        double x = 0;
        if (!ch_ladder_room(builder, ladder, y, y, &x)) {
            continue;
        }
        ch_launch launch = {
            .left = ch_slide(tiles, body, ch_vec(x, y), ladder->x - x),
            .right = ch_slide(tiles, body, ch_vec(x, y), ladder->x + 1 - CH_GRAIN - x),
            .y = y,
            .keys = CH_KEYS_DROP,
            .release = 1,
            .from_ladder = true,
            .depth = y >= ladder->bottom - 1 || y == ladder->top + 1 ? 0 : LEAP_DEPTH,
        };
        find_leaps_from(ladders, ladder, launch);
        if (builder->release_count > 0) {
            launch.keys = CH_KEYS_JUMP;
            launch.release = builder->releases[builder->release_count - 1];
            find_leaps_from(ladders, ladder, launch);
        }
    }
}
