/* Gives each body its graph or mesh, when it is first asked for. */
#include "platformer/sim/level.h"
#include "platformer/sim/nav/budget.h"

#include "core/vector.h"
#include "platformer/sim/flight/mesh.h"

#include <stdlib.h>

static const char too_many_bodies[] = "at most 256 different bodies can be in play";

ch_flight_mesh *ch_tiles_mesh(const ch_tiles *tiles, ch_vec2 size, const ch_cancel *cancel) {
    uint8_t *blocked = malloc((size_t)tiles->width * (size_t)tiles->height);
    if (!blocked) {
        return NULL;
    }
    for (int y = 0; y < tiles->height; y++) {
        for (int x = 0; x < tiles->width; x++) {
            blocked[y * tiles->width + x] = ch_tile_is_stone(tiles, x, y);
        }
    }
    const ch_flight_grid grid = {tiles->width, tiles->height, blocked};
    ch_flight_mesh *mesh = ch_mesh_build(&grid, size, cancel);
    free(blocked);
    return mesh;
}

/* The one of these bodies that moves as `body` does, or CH_NONE. */
static int find_twin(const ch_level *level, int body, const int *others, int count) {
    for (int index = 0; index < count; index++) {
        if (ch_bodies_move_alike(&level->bodies[body], &level->bodies[others[index]])) {
            return others[index];
        }
    }
    return CH_NONE;
}

const char *ch_level_prepare(ch_level *level, int body, const ch_cancel *cancel) {
    ch_body_nav *nav = &level->navs[body];
    if (nav->graph || nav->mesh) {
        return NULL;
    }
    const int twin = find_twin(level, body, level->owners, level->owner_count);
    if (twin != CH_NONE) {
        *nav = level->navs[twin];
        return NULL;
    }
    if (level->owner_count == CH_MAX_PREPARED) {
        return too_many_bodies;
    }
    if (ch_is_cancelled(cancel)) {
        return CH_CANCELLED;
    }
    const char *why = CH_NO_MEMORY;
    if (level->bodies[body].flies) {
        nav->mesh =
            ch_tiles_mesh(&level->nav_map.grounds.tiles,
                          ch_vec(level->bodies[body].width, level->bodies[body].height), cancel);
    } else {
        nav->graph = ch_graph_build(&level->nav_map, &level->bodies[body], cancel, &why);
    }
    if (!nav->graph && !nav->mesh) {
        return why;
    }
    level->owners[level->owner_count++] = body;
    return NULL;
}

/* The body in play that is one too many, or CH_NONE: known before any graph is built. */
static int find_surplus_body(const ch_level *level) {
    int different[CH_MAX_PREPARED];
    int count = 0;
    for (int body = 0; body < level->body_count; body++) {
        if (ch_cast_uses_body(level, body) && find_twin(level, body, different, count) == CH_NONE) {
            if (count == CH_MAX_PREPARED) {
                return body;
            }
            different[count++] = body;
        }
    }
    return CH_NONE;
}

bool ch_level_prepare_bodies(ch_level *level, const ch_source *source, const ch_cancel *cancel) {
    int body = find_surplus_body(level);
    const char *why = body == CH_NONE ? NULL : too_many_bodies;
    while (!why && ++body < level->body_count) {
        why = ch_cast_uses_body(level, body) ? ch_level_prepare(level, body, cancel) : NULL;
    }
    if (why && !ch_is_cancelled(cancel)) {
        ch_reader reader = {.source = source};
        ch_error(&reader, level->map, level->map->keyword.span, "for the body \"%s\": %s",
                 level->bodies[body].name, why);
        ch_reader_finish(&reader);
    }
    return !why;
}

bool ch_level_prepare_cast(ch_level *level, const ch_source *source) {
    return ch_level_prepare_bodies(level, source, NULL);
}
