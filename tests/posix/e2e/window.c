#include "posix/e2e/window.h"

#include "core/text.h"
#include "host/clock.h"
#include "sdl/window.h"
#include "support/system/posix.h"

#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE_MILLISECONDS = 20000, PAUSE_MILLISECONDS = 15, TAIL_SIZE = 8192 };

/* For the end of the test program, which a failed test reaches without closing its window. */
static struct test_window *open_window;

bool test_window_is_possible(void) {
    return test_run(NULL, "Xvfb", "-help 2>&1") >= 0 &&
           test_run(NULL, "xdotool", "version 2>&1") >= 0;
}

static void end_process(pid_t *child, int signal_number) {
    if (*child > 0) {
        kill(*child, signal_number);
        waitpid(*child, NULL, 0);
    }
    *child = 0;
}

static void close_open_window(void) {
    if (open_window) {
        test_window_close(open_window);
    }
}

void test_window_close(struct test_window *window) {
    end_process(&window->program, SIGKILL);
    end_process(&window->server, SIGTERM);
    ch_buffer_free(&window->line);
    open_window = NULL;
}

/* Reads the last whole line of a file in the window's folder, if it has one. */
static void read_last_line(struct test_window *window, const char *name) {
    FILE *stream = fopen(name, "rb");
    if (!stream) {
        return;
    }
    char tail[TAIL_SIZE + 1];
    fseek(stream, -TAIL_SIZE, SEEK_END);
    tail[fread(tail, 1, TAIL_SIZE, stream)] = '\0';
    fclose(stream);
    char *end = strrchr(tail, '\n');
    if (end) {
        *end = '\0';
        const char *before = strrchr(tail, '\n');
        ch_buffer_clear(&window->line);
        ch_buffer_print(&window->line, "%s", before ? before + 1 : tail);
    }
}

static void pause_or_give_up(const struct test_window *window, double began, const char *awaited) {
    if (clock_milliseconds() - began > PATIENCE_MILLISECONDS) {
        print_error("waited in vain for %s; the last line is\n%s\n", awaited,
                    ch_buffer_text(&window->line));
        require(false);
    }
    clock_sleep(PAUSE_MILLISECONDS);
}

static void start_server(struct test_window *window) {
    window->server = test_start("Xvfb", "-displayfd 1 -nolisten tcp -noreset -screen 0 1280x720x24",
                                "display", "server.log");
    for (const double began = clock_milliseconds(); window->line.size == 0;) {
        pause_or_give_up(window, began, "Xvfb");
        read_last_line(window, "display");
    }
    require(setenv("DISPLAY", ch_short_print(":%s", ch_buffer_text(&window->line)).text, 1) == 0);
}

void test_window_open(struct test_window *window, const char *name, const char *arguments) {
    static bool closes_at_exit;
    if (!closes_at_exit) {
        closes_at_exit = atexit(close_open_window) == 0;
    }
    close_open_window();
    *window = (struct test_window){0};
    open_window = window;
    test_enter_folder(name);
    require(test_choreo(NULL, "init data") == 0);
    char home[PATH_SIZE];
    require(disk_absolute("home", home));
    test_set_home(home);
    require(setenv("SDL_VIDEODRIVER", "x11", 1) == 0 && setenv("SDL_AUDIODRIVER", "dummy", 1) == 0);
    /* X11's libraries leak a little at exit, which is not ours to report. */
    require(setenv("ASAN_OPTIONS", "detect_leaks=0", 1) == 0);
    start_server(window);
    test_window_start(window, arguments);
}

void test_window_start(struct test_window *window, const char *arguments) {
    ch_buffer_clear(&window->line);
    window->program =
        test_start(CHOREO_BINARY, ch_short_print("--json %s", arguments).text, "lines", "errors");
    test_window_await(window, "\"scene\":");
    test_window_do(
        window, "search --sync --onlyvisible --name '^choreo' windowmove 0 0 windowfocus --sync");
}

void test_window_do(struct test_window *window, const char *format, ...) {
    require(window->server > 0); /* or DISPLAY might be the user's own */
    ch_buffer commands = {0};
    va_list arguments;
    va_start(arguments, format);
    ch_buffer_print_list(&commands, format, arguments);
    va_end(arguments);
    const int status = test_run(NULL, "xdotool", ch_buffer_text(&commands));
    ch_buffer_free(&commands);
    assert_int_equal(status, 0);
}

void test_window_await(struct test_window *window, const char *format, ...) {
    char awaited[PATH_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(awaited, sizeof awaited, format, arguments);
    va_end(arguments);
    read_last_line(window, "lines");
    for (const double began = clock_milliseconds();
         !strstr(ch_buffer_text(&window->line), awaited);) {
        pause_or_give_up(window, began, awaited);
        read_last_line(window, "lines");
    }
}

double test_window_number(struct test_window *window, const char *key) {
    read_last_line(window, "lines");
    return test_json_number(ch_buffer_text(&window->line), key);
}

double test_window_await_number(struct test_window *window, const char *key, double min,
                                double max) {
    for (const double began = clock_milliseconds();; pause_or_give_up(window, began, key)) {
        const double number = test_window_number(window, key);
        if (number >= min && number <= max) {
            return number;
        }
    }
}

ch_cell test_window_place(struct test_window *window, ch_vec2 world) {
    const double x =
        test_window_number(window, "origin_x") + world.x * test_window_number(window, "unit_x");
    const double y =
        test_window_number(window, "origin_y") + world.y * test_window_number(window, "unit_y");
    return (ch_cell){(int)lround(x), (int)lround(y)};
}

void test_window_click(struct test_window *window, ch_cell place) {
    test_window_do(window, "mousemove %d %d click 1", place.x, place.y);
}

void test_window_drag(struct test_window *window, ch_cell from, ch_cell to) {
    test_window_do(window,
                   "mousemove %d %d mousedown 1 sleep 0.1 mousemove %d %d sleep 0.1 mouseup 1",
                   from.x, from.y, to.x, to.y);
}

int test_window_await_exit(struct test_window *window) {
    int status = 0;
    for (const double began = clock_milliseconds();
         waitpid(window->program, &status, WNOHANG) == 0;) {
        pause_or_give_up(window, began, "the program to end");
    }
    window->program = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}
