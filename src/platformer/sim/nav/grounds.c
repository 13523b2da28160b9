#include "platformer/sim/nav/grounds.h"

#include "core/buffer.h"

#include <stdlib.h>
#include <string.h>

static bool starts_ground(const ch_tiles *tiles, int x, int y) {
    return ch_tile_is_floor(tiles, x, y) && !ch_tile_is_floor(tiles, x - 1, y);
}

/* Fills in what follows from the items. */
static bool index_rows(ch_grounds *grounds, ch_arena *arena, const ch_tiles *tiles) {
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

/* The row below the map counts: outside is solid, so it is a floor. */
bool ch_grounds_find(ch_grounds *grounds, ch_arena *arena, const ch_tiles *tiles) {
    size_t count = 0;
    for (int y = 1; y <= tiles->height; y++) {
        for (int x = 0; x < tiles->width; x++) {
            count += starts_ground(tiles, x, y);
        }
    }
    *grounds = (ch_grounds){.items = ch_arena_allocate(arena, count, sizeof(ch_ground))};
    if (!grounds->items) {
        return false;
    }
    for (int y = 1; y <= tiles->height; y++) {
        for (int x = 0; x < tiles->width; x++) {
            const int left = x;
            while (ch_tile_is_floor(tiles, x, y)) {
                x++;
            }
            if (x > left) {
                grounds->items[grounds->count] = (ch_ground){
                    .y = y,
                    .left = left,
                    .right = x,
                    .min_x = left,
                    .max_x = x - CH_GRAIN,
                    .whole = grounds->count,
                };
                grounds->count++;
            }
        }
    }
    return index_rows(grounds, arena, tiles);
}

/* Numbers the grounds without a GID, keeping clear of those in `known`. */
static bool number_beside(ch_grounds *grounds, const ch_grounds *known) {
    const int max = grounds->count + known->count;
    bool *taken = calloc((size_t)max + 1, sizeof(bool));
    if (!taken) {
        return false;
    }
    for (int index = 0; index < known->count; index++) {
        const int gid = known->items[index].gid;
        if (gid != CH_NONE && gid <= max) {
            taken[gid] = true;
        }
    }
    int next = 1;
    for (int index = 0; index < grounds->count; index++) {
        if (grounds->items[index].gid == CH_NONE) {
            while (taken[next]) {
                next++;
            }
            grounds->items[index].gid = next++;
        }
    }
    free(taken);
    return true;
}

bool ch_grounds_number(ch_grounds *grounds) {
    for (int index = 0; index < grounds->count; index++) {
        if (!grounds->items[index].pin) {
            grounds->items[index].gid = CH_NONE;
        }
    }
    return number_beside(grounds, grounds);
}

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
    return fine && fitted->items && number_beside(fitted, whole) &&
           index_rows(fitted, arena, tiles);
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

int ch_ground_at(const ch_grounds *grounds, ch_vec2 feet) {
    const int index = ch_grounds_from(grounds, feet.x, ch_tile_of(feet.y));
    const bool on = index < grounds->count && grounds->items[index].y == feet.y &&
                    grounds->items[index].min_x <= feet.x;
    return on ? index : CH_NONE;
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
