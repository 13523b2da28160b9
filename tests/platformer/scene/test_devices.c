/* Slopes and devices: how they are picked, and where they and their riders are drawn. */
#include "platformer/scene/actors/actors.h"
#include "platformer/scene/art/art.h"
#include "platformer/scene/shelf.h"

static void open_level(const char *text) {
    yard_open("platformer-scene-devices", text, 0);
}

TEST(a_click_inspects_each_kind_of_device) {
    open_level(MILL "spring position=11,9 height=2\nteleport from=13,9 to=15,9\n");
    test_player_key(&player, 'p');
    const struct frame frame = yard_frame();
    const ch_tiles *tiles = &frame.level->nav_map.tiles;
    for (int index = 0; index < tiles->device_count; index++) {
        const ch_vec2 middle = rect_centre(device_area(&frame, &tiles->devices[index], false));
        test_player_click(&player, place_of(middle.x, middle.y));
        assert_int_equal(view()->selection.device, index);
        assert_int_equal(view()->selection.ground != CH_NONE,
                         tiles->devices[index].kind == CH_LIFT);
    }
    test_player_key(&player, KEY_ESCAPE);
    assert_int_equal(view()->selection.device, CH_NONE);
    test_player_close(&player);
}

TEST(the_stopped_editor_shows_doors_and_lifts_as_the_file_has_them) {
    open_level(MILL);
    player.draws = false;
    hold(DEVICE_FIRST_PAD, CONTROL_RIGHT, 2 * CH_TICKS_PER_SECOND);
    assert_int_equal(yard_frame().moment.open_doors, 1);
    test_player_key(&player, 'e');
    assert_int_equal(yard_frame().moment.open_doors, 0);
    assert_int_equal(yard_frame().moment.tick, 0);
    test_player_close(&player);
}

TEST(a_rider_is_drawn_on_his_lift_between_two_ticks) {
    open_level(YARD "lift hoist position=3,9 to=9,2 wait=0.2\n");
    test_player_key(&player, 't');
    yard_run(HALF_A_SECOND);
    require(world()->sins[0].self.motion.lift == 1);
    context()->blend = 0.4;
    const struct frame frame = yard_frame();
    assert_near(actor_feet(context(), 0).y,
                device_area(&frame, &frame.level->nav_map.tiles.devices[0], false).y, 1e-6);
    test_player_close(&player);
}

TEST(a_figure_keeps_to_the_surface_of_a_slope) {
    open_level("level \"Hill\"\nmap\n" AIR AIR AIR "..../##\\\\\\..............\n"
               "########################\nend\nplayer position=1,3\n");
    const ch_grounds *grounds = &level_of(context())->nav_map.grounds;
    const ch_ground *hill = &grounds->items[ch_ground_of_position(grounds, (ch_cell){1, 3})];
    player.draws = false;
    while (world()->sins[0].self.motion.feet.x < 12) {
        hold(DEVICE_FIRST_PAD, CONTROL_RIGHT, 1);
        context()->blend = 1;
        const ch_vec2 feet = actor_feet(context(), 0);
        assert_near(feet.y, ch_ground_y(grounds, hill, feet.x, 0), 1e-6);
        require(world()->tick < 10 * CH_TICKS_PER_SECOND);
    }
    test_player_close(&player);
}

static double stretch_of_spring(void) {
    const struct frame frame = yard_frame();
    return spring_stretch(&frame, &frame.level->nav_map.tiles.devices[0]);
}

TEST(a_spring_stretches_when_it_throws_and_not_for_a_jump_beside_it) {
    open_level(YARD "spring position=6,9 height=5\n");
    hold(DEVICE_FIRST_PAD, CONTROL_ACTION, 3);
    assert_near(stretch_of_spring(), 0, 1e-6);
    yard_run(CH_TICKS_PER_SECOND);
    while (world()->sins[0].self.motion.footing == CH_ON_GROUND) {
        hold(DEVICE_FIRST_PAD, CONTROL_RIGHT, 1);
        require(world()->tick < 10 * CH_TICKS_PER_SECOND);
    }
    test_player_run(&player, 3);
    assert_true(stretch_of_spring() > 0.5);
    test_player_close(&player);
}
