/* Springs and teleports. A link by one is the way to it, a gate, and the flight from there on. */
#include "platformer/sim/nav/builder.h"

#include "core/vector.h"

enum { MAX_SPRING_WAYS = 16 }; /* from one ledge */

typedef struct spring_way {
    const ch_device *spring;
    ch_trajectory trajectory;
} spring_way;

typedef struct spring_ways {
    spring_way items[MAX_SPRING_WAYS];
    int count;
} spring_ways;

static void add_gate(ch_trajectory *trajectory, ch_keys keys, ch_vec2 to) {
    ch_trajectory_append(trajectory, &(ch_leg){.to = to, .until = 1, .keys = keys}, 1);
}

static bool has_way_to(const spring_ways *ways, const ch_device *spring, double x, double within) {
    for (const spring_way *way = ways->items; way < ways->items + ways->count; way++) {
        if (way->spring == spring && fabs(ch_trajectory_end(&way->trajectory).x - x) < within) {
            return true;
        }
    }
    return false;
}

/* Adds the first way that the sweep found to each side of each spring, which is the plainest. The
   sweep began at `source`, or else with the throw at the end of `before`. */
static void find_springs(ch_builder *builder, const ch_ledge *source, const spring_way *before,
                         spring_ways *ways) {
    for (int index = 0; index < builder->reach.touch_count && ways->count < MAX_SPRING_WAYS;
         index++) {
        const ch_touch *touch = &builder->reach.touches[index];
        const ch_device *spring =
            touch->ledge == CH_NONE ? NULL : builder->ledges.items[touch->ledge].spring;
        if (!spring) {
            continue;
        }
        double x = ch_clamp_real(spring->position.x + 0.5, touch->span.left, touch->span.right);
        const bool is_again = before && before->spring == spring;
        if (is_again && !touch->span.bumped) {
            continue;
        }
        /* Under a low ceiling it takes several bounces to get across. */
        if (is_again) {
            x = before->trajectory.start.x < x ? touch->span.right : touch->span.left;
        }
        if (has_way_to(ways, spring, x, is_again ? builder->graph->body->tuning.run : 1)) {
            continue;
        }
        const ch_bounds starts = ch_reach_trace(&builder->reach, touch, x);
        const double start =
            ch_clamp_real(ch_ground_clamp(&source->shape, x), starts.min, starts.max);
        spring_way *way = &ways->items[ways->count++];
        if (before) {
            *way = *before;
        } else {
            ch_trajectory_begin(&way->trajectory, ch_vec(start, source->y));
        }
        way->spring = spring;
        ch_trajectory_fly(&way->trajectory, &builder->reach, touch, x);
        add_gate(&way->trajectory, CH_KEYS_SPRING, ch_trajectory_end(&way->trajectory));
    }
}

static ch_launch launch_at(ch_vec2 feet, double speed) {
    return (ch_launch){.left = feet.x, .right = feet.x, .y = feet.y, .speed = speed};
}

static void link_teleport(ch_builder *builder, int ledge, ch_cell from, ch_cell to) {
    const ch_ledge *source = &builder->ledges.items[ledge];
    const double x = ch_clamp_real(from.x + 0.5, source->shape.min_x, source->shape.max_x);
    ch_motion there;
    if (source->is_loose || source->y != from.y + 1 || ch_tile_of(x) != from.x ||
        !ch_motion_place(&builder->tiles, builder->graph->body, to, &there)) {
        return;
    }
    ch_trajectory way;
    ch_trajectory_begin(&way, ch_vec(x, source->y));
    add_gate(&way, CH_KEYS_TELEPORT, there.feet);
    /* A slope's step may lie above feet that are on it. */
    const bool is_on_slope =
        there.feet.y != to.y + 1 || ch_is_slope(ch_tile_at(&builder->tiles, to.x, to.y + 1));
    ch_link_onward(builder, ledge, &way,
                   launch_at(ch_vec(there.feet.x, there.feet.y - is_on_slope * 0.5), 0));
}

void ch_link_carriers(ch_builder *builder, int ledge) {
    const ch_ledge *source = &builder->ledges.items[ledge];
    spring_ways ways;
    ways.count = 0;
    find_springs(builder, source, NULL, &ways);
    for (const spring_way *way = ways.items; way < ways.items + ways.count; way++) {
        const double speed = ch_throw_speed(builder->graph->body, way->spring->height);
        ch_link_onward(builder, ledge, &way->trajectory,
                       launch_at(ch_trajectory_end(&way->trajectory), speed));
        find_springs(builder, source, way, &ways);
    }
    for (int index = 0; index < builder->tiles.device_count; index++) {
        const ch_device *teleport = &builder->tiles.devices[index];
        if (teleport->kind == CH_TELEPORT) {
            link_teleport(builder, ledge, teleport->position, teleport->to);
        }
        if (teleport->kind == CH_TELEPORT && teleport->both) {
            link_teleport(builder, ledge, teleport->to, teleport->position);
        }
    }
}
