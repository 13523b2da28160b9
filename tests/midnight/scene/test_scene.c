/* The scene as a user drives it, without a window. */
#include "support/player.h"

#include "midnight/scene/overlays/overlays.h"
#include "midnight/scene/view.h"

static struct test_player player;

static struct frame now(void) {
    return midnight_frame(&player.app->session->context);
}

static ch_vec2 point_of(int x, int y) {
    const struct frame frame = now();
    return frame_cell_point(&frame, (ch_cell){x, y});
}

static void open_paused(void) {
    test_player_open(&player, "midnight-scene", "midnight", "four-orders.realm");
    player.app->session->context.paused = true;
    player.app->session->context.headless = true; /* so that it waits for each forecast */
    test_player_run(&player, 1);
}

static void press_control(enum control control) {
    player.app->input.pressed[DEVICE_FIRST_PAD] = control;
    test_player_run(&player, 2);
}

static void run_unseen(int frames) {
    player.draws = false;
    test_player_run(&player, frames);
    player.draws = true;
    test_player_run(&player, 1);
}

static void open_text(const char *text) {
    char path[PATH_SIZE];
    test_write(player.folder, "own.realm", text);
    require(snprintf(path, sizeof path, "%s/own.realm", player.folder) < PATH_SIZE);
    require(session_open(player.app->session, path));
    test_player_run(&player, 1);
}

TEST(a_banner_changes_only_once_the_armies_have_arrived) {
    open_paused();
    struct session *session = player.app->session;
    const int westwatch = 1;
    while (now().war.strongholds[westwatch].owner != CH_BANNER_DARK) {
        require(now().war.state->night < 20);
        session_tick(session);
    }
    struct frame frame = now();
    const int told = frame_news_count(&frame);
    assert_int_equal(frame_owner(&frame, westwatch), CH_BANNER_FREE);
    assert_true(told < ch_chronicle_count(&frame.war));
    session_step(session);
    frame = now();
    assert_int_equal(frame_owner(&frame, westwatch), CH_BANNER_DARK);
    assert_int_equal(frame_news_count(&frame), ch_chronicle_count(&frame.war));
    test_player_close(&player);
}

/* The red of the land at a cell, which Doomdark's shadow darkens. */
static uint32_t red_at(int x, int y) {
    const struct layer *backdrop = &now().view->backdrop;
    const ch_vec2 point = point_of(x, y);
    const int row = (int)(point.y - backdrop->area.y);
    return backdrop->image.pixels[row * backdrop->image.width + (int)point.x] >> 16 & 0xFF;
}

TEST(the_land_darkens_round_a_stronghold_that_falls) {
    open_paused();
    test_player_run(&player, 1);
    const int westwatch = 1;
    const ch_cell cell = now().realm->strongholds[westwatch].cell;
    const uint32_t before = red_at(cell.x, cell.y);
    while (now().war.strongholds[westwatch].owner != CH_BANNER_DARK) {
        require(now().war.state->night < 20);
        session_step(player.app->session);
    }
    test_player_run(&player, 1);
    assert_true(red_at(cell.x, cell.y) < before);
    test_player_close(&player);
}

static void assert_stacks_count_every_regiment(void) {
    const struct frame frame = now();
    const struct actors *actors = &frame.view->actors;
    int living = 0;
    int counted = 0;
    for (int index = 0; index < frame.realm->regiment_count; index++) {
        living += frame_regiment_units(&frame, index) > 0;
    }
    for (int index = 0; index < actors->count; index++) {
        const struct figure *figure = &actors->figures[index];
        if (figure->thing.kind != THING_REGIMENT) {
            continue;
        }
        counted += figure->count;
        for (const struct figure *other = actors->figures; other < figure; other++) {
            assert_false(other->thing.kind == THING_REGIMENT &&
                         rect_overlaps(other->bounds, figure->bounds));
        }
    }
    assert_int_equal(counted, living);
}

TEST(from_afar_stacks_stand_apart_and_count_every_regiment) {
    test_player_open(&player, "midnight-scene", "midnight", "invasion.realm");
    player.app->session->context.paused = true;
    for (int night = 0; night < 4; night++) {
        test_player_run(&player, 1);
        assert_stacks_count_every_regiment();
        session_step(player.app->session);
    }
    test_player_close(&player);
}

TEST(a_waypoints_odds_come_from_the_background) {
    open_paused();
    open_text("realm \"Fork\"\nstory capital=2\nmap\n...\nend\nstronghold 2\n"
              "waypoint 1 position=1,0 connections=2,3\nwaypoint 2 position=0,0 connections=2,2\n"
              "waypoint 3 position=2,0 connections=3,3\n");
    const ch_waypoint_odds *odds = forecast_job_odds(&now().view->forecast, now().context, 0);
    require(odds != NULL);
    assert_true(odds->reach == 0.5);
    test_player_close(&player);
}

TEST(a_lord_is_added_with_a_click_and_deleted_with_a_key) {
    open_paused();
    test_player_key(&player, 'e');
    const int count = now().realm->lord_count;
    now().view->editor.tool = TOOL_LORD;
    test_player_click(&player, point_of(11, 15));
    require(now().realm->lord_count == count + 1);
    assert_true(ch_cell_equal(now().realm->lords[count].cell, (ch_cell){11, 15}));
    assert_true(thing_equal(now().view->selected, (struct thing){THING_LORD, count}));
    test_player_key(&player, KEY_DELETE);
    assert_int_equal(now().realm->lord_count, count);
    test_player_close(&player);
}

