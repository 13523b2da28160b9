#include "support/cards.h"

#include "draw/pixels.h"

static void assert_cards_are_apart(const struct app *app) {
    const struct ui *ui = &app->ui;
    for (int index = 0; index < ui->card_count; index++) {
        assert_true(rect_holds(rect_inset(app_view(app), -CORNER_RADIUS), ui->cards[index]));
        for (int other = 0; other < index; other++) {
            assert_false(rect_overlaps(ui->cards[index], ui->cards[other]));
        }
    }
}

int test_cards_at_each_size(struct test_player *player, int (*check)(struct app *app)) {
    static const ch_cell sizes[] = {{1920, 1080}, {1280, 720}, {960, 540}};
    int sum = 0;
    for (int index = 0; index < CH_COUNT(sizes); index++) {
        require(app_resize(player->app, sizes[index], 1));
        app_update(player->app, 0);
        app_draw(player->app);
        app_draw(player->app); /* with the cards where they were in the frame before */
        assert_cards_are_apart(player->app);
        sum += check(player->app);
    }
    return sum;
}

bool test_shows_through(const struct app *app, struct rect actor) {
    bool is_under_card = false;
    for (int index = 0; index < app->ui.card_count; index++) {
        const struct rect card = rect_shared(app->ui.cards[index], app_view(app));
        const struct box box = canvas_snap(&app->canvas, rect_shared(card, actor));
        for (int y = box.top; y < box.bottom; y++) {
            for (int x = box.left; x < box.right; x++) {
                assert_int_not_equal(image_row(&app->picture, y)[x], COLOUR_BAR);
                is_under_card = true;
            }
        }
    }
    return is_under_card;
}
