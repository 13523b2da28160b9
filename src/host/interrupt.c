#include "host/interrupt.h"

#include "core/basics.h"

#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 2 };

static atomic_int holds;
static atomic_int waiting; /* the signal, or 0 */

/* By the signal itself, so that a shell's loop stops too. */
static void end_if_waiting(void) {
    if (waiting != 0) {
        signal(waiting, SIG_DFL);
        raise(waiting);
    }
}

static void lose_patience(int number) {
    (void)number;
    end_if_waiting();
}

static void take_signal(int number) {
    if (atomic_exchange(&waiting, number) == 0) {
        signal(SIGALRM, lose_patience);
        alarm(PATIENCE_SECONDS);
    }
    if (holds == 0) {
        end_if_waiting();
    }
}

void interrupt_catch(void) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    const struct sigaction action = {.sa_handler = take_signal, .sa_flags = SA_RESTART};
    for (int index = 0; index < CH_COUNT(numbers); index++) {
        /* One that is ignored, as under nohup, stays so. */
        struct sigaction before;
        if (sigaction(numbers[index], NULL, &before) == 0 && before.sa_handler != SIG_IGN) {
            sigaction(numbers[index], &action, NULL);
        }
    }
    /* A file past the user's size limit is a failed write to report, not the end of the program. */
    signal(SIGXFSZ, SIG_IGN);
}

void interrupt_hold(void) {
    /* Another thread may be ending the program at this moment. */
    if (holds++ == 0) {
        end_if_waiting();
    }
}

void interrupt_release(void) {
    if (--holds == 0) {
        end_if_waiting();
    }
}

bool interrupt_is_waiting(void) {
    return waiting != 0;
}