TEST(clicking_again_goes_through_a_stack) {
    open_paused();
    const struct frame frame = now();
    const ch_vec2 stack = rect_centre(actors_bounds(&frame, (struct thing){THING_REGIMENT, 0}));
    test_player_click(&player, point_of(8, 13));
    assert_true(thing_equal(frame.view->selected, (struct thing){THING_WAYPOINT, 4}));
    for (int regiment = 0; regiment < 3; regiment++) {
        test_player_click(&player, stack);
        assert_true(thing_equal(frame.view->selected, (struct thing){THING_REGIMENT, regiment}));
    }
    test_player_close(&player);
}

TEST(a_lord_is_walked_sent_and_recruits) {
    open_paused();
    test_player_key(&player, 't');
    press_control(CONTROL_LEFT);
    press_control(CONTROL_LEFT);
    press_control(CONTROL_UP);
    const ch_lord *lords = now().war.lords;
    assert_true(ch_cell_equal(lords[0].cell, (ch_cell){20, 15}));
    /* Four straight steps of an hour and a diagonal one of an hour and a half. */
    player.app->input.pointer = point_of(15, 16);
    test_player_run(&player, 1);
    assert_int_equal(now().view->preview.way.time, 11);
    player.app->input.right = (struct button){.pressed = true, .released = true};
    test_player_run(&player, 2);
    assert_true(ch_cell_equal(lords[0].cell, (ch_cell){15, 16}));
    press_control(CONTROL_CLOSE);
    assert_true(lords[1].recruited);
    test_player_key(&player, 'l');
    assert_int_equal(now().view->lord, 1);
    press_control(CONTROL_RANGED);
    assert_string_equal(player.app->notice, "He cannot hide with an army");
    test_player_close(&player);
}

TEST(under_command_a_night_comes_only_when_the_day_is_ended) {
    open_paused();
    test_player_key(&player, 't');
    run_unseen(3 * CH_NIGHT_TICKS);
    assert_int_equal(now().war.state->night, 0);
    press_control(CONTROL_ACTION);
    run_unseen(3 * CH_NIGHT_TICKS);
    const struct frame frame = now();
    assert_int_equal(frame.war.state->night, 1);
    assert_true(report_is_due(&frame));
    test_player_key(&player, 'r');
    test_player_key(&player, ANSWER_DISCARD);
    run_unseen(3 * CH_NIGHT_TICKS);
    assert_int_equal(now().war.state->night, 0);
    assert_true(now().war.campaign->commanding);
    test_player_close(&player);
}

TEST(a_victory_holds_the_game_until_it_is_answered) {
    open_paused();
    open_text("realm \"Short\"\nstory leader=ann heir=ann crown=1,0 lake=1,0\nmap\n..\nend\n"
              "lord ann position=0,0 facing=E recruited=yes\n");
    test_player_key(&player, 't');
    press_control(CONTROL_UP);
    press_control(CONTROL_ACTION);
    const struct frame frame = now();
    assert_int_equal(frame.war.campaign->ending, CH_ENDED_CROWN_DESTROYED);
    assert_true(ending_is_due(&frame));
    press_control(CONTROL_ACTION);
    assert_int_equal(frame.war.state->night, 0);
    press_control(CONTROL_CLOSE);
    assert_int_equal(frame.war.campaign->ending, CH_NOT_ENDED);
    assert_true(ch_campaign_is_day(frame.war.campaign));
    test_player_close(&player);
}

TEST(an_arrow_dragged_to_its_own_waypoint_changes_the_forecast) {
    open_paused();
    test_player_key(&player, 'e');
    const struct forecast_job *forecast = &now().view->forecast;
    const int median = forecast->finished.median;
    assert_true(median > 0);
    /* Blackspire's only way out. */
    const struct frame frame = now();
    test_player_drag(&player, bow_of_leg(&frame, 0, 1).points[BOW_POINTS / 2], point_of(8, 2));
    assert_int_equal(waypoint_loops(now().realm, 0), 2);
    assert_int_equal(forecast->before.median, median);
    assert_true(forecast->finished.fell < forecast->before.fell / 2);
    test_player_close(&player);
}

TEST(a_stroke_of_the_brush_is_one_step_of_undo) {
    open_paused();
    test_player_key(&player, 'e');
    now().view->editor.tool = TOOL_TERRAIN;
    test_player_drag(&player, point_of(10, 15), point_of(13, 15));
    for (int x = 10; x <= 13; x++) {
        assert_int_equal(ch_realm_terrain(now().realm, (ch_cell){x, 15}), CH_MOUNTAIN);
    }
    test_player_press(&player, (struct key_press){'z', .control = true});
    assert_null(drafts_unsaved(&player.app->session->drafts));
    test_player_close(&player);
}

TEST(a_realm_of_one_cell_bears_every_key_and_tool) {
    open_paused();
    open_text("realm \"Least\"\nmap\n.\nend\nwaypoint 1 position=0,0 connections=1,1\n"
              "regiment at=1 order=wander\n");
    for (const char *key = "tlnvvted"; *key != '\0'; key++) {
        test_player_key(&player, *key);
        press_control(CONTROL_UP | CONTROL_CLOSE);
        press_control(CONTROL_CLOSE);
    }
    now().view->editor.tool = TOOL_ERASE;
    test_player_click(&player, point_of(0, 0));
    test_player_click(&player, point_of(0, 0));
    assert_int_equal(now().realm->waypoint_count + now().realm->regiment_count, 0);
    now().view->editor.tool = TOOL_STRONGHOLD;
    test_player_click(&player, point_of(0, 0));
    assert_int_equal(now().realm->stronghold_count, 1);
    assert_true(thing_equal(now().view->selected, (struct thing){THING_WAYPOINT, 0}));
    test_player_close(&player);
}
