/* Live reload, and opening other files. */
#include "support/player.h"

#include <unistd.h>

static struct test_player player;

static struct session *open_scene(const char *scene, const char *file) {
    return test_player_enter(&player, "app-reload", scene, file);
}

TEST(each_file_that_a_scene_read_is_watched) {
    static const char *const files[][2] = {
        {"midnight", "invasion.realm"}, {"pitch", "derby.match"},        {"pitch", "4-4-2.tactic"},
        {"platformer", "temple.level"}, {"platformer", "angels.orders"},
    };
    for (int index = 0; index < CH_COUNT(files); index++) {
        struct session *session = open_scene(files[index][0], NULL);
        session_restart(session, 77);
        test_player_run(&player, 100);
        camera_zoom(&session->context.camera, ch_vec(300, 300), 4);
        camera_pan(&session->context.camera, ch_vec(-40, 20));
        const uint64_t view = camera_key(&session->context.camera);
        char path[PATH_SIZE];
        require(path_join(path, files[index][0], files[index][1]));
        test_player_append(&player, path, "# note\n");
        assert_int_equal(session->context.load_count, 2);
        assert_between(session->context.tick, 1, HALF_A_SECOND);
        assert_int_equal(session->context.seed, 77);
        assert_int_equal(camera_key(&session->context.camera), view);
        test_player_close(&player);
    }
}

TEST(a_bad_file_leaves_the_last_good_data_running) {
    const struct session *session = open_scene("midnight", "four-orders.realm");
    require(chdir("midnight") == 0);
    test_copy("four-orders.realm", "good");
    test_player_append(&player, "four-orders.realm", "regimnet\n");
    assert_contains(ch_buffer_text(&session->problems), "did you mean \"regiment\"?");
    assert_int_equal(session->context.tick, HALF_A_SECOND);
    require(remove("four-orders.realm") == 0);
    test_player_run(&player, HALF_A_SECOND);
    assert_contains(ch_buffer_text(&session->problems), "no such file");
    test_player_append(&player, "four-orders.realm", "");
    assert_contains(ch_buffer_text(&session->problems), "empty");
    assert_int_equal(session->context.load_count, 1);
    require(remove("four-orders.realm") == 0 && rename("good", "four-orders.realm") == 0);
    test_player_run(&player, HALF_A_SECOND);
    assert_int_equal(session->problems.size, 0);
    assert_int_equal(session->context.load_count, 2);
    test_player_close(&player);
}

TEST(new_and_dropped_files_open) {
    const struct session *session = open_scene("midnight", "four-orders.realm");
    test_copy("midnight/four-orders.realm", "midnight/gap.realm");
    test_player_key(&player, KEY_TAB);
    assert_contains(session->loaded_path, "gap.realm");
    test_player_press(&player, (struct key_press){KEY_TAB, .shift = true});
    assert_contains(session->loaded_path, "four-orders.realm");
    snprintf(player.app->input.dropped, DROPPED_PATH_SIZE, "platformer/tour.level");
    test_player_run(&player, 1);
    assert_string_equal(player.app->session->loaded_path, "platformer/tour.level");
    test_player_close(&player);
}

TEST(escape_goes_back_from_a_file_that_did_not_open) {
    const struct session *session = open_scene("midnight", "four-orders.realm");
    test_write(player.folder, "bad.realm", "realm \"Bad\"\nregimnet\n");
    snprintf(player.app->input.dropped, DROPPED_PATH_SIZE, "bad.realm");
    test_player_run(&player, 1);
    assert_contains(ch_buffer_text(&session->problems), "bad.realm:2");
    test_player_key(&player, KEY_ESCAPE);
    assert_false(player.app->finished);
    assert_int_equal(session->problems.size, 0);
    assert_contains(session->path, "four-orders.realm");
    test_player_close(&player);
}

TEST(a_file_reached_by_two_paths_has_one_name) {
    struct session *session = open_scene("pitch", NULL);
    const ch_source source = files_source(&session->files);
    ch_file direct = {0};
    ch_file roundabout = {0};
    require(!source.read(source.context, &(ch_request){.name = "4-4-2.tactic"}, &direct));
    require(
        !source.read(source.context, &(ch_request){.name = "./pitch/4-4-2.tactic"}, &roundabout));
    assert_string_equal(roundabout.name, direct.name);
    test_player_close(&player);
}
