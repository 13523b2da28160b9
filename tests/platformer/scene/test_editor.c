/* The editor's tools, worked by the pointer and the keys. */
#include "platformer/scene/shelf.h"

static void open_level(const char *text) {
    yard_open("platformer-scene-editor", text, 0);
}

static void open_yard(void) {
    open_level(YARD "spawn sniper id=far position=20,4\n");
}

TEST(the_links_of_a_quick_level_are_there_in_the_frame_of_the_stroke) {
    open_yard();
    test_player_key(&player, 'e');

    player.app->input.pointer = place_of(13.5, 7.5);
    player.app->input.left = (struct button){.held = true, .pressed = true};
    test_player_run(&player, 1);
    const struct frame frame = platformer_frame(context(), NULL);
    require(current_graph(&frame) != NULL);
    assert_int_equal(current_graph(&frame)->grounds.count, 3);
    test_player_close(&player);
}

TEST(escape_lets_go_of_a_picked_ground_before_it_leaves_the_editor) {
    open_yard();
    test_player_key(&player, 'e');
    view()->editor.tool = TOOL_PIN;
    test_player_click(&player, place_of(12.5, 9.5));
    test_player_key(&player, KEY_ESCAPE);
    assert_true(context()->editing);
    test_player_key(&player, KEY_ESCAPE);
    assert_false(context()->editing);
    test_player_close(&player);
}

static const struct route *settled_route(void) {
    const struct frame frame = platformer_frame(context(), NULL);
    const struct route *route = editor_route(&frame);
    require(route != NULL);
    return route;
}

TEST(a_route_says_why_there_is_none_and_appears_when_a_step_is_painted) {
    open_yard();
    test_player_key(&player, 'e');
    view()->editor.tool = TOOL_ROUTE;
    test_player_click(&player, place_of(2.5, 9.5));
    test_player_click(&player, place_of(19.5, 4.5));
    assert_false(settled_route()->is_found);
    assert_contains(ch_buffer_text(&settled_route()->why_not), "too high");

    view()->editor.tool = TOOL_PAINT;
    test_player_drag(&player, place_of(13.5, 7.5), place_of(15.5, 7.5));
    assert_true(settled_route()->is_found);
    assert_int_equal(settled_route()->path.link_count, 2);

    test_player_press(&player, (struct key_press){.key = 'z', .control = true});
    assert_int_equal(level_of(context())->nav_map.grounds.count, 2);
    assert_false(settled_route()->is_found);
    test_player_close(&player);
}

TEST(a_dragged_spawn_comes_to_stand_on_the_floor_and_delete_removes_it) {
    open_yard();
    test_player_key(&player, 'e');
    view()->editor.tool = TOOL_MOVE;
    test_player_drag(&player, place_of(20.5, 4.3), place_of(10.5, 7.5));
    assert_contains(level_of(context())->document->text, "spawn sniper id=far position=10,9\n");
    test_player_key(&player, KEY_DELETE);
    assert_int_equal(level_of(context())->cast.spawn_count, 0);
    test_player_key(&player, 'e');
    test_player_run(&player, 2);
    assert_false(context()->paused);
    test_player_close(&player);
}

static void ask_for_route(ch_vec2 from, ch_vec2 to) {
    test_player_key(&player, 'e');
    view()->editor.tool = TOOL_ROUTE;
    test_player_click(&player, place_of(from.x, from.y));
    test_player_click(&player, place_of(to.x, to.y));
}

TEST(a_route_blames_a_shut_door_and_can_be_tried_with_it_open) {
    open_level(MILL "spawn flyer position=22,1\n");
    ask_for_route(ch_vec(2.5, 9.5), ch_vec(18.5, 3.5));
    for (int actor = 0; actor <= CH_MOST_SINS; actor += CH_MOST_SINS) {
        const ch_level *level = level_of(context());
        view()->editor.body = (int)(ch_body_of(level, actor) - level->bodies);
        view()->editor.doors = DOORS_AS_WRITTEN;
        assert_contains(ch_buffer_text(&settled_route()->why_not), "\"gate\" is shut");
        view()->editor.doors = DOORS_OPEN;
        const ch_path *path = &settled_route()->path;
        require(settled_route()->is_found);
        assert_true(ch_vec_distance(path->points[path->point_count - 1], ch_vec(18.5, 4)) < 1);
    }
    test_player_close(&player);
}

TEST(a_body_that_never_moves_has_no_route) {
    open_level(YARD "body post speed=0\nactor statue body=post\nspawn statue position=20,4\n");
    ask_for_route(ch_vec(2.5, 9.5), ch_vec(8.5, 9.5));
    view()->editor.body = level_of(context())->cast.spawns[0].body;
    assert_contains(ch_buffer_text(&settled_route()->why_not), "never moves");
    test_player_close(&player);
}

TEST(either_end_of_a_lift_is_dragged_by_any_of_its_tiles) {
    open_level(MILL);
    test_player_key(&player, 'e');
    view()->editor.tool = TOOL_MOVE;
    test_player_drag(&player, place_of(19.5, 4.3), place_of(15.5, 3.3));
    test_player_drag(&player, place_of(18.5, 9.3), place_of(17.5, 8.3));
    assert_contains(level_of(context())->document->text, "hoist position=16,7 to=13,2\n");
    test_player_key(&player, KEY_DELETE);
    assert_int_equal(level_of(context())->nav_map.tiles.device_count, 2);
    test_player_close(&player);
}
