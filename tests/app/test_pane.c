/* The text pane, through the window's own input. */
#include "support/player.h"

#include <string.h>

#define TEAMS "team home tactic=4-4-2\nteam away tactic=4-3-3\n"

static struct test_player player;

static void press_with_control(int key) {
    test_player_press(&player, (struct key_press){key, .control = true});
}

static void press_with_shift(int key) {
    test_player_press(&player, (struct key_press){key, .shift = true});
}

static void paste(const char *text) {
    player.app->input.pasted = text;
    press_with_control('v');
}

static const char *shown_text(void) {
    return ch_buffer_text(&player.app->session->pane.box.text);
}

static int caret_line(void) {
    const struct text_box *box = &player.app->session->pane.box;
    return box->rows[text_box_row_at(box, box->caret)].line;
}

static void rest(void) {
    test_player_run(&player, HALF_A_SECOND);
}

/* With the caret at the end of the file. */
static struct session *open_text(const char *scene, const char *file) {
    struct session *session = test_player_enter(&player, "app-pane", scene, file);
    test_player_key(&player, KEY_F3);
    press_with_control(KEY_END);
    return session;
}

static struct session *open_match(const char *text) {
    struct session *session = test_player_enter(&player, "app-pane", "pitch", NULL);
    test_write(player.folder, "mine.match", text);
    session_open(session, "mine.match");
    test_player_key(&player, KEY_F3);
    return session;
}

static void assert_file(const char *path, const char *expected) {
    ch_buffer bytes = {0};
    assert_null(disk_read(path, &bytes));
    assert_string_equal(ch_buffer_text(&bytes), expected);
    ch_buffer_free(&bytes);
}

static void click(double x, double y) {
    player.draws = true;
    test_player_click(&player, ch_vec(x, y));
    player.draws = false;
}

static void await_warnings(void) {
    session_check(player.app->session, 0, true);
}

/* Down the panel until one opens the pane. It gives the line's text. */
static const char *click_first_place(void) {
    const struct rect side = app_side(player.app);
    struct app *app = player.app;
    app->session->context.paused = true;
    for (int y = 200; y < side.height && app->side == SIDE_PANEL; y += 2 * LINE_HEIGHT) {
        click(side.x + PANEL_WIDTH / 2.0, y);
    }
    require(app->side == SIDE_TEXT);
    return shown_text() + app->session->pane.box.caret;
}

static void assert_begins(const char *text, const char *start) {
    assert_string_equal(ch_short_print("%.*s", (int)strlen(start), text).text, start);
}

TEST(a_click_on_a_place_in_the_panel_opens_that_line) {
    test_player_enter(&player, "app-pane", "midnight", "four-orders.realm");
    assert_begins(click_first_place(), "regiment at=1 order=route");
    test_player_key(&player, KEY_ESCAPE);
    test_player_key(&player, '2');
    click_first_place();
    assert_begins(shown_text(), "tactic \"4-4-2\"");
    assert_true(caret_line() > 1);
    test_player_close(&player);
}

TEST(a_request_opens_the_pane_at_a_line_and_beside_the_scene) {
    struct session *session = test_player_enter(&player, "app-pane", "platformer", "arena.level");
    session->context.requests.show_text.file = "angels.orders";
    session->context.requests.show_text.line = 100;
    player.draws = true;
    test_player_run(&player, 1);
    assert_begins(shown_text(), "orders \"Angels\"");
    assert_int_equal(caret_line(), 100);
    const struct text_box *box = &session->pane.box;
    assert_between(text_box_row_at(box, box->caret), box->top, box->top + box->shown_rows - 1);
    assert_true(app_side(player.app).width > PANEL_WIDTH);
    assert_false(rect_overlaps(app_side(player.app), session->context.camera.view));
    test_player_key(&player, KEY_ESCAPE);
    assert_near(session->context.camera.view.width, USUAL_WIDTH - PANEL_WIDTH, 0);
    assert_false(player.app->finished);
    test_player_close(&player);
}

