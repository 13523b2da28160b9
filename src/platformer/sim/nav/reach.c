#include "platformer/sim/nav/reach.h"

#include "core/buffer.h"
#include "core/vector.h"

#include <stdlib.h>

enum { STEERED_DEPTH = 48 };  /* below this a fall goes straight down, which bounds the reach */
enum { MAX_SPANS = 2000000 }; /* of one ledge; this bounds the memory */

/* One tick of one launch. */
typedef struct sweep {
    ch_reach *reach;
    const ch_tiles *tiles;
    const ch_body *body;
    ch_launch launch;
    int tick;
    ch_reach_span moving; /* the span in hand; each part of it has its own `left` and `right` */
} sweep;

void ch_reach_clear(ch_reach *reach) {
    reach->spans.count = 0;
    reach->touch_count = 0;
}

void ch_reach_free(ch_reach *reach) {
    free(reach->spans.items);
    free(reach->bumps.items);
    free(reach->touches);
    free(reach->corridor);
}

static bool make_room(ch_reach *reach, ch_reach_spans *list) {
    if (list->count < list->capacity) {
        return true;
    }
    ch_reach_span *items = ch_array_grow(list->items, list->count, &list->capacity, sizeof *items);
    if (!ch_budget_got(reach->budget, items)) {
        return false;
    }
    list->items = items;
    return true;
}

/* A part of the span in hand, at another height. */
static ch_reach_span moved(const sweep *now, ch_bounds part, double y) {
    ch_reach_span span = now->moving;
    span.left = part.min;
    span.right = part.max;
    span.y = y;
    return span;
}

static void add_touch(const sweep *now, ch_bounds part, double y, int ledge) {
    ch_reach *reach = now->reach;
    ch_touch *touches =
        ch_array_grow(reach->touches, reach->touch_count, &reach->touch_capacity, sizeof *touches);
    if (!ch_budget_got(reach->budget, touches)) {
        return;
    }
    reach->touches = touches;
    touches[reach->touch_count++] = (ch_touch){moved(now, part, y), now->launch, now->tick, ledge};
    reach->budget->work_left -= CH_SPAN_WORK;
}

static ch_bounds narrowed(ch_bounds part, double min, double max) {
    return (ch_bounds){ch_max_real(part.min, min), ch_min_real(part.max, max)};
}

static void touch_ledges(const sweep *now, ch_bounds part, int y) {
    const ch_ledges *ledges = now->reach->ledges;
    for (int index = ch_ledges_from(ledges, part.min, y); index < ledges->row_starts[y + 1];
         index++) {
        const ch_ground *shape = &ledges->items[index].shape;
        if (shape->min_x > part.max) {
            break;
        }
        add_touch(now, narrowed(part, shape->min_x, shape->max_x), y, index);
    }
}

/* Notes the loose ledges that a falling span crosses in this tick. They do not stop it. */
static void touch_loose_ledges(const sweep *now, ch_bounds part) {
    const ch_ledges *ledges = now->reach->ledges;
    const double from = now->moving.y;
    const double to = from + now->moving.speed;
    const int end = ch_loose_ledges_from(ledges, ch_tile_of(to) + 1);
    for (int index = ch_loose_ledges_from(ledges, ch_tile_of(from)); index < end; index++) {
        const ch_ledge *ledge = &ledges->items[index];
        const ch_bounds touched = narrowed(part, ledge->shape.min_x, ledge->shape.max_x);
        if (touched.min <= touched.max && ledge->y >= from && ledge->y < to) {
            add_touch(now, touched, ledge->y, index);
        }
    }
}

/* Notes the ladder tiles that it has newly come to. */
static void touch_ladders(const sweep *now, ch_bounds part, double y) {
    const ch_reach_span *before = &now->reach->spans.items[now->moving.first_parent];
    const int row = ch_tile_before(y);
    const bool same_row = row == ch_tile_before(before->y) && now->tick > 1;
    const int last = ch_tile_of(part.max);
    for (int x = ch_tile_of(part.min); x <= last; x++) {
        if (same_row && x >= ch_tile_of(before->left) && x <= ch_tile_of(before->right)) {
            x = ch_tile_of(before->right);
        } else if (ch_tile_at(now->tiles, x, row) == CH_TILE_LADDER) {
            add_touch(now, narrowed(part, x, x + 1 - CH_GRAIN), y, CH_NONE);
        }
    }
}

