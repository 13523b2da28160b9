/* What a newcomer does first, in the real window. */
#include "posix/e2e/diff.h"
#include "posix/e2e/window.h"

#include "app/app.h"

static struct test_window window;

SKIP_UNLESS(test_window_is_possible())

TEST(each_scene_runs_and_answers_its_keys) {
    test_window_open(&window, "e2e-demo", "");
    test_window_await(&window, "\"scene\":\"midnight\"");
    test_window_await_number(&window, "night", 1, INT32_MAX);
    test_window_do(&window, "key p");
    test_window_await(&window, "\"paused\":true");
    const double paused_at = test_window_number(&window, "tick");

    test_window_do(&window, "key 2");
    test_window_await(&window, "derby.match");
    test_window_do(&window, "key Tab");
    test_window_await(&window, "demo-1-one-player.match");
    test_window_do(&window, "keydown Left");
    test_window_await_number(&window, "ball_x", 0, 150);
    test_window_do(&window, "keyup Left key v");
    test_window_await(&window, "\"sampling\":\"original\"");
    const ch_vec2 ball = {test_window_number(&window, "ball_x"),
                          test_window_number(&window, "ball_y")};
    test_window_drag(&window, test_window_place(&window, ball),
                     test_window_place(&window, ch_vec(500, 600)));
    test_window_await_number(&window, "ball_x", 495, 505);
    test_window_await_number(&window, "ball_y", 595, 605);

    test_window_do(&window, "key 3");
    test_window_await(&window, "temple.level");
    test_window_do(&window, "key p key r");
    test_window_await(&window, "\"tick\":0,");
    const double start = test_window_number(&window, "player_x");
    test_window_do(&window, "key p keydown Right");
    test_window_await(&window, "\"humans\":1");
    test_window_await_number(&window, "player_x", start + 1, INT32_MAX);

    test_window_do(&window, "keyup Right key 1");
    test_window_await(&window, "\"scene\":\"midnight\"");
    assert_near(test_window_number(&window, "tick"), paused_at, 0);
    test_window_do(&window, "keydown BackSpace");
    test_window_await(&window, "\"tick\":0,");
    test_window_do(&window, "keyup BackSpace key n");
    test_window_await(&window, "\"tick\":60,");
    test_window_do(&window, "key F12");
    test_window_await(&window, "Saved choreo-midnight-1.png");
    test_window_do(&window, "key Escape key Escape key Escape");
    assert_int_equal(test_window_await_exit(&window), 0);
    test_window_close(&window);
}

TEST(a_saved_file_shows_at_once_and_a_bad_one_does_no_harm) {
    static const char realm[] = "data/midnight/four-orders.realm";
    test_window_open(&window, "e2e-reload", "--example four-orders --seed 5");
    const double regiments = test_window_number(&window, "regiments");
    const double unit = test_window_number(&window, "unit_x");
    test_window_do(&window, "mousemove 400 300 click 4");
    const double zoomed = test_window_await_number(&window, "unit_x", unit + 1, INT32_MAX);

    test_append(realm, "regimnet position=5,5 order=wander count=3\n");
    test_window_await(&window, "\"errors\":1");
    const double tick = test_window_number(&window, "tick");
    test_window_await_number(&window, "tick", tick + 5, INT32_MAX);
    assert_near(test_window_number(&window, "regiments"), regiments, 0);

    test_replace(realm, "regimnet", "regiment");
    test_window_await(&window, "\"loads\":2,\"errors\":0,\"seed\":5");
    assert_near(test_window_number(&window, "regiments"), regiments + 3, 0);
    assert_near(test_window_number(&window, "unit_x"), zoomed, 0);

    test_window_do(&window, "getwindowfocus windowsize %d %d key Home", MIN_WIDTH, MIN_HEIGHT);
    test_window_await_number(&window, "unit_x", 1, unit - 1);
    test_window_close(&window);
}

TEST(text_is_typed_copied_and_pasted_in_the_pane) {
    test_window_open(&window, "e2e-text", "--example four-orders");
    const double regiments = test_window_number(&window, "regiments");
    test_window_do(&window, "key F3 ctrl+End type 'regiment at=1 order=wander # P, 2 & e'");
    test_window_await_number(&window, "regiments", regiments + 1, regiments + 1);
    test_window_do(&window, "key shift+Home ctrl+c End Return ctrl+v BackSpace ctrl+s");
    test_window_await(&window, "\"notice\":\"Saved");
    ch_buffer lines = {0};
    assert_int_equal(test_diff("midnight/four-orders.realm", &lines), 2);
    assert_contains(lines.bytes, "regiment at=1 order=wander # P, 2 & e\n");
    assert_contains(lines.bytes, "regiment at=1 order=wander # P, 2 & \n");
    ch_buffer_free(&lines);
    test_window_close(&window);
}
