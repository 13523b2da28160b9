/* However the real window ends, the last edit is there at the next start. */
#include "posix/e2e/window.h"

#include "core/vector.h"
#include "host/clock.h"

#include <signal.h>

static struct test_window window;

SKIP_UNLESS(test_window_is_possible())

static void paint_tile(int x) {
    test_window_click(&window, test_window_place(&window, ch_vec(x + 0.5, 15.5)));
}

static void open_editor(void) {
    test_window_do(&window, "key e");
    test_window_await(&window, "\"editing\":true");
}

static void recover(void) {
    test_window_start(&window, "--paused");
    test_window_await(&window, "\"asking\":\"recovery\"");
    test_window_do(&window, "key r");
    test_window_await(&window, "\"unsaved\":true,\"asking\":null");
}

static void paint_and_await(int x) {
    const double loads = test_window_number(&window, "loads");
    paint_tile(x);
    test_window_await_number(&window, "loads", loads + 1, INT32_MAX);
}

static bool is_copied(const char *row) {
    static const char recovery[] = "home/choreo/recovery";
    char copy[PATH_SIZE];
    char contents[PATH_SIZE];
    require(path_join(copy, recovery, test_list(recovery)));
    require(path_join(contents, copy, "contents"));
    return disk_stamp(contents).exists && test_folder_has_text(copy, row);
}

static void await_copy(const char *row) {
    enum { TRIES = 400, PAUSE_MILLISECONDS = 50 };
    int tries = 0;
    while (!is_copied(row)) {
        require(++tries < TRIES);
        clock_sleep(PAUSE_MILLISECONDS);
    }
}

static void end_by(pid_t process, int number) {
    require(kill(process, number) == 0);
    const bool is_orderly = process == window.program && number != SIGKILL;
    assert_int_equal(test_window_await_exit(&window) == 0, is_orderly);
}

TEST(a_kill_a_hangup_a_termination_and_a_lost_display_lose_nothing) {
    test_window_open(&window, "e2e-endings", "data/platformer/tour.level --paused");
    open_editor();
    paint_and_await(10);
    await_copy("H......#.");
    end_by(window.program, SIGKILL);

    recover();
    open_editor();
    paint_and_await(11);
    end_by(window.program, SIGHUP);

    recover();
    open_editor();
    paint_and_await(12);
    test_window_do(&window, "key Tab");
    test_window_await(&window, "\"asking\":\"unsaved\"");
    end_by(window.program, SIGTERM);

    recover();
    open_editor();
    paint_and_await(13);
    end_by(window.server, SIGTERM);
    await_copy("H......####.");
    test_window_close(&window);
}
