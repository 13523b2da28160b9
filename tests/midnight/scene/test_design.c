/* Goals and the tuner in the editor, as a user drives them. */
#include "support/player.h"

#include "midnight/forks.h"
#include "midnight/scene/view.h"

static struct test_player player;

static struct frame now(void) {
    return midnight_frame(&player.app->session->context);
}

static void open_editor(void) {
    char path[PATH_SIZE];
    test_player_open(&player, "midnight-design", "midnight", "four-orders.realm");
    player.app->session->context.headless = true; /* so that it waits for each forecast */
    test_write(player.folder, "forks.realm", "realm \"Forks\"\n" FORKS);
    require(snprintf(path, sizeof path, "%s/forks.realm", player.folder) < PATH_SIZE);
    require(session_open(player.app->session, path));
    test_player_key(&player, 'e');
    now().view->editor.tool = TOOL_GOAL;
}

static void close_editor(void) {
    test_player_close(&player);
}

FIXTURE(open_editor, close_editor)

static void click_stronghold(int stronghold) {
    const struct frame frame = now();
    test_player_click(&player, frame_cell_point(&frame, frame.realm->strongholds[stronghold].cell));
    test_player_run(&player, 1);
}

static void press_with_control(int key) {
    test_player_press(&player, (struct key_press){key, .control = true});
    test_player_run(&player, 1);
}

TEST(a_click_adds_a_goal_that_the_plan_meets_already) {
    click_stronghold(NORTH);
    click_stronghold(SOUTH);
    click_stronghold(NORTH);
    assert_int_equal(now().realm->goal_count, 2);
    assert_false(now().realm->goals[0].stands);
    assert_true(now().realm->goals[1].stands);
    const ch_forecast *results = now().view->forecast.results;
    assert_int_equal(results->all_met, results->runs);

    now().view->design.choice.wants_before = true;
    click_stronghold(CAPITAL);
    assert_int_equal(now().realm->goals[0].before, CAPITAL);
}

TEST(erasing_a_stronghold_takes_it_out_of_the_goals) {
    edit_append(&now().context->requests.edits, now().realm->document,
                "goal falls=2 before=3\ngoal stands=3");
    test_player_run(&player, 1);
    now().view->editor.tool = TOOL_ERASE;
    click_stronghold(SOUTH);
    assert_int_equal(now().realm->stronghold_count, 3);
    assert_int_equal(now().realm->goal_count, 1);
    assert_int_equal(now().realm->goals[0].before, CH_NONE);
}

TEST(a_proposal_changes_nothing_until_it_is_accepted_as_one_step_of_undo) {
    edit_append(&now().context->requests.edits, now().realm->document,
                "goal stands=2\ngoal falls=3");
    test_player_run(&player, 1);
    struct frame frame = now();
    tuning_start(&frame, 6000);
    test_player_run(&player, 20);
    assert_int_equal(test_player_number(&player, "proposed_changes"), 1);
    assert_int_equal(now().realm->waypoints[0].next[0], 1);

    frame = now();
    tuning_accept(&frame);
    test_player_run(&player, 2);
    assert_int_equal(test_player_number(&player, "proposed_changes"), 0);
    assert_true(now().view->forecast.results->all_met > 950);
    press_with_control('z');
    assert_int_equal(now().realm->goal_count, 2);
    assert_int_equal(now().view->forecast.results->all_met, 0);
}

TEST(what_the_night_was_outlasts_an_undo_a_redo_and_a_save) {
    const double was = test_player_number(&player, "capital_falls");
    realm_connect(&now().context->requests.edits, now().realm, 1, 0, 2);
    realm_connect(&now().context->requests.edits, now().realm, 1, 1, 2);
    test_player_run(&player, 2);
    const double is = test_player_number(&player, "capital_falls");
    assert_true(is > was);
    for (const char *key = "zyszsys"; *key != '\0'; key++) {
        press_with_control(*key);
        test_player_run(&player, HALF_A_SECOND);
        const bool is_undone = now().realm->waypoints[1].next[0] != 2;
        assert_near(test_player_number(&player, "capital_falls"), is_undone ? was : is, 0);
        assert_near(test_player_number(&player, "capital_fell_before"), is_undone ? is : was, 0);
    }
}

TEST(a_lord_is_added_and_erased) {
    const struct frame frame = now();
    const ch_vec2 place = frame_cell_point(&frame, (ch_cell){15, 8});
    now().view->editor.tool = TOOL_LORD;
    test_player_click(&player, place);
    assert_int_equal(now().realm->lord_count, 1);
    test_player_key(&player, KEY_DELETE);
    assert_int_equal(now().realm->lord_count, 0);
}