TEST(a_whole_enemy_is_written_while_the_last_good_text_runs) {
    struct session *session = open_text("platformer", "arena.level");
    const double angels = test_player_number(&player, "angels");
    test_player_type(&player, "spawn imp position=5,16\n");
    rest();
    assert_int_equal(test_player_number(&player, "errors"), 1);
    assert_int_equal(session->errors.items[0].line, caret_line() - 1);
    assert_int_equal(test_player_number(&player, "loads"), 1);
    const int64_t tick = session->context.tick;
    rest();
    assert_int_equal(session->context.tick, tick + HALF_A_SECOND);

    test_player_type(&player, "atomic jab does=melee charge=0.4 recovery=0.5 range=2\n"
                              "combat jabbing\n  when in_range jab do jab\notherwise do chase\n"
                              "end\nactor imp health=3 combat=jabbing sprite=charger");
    rest();
    assert_int_equal(test_player_number(&player, "errors"), 0);
    assert_int_equal(test_player_number(&player, "loads"), 2);
    assert_int_equal(test_player_number(&player, "angels"), angels + 1);
    assert_contains(shown_text(), "jab\n  otherwise");
    press_with_control('s');
    assert_file("platformer/arena.level", shown_text());
    test_player_close(&player);
}

TEST(keys_that_type_do_not_play_until_the_scene_is_clicked) {
    struct session *session = open_text("platformer", "arena.level");
    player.app->input.held[DEVICE_WASD] = CONTROL_LEFT;
    player.app->input.pressed[DEVICE_WASD] = CONTROL_LEFT;
    test_player_type(&player, "# pet 1");
    assert_ptr_equal(player.app->session, session);
    assert_false(session->context.paused || session->context.editing);
    assert_int_equal(test_player_number(&player, "humans"), 0);
    click(300, 300);
    test_player_key(&player, 'p');
    assert_true(session->context.paused);
    assert_false(player.app->input.wants_text);
    assert_int_equal(player.app->side, SIDE_TEXT);
    test_player_close(&player);
}

TEST(characters_and_line_ends_are_whole_and_the_encoding_is_kept) {
    open_match("match \"Caf\xE9\"\r\n# a\r\n");
    test_player_key(&player, KEY_DOWN);
    test_player_key(&player, KEY_BACKSPACE);
    assert_string_equal(shown_text(), "match \"Café\"# a\r\n");
    test_player_key(&player, KEY_ENTER);
    test_player_key(&player, KEY_LEFT);
    test_player_key(&player, KEY_LEFT);
    test_player_key(&player, KEY_BACKSPACE);
    test_player_type(&player, "ü");
    press_with_control(KEY_END);
    paste("# b\n# c\r# d\r\n");
    press_with_control('s');
    assert_file("mine.match", "match \"Caf\xFC\"\r\n# a\r\n# b\r\n# c\r\n# d\r\n");
    test_player_close(&player);
}

TEST(a_selection_is_copied_cut_and_typed_over) {
    open_match("match \"M\"\n# один two\n# x\n# a longer line\n");
    test_player_key(&player, KEY_DOWN);
    test_player_key(&player, KEY_END);
    test_player_press(&player, (struct key_press){KEY_LEFT, .shift = true, .control = true});
    test_player_press(&player, (struct key_press){KEY_LEFT, .shift = true, .control = true});
    press_with_control('c');
    assert_string_equal(player.app->input.copied, "один two");
    test_player_key(&player, KEY_RIGHT);
    /* Down comes back to the tenth column after the short line. */
    test_player_key(&player, KEY_DOWN);
    press_with_shift(KEY_DOWN);
    press_with_control('x');
    assert_string_equal(player.app->input.copied, "\n# a longer");
    assert_string_equal(shown_text(), "match \"M\"\n# один two\n# x line\n");
    press_with_control('a');
    test_player_type(&player, "m");
    assert_string_equal(shown_text(), "m");
    test_player_close(&player);
}

