/* A priority queue on the caller's memory, for searches that must not allocate. */
#ifndef CHOREO_CORE_HEAP_H
#define CHOREO_CORE_HEAP_H

#include <stdbool.h>

typedef struct ch_heap_entry {
    double cost;
    int item;
} ch_heap_entry;

/* Set `entries` and `capacity`; a `count` of 0 empties it. */
typedef struct ch_heap {
    ch_heap_entry *entries;
    int capacity;
    int count;
} ch_heap;

/* False when the heap is full. */
bool ch_heap_push(ch_heap *heap, double cost, int item);

/* Takes the cheapest entry, and of equals the lowest item. The heap must not be empty. */
ch_heap_entry ch_heap_pop(ch_heap *heap);

#endif
