/* From level to level: the way in, the goal, signs, the end card and the way on. */
#include "platformer/scene/yard.h"

#include <string.h>

#define LEADS_ON FLAT_YARD "exit position=7,9 next=\"more/second.level\"\n"

enum { SECOND = CH_TICKS_PER_SECOND };

static void open_level(const char *text, int humans) {
    yard_open("platformer-levels", text, humans);
}

static void open_first_of_three(int humans) {
    open_level(LEADS_ON, humans);
    char folder[PATH_SIZE];
    require(path_join(folder, player.folder, "platformer/more"));
    require(!disk_make_folder(folder));
    test_write(folder, "second.level", FLAT_YARD "exit position=9,9 next=\"third.level\"\n");
    test_write(folder, "third.level", FLAT_YARD);
}

static const char *open_file(void) {
    return path_name(player.app->session->loaded_path);
}

static void walk_to_exit(void) {
    for (int step = 0; world()->outcome != CH_WON; step++) {
        require(step < SECOND);
        yard_hold(CONTROL_RIGHT, 5);
    }
}

TEST(a_fresh_press_opens_the_level_beside_this_one_and_keeps_both_players) {
    open_first_of_three(2);
    walk_to_exit();
    yard_hold(CONTROL_ACTION, 4 * SECOND);
    assert_string_equal(open_file(), "own.level");
    assert_true(game_shows_end(context()));
    yard_hold(CONTROL_ACTION, 2);
    assert_string_equal(open_file(), "second.level");
    assert_false(game_shows_end(context()));
    assert_int_equal(world()->sins[1].pilot, CH_PILOT_HUMAN);
    walk_to_exit();
    yard_run(SECOND);
    const struct rect card = player.app->ui.cards[player.app->ui.card_count - 1];
    test_player_click(&player, ch_vec(rect_centre(card).x, card.y + card.height - BUTTON_HEIGHT));
    yard_run(2);
    assert_string_equal(open_file(), "third.level");
    test_player_close(&player);
}

TEST(the_autopilot_goes_on_by_itself) {
    open_first_of_three(0);
    yard_run(2 * SECOND);
    assert_true(game_shows_end(context()));
    assert_string_equal(open_file(), "own.level");
    yard_run(8 * SECOND);
    assert_string_equal(open_file(), "third.level");
    assert_int_equal(world()->sins[0].pilot, CH_PILOT_AUTO);
    test_player_close(&player);
}

TEST(a_next_level_may_be_built_in_and_a_missing_one_is_named) {
    open_level(FLAT_YARD "exit position=7,9 next=\"arena.level\"\n", 1);
    char path[PATH_SIZE];
    require(files_locate(context()->files, "arena.level", path) && remove(path) == 0);
    walk_to_exit();
    yard_run(SECOND);
    yard_hold(CONTROL_ACTION, 2);
    assert_string_equal(player.app->session->loaded_path, BUILT_IN_PREFIX "platformer/arena.level");
    test_player_close(&player);

    open_level(LEADS_ON, 0);
    yard_run(5 * SECOND);
    assert_non_null(strstr(player.app->notice, "more/second.level"));
    assert_true(game_shows_end(context()));
    test_player_close(&player);
}

TEST(the_last_card_waits_for_a_human_though_the_round_starts_again) {
    open_level(FLAT_YARD "exit position=7,9\n", 1);
    walk_to_exit();
    const int ticks = world()->outcome_tick;
    yard_run(CH_CURTAIN_TICKS + SECOND);
    assert_int_equal(world()->outcome, CH_PLAYING);
    assert_true(game_shows_end(context()));
    assert_int_equal(view()->game.result.ticks, ticks);
    yard_hold(CONTROL_ACTION, 2);
    assert_false(game_shows_end(context()));
    assert_true(world()->tick <= 2);
    walk_to_exit();
    test_player_key(&player, 'r');
    assert_false(game_shows_end(context()));
    test_player_close(&player);
}

