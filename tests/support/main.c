/* The main of every test program. It runs the tests that have added themselves. */
#include "support/testing.h"

#include <stdlib.h>

enum { MAX_TESTS = 256, EXIT_SKIPPED = 77 };

static struct {
    struct CMUnitTest tests[MAX_TESTS];
    size_t count;
    void (*set_up)(void);
    void (*clear_up)(void);
} program;

static int set_up_test(void **fixture) {
    (void)fixture;
    if (program.set_up) {
        program.set_up();
    }
    return 0;
}

static int clear_up_test(void **fixture) {
    (void)fixture;
    if (program.clear_up) {
        program.clear_up();
    }
    return 0;
}

void test_add(const char *name, CMUnitTestFunction run) {
    require(program.count < MAX_TESTS);
    program.tests[program.count++] =
        (struct CMUnitTest){name, run, set_up_test, clear_up_test, NULL};
}

void test_set_fixture(void (*set_up)(void), void (*clear_up)(void)) {
    program.set_up = set_up;
    program.clear_up = clear_up;
}

void test_skip_unless(bool condition) {
    if (!condition) {
        exit(EXIT_SKIPPED);
    }
}

int main(void) {
    require(program.count > 0);
    /* No test may see or change what is in the real home. */
    test_set_home(CHOREO_SCRATCH_DIR "/home");
    const int failed = _cmocka_run_group_tests("tests", program.tests, program.count, NULL, NULL);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
