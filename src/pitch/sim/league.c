/* Plays matches to the end, and turns results into points with an interval. */
#include "pitch/sim/league.h"

static const double deviations_for_95 = 1.96;

static ch_match_result play(const ch_match *match, const ch_tactic *home, const ch_tactic *away,
                            uint32_t seed, const ch_cancel *cancel, ch_match_watcher watcher) {
    const ch_tactic *tactics[CH_TEAMS] = {home, away};
    const ch_match fixture = ch_match_fixture(match, tactics);

    const ch_match_input nobody = {0};
    ch_match_state state;
    ch_match_start(&fixture, &state, seed);
    while (state.phase != CH_MATCH_FULL_TIME && !ch_is_cancelled(cancel)) {
        ch_match_step(&fixture, &state, &nobody);
        if (watcher.watch != NULL) {
            watcher.watch(watcher.context, &state);
        }
    }
    return (ch_match_result){
        state.tick, state.longest_stall, {state.teams[CH_HOME].stats, state.teams[CH_AWAY].stats}};
}

ch_match_result ch_match_play(const ch_match *match, const ch_tactic *home, const ch_tactic *away,
                              uint32_t seed) {
    return play(match, home, away, seed, NULL, (ch_match_watcher){0});
}

ch_match_result ch_series_play(const ch_series *series, int round, const ch_cancel *cancel) {
    return ch_series_watch(series, round, cancel, (ch_match_watcher){0});
}

ch_match_result ch_series_watch(const ch_series *series, int round, const ch_cancel *cancel,
                                ch_match_watcher watcher) {
    const uint32_t seed = series->first_seed + (uint32_t)round;
    if (ch_series_first_team(round) == CH_HOME) {
        return play(series->match, series->first, series->second, seed, cancel, watcher);
    }
    const ch_match_result result =
        play(series->match, series->second, series->first, seed, cancel, watcher);
    return (ch_match_result){
        result.ticks, result.longest_stall, {result.teams[CH_AWAY], result.teams[CH_HOME]}};
}

void ch_league_standing_add(ch_league_standing *standing, int goals_for, int goals_against) {
    standing->played++;
    standing->won += goals_for > goals_against;
    standing->drawn += goals_for == goals_against;
    standing->lost += goals_for < goals_against;
    standing->goals_for += goals_for;
    standing->goals_against += goals_against;
}

/* The interval is Agresti and Coull's: the normal one, after adding two wins and two losses, so
   that a short or one-sided run does not look certain. */
ch_points ch_league_standing_points(const ch_league_standing *standing) {
    if (standing->played == 0) {
        return (ch_points){0, 0, CH_WIN_POINTS};
    }
    const double mean =
        ((double)CH_WIN_POINTS * standing->won + standing->drawn) / standing->played;
    const double played = standing->played + 4.0;
    const double won = standing->won + 2.0;
    const double centre = (CH_WIN_POINTS * won + standing->drawn) / played;
    const double squares = (CH_WIN_POINTS * CH_WIN_POINTS * won + standing->drawn) / played;
    const double margin = deviations_for_95 * sqrt((squares - centre * centre) / played);
    return (ch_points){mean, ch_clamp_real(centre - margin, 0, mean),
                       ch_clamp_real(centre + margin, mean, CH_WIN_POINTS)};
}

/* The margin of a difference is the two margins, added as the sides of a right triangle. */
ch_points ch_league_standing_gain(const ch_league_standing *before,
                                  const ch_league_standing *after) {
    const ch_points was = ch_league_standing_points(before);
    const ch_points now = ch_league_standing_points(after);
    const double gain = now.mean - was.mean;
    const double margin = ch_vec_length(ch_vec(now.high - now.low, was.high - was.low)) / 2;
    return (ch_points){gain, gain - margin, gain + margin};
}
