#include "host/interrupt.h"

#include "host/system/system.h"

#include <stdatomic.h>

static atomic_int holds;
static atomic_int waiting; /* the interrupt, or 0 */

void interrupt_insist(void) {
    if (waiting != 0) {
        system_end_by(waiting);
    }
}

void interrupt_take(int interrupt) {
    waiting = interrupt;
    if (holds == 0) {
        interrupt_insist();
    }
}

void interrupt_hold(void) {
    /* Another thread may be ending the program at this moment. */
    if (holds++ == 0) {
        interrupt_insist();
    }
}

void interrupt_release(void) {
    if (--holds == 0) {
        interrupt_insist();
    }
}

bool interrupt_is_waiting(void) {
    return waiting != 0;
}
