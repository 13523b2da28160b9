/* The Midnight editor in the real window: edit, save, undo, and a change from outside meanwhile. */
#include "posix/e2e/diff.h"
#include "posix/e2e/window.h"

static struct test_window window;

static const char file[] = "midnight/four-orders.realm";

static ch_cell place_of(double x, double y) {
    return test_window_place(&window, (ch_vec2){x + 0.5, y + 0.5});
}

/* The Ford is waypoint 5, at 8,13. */
static void open_and_move_the_ford(const char *name) {
    test_window_open(&window, name, "midnight --example four-orders");
    test_window_await_number(&window, "capital_falls", 1, 200);
    test_window_do(&window, "key e");
    test_window_await(&window, "\"editing\":true");
    test_window_drag(&window, place_of(8, 13), place_of(10, 14));
    test_window_await(&window, "\"unsaved\":true");
}

static void save_and_expect(int line_count, const char *expected) {
    ch_buffer lines = {0};
    test_window_do(&window, "key ctrl+s");
    test_window_await(&window, "\"unsaved\":false");
    assert_int_equal(test_diff(file, &lines), line_count);
    assert_contains(ch_buffer_text(&lines), expected);
    ch_buffer_free(&lines);
}

SKIP_UNLESS(test_window_is_possible())

TEST(a_moved_waypoint_is_saved_as_one_value_and_undone_to_the_byte) {
    open_and_move_the_ford("midnight-editor");
    test_window_await_number(&window, "capital_fell_before", 1, 200);
    save_and_expect(2, "waypoint 5 name=\"The Ford\"      position=10,14  connections=8,8");
    test_window_do(&window, "key ctrl+z");
    test_window_await(&window, "\"unsaved\":true");
    save_and_expect(0, "");
    test_window_do(&window, "key Delete");
    test_window_await_number(&window, "waypoints", 7, 7);
    /* Its own line goes, and the two that led to it change. */
    save_and_expect(1 + 2 + 2, "position=5,8   connections=8,8   # both the same");
    test_window_close(&window);
}

TEST(a_change_from_outside_can_be_taken_in_place_of_the_edit) {
    open_and_move_the_ford("midnight-editor-conflict");
    test_append("data/midnight/four-orders.realm", "regiment at=1 order=wander count=9\n");
    test_window_await(&window, "changed on disk");
    const double regiments = test_window_number(&window, "regiments");
    test_window_do(&window, "key ctrl+s");
    test_window_await(&window, "\"asking\":\"conflict\"");
    test_window_do(&window, "key l");
    test_window_await_number(&window, "regiments", regiments + 9, regiments + 9);
    save_and_expect(1, "count=9");
    test_window_close(&window);
}
