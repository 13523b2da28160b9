#include "core/heap.h"

static bool comes_before(ch_heap_entry first, ch_heap_entry second) {
    return first.cost < second.cost || (first.cost == second.cost && first.item < second.item);
}

bool ch_heap_push(ch_heap *heap, double cost, int item) {
    if (heap->count == heap->capacity) {
        return false;
    }
    const ch_heap_entry entry = {cost, item};
    int hole = heap->count++;
    while (hole > 0 && comes_before(entry, heap->entries[(hole - 1) / 2])) {
        heap->entries[hole] = heap->entries[(hole - 1) / 2];
        hole = (hole - 1) / 2;
    }
    heap->entries[hole] = entry;
    return true;
}

ch_heap_entry ch_heap_pop(ch_heap *heap) {
    ch_heap_entry *entries = heap->entries;
    const ch_heap_entry cheapest = entries[0];
    const ch_heap_entry last = entries[--heap->count];
    int hole = 0;
    for (int child = 1; child < heap->count; child = 2 * hole + 1) {
        if (child + 1 < heap->count && comes_before(entries[child + 1], entries[child])) {
            child++;
        }
        if (!comes_before(entries[child], last)) {
            break;
        }
        entries[hole] = entries[child];
        hole = child;
    }
    entries[hole] = last;
    return cheapest;
}
