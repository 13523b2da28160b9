/* Cuts the map's grounds down to the parts on which one body has room to stand. */
#include "platformer/sim/nav/grounds.h"

#include "core/buffer.h"

#include <stdlib.h>
#include <string.h>

static bool has_headroom(const ch_tiles *tiles, const ch_body *body, int x, int floor_y) {
    for (int y = ch_tile_of(floor_y - body->tuning.height); y < floor_y; y++) {
        if (ch_tile_blocks(tiles, x, y)) {
            return false;
        }
    }
    return true;
}

/* A body stands as long as a toe is on the ground, but must keep its middle off spikes. */
static ch_ground with_overhang(ch_ground ground, const ch_tiles *tiles, double reach) {
    ground.min_x = ground.left - reach + CH_GRAIN;
    ground.max_x = ground.right + reach - CH_GRAIN;
    for (int step = 0; step <= reach + CH_SPIKE_REACH; step++) {
        if (ch_tile_at(tiles, ground.left - step - 1, ground.y) == CH_TILE_SPIKES) {
            ground.min_x = ch_max_real(ground.min_x, ground.left - step + CH_SPIKE_REACH);
        }
        if (ch_tile_at(tiles, ground.right + step, ground.y) == CH_TILE_SPIKES) {
            ground.max_x = ch_min_real(ground.max_x, ground.right + step - CH_SPIKE_REACH);
        }
    }
    return ground;
}

/* Adds a part. A wide body can straddle a gap; it then belongs to the nearer ground. */
static bool add_part(ch_grounds *parts, int *capacity, ch_ground part) {
    ch_ground *before = parts->count > 0 ? &parts->items[parts->count - 1] : NULL;
    if (before && before->y == part.y && before->max_x >= part.min_x) {
        const double min = ch_max_real(part.min_x, before->min_x + CH_GRAIN);
        part.min_x =
            ch_clamp_real((before->right + part.left) / 2.0, min, before->max_x + CH_GRAIN);
        if (part.min_x <= part.max_x) {
            before->max_x = part.min_x - CH_GRAIN;
        }
    }
    if (part.min_x > part.max_x) {
        return true;
    }
    ch_ground *items = ch_array_grow(parts->items, parts->count, capacity, sizeof part);
    if (!items) {
        return false;
    }
    parts->items = items;
    items[parts->count++] = part;
    return true;
}

static bool add_parts(ch_grounds *parts, int *capacity, const ch_ground *whole,
                      const ch_tiles *tiles, const ch_body *body) {
    const double reach = body->tuning.half_width;
    const ch_ground widest = with_overhang(*whole, tiles, reach);
    const int last = ch_tile_before(widest.max_x + reach);
    const int first_part = parts->count;
    for (int x = ch_tile_of(widest.min_x - reach); x <= last; x++) {
        const int left = x;
        while (x <= last && has_headroom(tiles, body, x, whole->y)) {
            x++;
        }
        ch_ground part = widest;
        part.gid = CH_NONE;
        part.left = ch_max(left, whole->left);
        part.right = ch_min(x, whole->right);
        part.min_x = ch_max_real(widest.min_x, left + reach);
        part.max_x = ch_min_real(widest.max_x, x - reach);
        if (part.min_x <= part.max_x && !add_part(parts, capacity, part)) {
            return false;
        }
    }
    int heir = first_part;
    while (whole->pin && heir + 1 < parts->count && parts->items[heir].right <= whole->pin_x) {
        heir++;
    }
    if (heir < parts->count) {
        parts->items[heir].gid = whole->gid;
    }
    return true;
}

bool ch_grounds_fit(ch_grounds *fitted, ch_arena *arena, const ch_grounds *whole,
                    const ch_tiles *tiles, const ch_body *body) {
    ch_grounds parts = {0};
    int capacity = 0;
    bool fine = true;
    for (int index = 0; fine && index < whole->count; index++) {
        fine = add_parts(&parts, &capacity, &whole->items[index], tiles, body);
    }
    *fitted = (ch_grounds){.count = parts.count};
    fitted->items = ch_arena_allocate(arena, (size_t)parts.count, sizeof(ch_ground));
    if (fitted->items && parts.items) {
        memcpy(fitted->items, parts.items, (size_t)parts.count * sizeof(ch_ground));
    }
    free(parts.items);
    return fine && fitted->items && ch_grounds_number_avoiding(fitted, whole) &&
           ch_grounds_index(fitted, arena, tiles);
}
