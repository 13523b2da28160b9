/* The window takes up released campaigns, lessons, imported maps and recovery copies as they were
   left. The campaign and the folders in recovery-1/ were written by the program itself. */
#include "app/pupil.h"

#include "app/recovery_copy.h"
#include "midnight/sim/campaign.h"

#include <choreo/platformer.h>

#define FOLDER CHOREO_SOURCE_DIR "/tests/released/"

static struct test_player player;

static void open_app(void) {
    test_player_open(&player, "released-window", "pitch", NULL);
    player.draws = false;
}

static void close_app(void) {
    test_player_close(&player);
}

FIXTURE(open_app, close_app)

static const struct context *open_file(const char *path) {
    confirm_open(player.app, path);
    assert_int_equal(test_player_number(&player, "errors"), 0);
    require(player.app->session->data);
    return &player.app->session->context;
}

static void assert_at(ch_cell cell, int x, int y) {
    assert_int_equal(cell.x, x);
    assert_int_equal(cell.y, y);
}

TEST(a_campaign_goes_on_from_where_it_was_saved) {
    const struct context *context = open_file(FOLDER "format-1/marches.campaign");
    const ch_war war = ch_campaign_open(context->data, context->state, NULL);
    assert_int_equal(ch_war_night(&war), 3);
    const ch_lord_view aldren = ch_war_lord(&war, 0);
    assert_at(aldren.cell, 10, 8);
    assert_true(aldren.alive && aldren.riders == 600 && aldren.warriors == 1000);
    assert_at(ch_war_lord(&war, 1).cell, 0, 10);
    assert_true(war.lords[1].recruited && war.lords[1].time == 14 && war.lords[1].energy == 113);
    assert_false(war.lords[2].recruited);
    const ch_stronghold_view fallen = ch_war_stronghold(&war, 1);
    assert_true(fallen.owner == CH_BANNER_DARK && fallen.men == 250);
    assert_int_equal(war.strongholds[1].fell_night, 2);
    assert_int_equal(ch_war_stronghold(&war, 3).owner, CH_BANNER_FREE);
    const ch_regiment_view regiment = ch_war_regiment(&war, 3);
    assert_at(regiment.cell, 16, 7);
    assert_at(regiment.heading_for, 18, 9);
    assert_int_equal(regiment.men, 1190);
    assert_int_equal(ch_war_regiment(&war, 4).men, 0);
    assert_int_equal(ch_chronicle_count(&war), 2);
}

/* Only the map's own vocabulary knows "Rungs" and "Gargoyle". */
TEST(an_imported_map_is_read_by_its_level_and_its_vocabulary) {
    const struct context *context = open_file(FOLDER "format-1/keep.level");
    const ch_tile_map map = ch_level_tile_map(context->data);
    require(map.width == 16 && map.height == 8 && map.device_count == 1);
    assert_int_equal(map.cells[4 * map.width + 5], CH_TILE_LADDER);
    assert_int_equal(map.cells[3 * map.width + 6], CH_TILE_ONE_WAY);
    assert_int_equal(map.cells[2 * map.width + 1], CH_TILE_EMPTY);
    assert_int_equal(map.cells[6 * map.width + 12], CH_TILE_RISE);
    assert_true(map.devices[0].kind == CH_SPRING && map.devices[0].height == 5);
    assert_string_equal(ch_world_actor(context->data, context->state, 2).id, "sniper-1");
    assert_string_equal(ch_world_actor(context->data, context->state, 3).id, "porter");
}

static void take_lesson(const char *path, int steps) {
    lesson_open(player.app, path, 0);
    for (int step = 1; step <= steps; step++) {
        assert_int_equal(test_player_number(&player, "lesson_step"), step);
        print_message("%s\n", lesson_step(player.app)->title);
        test_player_run(&player, HALF_A_SECOND);
        assert_int_equal(player.app->lesson.ask, 0);
        assert_true(pupil_is_shown(&player));
        if (player.app->typing) {
            test_player_key(&player, KEY_ESCAPE);
        }
        test_player_key(&player, LESSON_KEY_NEXT);
    }
    assert_null(lesson_step(player.app));
}

TEST(each_step_of_a_lesson_is_done_by_its_own_moves) {
    take_lesson(FOLDER "format-1/marches.lesson", 2);
    take_lesson(FOLDER "format-1/cup.lesson", 1);
    take_lesson(FOLDER "format-1/mill.lesson", 2);
}

static const struct session *recover(const char *folder, const char *offer) {
    struct recovery_copy copy = {0};
    ch_buffer description = {0};
    require(copy_is_in(folder) && !copy_read(&copy, folder) && copy_describe(&copy, &description));
    assert_contains(ch_buffer_text(&description), offer);
    const struct module *module = module_named(copy_field(&copy, COPY_SCENE));
    struct session *session = &player.app->sessions[module - modules];
    require(copy_restore(&copy, folder, session) && session->data);
    app_show(player.app, session);
    assert_int_equal(test_player_number(&player, "errors"), 0);
    ch_buffer_free(&description);
    copy_free(&copy);
    return session;
}

static void assert_unsaved(const struct session *session, const char *name, const char *typed) {
    const struct draft *draft = drafts_unsaved(&session->drafts);
    require(draft);
    assert_string_equal(path_name(draft->name), name);
    assert_contains(ch_buffer_text(&draft->text), typed);
}

TEST(a_recovery_copy_brings_its_edits_back) {
    const struct session *session = recover(FOLDER "recovery-1/edits", "temple.level");
    assert_unsaved(session, "temple.level", "spawn flyer id=mine position=5,5");
    assert_int_equal(test_player_number(&player, "angels"), 25);
}

TEST(a_recovery_copy_brings_a_campaign_back_in_its_edited_realm) {
    const struct session *session = recover(FOLDER "recovery-1/game", "campaign");
    assert_unsaved(session, "four-orders.realm", "regiment position=3,3 order=wander men=55");
    assert_int_equal(test_player_number(&player, "night"), 2);
    assert_int_equal(test_player_number(&player, "regiments"), 12);
    assert_int_equal(test_player_number(&player, "lord_x"), 21);
    assert_int_equal(test_player_number(&player, "lord_y"), 14);
}
