/* The scene as a user meets it, through the whole app but without a window. */
#include "support/player.h"

#include "pitch/scene/view.h"

static struct test_player player;

static const ch_cell centre_area = {2, 3};

static struct context *context(void) {
    return &player.app->session->context;
}

static const ch_match_state *state(void) {
    return context()->state;
}

static struct editor *editor(void) {
    return &pitch_view(context())->editor;
}

static void open_scene(const char *file) {
    test_player_open(&player, "pitch-scene", "pitch", file);
    test_player_run(&player, 1);
    player.draws = false;
}

static ch_vec2 on_screen(ch_vec2 world) {
    return camera_to_screen(&context()->camera, world);
}

static void press_shifted(int key) {
    test_player_press(&player, (struct key_press){key, .shift = true});
}

static void hold(enum device device, unsigned controls, int frames) {
    player.app->input.held[device] = controls;
    player.app->input.pressed[device] = controls;
    test_player_run(&player, frames);
    player.app->input.held[device] = 0;
}

static void take_tool(enum editor_tool tool) {
    while (editor()->tool != tool) {
        test_player_key(&player, 't');
    }
}

/* What the loaded file says, for a player from 1. */
static ch_cell cell_of(int number, ch_cell area) {
    return ch_table_cell(pitch_editor_tactic(context()), number, area);
}

static ch_vec2 place_of(ch_cell cell) {
    return on_screen(ch_table_cell_position(cell, CH_END_BOTTOM));
}

TEST(a_demonstrations_ball_goes_by_drag_and_by_keys_and_v_changes_the_sampling) {
    open_scene("demo-1-one-player.match");
    test_player_drag(&player, on_screen(ch_vec(150, 700)), on_screen(ch_vec(200, 600)));
    assert_near(state()->ball.position.x, 200, 0.01);
    assert_near(state()->ball.position.y, 600, 0.01);
    hold(DEVICE_FIRST_PAD, CONTROL_RIGHT, 30);
    assert_true(state()->ball.position.x > 260);
    assert_near(state()->ball.position.y, 600, 0.01);
    assert_int_equal(state()->sampling, CH_SAMPLING_STEPPED);
    test_player_key(&player, 'p');
    test_player_key(&player, 'v');
    test_player_key(&player, 'v');
    assert_int_equal(state()->sampling, CH_SAMPLING_BILINEAR);
    test_player_close(&player);
}

TEST(f_reaches_every_tactic_of_the_folder_and_the_choice_outlasts_a_restart) {
    open_scene(NULL);
    test_write(player.folder, "pitch/zigzag.tactic", "tactic \"Zigzag\" from=\"4-4-2\"\n");
    test_write(player.folder, "pitch/broken.tactic", "tactic \"Broken\"\n");
    player.app->session->files.stream = NULL;
    test_player_run(&player, HALF_A_SECOND);
    const int count = ch_match_tactic_count(context()->data);
    const int home = state()->teams[CH_HOME].tactic;
    for (int presses = 0; presses < count && state()->teams[CH_AWAY].tactic != count - 1;
         presses++) {
        press_shifted('f');
    }
    assert_string_equal(pitch_team_tactic(context(), CH_AWAY)->title, "Zigzag");
    test_player_key(&player, 'r');
    assert_string_equal(pitch_team_tactic(context(), CH_AWAY)->title, "Zigzag");
    assert_int_equal(state()->teams[CH_HOME].tactic, home);
    test_player_close(&player);
}

TEST(a_saved_tactic_is_a_formation_at_once_and_a_backup_is_no_news) {
    open_scene(NULL);
    const int count = ch_match_tactic_count(context()->data);
    const uint64_t loads = context()->load_count;
    test_write(player.folder, "pitch/4-4-2.tactic~", "A backup");
    test_player_run(&player, HALF_A_SECOND);
    assert_int_equal(context()->load_count, loads);
    context()->requests.save_as = ".TAC";
    context()->requests.save_from = pitch_team_tactic(context(), CH_HOME)->document->name;
    test_player_run(&player, 1);
    assert_int_equal(ch_match_tactic_count(context()->data), count + 1);
    test_player_run(&player, HALF_A_SECOND);
    assert_int_equal(context()->load_count, loads + 1);
    test_player_close(&player);
}

