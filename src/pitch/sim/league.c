/* Plays matches to the end, and turns results into points with an interval. */
#include "pitch/sim/league.h"

enum { WIN_POINTS = 3 };

static const double deviations_for_95 = 1.96;

ch_match_result ch_match_play(const ch_match *match, const ch_tactic *home, const ch_tactic *away,
                              uint32_t seed) {
    const ch_tactic *tactics[CH_TEAMS] = {home, away};
    ch_match fixture = *match;
    fixture.demonstration.on = false;
    fixture.tactics = tactics;
    fixture.tactic_count = CH_TEAMS;
    fixture.teams[CH_HOME].tactic = CH_HOME;
    fixture.teams[CH_AWAY].tactic = CH_AWAY;

    const ch_match_input nobody = {0};
    ch_match_state state;
    ch_match_start(&fixture, &state, seed);
    while (state.phase != CH_MATCH_FULL_TIME) {
        ch_match_step(&fixture, &state, &nobody);
    }
    return (ch_match_result){state.tick,
                             state.longest_stall,
                             {state.teams[CH_HOME].figures, state.teams[CH_AWAY].figures}};
}

ch_match_result ch_match_play_round(const ch_match *match, const ch_tactic *first,
                                    const ch_tactic *second, uint32_t first_seed, int round) {
    const uint32_t seed = first_seed + (uint32_t)round;
    if (round % 2 == 0) {
        return ch_match_play(match, first, second, seed);
    }
    const ch_match_result result = ch_match_play(match, second, first, seed);
    return (ch_match_result){
        result.ticks, result.longest_stall, {result.teams[CH_AWAY], result.teams[CH_HOME]}};
}

void ch_standing_add(ch_standing *standing, int goals_for, int goals_against) {
    standing->played++;
    standing->won += goals_for > goals_against;
    standing->drawn += goals_for == goals_against;
    standing->lost += goals_for < goals_against;
    standing->goals_for += goals_for;
    standing->goals_against += goals_against;
}

/* The interval is Agresti and Coull's: the normal one, after adding two wins and two losses, so
   that a short or one-sided run does not look certain. */
ch_points ch_standing_points(const ch_standing *standing) {
    if (standing->played == 0) {
        return (ch_points){0, 0, WIN_POINTS};
    }
    const double mean = ((double)WIN_POINTS * standing->won + standing->drawn) / standing->played;
    const double played = standing->played + 4.0;
    const double won = standing->won + 2.0;
    const double centre = (WIN_POINTS * won + standing->drawn) / played;
    const double squares = (WIN_POINTS * WIN_POINTS * won + standing->drawn) / played;
    const double margin = deviations_for_95 * sqrt((squares - centre * centre) / played);
    return (ch_points){mean, ch_clamp_real(centre - margin, 0, mean),
                       ch_clamp_real(centre + margin, mean, WIN_POINTS)};
}
