/* What every test includes: cmocka, and a few helpers. */
#ifndef CHOREO_TESTS_TESTING_H
#define CHOREO_TESTS_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "core/buffer.h"
#include "support/command.h"
#include "support/files.h"
#include "support/system.h"

/* TEST(walls_stop_a_body) { ... } adds itself to its program, whose main is in main.c. So no test
   can be written and left out. */
#define TEST(name)                                                                                 \
    static void name(void **fixture);                                                              \
    AT_START(add_##name) {                                                                         \
        test_add(#name, name);                                                                     \
    }                                                                                              \
    static void name(void **fixture __attribute__((unused)))

/* Names what runs before and after each test of the file. Either may be NULL. */
#define FIXTURE(set_up, clear_up)                                                                  \
    AT_START(add_fixture) {                                                                        \
        test_set_fixture(set_up, clear_up);                                                        \
    }

/* Without this, ctest reports the whole file as skipped. */
#define SKIP_UNLESS(condition)                                                                     \
    AT_START(check_needs) {                                                                        \
        test_skip_unless(condition);                                                               \
    }

#define AT_START(name) __attribute__((constructor)) static void name(void)
void test_add(const char *name, CMUnitTestFunction run);
void test_set_fixture(void (*set_up)(void), void (*clear_up)(void));
void test_skip_unless(bool condition);

/* Unlike cmocka's own asserts, this tells the static analyser that a failure does not return. */
#define require(condition) ((condition) ? (void)0 : test_stop(#condition, __FILE__, __LINE__))
_Noreturn void test_stop(const char *condition, const char *file, int line);

#define assert_near(actual, expected, margin)                                                      \
    test_near(actual, expected, margin, __FILE__, __LINE__)
void test_near(double actual, double expected, double margin, const char *file, int line);

#define assert_between(actual, min, max)                                                           \
    test_between((double)(actual), (double)(min), (double)(max), __FILE__, __LINE__)
void test_between(double actual, double min, double max, const char *file, int line);

#define assert_contains(text, part) test_contains(text, part, __FILE__, __LINE__)
void test_contains(const char *text, const char *part, const char *file, int line);

/* Runs the built binary, which must end with this status and print `part`, as an error or not. */
#define assert_answers(arguments, status, part)                                                    \
    test_answers(arguments, status, part, __FILE__, __LINE__)
void test_answers(const char *arguments, int status, const char *part, const char *file, int line);

/* A file in memory, for ch_memory. */
ch_file test_file(const char *name, const char *text);

/* A source that holds `text` under `name`, and the scene's built-in data behind it.
   Its diagnostics gather in `memory`. */
struct test_source {
    ch_source source;
    ch_memory memory;
    ch_file files[64];
};

/* `name` and `text` may be NULL, for the built-in data alone. */
const ch_source *test_source(struct test_source *holder, const char *scene, const char *name,
                             const char *text);

/* The first number under `key` in a line of JSON. */
double test_json_number(const char *line, const char *key);

#endif