TEST(one_person_has_every_device_and_two_share_them) {
    open_scene(NULL);
    test_player_key(&player, 't');
    hold(DEVICE_ARROWS, CONTROL_LEFT, 1);
    assert_int_equal(state()->teams[CH_HOME].stick.x, -1);
    assert_false(state()->teams[CH_AWAY].human);
    press_shifted('t');
    player.app->input.held[DEVICE_WASD] = CONTROL_UP;
    hold(DEVICE_SECOND_PAD, CONTROL_RIGHT | CONTROL_ACTION, 1);
    const ch_stick home = state()->teams[CH_HOME].stick;
    const ch_stick away = state()->teams[CH_AWAY].stick;
    assert_true(home.x == 0 && home.y == -1 && !home.button);
    assert_true(away.x == 1 && away.y == 0 && away.button);
    test_player_close(&player);
}

TEST(a_click_selects_a_player_and_e_edits_his_teams_tactic) {
    open_scene(NULL);
    const int index = ch_footballer_index(CH_AWAY, 2);
    test_player_click(&player, on_screen(state()->footballers[index].position));
    assert_near(test_player_number(&player, "selected"), index, 0);
    test_player_key(&player, 'e');
    assert_ptr_equal(pitch_editor_tactic(context()), pitch_team_tactic(context(), CH_AWAY));
    assert_int_equal(editor()->player, 1);
    assert_true(context()->paused);
    test_player_key(&player, 'e');
    assert_false(context()->paused);
    test_player_close(&player);
}

/* One part of the picture alone, on a clear image. */
static void draw_part(struct image *image,
                      void (*draw)(const struct context *, const struct canvas *)) {
    const struct canvas *screen = &player.app->canvas;
    require(image_resize(image, screen->image.width, screen->image.height));
    const struct canvas canvas = canvas_over(*image, screen->scale, screen->fonts);
    draw(context(), &canvas);
}

static void draw_labels(const struct context *shown, const struct canvas *canvas) {
    shown->ui->canvas = canvas;
    labels_begin(&shown->ui->labels, shown->camera.view);
    pitch_draw_labels(shown);
    shown->ui->canvas = &player.app->canvas;
}

static bool is_solid(uint32_t pixel) {
    return pixel >> 24 == 0xFF;
}

TEST(no_tag_meets_an_actor_and_the_selected_man_is_nearly_always_named) {
    enum { LOOKS = 40, TICKS_BETWEEN_LOOKS = 37 };
    open_scene(NULL);
    context()->overlays[OVERLAY_NUMBERS] = true;
    struct image actors = {0};
    struct image tags = {0};
    int named = 0;
    for (int look = 0; look < LOOKS; look++) {
        test_player_run(&player, TICKS_BETWEEN_LOOKS);
        draw_part(&actors, pitch_draw_actors);
        draw_part(&tags, draw_labels);
        int shared = 0;

        for (int index = 0; index < tags.width * tags.height; index++) {
            shared += tags.pixels[index] != 0 && is_solid(actors.pixels[index]);
        }
        assert_int_equal(shared, 0);
        named += pitch_view(context())->name_tag.is_shown;
    }
    assert_between(named, LOOKS * 0.9, LOOKS);
    image_free(&actors);
    image_free(&tags);
    test_player_close(&player);
}

