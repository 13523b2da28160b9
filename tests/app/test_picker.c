/* The list of examples, New and Save as, through the window's own input. */
#include "support/player.h"

static struct test_player player;

static void give_name(struct key_press press, const char *name) {
    test_player_press(&player, press);
    test_player_type(&player, name);
    test_player_key(&player, KEY_ENTER);
}

static const struct key_press new_file = {'n', .control = true};
static const struct key_press save_as = {'s', .shift = true, .control = true};

TEST(every_example_has_a_title_and_a_caption) {
    test_player_enter(&player, "app-picker", "midnight", NULL);
    const struct picker *picker = &player.app->picker;
    for (int module = 0; module < module_count; module++) {
        test_player_key(&player, '1' + module);
        test_player_key(&player, KEY_F4);
        assert_true(picker->names.count >= 3);
        for (int index = 0; index < picker->names.count; index++) {
            assert_string_not_equal(picker->titles.names[index], picker->names.names[index]);
            assert_string_not_equal(picker->captions.names[index], "");
        }
        test_player_key(&player, KEY_ESCAPE);
    }
    test_player_close(&player);
}

TEST(a_file_is_described_however_it_was_saved_and_even_if_it_is_broken) {
    const struct session *session = test_player_enter(&player, "app-picker", "midnight", NULL);
    test_write(player.folder, "midnight/a.realm",
               "\r\n  REALM \x93"
               "Caf\xE9\x94 # no\r\n# One,\r\n#two.\r\n#\r\n# Not this.\r\nnonsense\r\n");
    test_write(player.folder, "midnight/b.realm", "");
    assert_string_equal(session_describe(session, "a.realm").title, "Café");
    assert_string_equal(session_describe(session, "a.realm").caption, "One, two.");
    assert_string_equal(session_describe(session, "b.realm").title, "b.realm");
    test_player_close(&player);
}

TEST(an_example_is_chosen_by_key_or_by_click) {
    const struct session *session = test_player_enter(&player, "app-picker", "midnight", NULL);
    test_player_key(&player, KEY_F4);
    test_player_key(&player, KEY_RIGHT);
    test_player_key(&player, KEY_ENTER);
    assert_string_equal(path_name(session->loaded_path), "pincer.realm");
    player.draws = true;
    test_player_key(&player, KEY_F4);
    test_player_click(&player, ch_vec(400, 410));
    assert_string_equal(path_name(session->loaded_path), "four-orders.realm");
    assert_false(app_is_covered(player.app));
    test_player_close(&player);
}

TEST(every_scene_makes_a_new_file_that_is_sound_and_saves_it_as_another) {
    test_player_enter(&player, "app-picker", "midnight", NULL);
    for (int module = 0; module < module_count; module++) {
        const char *scene = modules[module].tools->name;
        const char *extension = path_extension(modules[module].scene->first_example);
        test_player_key(&player, '1' + module);
        give_name(new_file, "Моя first");
        const struct session *session = player.app->session;
        assert_string_equal(path_name(session->loaded_path),
                            ch_short_print("Моя first%s", extension).text);
        const ch_short_text first = ch_short_print("%s/Моя first%s", scene, extension);
        assert_int_equal(test_choreo(NULL, "check --strict '%s'", first.text), 0);

        test_player_type(&player, "# mine\n");
        give_name(save_as, ch_short_print("second%s", extension).text);
        assert_string_equal(path_name(session->loaded_path),
                            ch_short_print("second%s", extension).text);
        assert_string_equal(session->pane.file, session->loaded_path);
        assert_null(drafts_unsaved(&session->drafts));
        const ch_short_text second = ch_short_print("%s/second%s", scene, extension);
        test_write("", "expected", "# mine\n");
        test_append("expected", test_read(first.text));
        assert_true(test_are_same(second.text, "expected"));
        test_player_key(&player, KEY_ESCAPE);
    }
    test_player_close(&player);
}

TEST(a_name_that_is_taken_or_is_no_name_is_refused) {
    static const char *const names[] = {"pincer", "", "  ", "../up", ".hidden"};
    test_player_enter(&player, "app-picker", "midnight", "four-orders.realm");
    for (int index = 0; index < 2 * CH_COUNT(names); index++) {
        give_name(index % 2 == 0 ? new_file : save_as, names[index / 2]);
        assert_non_null(player.app->picker.refusal);
        test_player_key(&player, KEY_ESCAPE);
    }
    assert_true(test_are_same("midnight", CHOREO_SOURCE_DIR "/data/midnight"));
    assert_false(disk_stamp("up.realm").exists);
    test_player_close(&player);
}

TEST(a_new_file_does_not_hide_a_built_in_one) {
    test_player_enter(&player, "app-picker", "midnight", NULL);
    require(remove("midnight/pincer.realm") == 0);
    give_name(new_file, "pincer");
    assert_non_null(player.app->picker.refusal);
    assert_false(disk_stamp("midnight/pincer.realm").exists);
    test_player_close(&player);
}
