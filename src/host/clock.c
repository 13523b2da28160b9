#include "host/clock.h"

#include "host/system/system.h"

#include <time.h>

double clock_milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

void clock_sleep(double milliseconds) {
    thread_sleep(milliseconds);
}
