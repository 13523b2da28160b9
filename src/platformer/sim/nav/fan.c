#include "platformer/sim/nav/fan.h"

#include "core/buffer.h"
#include "core/vector.h"

#include <stdlib.h>

enum { STEERED_DEPTH = 48 }; /* below this a fall goes straight down, which bounds a fan's width */

/* One tick of one launch. */
typedef struct sweep {
    ch_fan *fan;
    const ch_tiles *tiles;
    const ch_body *body;
    ch_launch launch;
    int tick;
    ch_fan_span moving; /* the span in hand; each part of it has its own `left` and `right` */
} sweep;

void ch_fan_clear(ch_fan *fan) {
    fan->spans.count = 0;
    fan->touch_count = 0;
}

void ch_fan_free(ch_fan *fan) {
    free(fan->spans.items);
    free(fan->bumps.items);
    free(fan->touches);
    free(fan->corridor);
}

static bool make_room(ch_fan *fan, ch_fan_spans *list) {
    if (list->count < list->capacity) {
        return true;
    }
    ch_fan_span *items = ch_array_grow(list->items, list->count, &list->capacity, sizeof *items);
    if (!ch_budget_got(fan->budget, items)) {
        return false;
    }
    list->items = items;
    return true;
}

/* A part of the span in hand, at another height. */
static ch_fan_span moved(const sweep *now, ch_bounds part, double y) {
    ch_fan_span span = now->moving;
    span.left = part.least;
    span.right = part.most;
    span.y = y;
    return span;
}

static void add_touch(const sweep *now, ch_bounds part, double y, int ground) {
    ch_fan *fan = now->fan;
    ch_touch *touches =
        ch_array_grow(fan->touches, fan->touch_count, &fan->touch_capacity, sizeof *touches);
    if (!ch_budget_got(fan->budget, touches)) {
        return;
    }
    fan->touches = touches;
    touches[fan->touch_count++] = (ch_touch){moved(now, part, y), now->launch, now->tick, ground};
    fan->budget->work += CH_SPAN_WORK;
}

static ch_bounds narrowed(ch_bounds part, double least, double most) {
    return (ch_bounds){ch_max_real(part.least, least), ch_min_real(part.most, most)};
}

static void touch_grounds(const sweep *now, ch_bounds part, int y) {
    const ch_grounds *grounds = &now->fan->graph->grounds;
    for (int index = ch_grounds_from(grounds, part.least, y); index < grounds->count; index++) {
        const ch_ground *ground = &grounds->items[index];
        if (ground->y != y || ground->least_x > part.most) {
            break;
        }
        add_touch(now, narrowed(part, ground->least_x, ground->most_x), y, index);
    }
}

/* Notes the ladder tiles that it has newly come to. */
static void touch_ladders(const sweep *now, ch_bounds part, double y) {
    const ch_fan_span *before = &now->fan->spans.items[now->moving.first_parent];
    const int row = ch_tile_before(y);
    const bool same_row = row == ch_tile_before(before->y) && now->tick > 1;
    const int last = ch_tile_of(part.most);
    for (int x = ch_tile_of(part.least); x <= last; x++) {
        if (same_row && x >= ch_tile_of(before->left) && x <= ch_tile_of(before->right)) {
            x = ch_tile_of(before->right);
        } else if (ch_tile_at(now->tiles, x, row) == CH_TILE_LADDER) {
            add_touch(now, narrowed(part, x, x + 1 - CH_GRAIN), y, CH_NONE);
        }
    }
}

static void pass(const sweep *now, ch_bounds part) {
    ch_fan *fan = now->fan;
    const double y = now->moving.y + now->moving.speed;
    if (now->launch.catches_ladders) {
        touch_ladders(now, part, y);
    }
    if (make_room(fan, &fan->spans)) {
        fan->spans.items[fan->spans.count++] = moved(now, part, y);
    }
}