TEST(g_opens_the_game_gives_control_and_hides_the_overlays_until_o) {
    open_level(FLAT_YARD, 0);
    test_write(player.folder, "platformer/game-1.level", FLAT_YARD);
    test_player_key(&player, 'p');
    for (int press = 0; press < 2; press++) {
        test_player_key(&player, 'g');
        yard_run(2);
        assert_string_equal(open_file(), "game-1.level");
        assert_int_equal(world()->sins[0].pilot, CH_PILOT_HUMAN);
        assert_false(session_shows_overlays(player.app->session));
    }
    test_player_key(&player, 'o');
    assert_true(context()->overlays[OVERLAY_LINKS]);
    assert_false(context()->overlays[OVERLAY_SIGHT]);
    test_player_close(&player);
}

static bool shows_tag(const char *words) {
    for (int index = 0; index < view()->tags.count; index++) {
        if (strcmp(view()->tags.items[index].words.text, words) == 0) {
            return true;
        }
    }
    return false;
}

TEST(the_goal_says_what_opens_the_exit_and_a_pointer_where_it_is) {
#define GUARDED(exit) FLAT_YARD "spawn archer position=58,9\nexit " exit "\n"
    static const struct {
        const char *text;
        const char *goal;
        bool is_out_of_sight;
    } cases[] = {
        {GUARDED("position=9,9"), "Reach the exit", false},
        {GUARDED("position=55,9 opens=12"), "Hold out: 12 s", true},
        {GUARDED("position=55,9 opens=600"), "Defeat the angels: 1 left", true},
    };
    for (int index = 0; index < CH_COUNT(cases); index++) {
        open_level(cases[index].text, 1);
        const ch_short_text goal = game_goal(level_of(context()), world());
        assert_string_equal(goal.text, cases[index].goal);
        assert_int_equal(shows_tag("→ Exit"), cases[index].is_out_of_sight);
        test_player_close(&player);
    }
}

static int read_sign(void) {
    const struct frame frame = yard_frame();
    return sign_being_read(&frame);
}

static ch_vec2 place_of(double x, double y) {
    return camera_to_screen(&context()->camera, ch_vec(x, y));
}

#define SIGNS FLAT_YARD "sign \"Near\" position=9,9\nsign \"Far\" position=20,9\n"

TEST(a_sign_is_read_from_near_by_or_under_the_pointer) {
    open_level(SIGNS, 1);
    assert_int_equal(read_sign(), CH_NONE);
    yard_hold(CONTROL_RIGHT, HALF_A_SECOND);
    assert_int_equal(read_sign(), 0);
    player.app->input.pointer = place_of(20.5, 9.3);
    yard_run(1);
    assert_int_equal(read_sign(), 1);
    test_player_close(&player);
}

TEST(the_editor_moves_adds_and_deletes_signs_and_a_moved_exit_keeps_its_next) {
    open_level(SIGNS "exit position=15,9 next=\"tour.level\"\n", 1);
    test_player_key(&player, 'e');
    view()->editor.tool = TOOL_MOVE;
    test_player_drag(&player, place_of(15.5, 9.3), place_of(17.5, 9.3));
    test_player_drag(&player, place_of(9.5, 9.3), place_of(12.5, 9.3));
    const char *text = level_of(context())->document->text;
    assert_non_null(strstr(text, "exit position=17,9 next=\"tour.level\""));
    assert_non_null(strstr(text, "sign \"Near\" position=12,9"));
    test_player_key(&player, KEY_DELETE);
    assert_int_equal(level_of(context())->cast.sign_count, 1);
    view()->editor.tool = TOOL_PLACE;
    view()->editor.to_place = (struct new_thing){.kind = THING_SIGN};
    test_player_click(&player, place_of(7.5, 9.3));
    assert_int_equal(level_of(context())->cast.sign_count, 2);
    test_player_close(&player);
}

TEST(the_editor_tells_of_each_line_that_an_edit_takes_with_it) {
    open_level(FLAT_YARD "door gate position=12,9\nswitch position=7,9 door=gate\n"
                         "switch position=8,9 door=gate\nground 40 position=3,9\n",
               1);
    test_player_key(&player, 'e');
    editor_remove(context(), (struct thing){THING_DEVICE, 0});
    test_player_run(&player, 1);
    assert_contains(player.app->notice, "\"switch position=7,9 door=gate\", and 1 more like it");
    view()->editor.tile = CH_TILE_SPIKES;
    test_player_click(&player, place_of(3.5, 10.5));
    assert_contains(player.app->notice, "1 written line moved with the ground");
    test_player_close(&player);
}
