/* Taking a team, through the whole app but without a window. */
#include "support/player.h"

#include "pitch/scene/view.h"

#include <string.h>

enum { A_SECOND = CH_TICKS_PER_SECOND, LONGEST_WAIT = 600 * A_SECOND };

static struct test_player player;

static struct context *context(void) {
    return &player.app->session->context;
}

static const ch_match_state *state(void) {
    return context()->state;
}

static void open_scene(const char *file) {
    test_player_open(&player, "pitch-playing", "pitch", file);
    test_player_run(&player, 1);
    player.draws = false;
}

static void open_short_match(const char *home_name) {
    char text[PATH_SIZE];
    snprintf(text, sizeof text,
             "match \"Short\"\nclock minutes=0.1 added=0 interval=0\n"
             "team home name=\"%s\" tactic=\"4-4-2\"\nteam away tactic=\"high-press\"\n",
             home_name);
    open_scene(NULL);
    test_write(player.folder, "pitch/derby.match", text);
    require(session_load(player.app->session, LOAD_FILE));
}

static void press_shifted(int key) {
    test_player_press(&player, (struct key_press){key, .shift = true});
}

static void press_pad(enum control control) {
    player.app->input.pressed[DEVICE_FIRST_PAD] = control;
    test_player_run(&player, 1);
}

static void run_until_phase(ch_match_phase phase) {
    for (int frame = 0; frame < LONGEST_WAIT && state()->phase != phase; frame++) {
        test_player_run(&player, 1);
    }
    require(state()->phase == phase);
}

static bool shows_whole_pitch(void) {
    return rect_holds(camera_visible(&context()->camera), pitch_lines());
}

static bool sees_ball(void) {
    return rect_contains(camera_visible(&context()->camera), state()->ball.position);
}

/* It draws a frame to find it. */
static struct rect middle_card(void) {
    const struct ui *ui = &player.app->ui;
    struct rect found = {0};
    app_draw(player.app);
    for (int index = 0; index < ui->card_count; index++) {
        if (rect_contains(ui->cards[index], rect_centre(app_view(player.app)))) {
            found = ui->cards[index];
        }
    }
    require(found.width > 0);
    return found;
}

static void click(ch_vec2 place) {
    player.draws = true;
    test_player_click(&player, place);
    player.draws = false;
}

TEST(taking_a_team_comes_close_and_b_brings_the_tables_back) {
    open_scene(NULL);
    test_player_key(&player, 't');
    assert_false(shows_whole_pitch());
    assert_false(session_shows_overlays(player.app->session));
    assert_false(pitch_has_cards(context()));
    test_player_key(&player, 'b');
    assert_true(shows_whole_pitch());
    assert_true(context()->overlays[OVERLAY_TARGETS] && context()->overlays[OVERLAY_AREAS]);
    assert_true(pitch_has_cards(context()));
    assert_true(state()->teams[CH_HOME].human);
    press_pad(CONTROL_CLOSE);
    assert_false(shows_whole_pitch());
    assert_false(session_shows_overlays(player.app->session));
    test_player_close(&player);
}

TEST(the_watcher_gets_his_view_back_when_the_last_team_is_handed_back) {
    open_scene(NULL);
    test_player_key(&player, 'p');
    context()->overlays[OVERLAY_NUMBERS] = true;
    context()->overlays[OVERLAY_TARGETS] = false;
    player.app->input.pointer = ch_vec(400, 200);
    player.app->input.wheel = 5;
    test_player_run(&player, 1);
    const struct context before = *context();
    require(before.camera.zoomed);
    test_player_key(&player, 't');
    press_shifted('t');
    test_player_key(&player, 'b');
    assert_true(shows_whole_pitch() && context()->overlays[OVERLAY_TARGETS]);
    test_player_key(&player, 'b');
    test_player_key(&player, 'o');
    test_player_key(&player, 't');
    assert_true(pitch_is_close(context()));
    test_player_key(&player, KEY_ESCAPE);
    assert_int_equal(camera_key(&context()->camera), camera_key(&before.camera));
    assert_memory_equal(context()->overlays, before.overlays, sizeof before.overlays);
    test_player_close(&player);
}

TEST(the_editor_and_a_demonstration_show_the_whole_pitch) {
    open_scene(NULL);
    press_shifted('t');
    test_player_key(&player, 'e');
    assert_int_equal(pitch_view(context())->editor.team, CH_AWAY);
    assert_true(shows_whole_pitch() && context()->overlays[OVERLAY_AREAS]);
    test_player_key(&player, 'e');
    assert_false(shows_whole_pitch());
    test_player_key(&player, KEY_TAB);
    require(pitch_match(context())->demonstration.on);
    test_player_key(&player, 't');
    assert_true(shows_whole_pitch() && context()->overlays[OVERLAY_AREAS]);
    test_player_close(&player);
}

TEST(the_close_view_glides_within_the_stadium_and_keeps_the_ball_in_sight) {
    enum { LONGEST_GLIDE = 40 }; /* on the pitch, in a frame */
    open_scene(NULL);
    test_player_key(&player, 't');
    const struct camera *camera = &context()->camera;
    const struct rect stadium = rect_inset(camera->framing.world, -1);
    double travelled = 0;
    for (int frame = 0; frame < 60 * A_SECOND; frame++) {
        const ch_vec2 before = camera->centre;
        test_player_run(&player, 1);
        travelled += ch_vec_distance(before, camera->centre);
        assert_between(ch_vec_distance(before, camera->centre), 0, LONGEST_GLIDE);
        assert_true(rect_holds(stadium, camera_visible(camera)));
        assert_true(state()->phase != CH_MATCH_PLAYING || sees_ball());
    }
    assert_true(travelled > CH_PITCH_LENGTH);
    test_player_key(&player, 'p');
    test_player_key(&player, 'r');
    test_player_run(&player, A_SECOND);
    assert_true(pitch_is_close(context()) && sees_ball());
    test_player_close(&player);
}

