/* The library has a copy of data/platformer/angels.orders, so that a game need not bring one. */
#include "platformer/sim/orders/orders.h"

#include <string.h>

#ifdef CHOREO_HAS_BUILT_IN_ORDERS
extern const ch_file ch_built_in_orders[];
#else
/* CMake makes the copy. Sources that are compiled by other means do without it. */
static const ch_file ch_built_in_orders[] = {{0}};
#endif

static const char *read_file(void *context, const ch_request *request, ch_file *file) {
    const ch_source *source = context;
    const char *cause = source->read(source->context, request, file);
    const bool is_base =
        strcmp(request->name, CH_BASE_ORDERS) == 0 || strcmp(request->name, "angels") == 0;
    if (cause && request->named_by && is_base && ch_built_in_orders[0].name) {
        *file = ch_built_in_orders[0];
        return NULL;
    }
    return cause;
}

static void report(void *context, const ch_diagnostic *diagnostic) {
    const ch_source *source = context;
    if (source->report) {
        source->report(source->context, diagnostic);
    }
}

ch_source ch_source_with_base_orders(const ch_source *source) {
    return (ch_source){read_file, report, (void *)source};
}
