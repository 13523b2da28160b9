/* The editor's brushes, analysis and coach, through the whole app but without a window. */
#include "support/player.h"

#include "host/clock.h"
#include "pitch/scene/view.h"

#include <string.h>

static struct test_player player;

static struct context *context(void) {
    return &player.app->session->context;
}

static struct editor *editor(void) {
    return &pitch_view(context())->editor;
}

/* Two of Red's men share every cell, so the coach has something to change whatever the scores. */
static void open_match(void) {
    test_player_open(&player, "pitch-coaching", "pitch", NULL);
    test_write(player.folder, "pitch/derby.match",
               "match \"S\"\nteam home tactic=huddle\nteam away tactic=5-4-1\nclock minutes=0.1\n");
    test_write(player.folder, "pitch/huddle.tactic",
               "tactic \"Huddle\" from=4-4-2\nplayer 9 mirror=1\n");
    test_player_run(&player, 1);
    player.draws = false;
    test_player_run(&player, HALF_A_SECOND);
    require(strcmp(pitch_team_tactic(context(), CH_HOME)->title, "Huddle") == 0);
}

static ch_vec2 middle_of(ch_cell area) {
    return camera_to_screen(&context()->camera, rect_centre(pitch_area_bounds(area)));
}

static ch_tactic_table in_file(void) {
    return ch_tactic_cells(pitch_editor_tactic(context()));
}

static bool file_has(const ch_tactic_table *table) {
    const ch_tactic_table now = in_file();
    return memcmp(&now, table, sizeof now) == 0;
}

static void undo(void) {
    test_player_press(&player, (struct key_press){'z', .control = true});
}

static void start_coach(void) {
    enum { MATCHES = 48 };
    coaching_start(&editor()->coaching, context()->data, pitch_editor_tactic(context()),
                   pitch_editor_opponent(context()), MATCHES);
    test_player_run(&player, 1);
}

static void await_coach(void) {
    while (editor()->coaching.stage == COACHING_RUNNING) {
        clock_sleep(1);
        test_player_run(&player, 1);
    }
    assert_int_equal(editor()->coaching.stage, COACHING_FINISHED);
}

TEST(a_stroke_over_three_areas_is_one_step_of_undo) {
    open_match();
    test_player_key(&player, 'e');
    test_player_key(&player, 'f');
    test_player_key(&player, 'b');
    ch_tactic_table expected = in_file();
    const ch_tactic_table before = expected;
    memset(editor()->brushwork.players, 0, sizeof editor()->brushwork.players);
    editor()->brushwork.players[0] = true;
    test_player_drag(&player, middle_of((ch_cell){0, 1}), middle_of((ch_cell){2, 1}));
    for (int column = 0; column <= 2; column++) {
        expected.cells[0][1][column].y--;
    }
    assert_true(file_has(&expected));
    undo();
    assert_true(file_has(&before));
    test_player_close(&player);
}

TEST(the_analysis_opens_on_a_team_and_a_click_edits_an_area_among_the_opponents) {
    open_match();
    pitch_editor_open_analysis(context(), CH_AWAY);
    test_player_run(&player, 2);
    assert_true(context()->editing);
    assert_int_equal(editor()->page, PAGE_ANALYSIS);
    assert_string_equal(pitch_editor_tactic(context())->title, "5-4-1");
    assert_string_equal(pitch_editor_opponent(context())->title, "Huddle");
    player.draws = true;
    for (int map = 0; map < MAPS; map++) {
        test_player_key(&player, 't');
    }
    test_player_click(&player, middle_of((ch_cell){3, 5}));
    assert_int_equal(editor()->page, PAGE_TABLE);
    assert_string_equal(ch_tactic_area_name(editor()->area).text, "D6");
    assert_true(editor()->shows_opponent);
    test_player_close(&player);
}

TEST(the_coachs_table_is_one_step_of_undo_even_after_a_reload) {
    open_match();
    test_player_key(&player, 'e');
    const ch_tactic_table before = in_file();
    start_coach();
    require(session_load(player.app->session, LOAD_EDIT));
    await_coach();
    assert_false(file_has(&before));
    assert_true(file_has(&editor()->coaching.table));
    undo();
    assert_true(file_has(&before));
    test_player_close(&player);
}

TEST(the_coach_overwrites_neither_a_later_edit_nor_another_tactic) {
    const int keys[] = {'f', 'b'};
    for (int index = 0; index < CH_COUNT(keys); index++) {
        open_match();
        test_player_key(&player, 'e');
        start_coach();
        test_player_key(&player, keys[index]);
        pitch_brush_dab(context());
        test_player_run(&player, 1);
        const ch_tactic_table edited = in_file();
        await_coach();
        assert_true(file_has(&edited));
        assert_false(file_has(&editor()->coaching.table));
        test_player_close(&player);
    }
}

TEST(the_coach_can_be_cancelled_or_left_running) {
    open_match();
    test_player_key(&player, 'e');
    const ch_tactic_table before = in_file();
    pitch_coach_toggle(context());
    test_player_run(&player, 2);
    assert_int_equal(editor()->coaching.stage, COACHING_RUNNING);
    pitch_coach_toggle(context());
    assert_int_equal(editor()->coaching.stage, COACHING_IDLE);
    assert_true(file_has(&before));
    pitch_coach_toggle(context());
    test_player_run(&player, 2);
    test_player_key(&player, 'e');
    assert_int_equal(editor()->coaching.stage, COACHING_RUNNING);
    test_player_close(&player);
}
