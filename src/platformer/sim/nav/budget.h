/* What the search for links may spend, and why it has stopped.

   A fast body that jumps high reaches much of the map from every ground, so its graph would grow as
   the square of the map. Work is counted, not timed, and so a level is refused on every machine or
   on none. */
#ifndef CHOREO_PLATFORMER_BUDGET_H
#define CHOREO_PLATFORMER_BUDGET_H

#include "core/basics.h"

/* The unit of work is a look at one tile or one link. A span of the sweep costs more. */
enum { CH_SPAN_WORK = 8 };

/* The counter starts at the first, and gains the second as each ledge is begun, so that a hopeless
   search stops early. An ordinary body spends about a quarter of that. */
enum { CH_WORK_FOR_ANY_MAP = 300000000, CH_WORK_FOR_A_LEDGE = 100000 };

typedef struct ch_budget {
    int64_t work_left;
    const char *failure; /* NULL while the search goes on */
    const ch_cancel *cancel;
} ch_budget;

#define CH_CANCELLED "it was cancelled"
#define CH_TOO_MUCH_WORK                                                                           \
    "its jumps and climbs reach too much of the map to search; lower its speed or jump, or cut "   \
    "the map"

/* Whether the search may go on. */
static inline bool ch_budget_holds(ch_budget *budget) {
    if (!budget->failure && budget->work_left < 0) {
        budget->failure = CH_TOO_MUCH_WORK;
    } else if (!budget->failure && ch_is_cancelled(budget->cancel)) {
        budget->failure = CH_CANCELLED;
    }
    return !budget->failure;
}

/* Returns a new allocation, and fails if it is NULL. */
static inline void *ch_budget_got(ch_budget *budget, void *memory) {
    if (!memory) {
        budget->failure = CH_NO_MEMORY;
    }
    return memory;
}

#endif