TEST(the_pointer_selects) {
    open_match("match \"M\"\n# one\n# two\n");
    const struct rect side = app_side(player.app);
    const double second_row = side.y + 66;
    player.draws = true;
    struct input *input = &player.app->input;
    input->pointer = ch_vec(side.x + 5, second_row);
    input->left = (struct button){.held = true, .pressed = true};
    test_player_run(&player, 1);
    /* A quick hand moves and lets go within one frame. */
    input->pointer = ch_vec(side.x + 300, second_row + 16);
    input->left = (struct button){.released = true};
    test_player_run(&player, 1);
    press_with_control('c');
    assert_string_equal(player.app->input.copied, "# one\n# two");
    test_player_click(&player, ch_vec(side.x + 300, second_row));
    player.app->input.double_clicked = true;
    test_player_click(&player, ch_vec(side.x + 300, second_row));
    press_with_control('c');
    assert_string_equal(player.app->input.copied, "one");
    test_player_close(&player);
}

TEST(typing_and_the_mouse_editor_share_one_undo) {
    struct session *session = open_text("platformer", "arena.level");
    ch_buffer original = {0};
    ch_buffer_print(&original, "%s", shown_text());
    test_player_type(&player, "# mine");
    test_player_key(&player, KEY_ESCAPE);
    test_player_key(&player, 'e');
    click(480, 300);
    test_player_key(&player, KEY_F3);
    assert_int_equal(session->pane.box.text.size, original.size + strlen("# mine"));
    assert_memory_not_equal(shown_text(), original.bytes, original.size);
    press_with_control('z');
    assert_memory_equal(shown_text(), original.bytes, original.size);
    assert_contains(shown_text(), "# mine");
    press_with_control('z');
    assert_string_equal(shown_text(), original.bytes);
    assert_null(drafts_unsaved(&session->drafts));
    ch_buffer_free(&original);
    test_player_close(&player);
}

TEST(text_with_errors_is_asked_about_and_can_be_saved_and_mended) {
    struct session *session = open_match("match \"M\"\n" TEAMS);
    test_player_type(&player, "x");
    player.app->input.closing = true;
    test_player_run(&player, 1);
    assert_int_equal(player.app->operation.asking, ASKING_UNSAVED);
    test_player_key(&player, KEY_ESCAPE);
    press_with_control('s');
    assert_contains(player.app->notice, "there are errors");
    assert_file("mine.match", "xmatch \"M\"\n" TEAMS);
    test_player_key(&player, KEY_BACKSPACE);
    press_with_control('s');
    assert_file("mine.match", "match \"M\"\n" TEAMS);
    assert_int_equal(session->problems.size, 0);
    test_player_close(&player);
}

TEST(a_click_on_an_error_goes_to_it_and_escape_does_not_drop_the_mending) {
    struct session *session = open_match("match \"M\"\n" TEAMS "table samplin=stepped\n");
    test_player_key(&player, KEY_F3);
    test_player_key(&player, KEY_F3);
    assert_string_equal(shown_text() + session->pane.box.caret, "samplin=stepped\n");
    press_with_control(KEY_HOME);
    test_player_key(&player, KEY_F3);
    click(60, USUAL_HEIGHT - BOTTOM_BAR_HEIGHT - 50);
    assert_int_equal(caret_line(), 4);
    test_player_type(&player, "x");
    test_player_key(&player, KEY_ESCAPE);
    test_player_key(&player, KEY_ESCAPE);
    assert_int_equal(player.app->operation.asking, ASKING_UNSAVED);
    test_player_close(&player);
}

TEST(the_pane_follows_another_program_until_there_is_typing_to_keep) {
    open_match("match \"M\"\n");
    test_player_append(&player, "mine.match", "# theirs\n");
    assert_string_equal(shown_text(), "match \"M\"\n# theirs\n");
    test_player_type(&player, "# mine");
    test_player_append(&player, "mine.match", "# more\n");
    press_with_control('s');
    assert_int_equal(player.app->operation.asking, ASKING_CONFLICT);
    assert_string_equal(shown_text(), "match \"M\"\n# theirs\n# mine");
    test_player_close(&player);
}

TEST(looking_at_a_file_leaves_nothing_to_undo) {
    open_match("match \"M\"\n" TEAMS);
    test_player_append(&player, "mine.match", "# theirs\n");
    press_with_control('z');
    assert_string_equal(player.app->notice, "Nothing to undo");
    assert_contains(shown_text(), "# theirs");
    test_player_close(&player);
}

