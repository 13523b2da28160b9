/* A teacher's own lesson: its errors and limits, its live reload, and the copy that it works on. */
#include "app/pupil.h"

#include <stdlib.h>
#include <string.h>

#define HEADER "lesson \"Mine\" scene=platformer\n"
#define STEP "step \"One\" example=\"lessons/rule.level\"\n"
#define WORDS "say \"An idea.\"\nask \"Write a rule.\" until rules rises 1\n"
#define ONE_STEP(rows) HEADER STEP WORDS rows "\nend\n"
#define WRITING "write 5 \"when hurt do retreat\""

static struct test_player player;

static void assert_refused(const char *text, const char *message) {
    const ch_file file = test_file("a.lesson", text);
    ch_memory memory = {.files = &file, .file_count = 1};
    const ch_source source = ch_memory_source(&memory);
    assert_null(script_load(file.name, &source));
    assert_contains(memory.messages, message);
    assert_int_equal(memory.errors, 1);
}

TEST(each_slip_is_one_error_that_names_its_place_and_cause) {
    static const char *const slips[][2] = {
        {"lesson \"Mine\"\n" STEP WORDS "end\n", "a.lesson:1:1: error: lesson needs scene="},
        {"lesson scene=chess\n" STEP WORDS "end\n", "midnight, pitch or platformer"},
        {HEADER, "at least one step"},
        {HEADER "step \"One\"\n" WORDS "end\n", "2:1: error: step needs example="},
        {HEADER STEP "say \"An idea.\"\nend\n", "2:1: error: this step needs an ask line"},
        {ONE_STEP("thne \"Good\""), "5:1: error: unknown line \"thne\" in a step; did you mean"},
        {ONE_STEP("say \"More\""), "too many say lines"},
        {ONE_STEP("ask \"Go\""), "ask needs something to wait for"},
        {ONE_STEP("ask \"Go\" until dodge > 1"), "5:16: error: this scene has no fact \"dodge\""},
        {ONE_STEP("ask \"Go\" until night > 1"), "no fact \"night\""},
        {ONE_STEP("ask \"Go\" until dodges"), "until needs its comparison"},
        {ONE_STEP("ask \"Go\" until dodges >"), "takes a value"},
        {ONE_STEP("ask \"Go\" until dodges changes 2"), "takes no value"},
        {ONE_STEP("ask \"Go\" until mind > 1"), "mind is no number"},
        {ONE_STEP("ask \"Go\" until mind is asleep"), "idle or combat"},
        {ONE_STEP("set dodges 3"), "can be waited on, but not set"},
        {ONE_STEP("overlays Link"), "Links"},
        {ONE_STEP("press escape"), "one letter"},
        {ONE_STEP("hold 2"), "hold needs its keys"},
        {ONE_STEP("hold left"), "hold needs its seconds"},
        {ONE_STEP("wait 61"), "60"},
        {ONE_STEP("drag 1,2"), "drag from 2 to 16"},
        {ONE_STEP("click 1,2 fast=yes"), "unknown key \"fast\""},
        {ONE_STEP("open 0"), "line"},
    };
    for (int index = 0; index < CH_COUNT(slips); index++) {
        assert_refused(slips[index][0], slips[index][1]);
    }
}

static void assert_limit(const char *before, const char *repeated, int count, const char *after,
                         const char *message) {
    ch_buffer text = {0};
    ch_buffer_print(&text, "%s", before);
    for (int index = 0; index < count; index++) {
        ch_buffer_print(&text, "%s", repeated);
    }
    ch_buffer_print(&text, "%s", after);
    assert_refused(ch_buffer_text(&text), message);
    ch_buffer_free(&text);
}

TEST(one_past_each_limit_is_refused) {
    assert_limit(HEADER, STEP WORDS "end\n", 51, "", "the limit is 50");
    assert_limit(HEADER STEP WORDS, "wait 1\n", 65, "end\n", "the limit is 64");
    assert_limit(HEADER STEP WORDS, "ask \"Go\" until seed changes\n", 8, "end\n", "limit is 8");
    assert_limit(HEADER STEP WORDS, "set paused yes\n", 9, "end\n", "the limit is 8");
    assert_limit(HEADER STEP WORDS "then \"", "é", 401, "\"\nend\n", "the limit is 400");
}

