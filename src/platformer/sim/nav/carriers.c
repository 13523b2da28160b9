/* Springs and teleports. A link by one is the way to it, a gate, and the flight from there on. */
#include "platformer/sim/nav/builder.h"

#include "core/vector.h"

enum { MAX_SPRINGS = 8 }; /* within reach of one ledge */

typedef struct spring_way {
    const ch_device *spring;
    ch_trajectory trajectory;
} spring_way;

static void add_gate(ch_trajectory *trajectory, ch_keys keys, ch_vec2 to) {
    ch_trajectory_append(trajectory, &(ch_leg){.to = to, .until = 1, .keys = keys}, 1);
}

static bool has_way_to(const spring_way *ways, int count, const ch_device *spring, double x) {
    for (int index = 0; index < count; index++) {
        if (ways[index].spring == spring &&
            fabs(ch_trajectory_end(&ways[index].trajectory).x - x) < 1) {
            return true;
        }
    }
    return false;
}

/* The first way that the sweep found to each side of each spring, which is the plainest. */
static int find_springs(ch_builder *builder, const ch_ledge *source, spring_way *ways) {
    int count = 0;
    for (int index = 0; index < builder->reach.touch_count && count < MAX_SPRINGS; index++) {
        const ch_touch *touch = &builder->reach.touches[index];
        const ch_device *spring =
            touch->ledge == CH_NONE ? NULL : builder->ledges.items[touch->ledge].spring;
        if (!spring) {
            continue;
        }
        const double x =
            ch_clamp_real(spring->position.x + 0.5, touch->span.left, touch->span.right);
        if (has_way_to(ways, count, spring, x)) {
            continue;
        }
        const ch_bounds starts = ch_reach_trace(&builder->reach, touch, x);
        spring_way *way = &ways[count++];
        way->spring = spring;
        ch_trajectory_begin(
            &way->trajectory,
            ch_vec(ch_clamp_real(ch_ground_clamp(&source->shape, x), starts.min, starts.max),
                   source->y));
        ch_trajectory_fly(&way->trajectory, &builder->reach, touch, x);
        add_gate(&way->trajectory, CH_KEYS_SPRING, ch_trajectory_end(&way->trajectory));
    }
    return count;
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
    spring_way ways[MAX_SPRINGS];
    const int count = find_springs(builder, &builder->ledges.items[ledge], ways);
    for (int index = 0; index < count; index++) {
        const double speed = ch_throw_speed(builder->graph->body, ways[index].spring);
        const ch_trajectory *way = &ways[index].trajectory;
        ch_link_onward(builder, ledge, way, launch_at(ch_trajectory_end(way), speed));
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