TEST(a_tac_file_is_typed_into_as_text_and_saved_as_a_tac) {
    struct session *session = test_player_enter(&player, "app-pane", "pitch", NULL);
    require(test_choreo(NULL, "convert pitch/4-4-2.tactic A.TAC") == 0);
    require(session_open(session, "A.TAC"));
    test_player_key(&player, KEY_F3);
    const char *entry = strstr(shown_text(), "10,8");
    require(entry);
    text_box_put_caret(&session->pane.box, (int)(entry - shown_text()), false);
    press_with_shift(KEY_RIGHT);
    press_with_shift(KEY_RIGHT);
    test_player_type(&player, "3");
    press_with_control('s');
    assert_int_equal(test_choreo(NULL, "convert A.TAC a.tactic"), 0);
    const char *block = strstr(test_read("a.tactic"), "\nplayer 1 ");
    require(block);
    const char *row = strchr(block + 1, '\n');
    require(row);
    assert_memory_equal(row + 1 + strspn(row + 1, " "), "3,8", 3);
    test_player_close(&player);
}

TEST(typing_asks_before_it_ends_a_campaign) {
    struct session *session =
        test_player_enter(&player, "app-pane", "midnight", "four-orders.realm");
    test_player_key(&player, 't');
    test_player_run(&player, 2);
    player.app->input.pressed[DEVICE_ARROWS] = CONTROL_UP;
    rest();
    require(session_game_is_unsaved(session));
    test_player_key(&player, KEY_F3);
    test_player_type(&player, "d");
    assert_int_equal(player.app->operation.asking, ASKING_GAME);
    for (const char *letter = "orders"; *letter; letter++) {
        test_player_key(&player, *letter);
        test_player_run(&player, HALF_A_SECOND / 2);
    }
    assert_int_equal(player.app->operation.asking, ASKING_GAME);
    assert_null(drafts_unsaved(&session->drafts));
    rest();
    test_player_key(&player, ANSWER_DISCARD);
    assert_false(session_game_is_unsaved(session));
    test_player_close(&player);
}

TEST(the_autopilot_does_not_leave_a_level_whose_text_is_open) {
    const struct session *session = open_text("platformer", "game-1.level");
    player.draws = false;
    test_player_run(&player, 45 * CH_TICKS_PER_SECOND);
    assert_string_equal(path_name(session->path), "game-1.level");
    test_player_close(&player);
}

TEST(warnings_are_those_of_check_on_the_unsaved_text) {
    struct session *session = open_text("platformer", "arena.level");
    await_warnings();
    assert_int_equal(test_player_number(&player, "warnings"), 0);
    test_player_type(&player, "actor imp from=charger sprite=nobody\nspawn imp position=5,16");
    const int line = caret_line() - 1;
    rest();
    await_warnings();
    const double warnings = test_player_number(&player, "warnings");
    assert_true(warnings > 0);
    press_with_control('s');
    ch_buffer said = {0};
    assert_int_equal(test_choreo(&said, "check --json platformer/arena.level"), 0);
    assert_int_equal(test_json_number(said.bytes, "warnings"), warnings);
    ch_buffer_free(&said);

    test_player_key(&player, KEY_ESCAPE);
    click(560, TOP_BAR_HEIGHT / 2.0);
    assert_int_equal(player.app->side, SIDE_TEXT);
    assert_int_equal(caret_line(), line);
    assert_begins(shown_text() + session->pane.box.caret, "nobody");
    for (int step = 0; step < 3; step++) {
        press_with_control('z');
    }
    await_warnings();
    assert_int_equal(test_player_number(&player, "warnings"), 0);
    test_player_close(&player);
}

