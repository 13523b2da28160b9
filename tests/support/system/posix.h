/* For the tests that only POSIX has: programs that run beside the test. */
#ifndef CHOREO_TESTS_SYSTEM_POSIX_H
#define CHOREO_TESTS_SYSTEM_POSIX_H

#include <sys/types.h>

/* Starts a program that writes its output and its errors to these two files. */
pid_t test_start(const char *program, const char *arguments, const char *output,
                 const char *errors);

/* Waits for its end, and returns its exit status, or -1 if a signal ended it. */
int test_await(pid_t child);

#endif
