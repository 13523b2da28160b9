/* No card hides a regiment, a banner or a button. */
#include "support/cards.h"

#include "midnight/scene/view.h"

static struct test_player player;

static int count_regiments_under_cards(struct app *app) {
    const struct actors *actors = &midnight_frame(&app->session->context).view->actors;
    int count = 0;
    for (int index = 0; index < actors->count; index++) {
        const struct figure *figure = &actors->figures[index];
        count += figure->thing.kind == THING_REGIMENT && test_shows_through(app, figure->bounds);
    }
    return count;
}

/* Under command, the briefing or the report is drawn last. */
static int count_regiments_under_last_card(struct app *app) {
    app->ui.cards[0] = app->ui.cards[app->ui.card_count - 1];
    app->ui.card_count = 1;
    return count_regiments_under_cards(app);
}

static void open_invasion(void) {
    test_player_enter(&player, "midnight-cards", "midnight", "invasion.realm");
}

static void close_player(void) {
    test_player_close(&player);
}

FIXTURE(open_invasion, close_player)

TEST(the_briefing_and_the_first_report_find_land_without_an_enemy) {
    test_player_key(&player, 't');
    assert_int_equal(test_cards_at_each_size(&player, count_regiments_under_last_card), 0);
    const struct frame first_day = midnight_frame(&player.app->session->context);
    assert_true(briefing_is_due(&first_day));
    test_player_key(&player, 'n');
    test_player_run(&player, CH_NIGHT_TICKS + 1);
    assert_int_equal(test_cards_at_each_size(&player, count_regiments_under_last_card), 0);
    const struct frame second_day = midnight_frame(&player.app->session->context);
    assert_true(report_is_due(&second_day));
}

TEST(regiments_show_through_whatever_the_war_puts_over_them) {
    enum { LOOKS = 4, NIGHTS_APART = 7 };
    int under_cards = 0;
    for (int look = 0; look < LOOKS; look++) {
        test_player_run(&player, NIGHTS_APART * CH_NIGHT_TICKS);
        midnight_frame(&player.app->session->context).view->hud.chronicle_page = look % 2;
        under_cards += test_cards_at_each_size(&player, count_regiments_under_cards);
    }
    assert_true(under_cards > 0);
}