TEST(check_loads_each_example_in_the_lessons_scene) {
    char folder[PATH_SIZE];
    test_folder(folder, "lesson-check");
    test_write(folder, "good.txt", ONE_STEP(""));
    test_write(folder, "lost.lesson", HEADER "step A example=lost.level\n" WORDS "end\n");
    test_write(folder, "a.realm", "realm\nmap\n.\nend\n");
    test_write(folder, "wrong.lesson", HEADER "step A example=a.realm\n" WORDS "end\n");
    ch_buffer said = {0};
    assert_int_equal(test_choreo(&said, "check '%s' 2>&1", folder), 1);
    assert_contains(said.bytes, "good.txt: ok");
    assert_contains(said.bytes, "lost.lesson:2:1: error: cannot read \"lost.level\"");
    assert_contains(said.bytes, "wrong.lesson:2:16: error: this example does not load");
    ch_buffer_free(&said);
}

TEST(the_command_line_opens_a_lesson_at_a_step) {
    char folder[PATH_SIZE];
    test_folder(folder, "lesson-open");
    ch_buffer line = {0};
    assert_int_equal(
        test_choreo(&line, "platformer.lesson --step 2 --json --screenshot '%s/a.png'", folder), 0);
    assert_int_equal(test_json_number(line.bytes, "lesson_step"), 2);
    assert_contains(line.bytes, "\"paused\":true");
    assert_int_equal(
        test_choreo(NULL, "platformer.lesson --step 49 --screenshot '%s/a.png' 2>&1", folder), 2);
    ch_buffer_free(&line);
}

static void drop_lesson(const char *text) {
    test_write(player.folder, "mine.lesson", text);
    require(path_join(player.app->input.dropped, player.folder, "mine.lesson"));
    test_player_run(&player, 3);
}

TEST(a_saved_lesson_is_reloaded_at_its_step_and_a_bad_one_leaves_the_last_running) {
    test_player_enter(&player, "lesson-reload", "platformer", "tour.level");
    drop_lesson(ONE_STEP("") STEP WORDS "end\n");
    test_player_key(&player, LESSON_KEY_NEXT);
    test_replace("mine.lesson", "An idea", "Another idea");
    test_player_run(&player, HALF_A_SECOND);
    assert_int_equal(test_player_number(&player, "lesson_step"), 2);
    assert_string_equal(lesson_step(player.app)->idea, "Another idea.");

    test_player_append(&player, "mine.lesson", "stpe\n");
    assert_true(test_player_number(&player, "errors") > 0);
    assert_int_equal(test_player_number(&player, "lesson_step"), 2);

    test_write(player.folder, "mine.lesson", ONE_STEP(""));
    test_player_run(&player, HALF_A_SECOND);
    assert_int_equal(test_player_number(&player, "errors"), 0);
    assert_int_equal(test_player_number(&player, "lesson_step"), 1);
    test_player_close(&player);
}

TEST(a_lesson_that_has_never_loaded_begins_in_its_own_scene_once_it_is_mended) {
    test_player_enter(&player, "lesson-mended", "midnight", "four-orders.realm");
    drop_lesson(HEADER);
    assert_null(lesson_step(player.app));
    assert_int_equal(test_player_number(&player, "errors"), 1);
    app_draw(player.app);
    test_write(player.folder, "mine.lesson", ONE_STEP(""));
    test_player_run(&player, HALF_A_SECOND);
    assert_int_equal(test_player_number(&player, "lesson_step"), 1);
    assert_string_equal(player.app->session->module->tools->name, "platformer");
    test_player_close(&player);
}

TEST(a_lessons_edits_cannot_be_saved_and_raise_no_question) {
    test_player_enter(&player, "lesson-copy", "platformer", "tour.level");
    drop_lesson(ONE_STEP(WRITING));
    assert_true(pupil_is_shown(&player));
    assert_true(session_is_in_lesson(player.app->session));
    assert_contains(drafts_unsaved(&player.app->session->drafts)->text.bytes,
                    "empty line.\nwhen hurt do retreat\n\n  otherwise");
    test_player_press(&player, (struct key_press){'s', .control = true});
    assert_contains(player.app->notice, "a lesson works on a copy");
    test_player_key(&player, KEY_TAB);
    assert_contains(player.app->session->path, "rule.level");
    player.app->input.closing = true;
    test_player_run(&player, 1);
    assert_true(player.app->finished);
    assert_true(test_are_same("platformer", CHOREO_SOURCE_DIR "/data/platformer"));
    test_player_close(&player);
}

