/* Grounds are kept row by row, so the one at a place is found by bisection. */
#include "platformer/sim/nav/grounds.h"

bool ch_grounds_index(ch_grounds *grounds, ch_arena *arena, const ch_tiles *tiles) {
    grounds->rows = tiles->height + 1;
    grounds->row_starts = ch_arena_allocate(arena, (size_t)grounds->rows + 1, sizeof(int));
    if (!grounds->row_starts) {
        return false;
    }
    int index = 0;
    for (int y = 0; y <= grounds->rows; y++) {
        for (; index < grounds->count && grounds->items[index].y < y; index++) {
            grounds->floor_tiles += grounds->items[index].right - grounds->items[index].left;
        }
        grounds->row_starts[y] = index;
    }
    return true;
}

int ch_grounds_from(const ch_grounds *grounds, double x, int y) {
    if (y < 0 || y >= grounds->rows) {
        return y < 0 ? 0 : grounds->count;
    }
    int first = grounds->row_starts[y];
    int end = grounds->row_starts[y + 1];
    while (first < end) {
        const int middle = (first + end) / 2;
        if (grounds->items[middle].max_x < x) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    return first;
}

/* The ground with the tile x,y in it, even where there is no room to stand on that very tile. */
static int ground_over(const ch_grounds *grounds, int x, int y) {
    const int next = ch_grounds_from(grounds, x + 0.5, y);
    for (int index = ch_max(next - 1, 0); index <= next && index < grounds->count; index++) {
        const ch_ground *ground = &grounds->items[index];
        if (ground->y == y && ground->left <= x && x < ground->right) {
            return index;
        }
    }
    return CH_NONE;
}

int ch_ground_below(const ch_grounds *grounds, const ch_tiles *tiles, ch_vec2 feet) {
    const int standing = ch_ground_at(grounds, feet);
    if (standing != CH_NONE) {
        return standing;
    }
    return ground_over(grounds, ch_tile_of(feet.x), ch_floor_below(tiles, feet));
}

int ch_ground_with_gid(const ch_grounds *grounds, int gid) {
    for (int index = 0; index < grounds->count; index++) {
        if (grounds->items[index].gid == gid) {
            return index;
        }
    }
    return CH_NONE;
}

double ch_ground_clamp(const ch_ground *ground, double x) {
    x = ch_clamp_real(x, ground->left + 0.5, ground->right - 0.5);
    return ch_clamp_real(x, ground->min_x, ground->max_x);
}