static void stop(const sweep *now, ch_bounds part, int row) {
    ch_fan *fan = now->fan;
    if (now->moving.speed >= 0) {
        touch_grounds(now, part, row);
    } else if (make_room(fan, &fan->bumps)) {
        ch_fan_span *bump = &fan->bumps.items[fan->bumps.count++];
        *bump = moved(now, part, row + 1 + now->body->stride.height);
        bump->speed = 0;
        bump->bumped = true;
    }
}

static bool tile_stops(const sweep *now, int x, int row) {
    const bool dropping =
        now->tick == 1 && now->launch.keys == CH_KEYS_DROP && !now->launch.from_ladder;
    return now->moving.speed < 0 || dropping ? ch_tile_blocks(now->tiles, x, row)
                                             : ch_tile_supports(now->tiles, x, row);
}

static void enter(const sweep *now, ch_bounds part, int row);

/* Takes a part of the span in hand up or down as far as this tick goes. `row` is the next ahead. */
static void go_on(const sweep *now, ch_bounds part, int row) {
    const ch_fan_span *span = &now->moving;
    const double y = span->y + span->speed;
    if (span->speed < 0 ? row + 1 > y - now->body->stride.height : row <= y) {
        enter(now, part, row);
    } else {
        pass(now, part);
    }
}

/* Cuts it where the tiles of `row` are in its way. */
static void enter(const sweep *now, ch_bounds part, int row) {
    const double reach = now->body->stride.half_width;
    const int next_row = now->moving.speed < 0 ? row - 1 : row + 1;
    const int last = ch_tile_before(part.most + reach);
    now->fan->budget->work += (int)(part.most - part.least);
    for (int x = ch_tile_of(part.least - reach); x <= last; x++) {
        if (!tile_stops(now, x, row)) {
            continue;
        }
        const double last_clear = x - reach;
        if (part.least <= last_clear) {
            go_on(now, (ch_bounds){part.least, last_clear}, next_row);
        }
        while (x < last && tile_stops(now, x + 1, row)) {
            x++;
        }
        const double next_clear = x + 1 + reach;
        const ch_bounds stopped = narrowed(part, last_clear + CH_GRAIN, next_clear - CH_GRAIN);
        if (stopped.least <= stopped.most) {
            stop(now, stopped, row);
        }
        part.least = next_clear;
    }
    if (part.least <= part.most) {
        go_on(now, part, next_row);
    }
}

static void rise_or_fall(sweep *now, ch_bounds width) {
    ch_fan_span *span = &now->moving;
    span->speed = ch_fall_speed(now->body, span->speed, now->tick > now->launch.release);
    go_on(now, width,
          span->speed < 0 ? ch_tile_of(span->y - now->body->stride.height) - 1
                          : ch_tile_before(span->y) + 1);
}

static ch_bounds widened(const sweep *now, const ch_fan_span *span) {
    if (span->y >= now->launch.y + STEERED_DEPTH) {
        return (ch_bounds){span->left, span->right};
    }
    const double step = now->body->stride.run;
    return (ch_bounds){ch_slide(now->tiles, now->body, ch_vec(span->left, span->y), -step),
                       ch_slide(now->tiles, now->body, ch_vec(span->right, span->y), step)};
}

static void take_in_hand(sweep *now, int index) {
    now->moving = now->fan->spans.items[index];
    now->moving.first_parent = index;
    now->moving.last_parent = index;
}

