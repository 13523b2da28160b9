#include "core/arena.h"

#include "core/basics.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_SIZE = 32 * 1024, LARGE_SIZE = BLOCK_SIZE / 8 };

struct ch_arena_block {
    struct ch_arena_block *older;
    size_t used;
    size_t size;
    _Alignas(ch_aligned) char bytes[];
};

static struct ch_arena_block *add_block(struct ch_arena_block **link, size_t size) {
    struct ch_arena_block *block = calloc(1, sizeof *block + size);
    if (block) {
        block->older = *link;
        block->size = size;
        *link = block;
    }
    return block;
}

static void *take(ch_arena *arena, size_t size, size_t alignment) {
    struct ch_arena_block *block = arena->newest;
    size_t start = block ? (block->used + alignment - 1) / alignment * alignment : 0;
    if (size > LARGE_SIZE) {
        /* It gets a block of its own, behind the one that small things are still filling. */
        block = add_block(block ? &block->older : &arena->newest, size);
        start = 0;
    } else if (!block || start + size > block->size) {
        block = add_block(&arena->newest, BLOCK_SIZE);
        start = 0;
    }
    if (!block) {
        return NULL;
    }
    block->used = start + size;
    return block->bytes + start;
}

void *ch_arena_allocate(ch_arena *arena, size_t count, size_t size) {
    if (size > 0 && count > SIZE_MAX / 2 / size) {
        return NULL;
    }
    return take(arena, count * size, _Alignof(ch_aligned));
}

char *ch_arena_copy(ch_arena *arena, const char *text, size_t length) {
    char *copy = take(arena, length + 1, 1);
    if (copy && length > 0) {
        memcpy(copy, text, length);
    }
    return copy;
}

void ch_arena_free(ch_arena arena) {
    while (arena.newest) {
        struct ch_arena_block *older = arena.newest->older;
        free(arena.newest);
        arena.newest = older;
    }
}
