/* Unsaved work outlives the program, and is offered at the next start. */
#include "support/player.h"

#include "app/recovery.h"
#include "core/hash.h"

#include <string.h>
#include <unistd.h>

static struct test_player player;

static void start_app(void) {
    player.app = app_create(&player.call, 1);
    require(player.app);
    for (int index = 0; index < module_count; index++) {
        player.app->sessions[index].waits_for_loads = true;
    }
    require(recovery_start(player.app));
}

/* The data folder is given by a relative path, as ./data is. */
static void set_up(void) {
    char home[PATH_SIZE];
    test_player_enter(&player, "app-recovery", "midnight", "four-orders.realm");
    test_player_close(&player);
    require(path_join(home, player.folder, "home"));
    test_set_home(home);
    player.call.options[0].value = ".";
    start_app();
}

static void end_app(void) {
    recovery_stop(player.app);
    test_player_close(&player);
}

FIXTURE(set_up, end_app)

static void restart(void) {
    end_app();
    start_app();
}

static struct session *open_file(const char *path) {
    confirm_open(player.app, path);
    require(player.app->session->data);
    return player.app->session;
}

static ch_file text_of(struct session *session, const char *name) {
    ch_file file = {0};
    const ch_source source = files_source(&session->files);
    require(!source.read(source.context, &(ch_request){.name = name}, &file));
    return file;
}

static void append_line(struct session *session, const char *name, const char *line) {
    const ch_file file = text_of(session, name);
    const ch_document document = {name, file.bytes, (int)file.size,
                                  .header.keyword.text = path_extension(name) + 1};
    edit_append(&session->context.requests.edits, &document, "%s", line);
    test_player_run(&player, 1);
    require(drafts_unsaved(&session->drafts));
}

static struct session *edit_tour(const char *line) {
    struct session *session = open_file("./platformer/tour.level");
    append_line(session, session->path, line);
    return session;
}

static bool is_offering(void) {
    return player.app->operation.asking == ASKING_RECOVERY;
}

static struct session *recover(const char *offer) {
    require(is_offering());
    assert_contains(recovery_offer(player.app), offer);
    test_player_key(&player, ANSWER_RECOVER);
    return player.app->session;
}

static void shortcut(int key) {
    test_player_press(&player, (struct key_press){key, .control = true});
}

static bool nothing_is_kept(void) {
    return *test_list("home/choreo/recovery") == '\0';
}

TEST(the_edits_of_every_scene_come_back_in_another_working_folder) {
    append_line(open_file("midnight/four-orders.realm"), "midnight/four-orders.realm", "# mine");
    append_line(open_file("pitch/derby.match"), "pitch/4-4-2.tactic", "# mine");
    append_line(edit_tour("# mine"), "./platformer/angels.orders", "# mine");
    end_app();
    require(chdir("pitch") == 0);
    start_app();
    for (int scene = 0; scene < module_count; scene++) {
        struct session *session = recover("Edits of ");
        const struct draft *draft = drafts_unsaved(&session->drafts);
        bool is_loaded = false;
        for (const struct watched_file *file = session->files.watched; file; file = file->next) {
            is_loaded |= strcmp(file->path, draft->name) == 0;
        }
        assert_true(is_loaded && session->problems.size == 0);
    }
    assert_false(is_offering());
    require(chdir("..") == 0);
    assert_false(test_has_text("platformer/tour.level", "# mine"));
    for (int scene = 0; scene < module_count; scene++) {
        test_player_key(&player, '1' + scene);
        shortcut('s');
    }
    assert_true(test_has_line("midnight/four-orders.realm", "# mine"));
    assert_true(test_has_line("pitch/4-4-2.tactic", "# mine"));
    assert_true(test_has_line("platformer/tour.level", "# mine"));
    assert_true(test_has_line("platformer/angels.orders", "# mine"));
    restart();
    assert_false(is_offering());
    assert_true(nothing_is_kept());
}

TEST(a_copy_waits_until_it_is_recovered_or_discarded) {
    edit_tour("# mine");
    restart();
    test_player_key(&player, KEY_ESCAPE);
    assert_false(is_offering());
    restart();
    recover("tour.level");
    restart();
    struct session *session = recover("Edits of tour.level. ");
    shortcut('z');
    assert_null(drafts_unsaved(&session->drafts));
    shortcut('y');
    restart();
    assert_true(is_offering());
    test_player_key(&player, ANSWER_DISCARD);
    assert_true(nothing_is_kept());
}

TEST(edits_that_were_discarded_on_quitting_are_not_offered) {
    edit_tour("# mine");
    recovery_update(player.app, 1);
    confirm_begin(player.app, (struct operation){.kind = OPERATION_QUIT});
    test_player_key(&player, ANSWER_DISCARD);
    restart();
    assert_true(nothing_is_kept());
}

TEST(a_file_that_has_changed_is_not_overwritten_unasked) {
    edit_tour("# mine");
    test_append("platformer/tour.level", "# theirs\n");
    for (int round = 0; round < 2; round++) {
        restart();
        recover("has changed on disk");
    }
    shortcut('s');
    assert_int_equal(player.app->operation.asking, ASKING_CONFLICT);
    assert_true(test_has_line("platformer/tour.level", "# theirs"));
    test_player_key(&player, ANSWER_OVERWRITE);
    assert_true(test_has_line("platformer/tour.level", "# mine"));
}

