#include "platformer/sim/nav/budget.h"

#include "core/document.h"

enum {
    WORK_FOR_ANY_MAP = 200000000,
    WORK_FOR_A_LAUNCH = 5000,
    WORK_FOR_A_TILE = 200, /* of a launch's width */
    LARGEST_ALLOWANCE = WORK_FOR_A_LAUNCH + WORK_FOR_A_TILE * CH_MAX_MAP_SIDE,
    WORK_FOR_A_FLOOR = 100000, /* at most, for the climbs from it up and down one ladder */
    MAX_SPANS = 2000000,
};

static const char *const too_much_work = "its jumps and climbs reach too much of the map to "
                                         "search; lower its speed or jump, or cut the map";

static const char *const cancelled = "its search was cancelled";

void ch_budget_allow(ch_budget *budget, int width) {
    budget->work -= WORK_FOR_A_LAUNCH + WORK_FOR_A_TILE * width;
}

void ch_budget_forgive_climbs(ch_budget *budget, int64_t before) {
    const int64_t spent = budget->work - before;
    budget->work -= spent < WORK_FOR_A_FLOOR ? spent : WORK_FOR_A_FLOOR;
}

void ch_budget_check(ch_budget *budget, int span_count) {
    if (budget->work > WORK_FOR_ANY_MAP || span_count > MAX_SPANS) {
        budget->failure = too_much_work;
    } else if (ch_is_cancelled(budget->cancel)) {
        budget->failure = cancelled;
    }
}

void ch_budget_check_ahead(ch_budget *budget) {
    if (budget->work > WORK_FOR_ANY_MAP + LARGEST_ALLOWANCE) {
        budget->failure = too_much_work;
    } else if (ch_is_cancelled(budget->cancel)) {
        budget->failure = cancelled;
    }
}

void *ch_budget_got(ch_budget *budget, void *memory) {
    if (!memory) {
        budget->failure = CH_NO_MEMORY;
    }
    return memory;
}