static void pass(const sweep *now, ch_bounds part) {
    ch_reach *reach = now->reach;
    const double y = now->moving.y + now->moving.speed;
    if (now->launch.catches_ladders) {
        touch_ladders(now, part, y);
    }
    if (make_room(reach, &reach->spans)) {
        reach->spans.items[reach->spans.count++] = moved(now, part, y);
    }
}

static void stop(const sweep *now, ch_bounds part, int row) {
    ch_reach *reach = now->reach;
    if (now->moving.speed >= 0) {
        touch_ledges(now, part, row);
    } else if (make_room(reach, &reach->bumps)) {
        ch_reach_span *bump = &reach->bumps.items[reach->bumps.count++];
        *bump = moved(now, part, row + 1 + now->body->tuning.height);
        bump->speed = 0;
        bump->bumped = true;
    }
}

/* A fall goes through a slope's steps, and ends at the bottom of its tile. */
static bool tile_stops(const sweep *now, int x, int row) {
    const ch_tiles *tiles = now->tiles;
    const bool dropping =
        now->tick == 1 && now->launch.keys == CH_KEYS_DROP && !now->launch.from_ladder;
    if (now->moving.speed < 0) {
        return ch_tile_is_stone(tiles, x, row);
    }
    return (dropping ? ch_tile_blocks(tiles, x, row) : ch_tile_supports(tiles, x, row)) ||
           (tiles->has_slopes && ch_is_slope(ch_tile_at(tiles, x, row - 1)));
}

static void enter(const sweep *now, ch_bounds part, int row);

/* Takes a part of the span in hand up or down as far as this tick goes. `row` is the next ahead. */
static void go_on(const sweep *now, ch_bounds part, int row) {
    const ch_reach_span *span = &now->moving;
    const double y = span->y + span->speed;
    if (span->speed < 0 ? row + 1 > y - now->body->tuning.height : row <= y) {
        enter(now, part, row);
    } else {
        pass(now, part);
    }
}

/* Cuts it where the tiles of `row` are in its way. */
static void enter(const sweep *now, ch_bounds part, int row) {
    const double reach = now->body->tuning.half_width;
    const int next_row = now->moving.speed < 0 ? row - 1 : row + 1;
    const int last = ch_tile_before(part.max + reach);
    now->reach->budget->work_left -= (int)(part.max - part.min);
    for (int x = ch_tile_of(part.min - reach); x <= last; x++) {
        if (!tile_stops(now, x, row)) {
            continue;
        }
        const double last_clear = x - reach;
        if (part.min <= last_clear) {
            go_on(now, (ch_bounds){part.min, last_clear}, next_row);
        }
        while (x < last && tile_stops(now, x + 1, row)) {
            x++;
        }
        const double next_clear = x + 1 + reach;
        const ch_bounds stopped = narrowed(part, last_clear + CH_GRAIN, next_clear - CH_GRAIN);
        if (stopped.min <= stopped.max) {
            stop(now, stopped, row);
        }
        part.min = next_clear;
    }
    if (part.min <= part.max) {
        go_on(now, part, next_row);
    }
}

static void rise_or_fall(sweep *now, ch_bounds width) {
    ch_reach_span *span = &now->moving;
    if (now->launch.keys == CH_KEYS_JUMP && now->tick == now->launch.press + 1) {
        span->speed = ch_take_off_speed(now->body);
    }
    span->speed =
        ch_fall_speed(now->body, span->speed,
                      now->launch.keys == CH_KEYS_JUMP && now->tick > now->launch.release);
    if (span->speed > 0) {
        touch_loose_ledges(now, width);
    }
    go_on(now, width,
          span->speed < 0 ? ch_tile_of(span->y - now->body->tuning.height) - 1
                          : ch_tile_before(span->y) + 1);
}

static ch_bounds widened(const sweep *now, const ch_reach_span *span) {
    if (span->y >= now->launch.y + STEERED_DEPTH) {
        return (ch_bounds){span->left, span->right};
    }
    const double step = now->body->tuning.run;
    return (ch_bounds){ch_slide(now->tiles, now->body, ch_vec(span->left, span->y), -step),
                       ch_slide(now->tiles, now->body, ch_vec(span->right, span->y), step)};
}

static void take_in_hand(sweep *now, int index) {
    now->moving = now->reach->spans.items[index];
    now->moving.first_parent = index;
    now->moving.last_parent = index;
}