TEST(a_pixel_of_the_close_view_is_whole_in_any_window) {
    static const ch_cell sizes[] = {{960, 540}, {1366, 768}, {1920, 1080}, {1000, 1400}};
    open_scene(NULL);
    test_player_key(&player, 't');
    for (int index = 0; index < CH_COUNT(sizes); index++) {
        require(app_resize(player.app, sizes[index], 1));
        test_player_run(&player, 1);
        const double pixels = pitch_actor_pixel(context()) * player.app->canvas.scale;
        assert_near(pixels, round(pixels), 1e-9);
        assert_true(pixels >= 3 && sees_ball() && !shows_whole_pitch());
    }
    test_player_close(&player);
}

TEST(the_marked_man_is_the_one_whom_a_tap_finds) {
    open_scene(NULL);
    test_player_key(&player, 't');
    run_until_phase(CH_MATCH_READY);
    player.app->input.held[DEVICE_ARROWS] = CONTROL_DOWN;
    test_player_run(&player, 2);
    const int marked = pitch_marked_receiver(context(), CH_HOME);
    assert_true(ch_footballer_plays_for(marked, CH_HOME));
    assert_int_equal(pitch_marked_receiver(context(), CH_AWAY), CH_NONE);
    press_pad(CONTROL_ACTION);
    test_player_run(&player, 2);
    assert_int_equal(state()->kick.kind, CH_KICK_PASS);
    assert_int_equal(state()->kick.receiver, marked);
    assert_int_equal(pitch_marked_receiver(context(), CH_HOME), marked);
    test_player_close(&player);
}

TEST(the_difficulty_outlasts_a_restart_and_is_replayed_as_it_was) {
    open_scene(NULL);
    test_player_key(&player, 't');
    test_player_key(&player, 'l');
    test_player_key(&player, 'r');
    test_player_run(&player, HALF_A_SECOND);
    assert_int_equal(state()->difficulty, CH_DIFFICULTY_HARD);
    const int64_t tick = context()->tick;
    const uint64_t hash = ch_match_hash(state());
    press_pad(CONTROL_RANGED);
    assert_int_equal(state()->difficulty, CH_DIFFICULTY_EASY);
    session_seek(player.app->session, tick);
    assert_int_equal(state()->difficulty, CH_DIFFICULTY_HARD);
    assert_int_equal(ch_match_hash(state()), hash);
    test_player_close(&player);
}

/* It watches match after match, until the referee gives one. */
static void run_until_given(ch_restart_kind kind) {
    enum { MAX_MATCHES = 100 };
    for (int matches = 0; state()->restart.kind != kind;) {
        if (state()->phase == CH_MATCH_FULL_TIME) {
            require(++matches < MAX_MATCHES);
            press_shifted('r');
        }
        test_player_run(&player, 1);
    }
}

static int count_cards(void) {
    app_draw(player.app);
    return player.app->ui.card_count;
}

static void check_set_piece(ch_restart_kind kind, const char *name) {
    open_scene(NULL);
    run_until_given(kind);
    const bool is_away = ch_footballer_team(state()->restart.taker) == CH_AWAY;
    test_player_press(&player, (struct key_press){'t', .shift = is_away});
    const int cards_with_banner = count_cards();
    run_until_phase(CH_MATCH_READY);
    char hint[NOTICE_SIZE];
    pitch_match_hint(context(), hint);
    assert_non_null(strstr(hint, name));
    assert_true(sees_ball());
    run_until_phase(CH_MATCH_PLAYING);
    pitch_match_hint(context(), hint);
    assert_null(strstr(hint, name));
    assert_int_equal(count_cards(), cards_with_banner - 1);
    test_player_close(&player);
}

TEST(a_foul_is_announced_and_the_taker_is_told_what_to_press) {
    check_set_piece(CH_RESTART_FREE_KICK, "Free kick");
    check_set_piece(CH_RESTART_PENALTY, "Penalty");
}

/* The two buttons share the card's last row. */
static void click_full_time_button(double across) {
    const struct rect card = middle_card();
    click(ch_vec(card.x + across * card.width, card.y + card.height - BUTTON_HEIGHT));
}

TEST(the_full_time_card_offers_a_new_match_and_the_analysis_of_ones_own_team) {
    open_short_match("Red");
    run_until_phase(CH_MATCH_FULL_TIME);
    const uint32_t seed = context()->seed;
    click_full_time_button(0.75);
    assert_int_not_equal(context()->seed, seed);
    assert_int_equal(state()->clock, 0);
    test_player_key(&player, 'i');
    assert_false(context()->editing);

    press_shifted('t');
    run_until_phase(CH_MATCH_FULL_TIME);
    press_pad(CONTROL_ACTION);
    test_player_run(&player, 1);
    assert_int_equal(state()->phase, CH_MATCH_FULL_TIME);
    test_player_key(&player, 'i');
    assert_true(context()->editing && shows_whole_pitch());
    assert_int_equal(pitch_view(context())->editor.team, CH_AWAY);
    test_player_close(&player);
}

TEST(the_full_time_card_fits_a_small_window_whatever_the_names) {
    open_short_match("Borussia Mönchengladbach %s %n Reserves and Veterans Athletic Club of 1900");
    require(app_resize(player.app, (ch_cell){960, 540}, 1));
    run_until_phase(CH_MATCH_FULL_TIME);
    assert_true(rect_holds(app_view(player.app), middle_card()));
    click_full_time_button(0.25);
    assert_true(context()->editing);
    assert_int_equal(pitch_view(context())->editor.team, CH_HOME);
    test_player_close(&player);
}
