/* Tactics made to order, and the sum of many matches. */
#include "pitch/fixtures.h"

#include "pitch/sim/coach/brush.h"

static ch_tactic *load_tactic(const char *name, const char *text) {
    struct test_source holder;
    ch_tactic *tactic =
        ch_tactic_load(name, test_source(&holder, "pitch", text != NULL ? name : NULL, text));
    assert_string_equal(holder.memory.messages, "");
    require(tactic != NULL);
    return tactic;
}

ch_tactic *pitch_tactic_named(const char *name) {
    return load_tactic(name, NULL);
}

ch_tactic *pitch_tactic_of(const char *text) {
    return load_tactic("test.tactic", text);
}

static ch_tactic *build_tactic(const ch_tactic_table *table) {
    ch_tactic *tactic = ch_tactic_build("Crude", table);
    require(tactic != NULL);
    return tactic;
}

ch_tactic *pitch_tactic_parked(ch_cell cell) {
    ch_tactic_table table;
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        for (int area = 0; area < CH_AREAS; area++) {
            table.cells[player][area / CH_AREA_COLUMNS][area % CH_AREA_COLUMNS] = cell;
        }
    }
    return build_tactic(&table);
}

ch_tactic *pitch_tactic_squeezed(double to_ball, double to_middle) {
    const double middle = (CH_CELL_COLUMNS - 1) / 2.0;
    ch_tactic *usual = pitch_tactic_named("4-4-2");
    ch_tactic_table table = ch_tactic_cells(usual);
    ch_tactic_free(usual);
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        for (int area = 0; area < CH_AREAS; area++) {
            const ch_vec2 pull = ch_vec_scale(ch_brush_to_ball(&table, player, area), to_ball);
            ch_cell *cell = &table.cells[player][area / CH_AREA_COLUMNS][area % CH_AREA_COLUMNS];
            /* Rounded about the middle, so that the table stays symmetrical. */
            cell->x = (int)(middle + round((cell->x + pull.x - middle) * (1 - to_middle)));
            cell->y = (int)round(cell->y + pull.y);
        }
    }
    return build_tactic(&table);
}

ch_match *pitch_match_with(const char *records) {
    ch_buffer text = {0};
    ch_buffer_print(&text, "match \"Test\"\nteam home tactic=4-4-2\nteam away tactic=4-4-2\n%s",
                    records);
    struct test_source holder;
    ch_match *match = ch_match_load(
        "test.match", test_source(&holder, "pitch", "test.match", ch_buffer_text(&text)));
    ch_buffer_free(&text);
    assert_string_equal(holder.memory.messages, "");
    require(match != NULL);
    return match;
}

static void add_figures(struct pitch_season *season, const ch_team_stats *stats) {
    assert_between(stats->on_target, stats->goals, stats->shots);
    assert_between(stats->completed, 0, stats->passes);
    season->goals += stats->goals;
    season->shots += stats->shots;
    season->on_target += stats->on_target;
    season->passes += stats->passes;
    season->completed += stats->completed;
    season->rebound_goals += stats->rebound_goals;
    season->restart_goals += stats->restart_goals;
    season->solo_goals += stats->solo_goals;
    season->header_goals += stats->header_goals;
    season->cross_goals += stats->cross_goals;
    season->penalty_goals += stats->penalty_goals;
}

struct pitch_season pitch_season_play(const ch_tactic *home, const ch_tactic *away, int matches) {
    ch_match *match = pitch_match_with("");
    struct pitch_season season = {0};
    int won[CH_TEAMS] = {0};
    for (int seed = 1; seed <= matches; seed++) {
        const ch_match_result result = ch_match_play(match, home, away, (uint32_t)seed);
        ch_league_standing_add(&season.home, result.teams[CH_HOME].goals,
                               result.teams[CH_AWAY].goals);
        season.longest_stall = ch_max(season.longest_stall, result.longest_stall);
        for (int team = 0; team < CH_TEAMS; team++) {
            const ch_team_stats *stats = &result.teams[team];
            add_figures(&season, stats);
            assert_int_equal(stats->saves, result.teams[ch_team_other(team)].on_target -
                                               result.teams[ch_team_other(team)].goals);
            won[team] += stats->won[0] + stats->won[1] + stats->won[2];
            season.won_at[team] += stats->won_depth;
        }
    }
    for (int team = 0; team < CH_TEAMS; team++) {
        season.won_at[team] /= (double)ch_max(won[team], 1) * CH_PITCH_LENGTH;
    }
    ch_match_free(match);
    return season;
}

void pitch_season_assert_football(const struct pitch_season *season) {
    assert_between(season->shots / season->home.played, 12, 35);
    assert_between(season->completed / season->passes, 0.60, 0.85);
    assert_between(season->on_target / season->shots, 0.25, 0.50);
    assert_true(season->rebound_goals / season->goals < 0.35);
    assert_true(season->solo_goals / season->goals < 0.35);
    assert_true(season->longest_stall < 10 * CH_TICKS_PER_SECOND);
}