TEST(the_users_own_edits_wait_behind_a_lesson_and_are_still_asked_about) {
    struct session *users = test_player_enter(&player, "lesson-behind", "platformer", "tour.level");
    edit_append(&users->context.requests.edits, users->module->teaching->document(users->data),
                "# mine");
    test_player_key(&player, LESSON_KEY);
    test_player_key(&player, LESSON_KEY_NEXT);
    test_player_key(&player, KEY_ESCAPE);
    assert_ptr_equal(player.app->session, users);
    assert_false(player.app->finished || session_is_in_lesson(users));
    assert_contains(drafts_unsaved(&users->drafts)->text.bytes, "# mine");

    test_player_key(&player, LESSON_KEY);
    assert_int_equal(test_player_number(&player, "lesson_step"), 2);
    player.app->input.closing = true;
    test_player_run(&player, 1);
    assert_int_equal(player.app->operation.asking, ASKING_UNSAVED);
    assert_ptr_equal(player.app->session, users);
    test_player_close(&player);
}

TEST(the_users_key_stops_show_me_and_leaves_nothing_held) {
    test_player_enter(&player, "lesson-stop", "platformer", "tour.level");
    drop_lesson(ONE_STEP("hold right 9\n" WRITING));
    test_player_key(&player, LESSON_KEY_SHOW);
    test_player_run(&player, HALF_A_SECOND);
    assert_int_equal(player.app->input.held[DEVICE_ARROWS], CONTROL_RIGHT);
    test_player_key(&player, 'm');
    assert_int_equal(player.app->input.held[DEVICE_ARROWS], 0);
    test_player_run(&player, 12 * CH_TICKS_PER_SECOND);
    assert_int_equal(player.app->lesson.ask, 0);
    test_player_close(&player);
}

TEST(the_strip_takes_its_room_from_the_scene_and_gives_it_back) {
    test_player_enter(&player, "lesson-room", "platformer", "tour.level");
    const struct rect whole = app_view(player.app);
    drop_lesson(ONE_STEP(""));
    const struct rect left = player.app->session->context.camera.view;
    assert_true(left.y > whole.y && left.y + left.height == whole.y + whole.height);
    require(app_resize(player.app, (ch_cell){USUAL_WIDTH + 1, USUAL_HEIGHT}, 1));
    test_player_key(&player, LESSON_KEY);
    test_player_run(&player, 1);
    assert_near(player.app->session->context.camera.view.height, whole.height, 0);
    test_player_close(&player);
}

TEST(the_offer_stays_away_once_it_is_answered) {
    test_player_enter(&player, "lesson-offer", "pitch", "demo-1-one-player.match");
    struct app *app = player.app;
    test_set_home(player.folder);
    assert_false(offer_is_shown(app));
    offer_lessons(app);
    assert_true(offer_is_shown(app));
    player.draws = true;
    test_player_click(&player, ch_vec(USUAL_WIDTH - 2 * PANEL_PADDING, 1.5 * TOP_BAR_HEIGHT));
    assert_false(offer_is_shown(app) || session_is_in_lesson(app->session));

    player.draws = false;
    offer_lessons(app);
    assert_false(offer_is_shown(app));
    test_player_key(&player, '3');
    assert_true(offer_is_shown(app));
    test_player_key(&player, LESSON_KEY);
    test_player_key(&player, LESSON_KEY);
    offer_lessons(app);
    assert_false(offer_is_shown(app));
    test_player_close(&player);
}

TEST(a_built_in_lesson_runs_whatever_the_user_has_made_of_the_data) {
    test_player_enter(&player, "lesson-built-in", "platformer", "tour.level");
    require(remove("platformer/platformer.lesson") == 0);
    test_write(".", "platformer/angels.orders", "orders \"Broken\"\natomic foo does=\n");
    test_player_key(&player, LESSON_KEY);
    assert_int_equal(test_player_number(&player, "lesson_step"), 1);
    assert_int_equal(test_player_number(&player, "errors"), 0);
    test_player_close(&player);
}
