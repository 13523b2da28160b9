/* Over 1,000 matches it looks like football, and the table matters. */
#include "pitch/fixtures.h"

TEST(a_thousand_matches_have_the_figures_of_football) {
    enum { MATCHES = 1000 };
    ch_tactic *tactic = pitch_tactic_named("4-4-2");
    const struct pitch_season season = pitch_season_play(tactic, tactic, MATCHES);
    pitch_season_assert_football(&season);
    assert_between(season.goals / MATCHES, 2.2, 3.4);
    assert_between(season.home.drawn / (double)MATCHES, 0.15, 0.35);
    assert_near((season.home.won - season.home.lost) / (double)MATCHES, 0, 0.08);
    assert_true(season.restart_goals / season.goals < 0.35);
    ch_tactic_free(tactic);
}

TEST(a_team_parked_by_any_corner_flag_loses) {
    const ch_cell corners[] = {{0, 0}, {14, 0}, {0, 15}, {14, 15}};
    ch_tactic *usual = pitch_tactic_named("4-4-2");
    for (int index = 0; index < CH_COUNT(corners); index++) {
        ch_tactic *parked = pitch_tactic_parked(corners[index]);
        const struct pitch_season season = pitch_season_play(parked, usual, 50);
        assert_true(season.home.lost >= 40);
        assert_true(season.longest_stall < 10 * CH_TICKS_PER_SECOND);
        ch_tactic_free(parked);
    }
    ch_tactic_free(usual);
}

TEST(against_one_opponent_the_press_wins_the_ball_higher_than_the_block) {
    ch_tactic *usual = pitch_tactic_named("4-4-2");
    ch_tactic *press = pitch_tactic_named("high-press");
    ch_tactic *block = pitch_tactic_named("deep-block");
    const double high = pitch_season_play(press, usual, 100).won_at[CH_HOME];
    const double deep = pitch_season_play(block, usual, 100).won_at[CH_HOME];
    assert_true(high > deep + 0.1);
    ch_tactic_free(usual);
    ch_tactic_free(press);
    ch_tactic_free(block);
}
