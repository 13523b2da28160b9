#include "platformer/sim/nav/fan.h"

#include "core/buffer.h"
#include "core/vector.h"

#include <stdlib.h>

enum {
    STEERED_DEPTH = 48, /* below this a fall goes straight down, which bounds a fan's width */
    MOST_SPANS = 2000000,
    /* The budget grows as the search goes on, so an ordinary body gets through a map of any size,
       and one that reaches too far is refused as early on a large map as on a small one. */
    WORK_FOR_ANY_MAP = 200000000,
    WORK_FOR_A_LAUNCH = 5000,
    WORK_FOR_A_TILE = 200, /* of a launch's width */
    SPAN_WORK = 8,
};

static const char *const out_of_memory = "there is not enough memory";
static const char *const too_much_work =
    "its jumps reach too much of the map to search; lower its speed or jump, or cut the map";

/* One tick of one launch. */
typedef struct sweep {
    ch_fan *fan;
    const ch_tiles *tiles;
    const ch_body *body;
    ch_launch launch;
    int tick;
    bool keep_bumps; /* keep only the spans that hit a ceiling, or only the others */
} sweep;

void ch_fan_clear(ch_fan *fan) {
    fan->span_count = 0;
    fan->touch_count = 0;
}

void ch_fan_free(ch_fan *fan) {
    free(fan->spans);
    free(fan->touches);
    free(fan->corridor);
}

static void add_span(ch_fan *fan, const ch_fan_span *span) {
    if (fan->span_count == fan->span_capacity) {
        ch_fan_span *spans =
            ch_array_grow(fan->spans, fan->span_count, &fan->span_capacity, sizeof *span);
        if (!spans) {
            fan->failure = out_of_memory;
            return;
        }
        fan->spans = spans;
    }
    fan->spans[fan->span_count++] = *span;
    fan->work += SPAN_WORK;
}

static void add_touch(const sweep *now, ch_fan_span span, ch_bounds within, int ground) {
    ch_fan *fan = now->fan;
    ch_touch *touches =
        ch_array_grow(fan->touches, fan->touch_count, &fan->touch_capacity, sizeof(ch_touch));
    if (!touches) {
        fan->failure = out_of_memory;
        return;
    }
    span.left = ch_max_real(span.left, within.least);
    span.right = ch_min_real(span.right, within.most);
    fan->touches = touches;
    touches[fan->touch_count++] = (ch_touch){span, now->launch, now->tick, ground};
    fan->work += SPAN_WORK;
}

static void touch_grounds(const sweep *now, ch_fan_span span, int y) {
    const ch_grounds *grounds = &now->fan->graph->grounds;
    span.y = y;
    for (int index = ch_grounds_from(grounds, span.left, y); index < grounds->count; index++) {
        const ch_ground *ground = &grounds->items[index];
        if (ground->y != y || ground->least_x > span.right) {
            break;
        }
        add_touch(now, span, (ch_bounds){ground->least_x, ground->most_x}, index);
    }
}

/* Notes the ladder tiles that a span has newly come to, since `before`. */
static void touch_ladders(const sweep *now, const ch_fan_span *span, const ch_fan_span *before) {
    const int y = ch_tile_before(span->y);
    const bool same_row = y == ch_tile_before(before->y) && now->tick > 1;
    const int last = ch_tile_of(span->right);
    for (int x = ch_tile_of(span->left); x <= last; x++) {
        if (same_row && x >= ch_tile_of(before->left) && x <= ch_tile_of(before->right)) {
            x = ch_tile_of(before->right);
        } else if (ch_tile_at(now->tiles, x, y) == CH_TILE_LADDER) {
            add_touch(now, *span, (ch_bounds){x, x + 1 - CH_GRAIN}, CH_NONE);
        }
    }
}

static void pass(const sweep *now, ch_fan_span span) {
    if (now->keep_bumps) {
        return;
    }
    span.y += span.speed;
    if (now->body->climbs && !now->launch.from_ladder) {
        touch_ladders(now, &span, &now->fan->spans[span.first_parent]);
    }
    add_span(now->fan, &span);
}

static void stop(const sweep *now, ch_fan_span span, int row) {
    if (span.speed >= 0) {
        touch_grounds(now, span, row);
    } else if (now->keep_bumps) {
        span.y = row + 1 + now->body->stride.height;
        span.speed = 0;
        span.bumped = true;
        add_span(now->fan, &span);
    }
}

static bool tile_stops(const sweep *now, const ch_fan_span *span, int x, int row) {
    const bool dropping =
        now->tick == 1 && now->launch.keys == CH_KEYS_DROP && !now->launch.from_ladder;
    return span->speed < 0 || dropping ? ch_tile_blocks(now->tiles, x, row)
                                       : ch_tile_supports(now->tiles, x, row);
}

