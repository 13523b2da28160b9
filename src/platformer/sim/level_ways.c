/* Gives each body its graph or mesh, when it is first asked for. */
#include "platformer/sim/level.h"

#include "core/vector.h"

#include <stdlib.h>

ch_flight_mesh *ch_tiles_mesh(const ch_tiles *tiles, ch_vec2 size) {
    uint8_t *blocked = malloc((size_t)tiles->width * (size_t)tiles->height);
    if (!blocked) {
        return NULL;
    }
    for (int y = 0; y < tiles->height; y++) {
        for (int x = 0; x < tiles->width; x++) {
            blocked[y * tiles->width + x] = ch_tile_blocks(tiles, x, y);
        }
    }
    const ch_flight_grid grid = {tiles->width, tiles->height, blocked};
    ch_flight_mesh *mesh = ch_flight_mesh_build(&grid, size);
    free(blocked);
    return mesh;
}

const char *ch_level_prepare(ch_level *level, int body) {
    ch_ways *ways = &level->ways[body];
    if (ways->graph || ways->mesh) {
        return NULL;
    }
    for (int index = 0; index < level->owner_count; index++) {
        if (ch_bodies_move_alike(&level->bodies[body], &level->bodies[level->owners[index]])) {
            *ways = level->ways[level->owners[index]];
            return NULL;
        }
    }
    if (level->owner_count == CH_MOST_PREPARED) {
        return "at most 256 different bodies can be in play";
    }
    const char *why = CH_NO_MEMORY;
    if (level->bodies[body].flies) {
        ways->mesh = ch_tiles_mesh(&level->terrain.tiles,
                                   ch_vec(level->bodies[body].width, level->bodies[body].height));
    } else {
        ways->graph = ch_graph_build(&level->terrain, &level->bodies[body], &why);
    }
    if (!ways->graph && !ways->mesh) {
        return why;
    }
    level->owners[level->owner_count++] = body;
    return NULL;
}
