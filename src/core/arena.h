/* Memory owned by a lifetime: many allocations, one free. */
#ifndef CHOREO_CORE_ARENA_H
#define CHOREO_CORE_ARENA_H

#include <stddef.h>

/* Start it as {0}. */
typedef struct ch_arena {
    struct ch_arena_block *newest;
} ch_arena;

/* `count` zeroed items, or NULL when memory runs out. A count of 0 is not a failure. */
void *ch_arena_allocate(ch_arena *arena, size_t count, size_t size);

/* A NUL-ended copy of `length` bytes, or NULL. */
char *ch_arena_copy(ch_arena *arena, const char *text, size_t length);

/* The arena may itself lie in memory that it owns. */
void ch_arena_free(ch_arena arena);

#endif
