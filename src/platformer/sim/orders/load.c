/* Loads the order system on its own, for a game that has its own levels and bodies. */
#include "platformer/sim/orders/book.h"

#include <stdlib.h>

ch_orders *ch_orders_load(const char *name, const ch_source *source) {
    ch_reader reader = {.source = source};
    ch_shelf shelf = {0};
    ch_shelve(&reader, &shelf, ch_read_document(&reader, name, &ch_orders_grammar));
    ch_orders *orders = ch_orders_read(&reader, &shelf);
    free(shelf.documents);
    if (!ch_reader_finish(&reader) || orders == NULL) {
        return NULL;
    }
    orders->arena = reader.arena;
    return orders;
}

void ch_orders_free(ch_orders *orders) {
    if (orders != NULL) {
        ch_arena_free(orders->arena);
    }
}
