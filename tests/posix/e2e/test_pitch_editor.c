/* The Pitch editor in the real window: edit, save, undo, and a change from outside meanwhile. */
#include "posix/e2e/diff.h"
#include "posix/e2e/window.h"

#include "pitch/sim/table.h"

static struct test_window window;

static const char file[] = "pitch/4-4-2.tactic";

static ch_cell place_of(ch_cell cell) {
    return test_window_place(&window, ch_table_position(ch_vec(cell.x, cell.y), CH_END_BOTTOM));
}

/* Where the shipped file has the right back while the ball is in the left wing's middle area. */
static ch_cell right_back(void) {
    static struct test_source holder;
    ch_tactic *tactic = ch_tactic_load("4-4-2.tactic", test_source(&holder, "pitch", NULL, NULL));
    require(tactic);
    const ch_cell cell = ch_table_cell(tactic, 1, (ch_cell){0, 3});
    ch_tactic_free(tactic);
    return cell;
}

static void open_editor(const char *name) {
    test_window_open(&window, name, "pitch");
    test_window_do(&window, "key e");
    test_window_await(&window, "\"editing\":true");
    test_window_click(&window, test_window_place(&window, ch_vec(90, 410)));
    test_window_await(&window, "\"area\":\"A4\"");
}

static void move_right_back(void) {
    test_window_drag(&window, place_of(right_back()), place_of((ch_cell){14, 0}));
    test_window_await(&window, "\"unsaved\":true");
}

static void save(void) {
    test_window_do(&window, "key ctrl+s");
    test_window_await(&window, "\"unsaved\":false");
}

static int count_changed_lines(const char *expected) {
    ch_buffer lines = {0};
    const int count = test_diff(file, &lines);
    assert_contains(ch_buffer_text(&lines), expected);
    ch_buffer_free(&lines);
    return count;
}

SKIP_UNLESS(test_window_is_possible())

TEST(an_edit_is_saved_as_only_its_lines_and_undone_to_the_byte) {
    open_editor("pitch-editor");
    move_right_back();
    save();
    /* His row and the left back's line, out and in; then the left back's seven rows and `end`. */
    assert_int_equal(count_changed_lines("14,0"), 2 + 2 + 8);
    test_window_await_number(&window, "trial_matches", 1, 1000);
    test_window_do(&window, "key ctrl+z");
    test_window_await(&window, "\"unsaved\":true");
    save();
    assert_int_equal(count_changed_lines(""), 0);
    test_window_close(&window);
}

TEST(saving_over_a_change_from_outside_asks_first) {
    open_editor("pitch-editor-conflict");
    move_right_back();
    test_append("data/pitch/4-4-2.tactic", "# from outside\n");
    test_window_await(&window, "changed on disk");
    test_window_do(&window, "key ctrl+s");
    test_window_await(&window, "\"asking\":\"conflict\"");
    assert_int_equal(count_changed_lines("# from outside"), 1);
    test_window_do(&window, "key o");
    test_window_await(&window, "\"unsaved\":false");
    assert_int_equal(count_changed_lines("14,0"), 2 + 2 + 8);
    test_window_close(&window);
}
