#include "host/clock.h"

#include "core/basics.h"

#include <time.h>

double clock_milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

void clock_sleep(double milliseconds) {
    const struct timespec time = {.tv_nsec = (long)(ch_clamp_real(milliseconds, 0, 999) * 1e6)};
    nanosleep(&time, NULL);
}
