/* The working memory of a step: searches for each body, and what is counted afresh every tick. */
#include "platformer/sim/world/play.h"

#include <stdlib.h>

enum { LEAST_FLYER_CELLS = 16 };

/* An earlier body in play with the same graph or mesh, whose searches can be shared; or CH_NONE. */
static int twin_of(const ch_level *level, int body) {
    const ch_ways *ways = level->ways;
    for (int other = 0; other < body; other++) {
        if (ways[other].graph == ways[body].graph && ways[other].mesh == ways[body].mesh &&
            ch_cast_uses_body(level, other)) {
            return other;
        }
    }
    return CH_NONE;
}

static bool make_finder(const ch_level *level, ch_world_scratch *scratch, int body) {
    const ch_ways *ways = &level->ways[body];
    ch_finder *finder = &scratch->finders[body];
    const int twin = twin_of(level, body);
    if (twin != CH_NONE) {
        *finder = scratch->finders[twin];
        finder->borrowed = true;
        return true;
    }
    if (ways->mesh != NULL) {
        finder->flights = ch_flight_scratch_create(ways->mesh);
        return finder->flights != NULL;
    }
    void *memory = ways->graph == NULL
                       ? NULL
                       : ch_arena_allocate(&scratch->arena, 1, ch_navigator_size(ways->graph));
    if (memory != NULL) {
        finder->navigator = ch_navigator_in(memory, ways->graph);
    }
    return memory != NULL;
}

static bool fill(const ch_level *level, ch_world_scratch *scratch) {
    ch_arena *arena = &scratch->arena;
    const int angels = level->cast.spawn_count;
    scratch->flyer_cell_count = LEAST_FLYER_CELLS;
    while (scratch->flyer_cell_count < angels) {
        scratch->flyer_cell_count *= 2;
    }
    scratch->finders = ch_arena_allocate(arena, (size_t)level->body_count, sizeof(ch_finder));
    scratch->rolls =
        ch_arena_allocate(arena, (size_t)level->orders->squad_count + 1, sizeof(ch_roll));
    scratch->flyer_cells = ch_arena_allocate(arena, (size_t)scratch->flyer_cell_count, sizeof(int));
    scratch->flyers = ch_arena_allocate(arena, (size_t)angels, sizeof(ch_neighbour));
    scratch->shields = ch_arena_allocate(arena, (size_t)angels, sizeof(int));
    if (scratch->finders == NULL || scratch->rolls == NULL || scratch->flyer_cells == NULL ||
        scratch->flyers == NULL || scratch->shields == NULL) {
        return false;
    }
    scratch->finder_count = level->body_count;
    for (int body = 0; body < level->body_count; body++) {
        if (ch_cast_uses_body(level, body) && !make_finder(level, scratch, body)) {
            return false;
        }
    }
    return true;
}

ch_world_scratch *ch_world_scratch_create(const ch_level *level) {
    ch_world_scratch *scratch = calloc(1, sizeof *scratch);
    if (scratch != NULL && !fill(level, scratch)) {
        ch_world_scratch_free(scratch);
        return NULL;
    }
    return scratch;
}

void ch_world_scratch_free(ch_world_scratch *scratch) {
    if (scratch == NULL) {
        return;
    }
    for (int body = 0; body < scratch->finder_count; body++) {
        if (scratch->finders[body].flights != NULL && !scratch->finders[body].borrowed) {
            ch_flight_scratch_free(scratch->finders[body].flights);
        }
    }
    ch_arena_free(scratch->arena);
    free(scratch);
}
