/* The Platformer's editor in the real window: edit, save, undo, and a change from outside. */
#include "posix/e2e/diff.h"
#include "posix/e2e/window.h"

static struct test_window window;

static const char tour[] = "platformer/tour.level";

/* A ledge in the tour's empty sky. Returns how many grounds there were. */
static int paint_ledge(void) {
    test_window_open(&window, "platformer-editor", "platformer --example tour --paused");
    const int grounds = (int)test_window_number(&window, "grounds");
    test_window_do(&window, "key e");
    test_window_await(&window, "\"editing\":true");
    const ch_cell from = test_window_place(&window, (ch_vec2){10.5, 2.5});
    const ch_cell to = test_window_place(&window, (ch_vec2){14.5, 2.5});
    test_window_drag(&window, from, to);
    test_window_await(&window, "\"grounds\":%d,", grounds + 1);
    return grounds;
}

static void press_and_await(const char *key, const char *text) {
    test_window_do(&window, "key %s", key);
    test_window_await(&window, "%s", text);
}

SKIP_UNLESS(test_window_is_possible())

TEST(a_stroke_is_saved_as_one_changed_line_and_undone_as_one_step) {
    const int grounds = paint_ledge();
    ch_buffer lines = {0};
    assert_int_equal(test_diff(tour, &lines), 0);
    press_and_await("ctrl+s", "\"unsaved\":false");
    assert_int_equal(test_diff(tour, &lines), 2);
    assert_contains(ch_buffer_text(&lines), " ..........#####...............");

    press_and_await("ctrl+z", "\"unsaved\":true");
    assert_int_equal((int)test_window_number(&window, "grounds"), grounds);
    press_and_await("ctrl+s", "\"unsaved\":false");
    assert_int_equal(test_diff(tour, &lines), 0);
    ch_buffer_free(&lines);
    test_window_close(&window);
}

TEST(a_save_asks_before_it_overwrites_a_change_from_outside) {
    const int grounds = paint_ledge();
    const int angels = (int)test_window_number(&window, "angels");
    test_append("data/platformer/tour.level", "spawn flyer position=3,3\n");
    press_and_await("ctrl+s", "\"asking\":\"conflict\"");
    ch_buffer lines = {0};
    assert_int_equal(test_diff(tour, &lines), 1);

    test_window_do(&window, "key l");
    test_window_await(&window, "\"angels\":%d,\"grounds\":%d,", angels + 1, grounds);
    test_window_do(&window, "key ctrl+z");
    test_window_await(&window, "\"angels\":%d,\"grounds\":%d,", angels, grounds + 1);
    ch_buffer_free(&lines);
    test_window_close(&window);
}