/* Moves a span up or down into `row` and on, parting it where tiles are in the way. */
static void cross(const sweep *now, ch_fan_span span, int row) {
    const ch_stride *stride = &now->body->stride;
    const bool rising = span.speed < 0;
    if (rising ? row + 1 <= span.y - stride->height + span.speed : row > span.y + span.speed) {
        pass(now, span);
        return;
    }
    const int next_row = rising ? row - 1 : row + 1;
    const int last = ch_tile_before(span.right + stride->half_width);
    now->fan->work += (int)(span.right - span.left);
    for (int x = ch_tile_of(span.left - stride->half_width); x <= last; x++) {
        if (!tile_stops(now, &span, x, row)) {
            continue;
        }
        ch_fan_span part = span;
        part.right = x - stride->half_width;
        if (part.left <= part.right) {
            cross(now, part, next_row);
        }
        while (x < last && tile_stops(now, &span, x + 1, row)) {
            x++;
        }
        part.left = ch_max_real(span.left, part.right + CH_GRAIN);
        part.right = ch_min_real(span.right, x + 1 + stride->half_width - CH_GRAIN);
        if (part.left <= part.right) {
            stop(now, part, row);
        }
        span.left = x + 1 + stride->half_width;
    }
    if (span.left <= span.right) {
        cross(now, span, next_row);
    }
}

static void rise_or_fall(const sweep *now, ch_fan_span span) {
    span.speed = ch_fall_speed(now->body, span.speed, now->tick > now->launch.release);
    if (span.speed < 0) {
        cross(now, span, ch_tile_of(span.y - now->body->stride.height) - 1);
    } else if (!now->keep_bumps) {
        cross(now, span, ch_tile_before(span.y) + 1);
    }
}

static ch_fan_span widened(const sweep *now, int index) {
    ch_fan_span span = now->fan->spans[index];
    if (span.y < now->launch.y + STEERED_DEPTH) {
        const double step = now->body->stride.run;
        span.left = ch_slide(now->tiles, now->body, ch_vec(span.left, span.y), -step);
        span.right = ch_slide(now->tiles, now->body, ch_vec(span.right, span.y), step);
    }
    span.first_parent = index;
    span.last_parent = index;
    return span;
}

/* Takes the spans from `first` to `end` one tick on, joining those that meet. */
static void advance(const sweep *now, int first, int end) {
    ch_fan_span joined = widened(now, first);
    for (int index = first + 1; index < end; index++) {
        const ch_fan_span span = widened(now, index);
        if (span.y == joined.y && span.speed == joined.speed && span.left >= joined.left &&
            span.left <= joined.right + CH_GRAIN) {
            joined.right = ch_max_real(joined.right, span.right);
            joined.last_parent = index;
        } else {
            rise_or_fall(now, joined);
            joined = span;
        }
    }
    rise_or_fall(now, joined);
}

/* The spans that still rise come first in each tick. Returns where they end. */
static int end_of_rising(const ch_fan *fan, int first, int end) {
    while (first < end && fan->spans[first].speed < 0) {
        first++;
    }
    return first;
}

void ch_fan_spread(ch_fan *fan, ch_launch launch) {
    const ch_body *body = fan->graph->body;
    sweep now = {.fan = fan, .tiles = &fan->graph->terrain->tiles, .body = body, .launch = launch};
    const double speed =
        launch.keys == CH_KEYS_JUMP ? -body->stride.leap - body->stride.gravity : 0;
    fan->work -= WORK_FOR_A_LAUNCH + WORK_FOR_A_TILE * (int)(launch.right - launch.left);
    int first = fan->span_count;
    add_span(fan,
             &(ch_fan_span){launch.left, launch.right, launch.y, speed, CH_NONE, CH_NONE, false});
    while (first < fan->span_count && !fan->failure &&
           (launch.depth == 0 || fan->spans[first].y < launch.y + launch.depth)) {
        const int end = fan->span_count;
        const int rising_end = end_of_rising(fan, first, end);
        now.tick++;
        now.keep_bumps = false;
        advance(&now, first, end);
        /* A second pass keeps the spans of one height side by side, where they can be joined. */
        if (rising_end > first) {
            now.keep_bumps = true;
            advance(&now, first, rising_end);
        }
        first = end;
        if (fan->span_count > MOST_SPANS || fan->work > WORK_FOR_ANY_MAP) {
            fan->failure = too_much_work;
        }
    }
}

static const ch_fan_span *nearest_parent(const ch_fan *fan, const ch_fan_span *span, double x) {
    const ch_fan_span *nearest = &fan->spans[span->first_parent];
    for (int index = span->first_parent + 1; index <= span->last_parent; index++) {
        if (fan->spans[index].left - x < x - nearest->right) {
            nearest = &fan->spans[index];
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
    if (!fan->corridor) {
        fan->failure = out_of_memory;
    }
    return fan->corridor != NULL;
}

ch_bounds ch_fan_trace(ch_fan *fan, const ch_touch *touch, double x) {
    const double step = fan->graph->body->stride.run;
    const ch_fan_span *span = &touch->span;
    ch_bounds bounds = {x, x};
    if (!make_corridor(fan, touch->ticks)) {
        return bounds;
    }
    fan->work += touch->ticks;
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
