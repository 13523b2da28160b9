/* The graph of GIDs, from Party of Sin.

   A graph with a node on every tile is too large to build or to read. But anyone can walk from one
   end of a platform to the other, so a whole platform is one node, known by its ground id, or GID.
   Walking then needs no links: only jumps, falls and ladders join the nodes (graph.c). An enemy
   knows its node by the ground under its feet. If its target is on the same one it walks there, and
   otherwise it walks to the next link (follower.c). */
#include "platformer/sim/nav/grounds.h"

#include <stdlib.h>

static bool starts_ground(const ch_tiles *tiles, int x, int y) {
    return ch_tile_is_floor(tiles, x, y) && !ch_tile_is_floor(tiles, x - 1, y);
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
    return ch_grounds_index(grounds, arena, tiles);
}

int ch_ground_at(const ch_grounds *grounds, ch_vec2 feet) {
    const int index = ch_grounds_from(grounds, feet.x, ch_tile_of(feet.y));
    const bool on = index < grounds->count && grounds->items[index].y == feet.y &&
                    grounds->items[index].min_x <= feet.x;
    return on ? index : CH_NONE;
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
