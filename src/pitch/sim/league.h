/* Whole matches, computer against computer, and how sure a run of results is. */
#ifndef CHOREO_PITCH_LEAGUE_H
#define CHOREO_PITCH_LEAGUE_H

#include "pitch/sim/state.h"

enum { CH_WIN_POINTS = 3 };

typedef struct ch_match_result {
    int ticks;
    int longest_stall;
    ch_team_stats teams[CH_TEAMS];
} ch_match_result;

/* One tactic's results. Start it as {0}. */
typedef struct ch_league_standing {
    int played;
    int won;
    int drawn;
    int lost;
    int64_t goals_for;
    int64_t goals_against;
} ch_league_standing;

/* Points a match, with its 95% interval. */
typedef struct ch_points {
    double mean;
    double low;
    double high;
} ch_points;

/* Plays two tactics to the end, with the teams and numbers of `match`, even if that is a
   demonstration. It changes nothing, so it is the job for one seed on any thread. */
ch_match_result ch_match_play(const ch_match *match, const ch_tactic *home, const ch_tactic *away,
                              uint32_t seed);

/* Two tactics that take turns to be the home team, which starts at the bottom and kicks off. */
typedef struct ch_series {
    const ch_match *match;
    const ch_tactic *first;
    const ch_tactic *second;
    uint32_t first_seed;
} ch_series;

/* Match `round`, from 0. The result's first team is always `first`. Once `cancel` (which may be
   NULL) is asked it gives up, and the result means nothing. */
ch_match_result ch_series_play(const ch_series *series, int round, const ch_cancel *cancel);

/* CH_HOME or CH_AWAY. */
static inline int ch_series_first_team(int round) {
    return round % 2 == 0 ? CH_HOME : CH_AWAY;
}

/* Is shown the state after each tick. */
typedef struct ch_match_watcher {
    void (*watch)(void *context, const ch_match_state *state);
    void *context;
} ch_match_watcher;

ch_match_result ch_series_watch(const ch_series *series, int round, const ch_cancel *cancel,
                                ch_match_watcher watcher);

void ch_league_standing_add(ch_league_standing *standing, int goals_for, int goals_against);
ch_points ch_league_standing_points(const ch_league_standing *standing);

/* The points a match of `after`, less those of `before`. */
ch_points ch_league_standing_gain(const ch_league_standing *before,
                                  const ch_league_standing *after);

#endif
