/* What someone who only watches is told and shown. */
#include "support/player.h"

#include "midnight/scene/view.h"

#include <string.h>

static struct test_player player;

static struct frame now(void) {
    return midnight_frame(&player.app->session->context);
}

static void open_paused(const char *file) {
    test_player_open(&player, "midnight-watching", "midnight", file);
    now().context->paused = true;
    test_player_run(&player, 1);
}

static void open_text(const char *text) {
    char path[PATH_SIZE];
    open_paused("four-orders.realm");
    test_write(player.folder, "own.realm", text);
    require(snprintf(path, sizeof path, "%s/own.realm", player.folder) < PATH_SIZE);
    require(session_open(player.app->session, path));
    now().context->paused = true;
    test_player_run(&player, 1);
}

static struct headline headline(void) {
    const struct frame frame = now();
    return headline_of(&frame);
}

static void tick(int count) {
    for (int index = 0; index < count; index++) {
        session_tick(player.app->session);
    }
}

TEST(a_watcher_is_told_of_the_march_the_siege_and_the_fall) {
    open_paused("invasion.realm");
    for (enum war_stage stage = STAGE_MARCH; stage < STAGE_FALL; stage++) {
        assert_int_equal(headline().stage, stage);
        while (headline().stage == stage) {
            require(now().war.state->night < 50);
            tick(1);
        }
    }
    const ch_war war = now().war;
    assert_int_equal(headline().stage, STAGE_FALL);
    assert_int_equal(war.campaign->night_tick, NEWS_TICK);
    assert_int_equal(headline().night, war.state->night);
    assert_non_null(strstr(headline().detail.text, "Doomdark wins: the capital is his"));
    /* By the rules it was over long before. */
    assert_int_equal(war.campaign->ending, CH_ENDED_LORDS_DEAD);
    assert_true(war.campaign->ended_night + 10 < war.state->night);
    test_player_close(&player);
}

#define HUNT                                                                                       \
    "realm \"Hunt\"\nmap\n........\nend\nwaypoint 1 position=7,0 connections=1,1\nstronghold 1\n"  \
    "lord ann position=0,0 recruited=yes life=1\n"                                                 \
    "regiment position=1,0 order=follow target=ann count=5\n"

TEST(with_no_capital_the_lords_death_is_the_ending_and_says_so) {
    open_text(HUNT "story leader=ann\n");
    tick(3 * CH_NIGHT_TICKS);
    assert_int_equal(headline().stage, STAGE_ENDING);
    assert_non_null(strstr(headline().detail.text, "neither leader nor heir"));
    test_player_close(&player);
}

TEST(under_command_the_lords_death_still_loses_the_game) {
    open_text(HUNT "story leader=ann capital=1\n");
    test_player_key(&player, 't');
    test_player_key(&player, 'n');
    tick(CH_NIGHT_TICKS);
    const struct frame frame = now();
    assert_true(ending_is_due(&frame));
    assert_int_equal(headline().stage, STAGE_ENDING);
    test_player_close(&player);
}

TEST(a_fall_is_no_victory_while_the_heir_lives) {
    open_text("realm \"Heir\"\nstory heir=ann capital=1\nmap\n........\nend\n"
              "waypoint 1 position=7,0 connections=1,1\nstronghold 1 men=5\n"
              "lord ann name=\"Ann\" position=0,0\nregiment position=6,0 order=route target=1\n");
    tick(3 * CH_NIGHT_TICKS);
    assert_int_equal(headline().stage, STAGE_FALL);
    assert_string_equal(headline().detail.text, "Doomdark has not won while Ann lives");
    test_player_close(&player);
}

TEST(the_coin_goes_up_as_the_regiment_arrives_and_is_down_by_dawn) {
    open_text("realm \"Fork\"\nmap\n...............\nend\nwaypoint 1 position=3,0 connections=2,3\n"
              "waypoint 2 position=13,0 connections=2,2\nwaypoint 3 position=14,0 connections=3,3\n"
              "regiment position=0,0 troop=riders order=route target=1\n");
    struct frame frame = now();
    while (!frame_is_tossing(&frame, 0)) {
        require(frame.war.state->night < 2);
        assert_int_equal(frame_regiment_target(&frame, 0), 0);
        tick(1);
        frame = now();
    }
    assert_true(fabs(frame_place(&frame, (struct thing){THING_REGIMENT, 0}).x - 3) < 0.5);
    session_step(player.app->session);
    frame = now();
    assert_false(frame_is_tossing(&frame, 0));
    assert_int_not_equal(frame_regiment_target(&frame, 0), 0);
    test_player_close(&player);
}

