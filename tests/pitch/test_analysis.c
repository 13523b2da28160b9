/* The analysis, against the match's own statistics and against matches whose outcome is plain. */
#include "pitch/fixtures.h"

#include "pitch/sim/coach/analysis.h"

enum { ROUNDS = 4, SEED = 11 };

static ch_analysis analysis;

/* Over the block of areas that has these two corners. */
static int64_t sum_within(ch_area_figure figure, ch_cell first, ch_cell last) {
    int64_t sum = 0;
    for (int index = 0; index < CH_AREAS; index++) {
        const ch_cell area = ch_tactic_area(index);
        if (ch_is_between(area.x, first.x, last.x) && ch_is_between(area.y, first.y, last.y)) {
            sum += analysis.areas[index][figure];
        }
    }
    return sum;
}

static int64_t sum_of_areas(ch_area_figure figure) {
    return sum_within(figure, ch_tactic_area(0), ch_tactic_area(CH_AREAS - 1));
}

static int64_t sum_of_players(ch_player_figure figure) {
    int64_t sum = 0;
    for (int number = 0; number < CH_TEAM_PLAYERS; number++) {
        sum += analysis.players[number].counts[figure];
    }
    return sum;
}

static int balls_won(const ch_team_stats *stats) {
    return stats->won[0] + stats->won[1] + stats->won[2];
}

static void assert_maps_hold(const ch_match_result *result) {
    for (int side = 0; side < CH_TEAMS; side++) {
        ch_shot_square sum = {0};
        for (int square = 0; square < CH_SHOT_SQUARES; square++) {
            sum.shots += analysis.shots[side][square].shots;
            sum.goals += analysis.shots[side][square].goals;
        }
        assert_int_equal(sum.shots, result->teams[side].shots);
        assert_int_equal(sum.goals, result->teams[side].goals);
    }
    for (int number = 0; number < CH_TEAM_PLAYERS; number++) {
        const ch_player_analysis *player = &analysis.players[number];
        int64_t passes = 0;
        for (int mate = 0; mate < CH_TEAM_PLAYERS; mate++) {
            passes += player->passes_to[mate];
        }
        assert_int_equal(passes, player->counts[CH_PLAYER_COMPLETED]);
        assert_int_equal(player->passes_to[number], 0);
        assert_true(passes <= player->counts[CH_PLAYER_PASSES]);
    }
}

static void assert_sums_are_those_of(const ch_match_result *result) {
    const ch_team_stats *ours = &result->teams[0];
    const ch_team_stats *theirs = &result->teams[1];
    assert_int_equal(sum_of_areas(CH_AREA_GOALS_FOR), ours->goals);
    assert_int_equal(sum_of_areas(CH_AREA_GOALS_AGAINST), theirs->goals);
    assert_int_equal(sum_of_areas(CH_AREA_SHOTS_FOR), ours->shots);
    assert_int_equal(sum_of_areas(CH_AREA_SHOTS_AGAINST), theirs->shots);
    assert_int_equal(sum_of_areas(CH_AREA_WON), balls_won(ours));
    assert_int_equal(sum_of_areas(CH_AREA_LOST), balls_won(theirs));
    assert_int_equal(sum_of_areas(CH_AREA_TICKS), ours->possession + theirs->possession);
    assert_int_equal(sum_of_players(CH_PLAYER_PASSES), ours->passes);
    assert_int_equal(sum_of_players(CH_PLAYER_COMPLETED), ours->completed);
    assert_int_equal(sum_of_players(CH_PLAYER_SHOTS), ours->shots);
    assert_int_equal(sum_of_players(CH_PLAYER_GOALS), ours->goals);
    assert_int_equal(sum_of_players(CH_PLAYER_TACKLES), ours->tackles);
    assert_int_equal(sum_of_players(CH_PLAYER_FOULS), ours->fouls);
    assert_int_equal(sum_of_players(CH_PLAYER_LOST), balls_won(theirs));
    assert_maps_hold(result);
}

TEST(its_sums_are_those_of_the_same_match_unwatched_at_home_and_away) {
    ch_match *match = pitch_match_with("");
    ch_tactic *ours = pitch_tactic_named("5-4-1.tactic");
    ch_tactic *theirs = pitch_tactic_named("high-press.tactic");
    const ch_series series = {match, ours, theirs, SEED};
    for (int round = 0; round < ROUNDS; round++) {
        const ch_match_result result = ch_series_play(&series, round, NULL);
        analysis = (ch_analysis){0};
        ch_analysis_play(&analysis, &series, round, NULL);
        assert_sums_are_those_of(&result);
    }
    ch_tactic_free(ours);
    ch_tactic_free(theirs);
    ch_match_free(match);
}

static ch_vec2 mean_place(int number) {
    const ch_player_analysis *player = &analysis.players[number];
    require(player->counts[CH_PLAYER_TOUCHES] > 0);
    return ch_vec_scale(player->touch_places, 1.0 / (double)player->counts[CH_PLAYER_TOUCHES]);
}

/* Without the turn at half time, or for the away team, each of these would come out even. */
TEST(the_team_attacks_up_the_page_at_either_end) {
    enum { RIGHT_WING = 5, LEFT_WING = 8, MARGIN = 60 };
    const ch_cell corner = {CH_AREA_COLUMNS - 1, CH_AREA_ROWS - 1};
    ch_match *match = pitch_match_with("");
    const ch_tactic *tactic = ch_match_tactic(match, 0);
    const ch_series series = {match, tactic, tactic, SEED};
    analysis = (ch_analysis){0};
    for (int round = 0; round < ROUNDS; round++) {
        ch_analysis_play(&analysis, &series, round, NULL);
    }
    assert_true(sum_within(CH_AREA_SHOTS_FOR, (ch_cell){0, 0}, (ch_cell){corner.x, 2}) >
                3 * sum_within(CH_AREA_SHOTS_FOR, (ch_cell){0, 4}, corner));
    assert_true(sum_within(CH_AREA_SHOTS_AGAINST, (ch_cell){0, 4}, corner) >
                3 * sum_within(CH_AREA_SHOTS_AGAINST, (ch_cell){0, 0}, (ch_cell){corner.x, 2}));
    assert_true(mean_place(RIGHT_WING).x > CH_PITCH_CENTRE_X + MARGIN);
    assert_true(mean_place(LEFT_WING).x < CH_PITCH_CENTRE_X - MARGIN);
    assert_true(mean_place(CH_KEEPER).y > CH_PITCH_BOTTOM - 2 * CH_BOX_DEPTH);
    assert_true(analysis.players[RIGHT_WING].distance > analysis.players[CH_KEEPER].distance);
    ch_match_free(match);
}

TEST(the_worst_area_is_where_most_goals_began_and_then_where_most_balls_were_lost) {
    const int b2 = ch_tactic_area_index((ch_cell){1, 1});
    const int d6 = ch_tactic_area_index((ch_cell){3, 5});
    analysis = (ch_analysis){0};
    assert_int_equal(ch_analysis_worst_area(&analysis), CH_NONE);
    analysis.areas[b2][CH_AREA_LOST] = 9;
    analysis.areas[d6][CH_AREA_LOST] = 1;
    assert_int_equal(ch_analysis_worst_area(&analysis), b2);
    analysis.areas[d6][CH_AREA_GOALS_AGAINST] = 2;
    analysis.areas[b2][CH_AREA_GOALS_AGAINST] = 1;
    analysis.standing.goals_against = 3;
    assert_contains(ch_analysis_verdict(&analysis).text, "D6: 2 of the 3 goals against");
}
