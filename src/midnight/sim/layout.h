/* Lays arrays out one after another in a block of memory. With no block it only measures, so one
   function both sizes a state and finds its parts. */
#ifndef CHOREO_MIDNIGHT_LAYOUT_H
#define CHOREO_MIDNIGHT_LAYOUT_H

#include "core/basics.h"

typedef struct ch_layout {
    char *block; /* may be NULL */
    size_t size;
} ch_layout;

/* Rounds a size up, so that anything may follow it. */
static inline size_t ch_layout_aligned(size_t size) {
    const size_t alignment = _Alignof(ch_aligned);
    return (size + alignment - 1) / alignment * alignment;
}

static inline void *ch_layout_take(ch_layout *layout, size_t count, size_t size) {
    void *start = layout->block == NULL ? NULL : layout->block + layout->size;
    layout->size += ch_layout_aligned(count * size);
    return start;
}

/* Points `array` at the next `count` items of its type. */
#define CH_LAY_OUT(layout, array, count)                                                           \
    ((array) = ch_layout_take(layout, (size_t)(count), sizeof *(array)))

#endif
