/* Drives the real window under Xvfb with xdotool, and reads what its --json lines say. */
#ifndef CHOREO_TESTS_POSIX_E2E_WINDOW_H
#define CHOREO_TESTS_POSIX_E2E_WINDOW_H

#include "support/testing.h"

#include <sys/types.h>

bool test_window_is_possible(void);

struct test_window {
    pid_t server;
    pid_t program;
    ch_buffer line; /* the newest JSON line */
};

/* Enters a new folder, in which data/ is a fresh copy of the data. Opens choreo there with these
   arguments, and waits for its first frame. Use a static `window`: what a failed test leaves
   running is ended by the next open, or when the test program exits. */
void test_window_open(struct test_window *window, const char *name, const char *arguments);
void test_window_close(struct test_window *window);

/* Starts choreo again in the same folder, once it has ended. Its home is home/ in there. */
void test_window_start(struct test_window *window, const char *arguments);

/* Any xdotool commands: "key ctrl+s", "keydown Left", "mousemove 100 200 click 1". */
void test_window_do(struct test_window *window, const char *format, ...) CH_PRINTF(2);

/* Waits for a line that holds this text, such as "\"unsaved\":true". Fails after 20 seconds. */
void test_window_await(struct test_window *window, const char *format, ...) CH_PRINTF(2);

/* Waits until a number in the line is between these, and returns it. */
double test_window_await_number(struct test_window *window, const char *key, double min,
                                double max);

/* A number in the newest line. */
double test_window_number(struct test_window *window, const char *key);

/* Where a point of the scene's world is in the window. */
ch_cell test_window_place(struct test_window *window, ch_vec2 world);

void test_window_click(struct test_window *window, ch_cell place);
void test_window_drag(struct test_window *window, ch_cell from, ch_cell to);

/* Waits for the program to end by itself, and returns its exit status. */
int test_window_await_exit(struct test_window *window);

#endif
