/* A campaign as a player keeps it: the briefing, the questions, and saving and opening. */
#include "support/player.h"

#include "midnight/scene/view.h"

#include <string.h>

static struct test_player player;
static struct session *session;

static struct frame now(void) {
    return midnight_frame(&session->context);
}

static void shortcut(int key) {
    test_player_press(&player, (struct key_press){key, .control = true});
}

static void answer(int key) {
    test_player_key(&player, key);
    test_player_run(&player, 2);
}

static void end_day(void) {
    test_player_key(&player, 'n');
    test_player_run(&player, CH_NIGHT_TICKS + 1);
}

static void take_command(void) {
    session = test_player_enter(&player, "midnight-keeping", "midnight", "four-orders.realm");
    test_player_key(&player, 't');
}

static void close_player(void) {
    test_player_close(&player);
}

FIXTURE(take_command, close_player)

static bool is_saved(const char *part) {
    return test_has_text("midnight/four-orders.campaign", part);
}

static void assert_briefing(const char *story, const char *victory, const char *defeat) {
    struct test_source holder;
    ch_buffer text = {0};
    ch_buffer_print(&text,
                    "realm\nstory %s\nmap\n...\nend\nlord Ann at=1\nlord Bea at=1\n"
                    "waypoint 1 name=Home position=0,0 connections=1,1\nstronghold 1\n"
                    "waypoint 2 name=Pit position=2,0 connections=2,2\nstronghold 2 owner=dark\n",
                    story);
    ch_realm *realm = ch_realm_load("a", test_source(&holder, "midnight", "a", text.bytes));
    require(realm != NULL);
    ch_buffer_clear(&text);
    briefing_write_victory(realm, &text);
    assert_contains(ch_buffer_text(&text), victory);
    ch_buffer_clear(&text);
    briefing_write_defeat(realm, &text);
    assert_string_equal(ch_buffer_text(&text), defeat);
    ch_buffer_free(&text);
    ch_realm_free(realm);
}

TEST(the_briefing_tells_whichever_parts_the_story_has) {
    assert_briefing(
        "leader=ann heir=bea capital=1 dark_capital=2 crown=1,0 lake=0,0 destroyers=ann",
        "Take Pit, at 2,0. Or bring Bea to the Ice Crown at 1,0, and then to the lake "
        "at 0,0 or to Ann.",
        "Bea dies, and either Ann dies too or Home falls.");
    assert_briefing("leader=ann heir=bea crown=1,0", "no victory", "Bea dies, and Ann dies too.");
    assert_briefing("leader=ann capital=1 crown=1,0 lake=0,0", "no victory",
                    "Ann dies or Home falls.");
    assert_briefing("heir=bea capital=1 crown=1,0 destroyers=bea",
                    "Bring Bea to the Ice Crown at 1,0.", "Bea dies.");
    assert_briefing("capital=1 dark_capital=2", "Take Pit, at 2,0.", "Home falls.");
    assert_briefing("", "no victory", "This realm has no defeat.");
}

TEST(the_briefing_is_up_until_the_first_move_and_nothing_asks_before_it) {
    struct frame frame = now();
    assert_true(briefing_is_due(&frame));
    answer('r');
    assert_int_equal(player.app->operation.asking, ASKING_NOTHING);
    assert_true(briefing_is_due(&frame));
    end_day();
    frame = now();
    assert_false(briefing_is_due(&frame));
}

TEST(all_that_would_drop_a_campaign_asks_first) {
    static const struct key_press presses[] = {
        {.key = KEY_TAB}, {.key = 'r'}, {'r', .shift = true}, {.key = 'e'}};
    end_day();
    for (int index = 0; index < CH_COUNT(presses) + 2; index++) {
        if (index < CH_COUNT(presses)) {
            test_player_press(&player, presses[index]);
        } else if (index == CH_COUNT(presses)) {
            strcpy(player.app->input.dropped, "midnight/pincer.realm");
        } else {
            test_player_key(&player, '2');
            player.app->input.closing = true;
        }
        test_player_run(&player, 1);
        assert_int_equal(player.app->operation.asking, ASKING_GAME);
        answer(KEY_ESCAPE);
        assert_int_equal(now().war.state->night, 1);
        assert_false(player.app->finished || session->context.editing);
    }
    test_player_key(&player, 'r');
    answer(ANSWER_DISCARD);
    assert_int_equal(now().war.state->night, 0);
    assert_true(now().war.campaign->commanding);
    assert_false(is_saved("war"));
}

