/* Every lesson that is shipped can be played to its end, and no step of one passes by itself. */
#include "app/pupil.h"

enum { IDLE_SECONDS = 30 };

TEST(each_lesson_is_played_to_its_end_and_no_step_passes_by_itself) {
    for (int index = 0; index < module_count; index++) {
        pupil_takes_lesson(modules[index].tools->name, (ch_cell){MIN_WIDTH, MIN_HEIGHT}, 1,
                           IDLE_SECONDS);
    }
}

TEST(the_rule_can_be_typed_into_the_text_that_its_step_opens) {
    struct test_player player;
    test_player_open(&player, "lesson-typing", "platformer", NULL);
    test_player_key(&player, LESSON_KEY);
    require(player.app->lesson.script);
    for (int step = 1; step < player.app->lesson.script->step_count; step++) {
        test_player_key(&player, LESSON_KEY_NEXT);
    }
    test_player_run(&player, 2);
    test_player_type(&player, "when in_range bow do bow");
    player.draws = false;
    test_player_run(&player, 20 * CH_TICKS_PER_SECOND);
    assert_int_equal(player.app->lesson.ask, lesson_step(player.app)->ask_count);
    test_player_close(&player);
}
