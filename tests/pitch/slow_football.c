/* Over 1,000 matches it looks like football, and the table matters. */
#include "pitch/fixtures.h"

#include <string.h>

TEST(a_thousand_matches_have_the_figures_of_football) {
    enum { MATCHES = 1000 };
    ch_tactic *tactic = pitch_tactic_named("4-4-2");
    const struct pitch_season season = pitch_season_play(tactic, tactic, MATCHES);
    pitch_season_assert_football(&season);
    assert_between(season.goals / MATCHES, 2.2, 3.4);
    assert_between(season.home.drawn / (double)MATCHES, 0.15, 0.35);
    assert_near((season.home.won - season.home.lost) / (double)MATCHES, 0, 0.08);
    assert_true(season.restart_goals / season.goals < 0.35);
    assert_between(season.header_goals / season.goals, 0.10, 0.25);
    assert_between(season.cross_goals / season.goals, 0.10, 0.30);
    assert_between(season.solo_goals / season.goals, 0.03, 0.20);
    assert_between(season.penalty_goals / season.goals, 0.02, 0.12);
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

/* Frees both. */
static double points_of(ch_tactic *first, ch_tactic *second, int matches) {
    const ch_league_standing standing = pitch_season_play(first, second, matches).home;
    ch_tactic_free(first);
    ch_tactic_free(second);
    return ch_league_standing_points(&standing).mean;
}

TEST(neither_crowding_the_ball_nor_giving_up_the_wings_pays) {
    assert_true(points_of(pitch_tactic_squeezed(1.0 / 3, 0), pitch_tactic_named("4-4-2"), 300) <
                1.3);
    assert_true(points_of(pitch_tactic_squeezed(0, 0.5), pitch_tactic_named("4-4-2"), 1000) <= 1.5);
}

/* As the manual lists them. Two even tactics take about 1.4. */
TEST(each_shipped_tactic_has_a_counter) {
    static const char *const counters[][2] = {
        {"4-4-2", "diamond"}, {"diamond", "4-3-3"},    {"4-3-3", "4-4-2"},     {"3-5-2", "diamond"},
        {"5-4-1", "3-5-2"},   {"high-press", "3-5-2"}, {"deep-block", "4-3-3"}};
    for (int index = 0; index < CH_COUNT(counters); index++) {
        assert_true(points_of(pitch_tactic_named(counters[index][1]),
                              pitch_tactic_named(counters[index][0]), 1000) > 1.5);
    }
}

static void assert_no_stall(ch_match *match, const ch_field *field, double value) {
    const ch_match_rules usual = match->rules;
    memcpy((char *)&match->rules + field->offset, &value, sizeof value);
    for (uint32_t seed = 1; seed <= 4; seed++) {
        if (ch_match_play(match, match->tactics[0], match->tactics[1], seed).longest_stall >=
            15 * CH_TICKS_PER_SECOND) {
            fail_msg("%s=%g stalls seed %u", field->key, value, (unsigned)seed);
        }
    }
    match->rules = usual;
}

TEST(no_number_at_either_end_of_its_range_stalls_a_match) {
    ch_match *match = pitch_match_with("spare tactic=4-3-3\n");
    for (int group = 0; group < CH_RULE_GROUPS; group++) {
        for (const ch_field *field = ch_rule_groups[group].fields; field->key != NULL; field++) {
            assert_no_stall(match, field, field->min);
            assert_no_stall(match, field, field->max);
        }
    }
    ch_match_free(match);
}