TEST(errors_are_found_in_a_tactic_that_is_not_being_played) {
    struct session *session = test_player_enter(&player, "app-pane", "pitch", NULL);
    session->context.requests.show_text = (struct text_place){"5-4-1.tactic", 2};
    test_player_run(&player, 1);
    test_player_type(&player, "plyer\n");
    rest();
    await_warnings();
    const struct findings *findings = session_findings(session);
    require(findings->count > 0);
    assert_string_equal(findings->items[0].file, session->pane.file);
    assert_int_equal(findings->items[0].line, 2);
    test_player_close(&player);
}

TEST(one_key_hides_the_panel) {
    const struct session *session = test_player_enter(&player, "app-pane", "pitch", NULL);
    test_player_key(&player, KEY_F9);
    assert_near(session->context.camera.view.width, USUAL_WIDTH, 0);
    test_player_key(&player, KEY_F9);
    assert_near(session->context.camera.view.width, USUAL_WIDTH - PANEL_WIDTH, 0);
    test_player_close(&player);
}

/* Every pixel above the bottom bar, and the bar's own buttons, stay as they were. */
TEST(the_longest_notice_covers_no_control) {
    static const ch_cell sizes[] = {{960, 540}, {1280, 720}, {1920, 1080}};
    test_player_enter(&player, "app-pane", "pitch", NULL);
    struct app *app = player.app;
    for (int index = 0; index < CH_COUNT(sizes); index++) {
        require(app_resize(app, sizes[index], 1));
        app->notice_seconds = 0;
        app_draw(app);
        app_draw(app);
        const size_t width = (size_t)app->picture.width;
        ch_buffer before = {0};
        ch_buffer_append(&before, app->picture.pixels,
                         width * (size_t)sizes[index].y * sizeof(uint32_t));
        memset(app->notice, 'm', sizeof app->notice - 1);
        app->notice_seconds = 1;
        app_draw(app);
        const int bar = sizes[index].y - (int)(BOTTOM_BAR_HEIGHT * app->canvas.scale);
        const size_t buttons_width = (size_t)(290 * app->canvas.scale);
        for (int y = 0; y < sizes[index].y; y++) {
            const size_t start = (size_t)y * width;
            assert_int_equal(memcmp(before.bytes + start * sizeof(uint32_t),
                                    app->picture.pixels + start,
                                    (y < bar ? width : buttons_width) * sizeof(uint32_t)),
                             0);
        }
        ch_buffer_free(&before);
    }
    test_player_close(&player);
}

static void begin_campaign(const struct session *session) {
    test_player_key(&player, 't');
    test_player_run(&player, 2);
    test_player_key(&player, 'n');
    test_player_run(&player, 2 * CH_TICKS_PER_SECOND);
    require(session_game_is_unsaved(session));
}

TEST(a_campaign_goes_on_when_it_is_saved_with_edits_of_a_built_in_realm) {
    struct session *session = test_player_enter(&player, "app-pane", "midnight", NULL);
    require(remove("midnight/four-orders.realm") == 0);
    require(session_open(session, BUILT_IN_PREFIX "midnight/four-orders.realm"));
    test_player_key(&player, KEY_F3);
    test_player_type(&player, "# mine\n");
    test_player_key(&player, KEY_ESCAPE);
    begin_campaign(session);
    const double night = test_player_number(&player, "night");
    press_with_control('s');
    assert_null(drafts_unsaved(&session->drafts));
    assert_false(is_built_in(session->path));
    assert_true(night > 0);
    assert_int_equal(test_player_number(&player, "night"), night);
    test_player_close(&player);
}

TEST(a_campaign_that_no_longer_fits_its_realm_has_the_warnings_of_check) {
    struct session *session =
        test_player_enter(&player, "app-pane", "midnight", "four-orders.realm");
    begin_campaign(session);
    press_with_control('s');
    test_append("midnight/four-orders.realm", "lord newcomer at=1\n");
    require(session_open(session, "midnight/four-orders.campaign"));
    rest();
    await_warnings();
    ch_buffer said = {0};
    test_choreo(&said, "check --json midnight/four-orders.campaign");
    assert_true(test_json_number(said.bytes, "warnings") > 0);
    assert_int_equal(test_player_number(&player, "warnings"),
                     test_json_number(said.bytes, "warnings"));
    ch_buffer_free(&said);
    test_player_close(&player);
}
