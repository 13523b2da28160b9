#include "app/pupil.h"

#include "host/clock.h"

enum { MAX_SHOWN_FRAMES = 120 * CH_TICKS_PER_SECOND, FRAMES_A_DRAWING = 120 };

static bool is_done(const struct test_player *player) {
    const struct step *step = lesson_step(player->app);
    return step && player->app->lesson.ask == step->ask_count;
}

/* An editor works its score out in the background. No time passes until that has a value. */
static void await_fact(struct test_player *player, const struct fact *fact) {
    struct app *app = player->app;
    const struct context *context = &app->session->context;
    while (fact && context->editing && isnan(fact->read(context)) && app_update(app, 0)) {
        input_next_frame(&app->input);
        clock_sleep(1);
    }
}

/* Drawing is most of a frame's cost, so only a few are drawn. */
static void run_frame(struct test_player *player, int frame) {
    player->draws = frame % FRAMES_A_DRAWING == 1;
    test_player_run(player, 1);
    player->draws = false;
}

/* The text pane would type the key. */
static void press_lesson_key(struct test_player *player, int key) {
    if (player->app->typing) {
        test_player_key(player, KEY_ESCAPE);
    }
    test_player_key(player, key);
}

bool pupil_is_shown(struct test_player *player) {
    const struct hand *hand = &player->app->lesson.hand;
    const struct step *step = lesson_step(player->app);
    press_lesson_key(player, LESSON_KEY_SHOW);
    for (int frame = 0; frame < MAX_SHOWN_FRAMES && hand->is_playing; frame++) {
        if (hand->move < step->move_count && hand->seconds > 1) {
            await_fact(player, step->moves[hand->move].until.fact);
        }
        run_frame(player, frame);
    }
    test_player_run(player, 2);
    return is_done(player);
}

static void leave_alone(struct test_player *player, int seconds) {
    const struct step *step = lesson_step(player->app);
    const struct lesson *lesson = &player->app->lesson;
    const struct condition *last = &step->asks[step->ask_count - 1].until;
    test_player_run(player, seconds * CH_TICKS_PER_SECOND);
    const bool is_challenge = lesson->step + 1 == lesson->script->step_count;
    await_fact(player, is_challenge ? last->fact : NULL);
    test_player_run(player, 2);
    assert_int_equal(lesson->ask, 0);

    /* Nor does an editor's challenge, once its first ask is out of the way. */
    const struct context *context = &player->app->session->context;
    double first = FACT_UNKNOWN;
    assert_false(context->editing && condition_holds(last, context, &first));
}

void pupil_takes_lesson(const char *scene, ch_cell size, uint32_t seed, int idle_seconds) {
    struct test_player player;
    test_player_open(&player, ch_short_print("pupil-%d-%d", size.x, idle_seconds).text, scene,
                     NULL);
    struct app *app = player.app;
    const struct session *users = app->session;
    player.draws = false;
    require(app_resize(app, size, 1));
    app->session->context.seed = seed;
    test_player_key(&player, LESSON_KEY);
    require(app->lesson.script);
    const int count = app->lesson.script->step_count;
    for (int number = 1; number <= count; number++) {
        print_message("%s, %dx%d, seed %u: %s\n", scene, size.x, size.y, seed,
                      lesson_step(app)->title);
        assert_int_equal(test_player_number(&player, "lesson_step"), number);
        leave_alone(&player, idle_seconds);
        assert_true(pupil_is_shown(&player));
        assert_int_equal(test_player_number(&player, "errors"), 0);
        press_lesson_key(&player, LESSON_KEY_NEXT);
    }
    assert_ptr_equal(app->session, users);
    assert_int_equal(app->operation.asking, ASKING_NOTHING);
    assert_true(test_are_same(player.folder, CHOREO_SOURCE_DIR "/data"));
    test_player_close(&player);
}
