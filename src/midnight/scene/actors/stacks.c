/* Gathers points on screen into stacks. A point joins a stack whose first point is within reach,
   or else begins one. */
#include "midnight/scene/actors/actors.h"

#include <string.h>

void stacks_clear(struct stacks *stacks, struct rect area, double reach) {
    const int squares = STACK_GRID_SIDE - 3; /* with a border, which saves checking the bounds */
    stacks->area = area;
    stacks->reach = ch_max_real(reach, ch_max_real(area.width, area.height) / squares);
    stacks->count = 0;
    memset(stacks->grid, 0, sizeof stacks->grid);
}

static bool is_within_reach(const struct stacks *stacks, int stack, ch_vec2 point) {
    const ch_vec2 away = ch_vec_subtract(point, stacks->firsts[stack]);
    return fabs(away.x) < stacks->reach && fabs(away.y) < stacks->reach;
}

int stacks_join(struct stacks *stacks, ch_vec2 point) {
    if (!rect_contains(stacks->area, point)) {
        return CH_NONE;
    }
    const int column = 1 + (int)((point.x - stacks->area.x) / stacks->reach);
    const int row = 1 + (int)((point.y - stacks->area.y) / stacks->reach);
    for (int y = row - 1; y <= row + 1; y++) {
        for (int x = column - 1; x <= column + 1; x++) {
            const int stack = stacks->grid[y][x] - 1;
            if (stack != CH_NONE && is_within_reach(stacks, stack, point)) {
                return stack;
            }
        }
    }
    if (stacks->count == MAX_STACKS) {
        return CH_NONE;
    }
    stacks->firsts[stacks->count++] = point;
    stacks->grid[row][column] = (int16_t)stacks->count;
    return stacks->count - 1;
}

ch_vec2 stacks_snap(struct stacks *stacks, ch_vec2 point) {
    const int stack = stacks_join(stacks, point);
    return stack == CH_NONE ? point : stacks->firsts[stack];
}