TEST(a_campaign_that_is_saved_on_leaving_opens_when_it_is_dropped) {
    end_day();
    const ch_cell cell = now().war.regiments[0].cell;
    test_player_key(&player, KEY_TAB);
    answer(ANSWER_SAVE);
    assert_string_not_equal(path_name(session->path), "four-orders.realm");
    assert_int_equal(test_choreo(NULL, "check --strict midnight/four-orders.campaign"), 0);
    session->context.seed = 5;
    strcpy(player.app->input.dropped, "midnight/four-orders.campaign");
    test_player_run(&player, HALF_A_SECOND);
    assert_string_equal(path_name(session->path), "four-orders.realm");
    assert_int_equal(session->context.seed, 1);
    assert_int_equal(now().war.state->night, 1);
    assert_true(ch_cell_equal(now().war.regiments[0].cell, cell));
    assert_false(session_game_is_unsaved(session));
    end_day();
    shortcut('s');
    assert_true(is_saved("war night=2"));
}

TEST(a_campaign_overwrites_its_own_file_and_asks_about_any_other) {
    end_day();
    shortcut('s');
    end_day();
    shortcut('s');
    assert_true(is_saved("war night=2"));
    test_player_append(&player, "midnight/four-orders.campaign", "# mine\n");
    shortcut('s');
    assert_int_equal(player.app->operation.asking, ASKING_CONFLICT);
    answer(ANSWER_OVERWRITE);
    assert_false(is_saved("mine"));
    answer('r');
    end_day();
    shortcut('s');
    assert_int_equal(player.app->operation.asking, ASKING_CONFLICT);
    assert_true(is_saved("war night=2"));
}

TEST(going_back_to_the_saved_campaign_never_saves_over_it) {
    end_day();
    shortcut('s');
    end_day();
    shortcut('o');
    answer(ANSWER_SAVE);
    assert_true(is_saved("war night=1"));
    answer(ANSWER_DISCARD);
    assert_int_equal(now().war.state->night, 1);
}

TEST(a_save_that_fails_keeps_the_campaign) {
    end_day();
    require(!disk_make_folder("midnight/four-orders.campaign"));
    test_player_run(&player, HALF_A_SECOND);
    player.app->input.closing = true;
    answer(0);
    answer(ANSWER_SAVE);
    answer(ANSWER_OVERWRITE);
    assert_contains(player.app->notice, "Cannot save");
    assert_false(player.app->finished);
    assert_true(session_game_is_unsaved(session));
}

TEST(a_changed_realm_waits_for_the_campaign_and_is_told_of_on_opening_it) {
    end_day();
    shortcut('s');
    test_player_append(&player, "midnight/four-orders.realm", "rules sight=3\n");
    assert_int_equal(now().war.state->night, 1);
    assert_contains(player.app->notice, "Your campaign goes on");
    answer('r');
    assert_int_equal(now().realm->rules.sight, 3);
    shortcut('o');
    const struct frame frame = now();
    assert_int_equal(frame.war.state->night, 1);
    assert_true(briefing_is_due(&frame) && frame.view->lord_controls.realm_has_changed);
}

TEST(a_bad_file_leaves_the_opened_campaign_running) {
    end_day();
    shortcut('s');
    shortcut('o');
    test_write(".", "bad.campaign", "campaign\n");
    strcpy(player.app->input.dropped, "bad.campaign");
    test_player_run(&player, 1);
    assert_contains(ch_buffer_text(&session->problems), "bad.campaign:1:1: error");
    answer(KEY_ESCAPE);
    assert_int_equal(session->problems.size, 0);
    assert_int_equal(now().war.state->night, 1);
}

TEST(a_lords_button_counts_the_foes_at_the_end_of_his_journey) {
    test_write(".", "road.realm",
               "realm\nmap\n....................\nend\nlord ann position=0,0 recruited=yes\n"
               "regiment position=19,0 order=goto target=19,0 men=700\n");
    require(session_open(session, "road.realm"));
    player.draws = true;
    answer('t');
    const struct frame frame = now();
    *(ch_campaign_input *)session->context.input =
        (ch_campaign_input){CH_DO_TRAVEL, 0, .cell = {17, 0}};
    test_player_run(&player, 1);
    assert_int_equal(frame.view->lord_controls.foes[0], 0);
    end_day();
    assert_int_equal(frame.view->lord_controls.foes[0], 700);
    assert_int_equal(frame.view->preview.danger.cell.x, 16);
}

TEST(the_foes_of_many_lords_are_counted_within_a_few_frames) {
    enum { LORDS = 14, FRAMES = 3 };
    ch_buffer text = {0};
    ch_buffer_print(&text, "realm\nmap\n....\nend\nregiment position=3,0 order=wander men=700\n");
    for (int lord = 0; lord < LORDS; lord++) {
        ch_buffer_print(&text, "lord l%d position=0,0 recruited=yes\n", lord);
    }
    test_write(".", "crowd.realm", ch_buffer_text(&text));
    ch_buffer_free(&text);
    require(session_open(session, "crowd.realm"));
    session->context.headless = false;
    player.draws = true;
    answer('t');
    test_player_run(&player, FRAMES);
    for (int lord = 0; lord < LORDS; lord++) {
        assert_int_equal(now().view->lord_controls.foes[lord], 700);
    }
}
