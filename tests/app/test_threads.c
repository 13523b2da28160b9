/* Everything that uses threads, kept small enough to run under ThreadSanitizer. */
#include "support/player.h"

TEST(output_does_not_depend_on_the_number_of_jobs) {
    static const char *const commands[] = {
        "midnight forecast --runs 12",
        "pitch match 4-4-2 4-3-3 --seed 1 --matches 3",
        "pitch league 4-4-2 5-4-1 --matches 2",
        "platformer prove tour.level",
    };
    for (int index = 0; index < CH_COUNT(commands); index++) {
        ch_buffer alone = {0};
        ch_buffer together = {0};
        assert_int_equal(test_choreo(&alone, "%s --json --jobs 1", commands[index]), 0);
        assert_int_equal(test_choreo(&together, "%s --json --jobs 3", commands[index]), 0);
        assert_contains(ch_buffer_text(&alone), "{\"");
        assert_string_equal(ch_buffer_text(&alone), ch_buffer_text(&together));
        ch_buffer_free(&alone);
        ch_buffer_free(&together);
    }
}

TEST(a_scene_can_be_reloaded_while_its_jobs_run) {
    for (int module = 0; module < module_count; module++) {
        struct test_player player;
        test_player_open(&player, "app-threads", modules[module].tools->name, NULL);
        player.draws = false;
        test_player_key(&player, 'e');
        for (int reload = 0; reload < 2; reload++) {
            test_player_run(&player, 20);
            assert_true(session_load(player.app->session, LOAD_FILE));
        }
        test_player_run(&player, 5);
        test_player_close(&player);
    }
}
