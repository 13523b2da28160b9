/* No card hides an angel, a banner or a button. */
#include "support/cards.h"

#include "platformer/scene/view.h"

static struct test_player player;

static int count_angels_under_cards(struct app *app) {
    const struct frame frame = platformer_frame(&app->session->context, &app->canvas);
    int count = 0;
    for (int actor = CH_MOST_SINS; actor < ch_world_actor_count(frame.level); actor++) {
        count += actor_is_alive(frame.world, actor) &&
                 test_shows_through(app, actor_bounds(&frame, actor));
    }
    return count;
}

TEST(angels_show_through_the_cards_that_they_pass_under) {
    enum { LOOKS = 8 };
    test_player_enter(&player, "platformer-cards", "platformer", "temple.level");
    int under_cards = 0;
    for (int look = 0; look < LOOKS; look++) {
        test_player_run(&player, 2 * CH_TICKS_PER_SECOND);
        player.app->session->context.headless = true; /* The camera goes straight to its place. */
        under_cards += test_cards_at_each_size(&player, count_angels_under_cards);
    }
    assert_true(under_cards > 0);
    test_player_close(&player);
}

TEST(two_players_a_caption_a_boss_and_a_banner_all_have_room) {
    test_player_enter(&player, "platformer-cards", "platformer", "game-5.level");
    test_player_key(&player, 't');
    test_player_press(&player, (struct key_press){'t', .shift = true});
    for (ch_stage stage = CH_STAGE_PROTOTYPE; stage <= CH_STAGE_TEAMWORK; stage++) {
        test_player_key(&player, 'v');
        test_cards_at_each_size(&player, count_angels_under_cards);
        assert_true(player.app->ui.card_count >= 4);
    }
    test_player_close(&player);
}
