/* The working memory of a step: searches for each body, and what is counted afresh every tick. */
#include "platformer/sim/world/play.h"

#include <stdlib.h>

enum { MIN_SLOTS = 64 };

/* The finder of the body that owns this one's graph or mesh. */
static ch_finder *finder_for(const ch_level *level, ch_world_scratch *scratch,
                             const ch_body_nav *nav) {
    for (int index = 0; index < level->owner_count; index++) {
        const ch_body_nav *owned = &level->navs[level->owners[index]];
        if (owned->graph == nav->graph && owned->mesh == nav->mesh) {
            return &scratch->finders[index];
        }
    }
    return NULL;
}

static bool make_finder(const ch_level *level, ch_world_scratch *scratch, int body) {
    const ch_body_nav *nav = &level->navs[body];
    ch_finder *finder = finder_for(level, scratch, nav);
    scratch->body_finders[body] = finder;
    if (finder == NULL) {
        return false;
    }
    if (nav->mesh != NULL && finder->airway == NULL) {
        finder->airway =
            ch_airway_create(nav->mesh, &level->nav_map.tiles,
                             ch_vec(level->bodies[body].width, level->bodies[body].height));
    }
    if (nav->graph != NULL && finder->nav == NULL) {
        finder->nav = ch_nav_over(nav->graph);
    }
    return finder->airway != NULL || finder->nav != NULL;
}

static bool list_members(const ch_level *level, ch_world_scratch *scratch) {
    const int squads = level->orders->squad_count + 1;
    const int angels = level->cast.spawn_count;
    scratch->first_members = ch_arena_allocate(&scratch->arena, (size_t)squads, sizeof(int));
    scratch->next_members = ch_arena_allocate(&scratch->arena, (size_t)angels, sizeof(int));
    if (scratch->first_members == NULL || scratch->next_members == NULL) {
        return false;
    }
    for (int squad = 0; squad < squads; squad++) {
        scratch->first_members[squad] = CH_NONE;
    }
    for (int index = angels - 1; index >= 0; index--) {
        int *first = &scratch->first_members[ch_squad_of(level, index)];
        scratch->next_members[index] = *first;
        *first = index;
    }
    return true;
}

static bool fill(const ch_level *level, ch_world_scratch *scratch) {
    ch_arena *arena = &scratch->arena;
    const int angels = level->cast.spawn_count;
    scratch->slot_count = MIN_SLOTS;
    while (scratch->slot_count < angels) {
        scratch->slot_count *= 2;
    }
    scratch->body_finders =
        ch_arena_allocate(arena, (size_t)level->body_count, sizeof(ch_finder *));
    scratch->rolls =
        ch_arena_allocate(arena, (size_t)level->orders->squad_count + 1, sizeof(ch_roll));
    scratch->slots = ch_arena_allocate(arena, (size_t)scratch->slot_count, sizeof(int));
    scratch->neighbours = ch_arena_allocate(arena, (size_t)angels, sizeof(ch_neighbour));
    scratch->shields = ch_arena_allocate(arena, (size_t)angels, sizeof(int));
    if (scratch->body_finders == NULL || scratch->rolls == NULL || scratch->slots == NULL ||
        scratch->neighbours == NULL || scratch->shields == NULL || !list_members(level, scratch)) {
        return false;
    }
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
    for (int index = 0; index < CH_MAX_PREPARED; index++) {
        ch_airway_free(scratch->finders[index].airway);
        ch_nav_free(scratch->finders[index].nav);
    }
    ch_arena_free(scratch->arena);
    free(scratch);
}
