/* No card hides a footballer, a banner or a button. */
#include "support/cards.h"

#include "pitch/scene/view.h"

static struct test_player player;

static int count_men_under_cards(struct app *app) {
    const struct context *context = &app->session->context;
    if (context->editing || ch_match_is_resting(context->state)) {
        return 0;
    }
    struct figure figures[CH_FOOTBALLERS];
    const int men = pitch_pose_footballers(context, figures);
    int count = 0;
    for (int index = 0; index < men; index++) {
        count += test_shows_through(app, figure_extent(context, &figures[index]));
    }
    return count;
}

TEST(each_phase_of_a_played_match_and_the_editor_leave_everyone_in_sight) {
    struct session *session = test_player_enter(&player, "pitch-cards", "pitch", "derby.match");
    test_cards_at_each_size(&player, count_men_under_cards);
    test_player_key(&player, 'e');
    test_cards_at_each_size(&player, count_men_under_cards);
    test_player_key(&player, 'e');
    test_player_key(&player, 't');
    int under_cards = 0;
    for (unsigned seen = 0; !(seen & 1U << CH_MATCH_FULL_TIME);) {
        test_player_run(&player, 1);
        const unsigned phase = 1U << pitch_state(&session->context)->phase;
        under_cards += seen & phase ? 0 : test_cards_at_each_size(&player, count_men_under_cards);
        seen |= phase;
    }
    assert_true(under_cards > 0);
    test_player_key(&player, 't');
    test_player_run(&player, 2);
    test_cards_at_each_size(&player, count_men_under_cards);
    test_player_close(&player);
}
