/* The slow part of a load: it runs in the background, can be cancelled, and can fail. */
#include "support/player.h"

#include "host/clock.h"
#include "platformer/module.h"
#include "platformer/scene/editor/edits.h"

#include <stdatomic.h>
#include <string.h>

#define ROOM "map\n........\n........\n########\nend\nplayer position=1,1\n"

static struct test_player player;
static struct session *session;

/* The platformer, but for a level that has a checkpoint: its preparation lasts until the test lets
   it go or it is cancelled, and then fails if the test says so. */
static struct scene slow_scene;
static struct module slow_module;
static atomic_bool is_let_go;
static atomic_bool is_refused;
static atomic_int cancellations;
static atomic_bool is_held_up;

static bool prepare_slowly(void *data, const ch_source *source, const ch_cancel *cancel) {
    const ch_level *level = data;
    while (level->cast.checkpoint_count > 0 && !is_let_go) {
        is_held_up = true;
        if (ch_is_cancelled(cancel)) {
            cancellations++;
            return false;
        }
        clock_sleep(1);
    }
    if (level->cast.checkpoint_count > 0 && is_refused) {
        source->report(source->context, &(ch_diagnostic){CH_ERROR, "x", 0, 0, "refused", ""});
        return false;
    }
    return platformer_scene.simulation.prepare(data, source, cancel);
}

static void set_up(void) {
    session = test_player_enter(&player, "app-loading", "platformer", "tour.level");
    test_write(".", "quick.level", "level \"Quick\"\n" ROOM);
    test_write(".", "slow.level", "level \"Slow\"\n" ROOM "checkpoint position=5,1\n");
    require(session_open(session, "quick.level"));
    slow_scene = platformer_scene;
    slow_scene.simulation.prepare = prepare_slowly;
    slow_module = (struct module){session->module->tools, &slow_scene, NULL};
    session->module = &slow_module;
    session->waits_for_loads = false;
    is_let_go = false;
    is_refused = false;
    cancellations = 0;
    is_held_up = false;
}

static void clear_up(void) {
    test_player_close(&player);
}

FIXTURE(set_up, clear_up)

static const ch_level *shown(void) {
    return session->data;
}

/* A job that is cancelled before it has begun never runs. */
static void await_hold_up(void) {
    while (!is_held_up) {
        clock_sleep(1);
    }
}

static void let_go(bool refuses) {
    is_refused = refuses;
    is_let_go = true;
    session_await(session, INFINITY);
}

static void add_checkpoint(int x) {
    const struct new_thing checkpoint = {.kind = THING_CHECKPOINT};
    require(
        !level_add_thing(&session->context.requests.edits, shown(), checkpoint, (ch_cell){x, 1}));
    test_player_run(&player, 1);
}

TEST(the_last_good_level_runs_until_the_next_is_prepared) {
    session_open(session, "slow.level");
    test_player_run(&player, 10);
    assert_string_equal(shown()->document->title, "Quick");
    assert_int_equal(session->context.tick, 10);
    let_go(false);
    assert_string_equal(shown()->document->title, "Slow");
    assert_string_equal(session->loaded_path, "slow.level");
}

TEST(opening_another_file_cancels_the_preparation) {
    session_open(session, "slow.level");
    await_hold_up();
    session_open(session, "platformer/arena.level");
    session_await(session, INFINITY);
    assert_int_equal(cancellations, 1);
    assert_string_equal(session->loaded_path, "platformer/arena.level");
    assert_int_equal(test_player_number(&player, "errors"), 0);
}

TEST(escape_cancels_it_and_the_level_runs_on) {
    test_player_run(&player, 10);
    session_open(session, "slow.level");
    await_hold_up();
    test_player_key(&player, KEY_ESCAPE);
    assert_int_equal(cancellations, 1);
    assert_false(session_is_loading(session));
    assert_string_equal(session->path, "quick.level");
    assert_true(session->context.tick >= 10);
}

TEST(going_back_to_a_file_that_changed_meanwhile_loads_it) {
    session_open(session, "slow.level");
    test_write(".", "quick.level", "level \"Changed\"\n" ROOM);
    test_player_key(&player, KEY_ESCAPE);
    session_await(session, INFINITY);
    assert_string_equal(shown()->document->title, "Changed");
}

TEST(a_refused_edit_is_not_saved_over_the_good_file) {
    char conflict[PATH_SIZE] = "";
    add_checkpoint(4);
    let_go(true);
    assert_int_equal(session_save(session, conflict), SAVE_FAILED);
    ch_buffer text = {0};
    require(!disk_read("quick.level", &text));
    assert_string_equal(ch_buffer_text(&text), "level \"Quick\"\n" ROOM);
    ch_buffer_free(&text);
}

TEST(an_edit_shows_at_once_and_time_waits_for_it) {
    add_checkpoint(4);
    await_hold_up();
    add_checkpoint(6);
    test_player_key(&player, 'n');
    assert_int_equal(shown()->cast.checkpoint_count, 2);
    assert_int_equal(cancellations, 1);
    assert_int_equal(session->context.tick, 0);
    let_go(false);
    test_player_key(&player, 'n');
    assert_int_equal(session->context.tick, 1);
}

TEST(a_refused_edit_gives_way_to_the_last_good_level_and_can_be_undone) {
    add_checkpoint(4);
    let_go(true);
    assert_int_equal(shown()->cast.checkpoint_count, 0);
    assert_int_equal(test_player_number(&player, "errors"), 1);
    test_player_run(&player, 5);
    assert_int_equal(session->context.tick, 5);
    test_player_press(&player, (struct key_press){.key = 'z', .control = true});
    assert_int_equal(test_player_number(&player, "errors"), 0);
}

TEST(a_bad_file_that_is_opened_during_an_edit_does_not_pass_for_loaded) {
    test_write(".", "bad.level", "level \"Bad\"\n");
    add_checkpoint(4);
    assert_false(session_open(session, "bad.level"));
    let_go(false);
    assert_string_equal(session->loaded_path, "quick.level");
    assert_true(test_player_number(&player, "errors") > 0);
}

TEST(a_level_whose_graph_is_refused_is_an_error_everywhere) {
    enum { SIDE = 700 };
    /* A ground on every other tile of every other row is more than a graph may have. */
    ch_buffer text = {0};
    ch_buffer_print(&text, "level \"Busy\"\nmap\n");
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
        const bool is_ground = cell % 2 == 0 && cell / SIDE % 2 == 1;
        ch_buffer_print(&text, "%c%s", is_ground ? '=' : '.', cell % SIDE == SIDE - 1 ? "\n" : "");
    }
    ch_buffer_print(&text, "end\n");
    test_write(".", "busy.level", ch_buffer_text(&text));
    ch_buffer_free(&text);

    session_open(session, "busy.level");
    session_await(session, INFINITY);
    assert_string_equal(shown()->document->title, "Quick");
    assert_int_equal(test_player_number(&player, "errors"), 1);
    assert_contains(ch_buffer_text(&session->problems), "busy.level:2:1: error: for the body");
    static const char *const commands[] = {
        "check busy.level", "busy.level --screenshot a.png", "platformer run busy.level",
        "platformer graph busy.level", "convert busy.level copy.level"};
    for (int index = 0; index < CH_COUNT(commands); index++) {
        assert_int_equal(test_choreo(&text, "%s 2>&1", commands[index]), 1);
        assert_contains(ch_buffer_text(&text), "100,000 grounds");
        ch_buffer_free(&text);
    }
}
