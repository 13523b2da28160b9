/* The graph of GIDs, from Party of Sin.

   A graph with a node on every tile is too large to build or to read. But anyone can walk from one
   end of a platform to the other, so a whole platform is one node, known by its ground id, or GID.
   Walking then needs no links: only jumps, falls and ladders join the nodes (build.c). An enemy
   knows its node by the ground under its feet. If its target is on the same one it walks there, and
   otherwise it walks to the next link (follower.c). */
#include "platformer/sim/nav/grounds.h"

#include <stdlib.h>
#include <string.h>

/* The row of the floor tile that walking leads to from this one, going one `way`; or CH_NONE. */
static int next_row(const ch_tiles *tiles, int x, int y, int way) {
    const double edge = way > 0 ? x + 1 : x;
    const double height = ch_tile_top(tiles, x, y, edge, edge);
    for (int row = y - tiles->has_slopes; row <= y + tiles->has_slopes; row++) {
        if (ch_tile_is_floor(tiles, x + way, row) &&
            ch_tile_top(tiles, x + way, row, edge, edge) == height) {
            return row;
        }
    }
    return CH_NONE;
}

static ch_ground ground_of(int left, int right, int y) {
    return (ch_ground){
        .y = y, .left = left, .right = right, .min_x = left, .max_x = right - CH_GRAIN};
}

/* Walks from a ground's left tile to its end. Only one with slopes gets a profile. */
static ch_ground walk_along(const ch_tiles *tiles, ch_cell start, ch_arena *arena, bool *failed) {
    int rows[CH_MAX_MAP_SIDE];
    ch_profile shape = {start.x, start.x, start.y, start.y};
    bool has_slopes = false;
    for (int y = start.y; y != CH_NONE; y = next_row(tiles, shape.right++, y, 1)) {
        rows[shape.right - start.x] = y;
        shape.top = ch_min(shape.top, y);
        shape.bottom = ch_max(shape.bottom, y);
        has_slopes |= ch_is_slope(ch_tile_at(tiles, shape.right, y));
    }
    ch_ground ground = ground_of(start.x, shape.right, start.y);
    const size_t size = (size_t)(shape.right - start.x) * sizeof(int);
    ch_profile *profile = has_slopes ? ch_arena_allocate(arena, 1, sizeof shape + size) : NULL;
    *failed |= has_slopes && !profile;
    if (profile) {
        *profile = shape;
        memcpy(profile->rows, rows, size);
        ground.profile = profile;
    }
    return ground;
}

/* A door's top is a ground of its own, since it comes and goes. */
static uint64_t door_topped_at(const ch_tiles *open, int x, int y) {
    const uint64_t door = ch_door_at(open, x, y);
    const bool is_top = door != 0 && ch_door_at(open, x, y - 1) != door &&
                        !ch_tile_is_stone(open, x, y - 1) && !ch_tile_is_floor(open, x, y);
    return is_top ? door : 0;
}

/* The row below the map counts: outside is solid, so it is a floor. */
bool ch_grounds_find(ch_grounds *grounds, ch_arena *arena, const ch_tiles *tiles) {
    *grounds = (ch_grounds){.tiles = ch_tiles_with_doors(tiles, CH_ALL_DOORS)};
    const ch_tiles *open = &grounds->tiles;
    ch_ground_list level = {0};
    ch_ground_list others = {0};
    for (int y = 1; y <= open->height; y++) {
        for (int x = 0; x < open->width; x++) {
            if (ch_tile_is_floor(open, x, y) && next_row(open, x, y, -1) == CH_NONE) {
                const ch_ground ground = walk_along(open, (ch_cell){x, y}, arena, &level.failed);
                ch_ground_list_add(ground.profile ? &others : &level, ground);
            } else if (door_topped_at(open, x, y) != 0) {
                ch_ground top = ground_of(x, x + 1, y);
                top.needs_shut = ch_door_at(open, x, y);
                ch_ground_list_add(&level, top);
            }
        }
    }
    for (int index = 0; index < open->device_count; index++) {
        const ch_device *lift = &open->devices[index];
        ch_ground deck =
            ground_of(lift->position.x, lift->position.x + lift->width, lift->position.y + 1);
        deck.lift = index + 1;
        if (lift->kind == CH_LIFT) {
            ch_ground_list_add(&others, deck);
        }
    }
    for (int index = 0; index < others.count; index++) {
        ch_ground_list_add(&level, others.items[index]);
    }
    for (int index = 0; index < level.count; index++) {
        level.items[index].whole = index;
    }
    level.failed |= others.failed;
    free(others.items);
    return ch_grounds_index(grounds, arena, &level);
}

/* ---- Numbering: a ground that the level has not pinned takes the lowest GID that is free ---- */

bool ch_grounds_number_avoiding(ch_grounds *grounds, const ch_grounds *known) {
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
    return ch_grounds_number_avoiding(grounds, grounds);
}
