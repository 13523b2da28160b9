/* What the Pitch tests share: tactics made to order, and the sum of many matches. */
#ifndef CHOREO_TESTS_PITCH_FIXTURES_H
#define CHOREO_TESTS_PITCH_FIXTURES_H

#include "support/testing.h"

#include "pitch/sim/league.h"

/* A block in which every entry is `entry`. */
#define PITCH_ROW(entry) entry " " entry " " entry " " entry " " entry "\n"
#define PITCH_ROWS(row) row row row row row row row
#define PITCH_BLOCK(entry) PITCH_ROWS(PITCH_ROW(entry)) "end\n"

/* Each of these must load. A name is of the built-in data. */
ch_tactic *pitch_tactic_named(const char *name);
ch_tactic *pitch_tactic_of(const char *text);
ch_tactic *pitch_tactic_parked(ch_cell cell);

/* 4-4-2 with each entry moved a share of the way to the ball, and then to the middle column. */
ch_tactic *pitch_tactic_squeezed(double to_ball, double to_middle);

/* 4-4-2 against itself, with further records. */
ch_match *pitch_match_with(const char *records);

struct pitch_season {
    ch_league_standing home;
    int longest_stall;
    /* Of both teams. */
    double goals;
    double shots;
    double on_target;
    double passes;
    double completed;
    double rebound_goals;
    double restart_goals;
    double solo_goals;
    double header_goals;
    double cross_goals;
    double penalty_goals;
    double won_at[CH_TEAMS]; /* 0 is its own goal line and 1 the other */
};

/* Seeds 1 to `matches`, with the default numbers. */
struct pitch_season pitch_season_play(const ch_tactic *home, const ch_tactic *away, int matches);

/* The figures of football that even a few dozen matches show. */
void pitch_season_assert_football(const struct pitch_season *season);

#endif