TEST(a_stack_carries_the_order_of_every_regiment_in_it) {
    open_paused("invasion.realm");
    const struct frame frame = now();
    const struct figure *figure = frame.view->actors.figures;
    while (!thing_equal(figure->thing, frame.view->selected)) {
        figure++;
    }
    /* Those who start at Ushgarak. */
    assert_int_equal(figure->orders,
                     1U << CH_ORDER_ROUTE | 1U << CH_ORDER_FOLLOW | 1U << CH_ORDER_GOTO);
    test_player_close(&player);
}

TEST(the_pincer_marks_just_the_ways_that_differ_from_the_invasion) {
    enum { WAYPOINTS = 112 };
    int old[WAYPOINTS][CH_WAYS_ON];
    open_paused("invasion.realm");
    for (int index = 0; index < WAYPOINTS; index++) {
        memcpy(old[index], now().realm->waypoints[index].next, sizeof old[index]);
    }
    test_player_close(&player);
    open_paused("pincer.realm");
    for (int index = 0; index < WAYPOINTS; index++) {
        const ch_realm_waypoint *waypoint = &now().realm->waypoints[index];
        const bool is_hacked = way_is_hacked(waypoint, 0) || way_is_hacked(waypoint, 1);
        assert_memory_equal(is_hacked ? waypoint->was : waypoint->next, old[index],
                            sizeof old[index]);
    }
    test_player_close(&player);
}

TEST(swapping_a_waypoints_ways_is_no_hack) {
    const ch_realm_waypoint waypoint = {.next = {4, 7}, .was = {7, 4}};
    assert_false(way_is_hacked(&waypoint, 0) || way_is_hacked(&waypoint, 1));
}

TEST(pointing_anywhere_on_the_crown_means_its_tower) {
    open_paused("invasion.realm");
    test_player_key(&player, 't');
    const struct frame frame = now();
    const ch_cell tower = frame.realm->story.crown;
    const struct rect crown = rect_inset(frame_crown_rect(&frame), 0.5);
    assert_true(rect_contains(frame_cell_rect(&frame, tower), rect_centre(crown)));
    player.app->input.pointer = ch_vec(crown.x, crown.y + crown.height);
    test_player_run(&player, 2);
    assert_true(ch_cell_equal(frame.view->preview.goal, tower));
    assert_int_equal(frame.view->preview.refusal, CH_ALLOWED);
    test_player_close(&player);
}

/* Of the pixels that the regiments' figures cover in the last picture, those that differ from
   `other`; or with no other, those in the colour of a busy arrow. */
static int count_on_regiments(const uint32_t *other) {
    const struct actors *actors = &now().view->actors;
    const struct image *picture = &player.app->picture;
    int count = 0;
    for (int index = 0; index < actors->count; index++) {
        const struct rect bounds = rect_inset(actors->figures[index].bounds, 1);
        if (actors->figures[index].thing.kind != THING_REGIMENT) {
            continue;
        }
        for (int y = (int)bounds.y; y < bounds.y + bounds.height; y++) {
            for (int x = (int)bounds.x; x < bounds.x + bounds.width; x++) {
                const int at = y * picture->width + x;
                count += other != NULL ? picture->pixels[at] != other[at]
                                       : picture->pixels[at] == COLOUR_TRAFFIC;
            }
        }
    }
    return count;
}

TEST(names_and_arrows_keep_off_marching_armies) {
    enum { FRAMES = 60, TICKS_APART = 13 };
    static uint32_t named[USUAL_WIDTH * USUAL_HEIGHT];
    open_paused("invasion.realm");
    struct context *context = now().context;
    require(player.app->picture.width * player.app->picture.height == CH_COUNT(named));
    context->paused = false;
    context->overlays[OVERLAY_NIGHTS] = false;
    for (int frame = 0; frame < FRAMES; frame++) {
        tick(TICKS_APART);
        context->overlays[OVERLAY_NAMES] = true;
        app_draw(player.app);
        assert_int_equal(count_on_regiments(NULL), 0);
        memcpy(named, player.app->picture.pixels, sizeof named);
        context->overlays[OVERLAY_NAMES] = false;
        app_draw(player.app);
        assert_int_equal(count_on_regiments(named), 0);
    }
    test_player_close(&player);
}