/* Takes the spans from `first` to `end` one tick on, joining those that meet. */
static void advance(sweep *now, int first, int end) {
    take_in_hand(now, first);
    ch_bounds joined = widened(now, &now->fan->spans.items[first]);
    for (int index = first + 1; index < end; index++) {
        const ch_fan_span *span = &now->fan->spans.items[index];
        const ch_bounds width = widened(now, span);
        if (span->y == now->moving.y && span->speed == now->moving.speed &&
            width.least >= joined.least && width.least <= joined.most + CH_GRAIN) {
            joined.most = ch_max_real(joined.most, width.most);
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
static void add_bumps(ch_fan *fan) {
    for (int index = 0; index < fan->bumps.count && make_room(fan, &fan->spans); index++) {
        fan->spans.items[fan->spans.count++] = fan->bumps.items[index];
    }
    fan->bumps.count = 0;
}

void ch_fan_spread(ch_fan *fan, ch_launch launch) {
    const ch_body *body = fan->graph->body;
    ch_fan_spans *spans = &fan->spans;
    ch_budget *budget = fan->budget;
    if (!make_room(fan, spans)) {
        return;
    }
    int first = spans->count++;
    spans->items[first] = (ch_fan_span){
        .left = launch.left,
        .right = launch.right,
        .y = launch.y,
        .speed = launch.keys == CH_KEYS_JUMP ? ch_take_off_speed(body) : 0,
    };
    ch_budget_allow(budget, (int)(launch.right - launch.left));
    sweep now = {.fan = fan, .tiles = &fan->graph->terrain->tiles, .body = body, .launch = launch};
    while (first < spans->count && !budget->failure &&
           (launch.depth == 0 || spans->items[first].y < launch.y + launch.depth)) {
        const int end = spans->count;
        now.tick++;
        advance(&now, first, end);
        add_bumps(fan);
        budget->work += CH_SPAN_WORK * (int64_t)(end - first);
        ch_budget_check(budget, spans->count);
        first = end;
    }
}

static const ch_fan_span *nearest_parent(const ch_fan *fan, const ch_fan_span *span, double x) {
    const ch_fan_span *nearest = &fan->spans.items[span->first_parent];
    for (int index = span->first_parent + 1; index <= span->last_parent; index++) {
        if (fan->spans.items[index].left - x < x - nearest->right) {
            nearest = &fan->spans.items[index];
        }
    }
    return nearest;
}

static bool make_corridor(ch_fan *fan, int ticks) {
    if (ticks >= fan->corridor_capacity) {
        free(fan->corridor);
        fan->corridor = calloc(2 * (size_t)ticks + 1, sizeof(ch_bounds));
        fan->corridor_capacity = fan->corridor ? 2 * ticks + 1 : 0;
    }
    return ch_budget_got(fan->budget, fan->corridor) != NULL;
}

ch_bounds ch_fan_trace(ch_fan *fan, const ch_touch *touch, double x) {
    const double step = fan->graph->body->stride.run;
    const ch_fan_span *span = &touch->span;
    ch_bounds bounds = {x, x};
    if (!make_corridor(fan, touch->ticks)) {
        return bounds;
    }
    fan->budget->work += touch->ticks;
    fan->corridor[touch->ticks] = bounds;
    for (int tick = touch->ticks - 1; tick >= 0; tick--) {
        span = nearest_parent(fan, span, x);
        x = ch_clamp_real(x, span->left, span->right);
        bounds.least = ch_max_real(bounds.least - step, span->left);
        bounds.most = ch_min_real(bounds.most + step, span->right);
        fan->corridor[tick] = bounds;
    }
    return bounds;
}

/* Pulls a string tight through the corridor: the slopes that clear every tick so far narrow, and
   when none is left the string bends at the side that closed them. */
int ch_fan_bend(const ch_fan *fan, const ch_touch *touch, int from, double *x) {
    ch_bounds slopes = {-INFINITY, INFINITY};
    int least_tick = from;
    int most_tick = from;
    for (int tick = from + 1; tick <= touch->ticks; tick++) {
        const double least = (fan->corridor[tick].least - *x) / (tick - from);
        const double most = (fan->corridor[tick].most - *x) / (tick - from);
        if (least > slopes.most) {
            *x = fan->corridor[most_tick].most;
            return most_tick;
        }
        if (most < slopes.least) {
            *x = fan->corridor[least_tick].least;
            return least_tick;
        }
        if (least >= slopes.least) {
            slopes.least = least;
            least_tick = tick;
        }
        if (most <= slopes.most) {
            slopes.most = most;
            most_tick = tick;
        }
    }
    *x = fan->corridor[touch->ticks].least;
    return touch->ticks;
}
