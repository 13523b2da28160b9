#include "midnight/scene/huddles.h"

#include <string.h>

void huddles_clear(struct huddles *huddles, struct rect area, double reach) {
    const int squares = HUDDLE_GRID_SIDE - 3; /* with a border, which saves checking the bounds */
    huddles->area = area;
    huddles->reach = ch_max_real(reach, ch_max_real(area.width, area.height) / squares);
    huddles->count = 0;
    memset(huddles->grid, 0, sizeof huddles->grid);
}

static bool is_within_reach(const struct huddles *huddles, int huddle, ch_vec2 point) {
    const ch_vec2 away = ch_vec_subtract(point, huddles->firsts[huddle]);
    return fabs(away.x) < huddles->reach && fabs(away.y) < huddles->reach;
}

int huddles_join(struct huddles *huddles, ch_vec2 point) {
    if (!rect_contains(huddles->area, point)) {
        return CH_NONE;
    }
    const int column = 1 + (int)((point.x - huddles->area.x) / huddles->reach);
    const int row = 1 + (int)((point.y - huddles->area.y) / huddles->reach);
    for (int y = row - 1; y <= row + 1; y++) {
        for (int x = column - 1; x <= column + 1; x++) {
            const int huddle = huddles->grid[y][x] - 1;
            if (huddle != CH_NONE && is_within_reach(huddles, huddle, point)) {
                return huddle;
            }
        }
    }
    if (huddles->count == MAX_HUDDLES) {
        return CH_NONE;
    }
    huddles->firsts[huddles->count++] = point;
    huddles->grid[row][column] = (int16_t)huddles->count;
    return huddles->count - 1;
}

ch_vec2 huddles_snap(struct huddles *huddles, ch_vec2 point) {
    const int huddle = huddles_join(huddles, point);
    return huddle == CH_NONE ? point : huddles->firsts[huddle];
}