TEST(each_tool_changes_the_file_in_one_step_of_undo) {
    open_scene("4-4-2.tactic");
    test_player_key(&player, 'e');
    const struct table before = table_of(pitch_editor_tactic(context()));
    const ch_cell corner_area = {0, 0};
    const ch_cell start = cell_of(1, centre_area);
    test_player_drag(&player, place_of(start), place_of(cell_of(2, centre_area)));
    assert_null(drafts_unsaved(&player.app->session->drafts));
    test_player_drag(&player, place_of(start), place_of((ch_cell){13, 1}));
    assert_true(ch_cell_equal(cell_of(1, centre_area), (ch_cell){13, 1}));

    const ch_cell forward = cell_of(9, centre_area);
    take_tool(TOOL_TEAM);
    test_player_drag(&player, place_of((ch_cell){13, 1}), place_of((ch_cell){13, 2}));
    assert_int_equal(cell_of(9, centre_area).y, forward.y + 1);

    take_tool(TOOL_COPY);
    test_player_click(&player, on_screen(rect_centre(pitch_area_bounds(corner_area))));
    assert_true(ch_cell_equal(cell_of(1, corner_area), (ch_cell){13, 2}));

    take_tool(TOOL_POSITIONS);
    const ch_cell far_area = {4, 0};
    test_player_drag(&player, place_of(cell_of(1, far_area)), place_of((ch_cell){14, 15}));
    assert_true(ch_cell_equal(cell_of(1, far_area), (ch_cell){14, 15}));

    take_tool(TOOL_PAIR);
    test_player_click(&player, place_of(cell_of(1, far_area)));
    test_player_click(&player, place_of(cell_of(3, far_area)));
    assert_int_equal(table_partner(&editor()->table, 0), 2);

    for (int count = 0; count < 5; count++) {
        require(drafts_unsaved(&player.app->session->drafts));
        test_player_press(&player, (struct key_press){'z', .control = true});
    }
    assert_null(drafts_unsaved(&player.app->session->drafts));
    assert_memory_equal(&editor()->table, &before, sizeof before);
    test_player_close(&player);
}

TEST(a_dropped_tac_file_is_edited_and_saved_as_one) {
    open_scene(NULL);
    char *dropped = player.app->input.dropped;
    require(path_join(dropped, player.folder, "MINE.TAC"));
    require(test_choreo(NULL, "convert '%s/pitch/5-4-1.tactic' '%s'", player.folder, dropped) == 0);
    ch_buffer expected = {0};
    require(!disk_read(dropped, &expected));
    test_player_run(&player, 2);
    assert_string_equal(pitch_team_tactic(context(), CH_HOME)->title, "5-4-1");
    test_player_key(&player, 'e');
    test_player_drag(&player, place_of(cell_of(1, centre_area)), place_of((ch_cell){0, 15}));
    test_player_press(&player, (struct key_press){'s', .control = true});
    /* Only byte 9 + 17 changes, to 0xEF: 14 from the right, and 15 up. */
    require(expected.size > 9 + 17 && expected.bytes[9 + 17] != '\xEF');
    expected.bytes[9 + 17] = '\xEF';
    ch_buffer saved = {0};
    require(!disk_read(player.app->session->loaded_path, &saved));
    assert_string_equal(path_name(player.app->session->loaded_path), "MINE.TAC");
    assert_int_equal(saved.size, expected.size);
    assert_memory_equal(saved.bytes, expected.bytes, expected.size);
    ch_buffer_free(&saved);
    ch_buffer_free(&expected);
    test_player_close(&player);
}

/* The matches are cut short, since what is tested is the counting. */
TEST(the_running_score_is_that_of_a_league_and_remembers_the_table_before) {
    open_scene(NULL);
    test_write(player.folder, "pitch/derby.match",
               "match \"Short\"\nclock minutes=0.2 added=0 interval=0\nteam home "
               "tactic=\"4-4-2\"\nteam away tactic=\"high-press\"\n");
    require(session_load(player.app->session, LOAD_FILE));
    test_player_key(&player, 'e');
    struct evaluation *evaluation = &editor()->evaluation;
    evaluation_finish(evaluation);
    const ch_series series = {context()->data, pitch_team_tactic(context(), CH_HOME),
                              pitch_team_tactic(context(), CH_AWAY), .first_seed = 1};
    ch_league_standing expected = {0};
    for (int round = 0; round < EVALUATION_MATCHES; round++) {
        const ch_match_result result = ch_series_play(&series, round, NULL);
        ch_league_standing_add(&expected, result.teams[0].goals, result.teams[1].goals);
    }
    assert_true(expected.won + expected.lost > 0);
    assert_memory_equal(&evaluation->analysis.standing, &expected, sizeof expected);
    test_player_drag(&player, place_of(cell_of(1, centre_area)), place_of((ch_cell){0, 15}));
    assert_memory_equal(&evaluation->before, &expected, sizeof expected);
    assert_int_equal(evaluation->analysis.standing.played, 0);
    press_shifted('f');
    assert_int_equal(evaluation->before.played, 0);
    test_player_close(&player);
}