TEST(a_file_that_is_gone_is_made_again_in_its_own_encoding) {
    test_write("", "a.level", "level \"Caf\351\"\r\nmap\r\n..\r\n..\r\n##\r\nend\r\n");
    test_copy("a.level", "expected");
    test_append("expected", "# mine\r\n");
    struct session *session = open_file("a.level");
    const ch_document document = {"a.level", "level \"Café\"\r\nmap\r\n..\r\n..\r\n##\r\nend\r\n",
                                  .size = 37, .header.keyword.text = "level"};
    edit_append(&session->context.requests.edits, &document, "# mine");
    test_player_run(&player, 1);
    require(remove("a.level") == 0);
    restart();
    assert_int_equal(recover("no longer on disk")->problems.size, 0);
    shortcut('s');
    assert_true(test_are_same("a.level", "expected"));
}

TEST(edits_that_reached_the_file_after_all_are_not_offered) {
    edit_tour("# mine");
    test_append("platformer/tour.level", "# mine\n");
    restart();
    assert_false(is_offering());
    assert_true(nothing_is_kept());
}

TEST(text_that_does_not_load_comes_back_while_the_saved_file_runs) {
    ch_buffer_print(&edit_tour("# mine")->drafts.first->text, "lnik \"");
    restart();
    struct session *session = recover("tour.level");
    assert_contains(ch_buffer_text(&drafts_unsaved(&session->drafts)->text), "# mine\nlnik \"");
    assert_true(session->problems.size > 0);
    assert_non_null(session->data);
    assert_false(session_shows_other_file(session));
}

TEST(built_in_data_comes_back_and_is_saved_in_the_home) {
    struct session *session = &player.app->sessions[module_named("platformer") - modules];
    session->files.folder[0] = '\0';
    require(session_open(session, "built-in:platformer/tour.level"));
    app_show(player.app, session);
    append_line(session, session->path, "# mine");
    restart();
    recover("Edits of tour.level. ");
    shortcut('s');
    assert_true(test_has_line("home/choreo/platformer/tour.level", "# mine"));
}

TEST(two_programs_keep_apart_and_each_copy_is_offered_once_its_own_has_ended) {
    edit_tour("# first");
    recovery_update(player.app, 1);
    struct app *first = player.app;
    start_app();
    edit_tour("# second");
    restart();
    struct session *session = recover("tour.level");
    assert_contains(text_of(session, session->path).bytes, "# second");
    assert_false(is_offering());
    recovery_stop(first);
    app_free(first);

    restart();
    session = recover("tour.level");
    const bool was_first = strstr(text_of(session, session->path).bytes, "# first") != NULL;
    assert_false(is_offering());
    shortcut('s');
    restart();
    session = recover("has changed on disk");
    assert_contains(text_of(session, session->path).bytes, was_first ? "# second" : "# first");
}

/* Of all that saving it would write. */
static uint64_t hash_game(const struct session *session) {
    ch_buffer text = {0};
    uint64_t hash = CH_HASH_START;
    session->module->scene->keeping->write(&session->context, "a.realm", &text);
    ch_hash_text(&hash, ch_buffer_text(&text));
    ch_buffer_free(&text);
    return hash;
}

static uint64_t play_two_days(struct session *session) {
    test_player_key(&player, 't');
    for (int day = 0; day < 2; day++) {
        test_player_key(&player, 'n');
        test_player_run(&player, CH_TICKS_PER_SECOND + 1);
    }
    require(session_game_is_unsaved(session));
    return hash_game(session);
}

TEST(a_campaign_comes_back_unsaved_in_its_unsaved_realm) {
    struct session *session = open_file("midnight/four-orders.realm");
    append_line(session, session->path, "# mine");
    const uint64_t game = play_two_days(session);
    restart();
    session = recover("A campaign in four-orders.realm. Edits of four-orders.realm.");
    assert_int_equal(hash_game(session), game);
    assert_true(session_game_is_unsaved(session));
    shortcut('s');
    assert_contains(test_read("midnight/four-orders.campaign"),
                    " format=1 realm=\"four-orders.realm");
    assert_true(test_has_line("midnight/four-orders.realm", "# mine"));
    restart();
    assert_true(nothing_is_kept());
}

TEST(a_campaign_whose_realm_is_missing_is_kept_until_that_is_back) {
    const uint64_t game = play_two_days(open_file("midnight/four-orders.realm"));
    require(rename("midnight/four-orders.realm", "away") == 0);
    restart();
    assert_contains(ch_buffer_text(&recover("A campaign")->problems), "four-orders.realm");
    recovery_update(player.app, 1);
    test_player_key(&player, KEY_TAB);
    recovery_update(player.app, 1);
    restart();
    struct session *session = recover("A campaign");
    require(rename("away", "midnight/four-orders.realm") == 0);
    test_player_run(&player, HALF_A_SECOND);
    recovery_update(player.app, 1);
    assert_int_equal(hash_game(session), game);
    assert_true(session_game_is_unsaved(session));
}

TEST(a_damaged_copy_is_left_alone) {
    edit_tour("# mine");
    end_app();
    char copy[PATH_SIZE];
    require(path_join(copy, "home/choreo/recovery", test_list("home/choreo/recovery")));
    test_write(copy, "contents", "choreo");
    start_app();
    assert_false(is_offering());
    assert_true(test_folder_has_text(copy, "\n# mine\n"));
}

TEST(a_copy_that_cannot_be_written_is_told) {
    test_write("", "home", "in the way");
    edit_tour("# mine");
    recovery_update(player.app, 1);
    recovery_update(player.app, 0);
    assert_contains(player.app->notice, "Cannot keep a recovery copy: a file of that name");
}

TEST(a_screenshot_neither_sees_a_copy_nor_changes_it) {
    edit_tour("# mine");
    end_app();
    ch_buffer line = {0};
    require(test_choreo(&line, "platformer/tour.level --screenshot a.png --json") == 0);
    assert_contains(ch_buffer_text(&line), "\"unsaved\":false,\"asking\":null");
    ch_buffer_free(&line);
    start_app();
    assert_true(is_offering());
}
