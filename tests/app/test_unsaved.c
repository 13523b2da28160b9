/* Whatever the user or another program does, unsaved edits are not lost by accident. */
#include "support/player.h"

#include <stdlib.h>
#include <string.h>

static struct test_player player;

static struct session *open_scene(const char *scene, const char *file) {
    return test_player_enter(&player, "app-unsaved", scene, file);
}

/* As an editor would, through the stage. */
static void append_line(struct session *session, const char *line) {
    ch_file file = {0};
    const ch_source source = files_source(&session->files);
    require(!source.read(source.context, &(ch_request){.name = session->path}, &file));
    const ch_document document = {session->path, file.bytes, (int)file.size,
                                  .header.keyword.text = path_extension(session->path) + 1};
    edit_append(&session->context.requests.edits, &document, "%s", line);
    test_player_run(&player, 1);
}

static void press_with_control(int key) {
    test_player_press(&player, (struct key_press){key, .control = true});
}

TEST(an_edit_that_would_not_load_is_refused) {
    struct session *session = open_scene("midnight", "four-orders.realm");
    append_line(session, "regimnet");
    assert_contains(player.app->notice, "Not changed: unknown record");
    assert_null(drafts_unsaved(&session->drafts));
    assert_int_equal(session->problems.size, 0);
    test_player_close(&player);
}

TEST(leaving_or_quitting_with_edits_asks) {
    struct session *session = open_scene("midnight", "four-orders.realm");
    append_line(session, "# mine");
    test_player_key(&player, KEY_TAB);
    assert_int_equal(player.app->operation.asking, ASKING_UNSAVED);
    test_player_key(&player, KEY_ESCAPE);
    assert_contains(session->path, "four-orders");
    test_player_key(&player, '2');
    player.app->input.closing = true;
    test_player_run(&player, 1);
    assert_false(player.app->finished);
    assert_ptr_equal(player.app->session, session);
    test_player_key(&player, ANSWER_SAVE);
    assert_true(player.app->finished);
    assert_true(test_has_line("midnight/four-orders.realm", "# mine"));
    test_player_close(&player);
}

TEST(a_failed_save_keeps_the_edits) {
    struct session *session = open_scene("midnight", "four-orders.realm");
    append_line(session, "# mine");
    require(rename("midnight", "away") == 0);
    press_with_control('s');
    assert_contains(player.app->notice, "Cannot save");
    require(rename("away", "midnight") == 0);
    press_with_control('s');
    assert_true(test_has_line("midnight/four-orders.realm", "# mine"));
    test_player_close(&player);
}

TEST(built_in_data_is_saved_to_a_folder_that_is_named) {
    struct session *session = open_scene("midnight", NULL);
    test_set_home(player.folder);
    session->files.folder[0] = '\0';
    require(session_open(session, NULL) && is_built_in(session->path));
    append_line(session, "# mine");
    press_with_control('s');
    assert_contains(player.app->notice, "/choreo/midnight/invasion.realm");
    assert_contains(session->loaded_path, "/choreo/midnight/invasion.realm");
    assert_true(test_has_line("choreo/midnight/invasion.realm", "# mine"));
    test_player_close(&player);
}

static const char *draft_text(const struct session *session) {
    require(session->drafts.first);
    return ch_buffer_text(&session->drafts.first->text);
}

TEST(a_refused_edit_leaves_redo_and_live_reload_as_they_were) {
    struct session *session = open_scene("midnight", "four-orders.realm");
    append_line(session, "# mine");
    press_with_control('z');
    append_line(session, "regimnet");
    press_with_control('y');
    assert_contains(draft_text(session), "# mine");
    press_with_control('z');
    append_line(session, "# instead");
    press_with_control('y');
    assert_string_equal(player.app->notice, "Nothing to redo");
    test_player_close(&player);

    /* A level with a broken line is given up before its orders are read. */
    session = open_scene("platformer", "tour.level");
    append_line(session, "spawn \"");
    assert_contains(player.app->notice, "Not changed");
    test_player_append(&player, "platformer/angels.orders", "# note\n");
    assert_int_equal(session->context.load_count, 2);
    test_player_close(&player);
}

TEST(undoing_every_edit_uncovers_an_outside_change_and_editing_goes_on) {
    struct session *session = open_scene("midnight", "four-orders.realm");
    append_line(session, "# mine");
    test_player_append(&player, "midnight/four-orders.realm", "# theirs\n");
    press_with_control('z');
    press_with_control('y');
    assert_contains(draft_text(session), "# mine");
    press_with_control('z');
    append_line(session, "# more");
    press_with_control('s');
    assert_contains(player.app->notice, "Saved");
    assert_contains(draft_text(session), "# theirs\n# more\n");
    test_player_close(&player);
}

static void tap_steering_key(struct key_press press, unsigned control) {
    player.app->input.pressed[DEVICE_WASD] = control;
    player.app->input.held[DEVICE_WASD] = control;
    test_player_press(&player, press);
    player.app->input.held[DEVICE_WASD] = 0;
    test_player_run(&player, 10);
}

TEST(playing_neither_discards_nor_saves_nor_undoes) {
    struct session *session = open_scene("midnight", "four-orders.realm");
    append_line(session, "# mine");
    /* The second player holds right Ctrl; on AZERTY, Z is up. */
    player.app->input.held[DEVICE_ARROWS] = CONTROL_RANGED;
    tap_steering_key((struct key_press){'s', .control = true}, CONTROL_DOWN);
    tap_steering_key((struct key_press){'z', .control = true}, CONTROL_UP);
    assert_non_null(drafts_unsaved(&session->drafts));
    player.app->input.held[DEVICE_ARROWS] = 0;
    test_player_key(&player, KEY_TAB);
    tap_steering_key((struct key_press){.key = ANSWER_DISCARD}, CONTROL_RIGHT);
    assert_non_null(drafts_unsaved(&session->drafts));
    test_player_run(&player, CH_TICKS_PER_SECOND);
    tap_steering_key((struct key_press){.key = ANSWER_DISCARD}, CONTROL_RIGHT);
    assert_null(drafts_unsaved(&session->drafts));
    assert_null(strstr(session->path, "four-orders"));
    test_player_close(&player);
}

/* Otherwise a brush would paint a line to wherever the pointer has gone meanwhile. */
TEST(a_drag_that_help_or_another_scene_interrupts_ends_where_it_was) {
    static const int keys[][2] = {{'h', 'h'}, {'2', '1'}};
    const struct pointer *seen = &open_scene("midnight", "four-orders.realm")->context.pointer;
    struct input *input = &player.app->input;
    for (int index = 0; index < CH_COUNT(keys); index++) {
        input->pointer = ch_vec(300, 300);
        input->left = (struct button){.held = true, .pressed = true};
        test_player_run(&player, 1);
        test_player_key(&player, keys[index][0]);
        input->pointer = ch_vec(600, 500);
        input->left = (struct button){.released = true};
        test_player_key(&player, keys[index][1]);
        test_player_run(&player, seen->left.held);
        assert_true(seen->left.released);
        assert_near(seen->screen.x, 300, 0);
    }
    test_player_close(&player);
}
