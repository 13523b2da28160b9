#include "platformer/sim/devices.h"

#include "core/vector.h"

enum { STEPS_A_TILE = 8 };

const char *const ch_device_names[] = {"spring", "teleport", "lift", "door", "switch", NULL};

static ch_vec2 way_of(const ch_device *lift) {
    return ch_vec(lift->to.x - lift->position.x, lift->to.y - lift->position.y);
}

ch_timetable ch_lift_timetable(const ch_device *lift) {
    const double seconds = ch_vec_length(way_of(lift)) / lift->speed;
    const int travel = ch_max(1, ch_tile_before(seconds * CH_TICKS_PER_SECOND - CH_GRAIN) + 1);
    const int wait = (int)(lift->wait * CH_TICKS_PER_SECOND + 0.5);
    return (ch_timetable){wait, travel, 2 * (wait + travel)};
}

ch_vec2 ch_lift_offset(const ch_device *lift, int64_t tick) {
    const ch_timetable times = ch_lift_timetable(lift);
    const int phase = (int)((tick % times.period + times.period) % times.period);
    const int travelled =
        ch_clamp(ch_min(phase - times.wait, times.period - phase), 0, times.travel);
    const ch_vec2 offset = ch_vec_scale(way_of(lift), (double)travelled / times.travel);
    return ch_vec(ch_on_grain(offset.x), ch_on_grain(offset.y));
}

ch_vec2 ch_lift_corner(const ch_device *lift, int64_t tick) {
    return ch_vec_add(ch_vec(lift->position.x, lift->position.y + 1), ch_lift_offset(lift, tick));
}

static bool find_stone(const ch_tiles *tiles, ch_area area, ch_cell *tile) {
    for (int y = ch_tile_before(area.bottom); y >= ch_tile_of(area.top); y--) {
        for (int x = ch_tile_of(area.left); x <= ch_tile_before(area.right); x++) {
            if (ch_tile_is_stone(tiles, x, y) &&
                ch_tile_top(tiles, x, y, area.left, area.right) < area.bottom) {
                *tile = (ch_cell){x, y};
                return true;
            }
        }
    }
    return false;
}

/* Each short step is taken as the box round its two ends, so no corner is missed between them. */
bool ch_area_hits(const ch_tiles *tiles, ch_area area, ch_vec2 shift, ch_cell *tile) {
    const int steps = ch_max(1, (int)(ch_min_real(fabs(shift.x), fabs(shift.y)) * STEPS_A_TILE));
    for (int step = 0; step < steps; step++) {
        const ch_vec2 from = ch_vec_scale(shift, (double)step / steps);
        const ch_vec2 to = ch_vec_scale(shift, (step + 1.0) / steps);
        const ch_area swept = {
            area.left + ch_min_real(from.x, to.x), area.top + ch_min_real(from.y, to.y),
            area.right + ch_max_real(from.x, to.x), area.bottom + ch_max_real(from.y, to.y)};
        if (find_stone(tiles, swept, tile)) {
            return true;
        }
    }
    return false;
}

uint64_t ch_doors_within(const ch_tiles *tiles, ch_area area) {
    uint64_t doors = 0;
    for (int y = ch_tile_of(area.top); tiles->doors && y <= ch_tile_before(area.bottom); y++) {
        for (int x = ch_tile_of(area.left); x <= ch_tile_before(area.right); x++) {
            doors |= ch_door_at(tiles, x, y);
        }
    }
    return doors;
}

const ch_device *ch_spring_under(const ch_tiles *tiles, ch_vec2 feet, double reach) {
    for (int index = 0; index < tiles->device_count; index++) {
        const ch_device *spring = &tiles->devices[index];
        if (spring->kind == CH_SPRING && feet.y == spring->position.y + 1 &&
            fabs(feet.x - (spring->position.x + 0.5)) < reach + 0.5) {
            return spring;
        }
    }
    return NULL;
}

bool ch_teleport_is_at(const ch_device *device, ch_cell position) {
    return device->kind == CH_TELEPORT && (ch_cell_equal(device->position, position) ||
                                           (device->both && ch_cell_equal(device->to, position)));
}

bool ch_has_teleport(const ch_tiles *tiles, ch_cell position) {
    for (int index = 0; index < tiles->device_count; index++) {
        if (ch_teleport_is_at(&tiles->devices[index], position)) {
            return true;
        }
    }
    return false;
}