/* Takes the spans from `first` to `end` one tick on, joining those that meet. */
static void advance(sweep *now, int first, int end) {
    take_in_hand(now, first);
    ch_bounds joined = widened(now, &now->reach->spans.items[first]);
    for (int index = first + 1; index < end; index++) {
        const ch_reach_span *span = &now->reach->spans.items[index];
        const ch_bounds width = widened(now, span);
        if (span->y == now->moving.y && span->speed == now->moving.speed &&
            width.min >= joined.min && width.min <= joined.max + CH_GRAIN) {
            joined.max = ch_max_real(joined.max, width.max);
            now->moving.last_parent = index;
        } else {
            rise_or_fall(now, joined);
            take_in_hand(now, index);
            joined = width;
        }
    }
    rise_or_fall(now, joined);
}

/* Bumps end each tick, so that the spans of one height are side by side and can be joined. */
static void add_bumps(ch_reach *reach) {
    for (int index = 0; index < reach->bumps.count && make_room(reach, &reach->spans); index++) {
        reach->spans.items[reach->spans.count++] = reach->bumps.items[index];
    }
    reach->bumps.count = 0;
}

void ch_reach_spread(ch_reach *reach, ch_launch launch) {
    const ch_body *body = reach->body;
    ch_reach_spans *spans = &reach->spans;
    ch_budget *budget = reach->budget;
    if (!make_room(reach, spans)) {
        return;
    }
    int first = spans->count++;
    spans->items[first] = (ch_reach_span){
        .left = launch.left,
        .right = launch.right,
        .y = launch.y,
        .speed = launch.speed,
    };

    sweep now = {.reach = reach, .tiles = reach->tiles, .body = body, .launch = launch};
    while (first < spans->count && ch_budget_holds(budget) &&
           (launch.depth == 0 || spans->items[first].y < launch.y + launch.depth)) {
        const int end = spans->count;
        now.tick++;
        advance(&now, first, end);
        add_bumps(reach);
        budget->work_left -= CH_SPAN_WORK * (int64_t)(end - first);
        if (spans->count > MAX_SPANS) {
            budget->failure = CH_TOO_MUCH_WORK;
        }
        first = end;
    }
}

static const ch_reach_span *nearest_parent(const ch_reach *reach, const ch_reach_span *span,
                                           double x) {
    const ch_reach_span *nearest = &reach->spans.items[span->first_parent];
    for (int index = span->first_parent + 1; index <= span->last_parent; index++) {
        if (reach->spans.items[index].left - x < x - nearest->right) {
            nearest = &reach->spans.items[index];
        }
    }
    return nearest;
}

static bool make_corridor(ch_reach *reach, int ticks) {
    if (ticks >= reach->corridor_capacity) {
        free(reach->corridor);
        reach->corridor = calloc(2 * (size_t)ticks + 1, sizeof(ch_bounds));
        reach->corridor_capacity = reach->corridor ? 2 * ticks + 1 : 0;
    }
    return ch_budget_got(reach->budget, reach->corridor) != NULL;
}

ch_bounds ch_reach_trace(ch_reach *reach, const ch_touch *touch, double x) {
    const double step = reach->body->tuning.run;
    const ch_reach_span *span = &touch->span;
    ch_bounds bounds = {x, x};
    if (!make_corridor(reach, touch->ticks)) {
        return bounds;
    }
    reach->budget->work_left -= touch->ticks;
    reach->corridor[touch->ticks] = bounds;
    for (int tick = touch->ticks - 1; tick >= 0; tick--) {
        span = nearest_parent(reach, span, x);
        x = ch_clamp_real(x, span->left, span->right);
        bounds.min = ch_max_real(bounds.min - step, span->left);
        bounds.max = ch_min_real(bounds.max + step, span->right);
        reach->corridor[tick] = bounds;
    }
    return bounds;
}

/* Pulls a string tight through the corridor: the slopes that clear every tick so far narrow, and
   when none is left the string bends at the side that closed them. */
int ch_reach_bend(const ch_reach *reach, const ch_touch *touch, int from, double *x) {
    ch_bounds slopes = {-INFINITY, INFINITY};
    int min_tick = from;
    int max_tick = from;
    for (int tick = from + 1; tick <= touch->ticks; tick++) {
        const double min = (reach->corridor[tick].min - *x) / (tick - from);
        const double max = (reach->corridor[tick].max - *x) / (tick - from);
        if (min > slopes.max) {
            *x = reach->corridor[max_tick].max;
            return max_tick;
        }
        if (max < slopes.min) {
            *x = reach->corridor[min_tick].min;
            return min_tick;
        }
        if (min >= slopes.min) {
            slopes.min = min;
            min_tick = tick;
        }
        if (max <= slopes.max) {
            slopes.max = max;
            max_tick = tick;
        }
    }
    *x = reach->corridor[touch->ticks].min;
    return touch->ticks;
}
