/* The scene as a player meets it, without a window: keys, clicks and the camera. */
#include "platformer/scene/actors/actors.h"
#include "platformer/scene/shelf.h"

static void open_level(const char *text) {
    yard_open("platformer-controls", text, 0);
}

static void open_yard(void) {
    open_level(YARD "spawn sniper id=far position=20,4\n");
}

TEST(a_movement_key_takes_control_and_t_hands_it_back) {
    open_yard();
    assert_int_equal(world()->sins[0].pilot, CH_PILOT_AUTO);
    hold(DEVICE_FIRST_PAD, CONTROL_LEFT, 15);
    assert_int_equal(world()->sins[0].pilot, CH_PILOT_HUMAN);
    const double speed = ch_body_of(level_of(context()), 0)->speed;
    assert_near(world()->sins[0].self.motion.velocity.x * CH_TICKS_PER_SECOND, -speed, 0.01);
    test_player_key(&player, 't');
    assert_int_equal(world()->sins[0].pilot, CH_PILOT_AUTO);
    test_player_close(&player);
}

TEST(two_at_one_keyboard_each_move_their_own_sin) {
    open_yard();
    test_player_press(&player, (struct key_press){.key = 't', .shift = true});
    yard_run(HALF_A_SECOND); /* the autopilot's last step takes time to die away */
    const double first = world()->sins[0].self.motion.feet.x;
    const double second = world()->sins[1].self.motion.feet.x;
    hold(DEVICE_ARROWS, CONTROL_RIGHT, HALF_A_SECOND);
    assert_near(world()->sins[0].self.motion.feet.x, first, 0);
    assert_true(world()->sins[1].self.motion.feet.x > second + 1);
    test_player_close(&player);
}

TEST(v_goes_through_the_stages_in_the_articles_order_even_when_paused) {
    open_yard();
    test_player_key(&player, 'p');
    for (ch_stage expected = CH_STAGE_PROTOTYPE; expected <= CH_STAGE_TEAMWORK; expected++) {
        test_player_key(&player, 'v');
        assert_int_equal(world()->stage, expected);
    }
    test_player_close(&player);
}

TEST(a_click_inspects_a_ground_or_a_sin_and_escape_goes_back_to_an_angel) {
    open_yard();
    test_player_key(&player, 'p');
    assert_int_equal(view()->selection.actor, ch_actor_of_angel(0));
    test_player_click(&player, place_of(12.5, 10.5));
    assert_int_equal(view()->selection.actor, CH_NONE);
    assert_int_equal(level_of(context())->nav_map.grounds.items[view()->selection.ground].y, 10);
    test_player_click(&player, place_of(4.5, 9.2));
    assert_int_equal(view()->selection.actor, 0);
    test_player_key(&player, KEY_ESCAPE);
    assert_int_equal(view()->selection.actor, ch_actor_of_angel(0));
    test_player_close(&player);
}

TEST(the_camera_keeps_the_sin_in_view_across_the_temple) {
    test_player_open(&player, "platformer-controls", "platformer", "temple.level");
    const double start = context()->camera.centre.x;
    double farthest = start;
    player.draws = false;
    for (int frame = 0; frame < 900; frame++) {
        test_player_run(&player, 1);
        selection_move_camera(context());
        farthest = ch_max_real(farthest, context()->camera.centre.x);
        const ch_sin *sin = &world()->sins[0];
        assert_true(world()->tick - sin->born_tick < CH_TICKS_PER_SECOND ||
                    rect_contains(camera_visible(&context()->camera), sin->self.motion.feet));
    }
    assert_true(farthest > start + 10);
    test_player_close(&player);
}

static bool is_in_view(int actor) {
    const struct frame frame = platformer_frame(context(), NULL);
    return rect_contains(context()->camera.view, actor_centre(&frame, actor));
}

TEST(the_camera_keeps_the_sin_in_view_at_the_closest_zoom) {
    open_yard();
    test_player_key(&player, 't');
    camera_zoom(&context()->camera, place_of(4.5, 9), 100);
    test_player_run(&player, HALF_A_SECOND);
    assert_true(is_in_view(0));
    test_player_close(&player);
}

TEST(the_camera_stays_with_the_first_sin_when_the_two_are_far_apart) {
#define WIDE(tiles) tiles tiles tiles tiles tiles tiles tiles tiles tiles tiles "\n"
    open_level("level \"Wide\"\nmap\n" WIDE("..........") WIDE("..........")
                   WIDE("##########") "end\nplayer position=2,1\n");
    test_player_press(&player, (struct key_press){.key = 't', .shift = true});
    player.draws = false;
    hold(DEVICE_ARROWS, CONTROL_RIGHT, 9 * CH_TICKS_PER_SECOND);
    context()->headless = true;
    selection_move_camera(context());
    assert_true(is_in_view(0));
    assert_false(is_in_view(1));
    test_player_close(&player);
}
