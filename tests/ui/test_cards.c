/* Cards size themselves, keep off each other, and answer a click once. */
#include "support/player.h"

static const struct rect room = {0, 0, 400, 300};
static struct test_player player;
static struct ui *ui;

static void set_up(void) {
    test_player_open(&player, "ui-cards", "pitch", NULL);
    ui = &player.app->ui;
}

static void clear_up(void) {
    test_player_close(&player);
}

FIXTURE(set_up, clear_up)

static struct rect draw_lines(ch_vec2 anchor, int count, double width) {
    struct card card = {room, .anchor = anchor};
    while (card_next(ui, &card)) {
        for (int index = 0; index < count; index++) {
            struct line line = panel_line(&card.panel, LINE_HEIGHT);
            line_take(&line, width);
        }
    }
    return card.area;
}

TEST(a_card_grows_with_its_rows_and_no_wider_than_its_room) {
    const struct rect small = draw_lines(ch_vec(0, 0), 1, 50);
    const struct rect large = draw_lines(ch_vec(1, 1), 3, 80);
    assert_near(large.width - small.width, 30, 0);
    assert_near(large.height - small.height, 2 * (LINE_HEIGHT + GAP), 0);
    assert_near(large.x + large.width, room.width, 0);
    assert_near(draw_lines(ch_vec(0, 0.5), 1, 900).width, room.width, 0);
}

TEST(cards_that_want_one_corner_stand_in_a_column) {
    for (int down = 0; down <= 1; down++) {
        const struct rect first = draw_lines(ch_vec(0, down), 2, 50);
        const struct rect second = draw_lines(ch_vec(0, down), 1, 70);
        assert_false(rect_overlaps(first, second));
        assert_true(rect_holds(room, second));
    }
}

TEST(a_button_is_clicked_only_where_it_is_drawn) {
    for (int down = 0; down <= 1; down++) {
        player.app->input.pointer = ch_vec(20, 20);
        player.app->input.left.pressed = true;
        struct card card = {room, .anchor = {0, down}};
        int clicks = 0;
        while (card_next(ui, &card)) {
            struct line line = panel_line(&card.panel, BUTTON_HEIGHT);
            clicks += line_button(&line, "A button", false);
        }
        assert_int_equal(clicks, down == 0);
    }
}

TEST(no_two_cards_of_a_scene_overlap_at_any_size) {
    const ch_cell sizes[] = {{MIN_WIDTH, MIN_HEIGHT}, {1100, 700}, {USUAL_WIDTH, USUAL_HEIGHT}};
    for (int module = 0; module < module_count; module++) {
        app_show(player.app, &player.app->sessions[module]);
        session_seek(player.app->session, 0);
        for (int size = 0; size < CH_COUNT(sizes); size++) {
            require(app_resize(player.app, sizes[size], 1));
            for (int tick = 0; tick < 10 * CH_TICKS_PER_SECOND; tick++) {
                session_tick(player.app->session);
            }
            test_player_run(&player, 2);
            assert_true(ui->card_count > 0);
            for (int index = 0; index < ui->card_count * ui->card_count; index++) {
                const int first = index / ui->card_count;
                const int second = index % ui->card_count;
                assert_true(first == second || !rect_overlaps(ui->cards[first], ui->cards[second]));
            }
        }
    }
}
