/* Why a tactic wins or loses. An observer reads the state after each tick, and never changes it.

   All is seen as the tactic's file has it, with the team attacking up the page, whichever end it
   defends and whether it is at home or away. */
#ifndef CHOREO_PITCH_COACH_ANALYSIS_H
#define CHOREO_PITCH_COACH_ANALYSIS_H

#include "pitch/sim/league.h"

/* What is counted in each area. */
typedef enum ch_area_figure {
    CH_AREA_LOST,          /* balls, in open play */
    CH_AREA_WON,           /* the same */
    CH_AREA_GOALS_AGAINST, /* by where the possession that scored began */
    CH_AREA_GOALS_FOR,     /* the same */
    CH_AREA_TICKS,         /* of open play with the ball there */
    CH_AREA_SHOTS_AGAINST, /* by where they were struck */
    CH_AREA_SHOTS_FOR,     /* the same */
    CH_AREA_FIGURES,
} ch_area_figure;

/* What is counted of each player. */
typedef enum ch_player_figure {
    CH_PLAYER_TOUCHES,
    CH_PLAYER_PASSES,
    CH_PLAYER_COMPLETED,
    CH_PLAYER_SHOTS,
    CH_PLAYER_GOALS,
    CH_PLAYER_TACKLES,
    CH_PLAYER_FOULS,
    CH_PLAYER_LOST,
    CH_PLAYER_FIGURES,
} ch_player_figure;

typedef struct ch_player_analysis {
    int64_t counts[CH_PLAYER_FIGURES];
    int64_t passes_to[CH_TEAM_PLAYERS]; /* completed */
    ch_vec2 touch_places;               /* their sum */
    double distance;                    /* run in open play, in pixels */
    double fatigue;                     /* the sum of it at each final whistle */
} ch_player_analysis;

/* The shot map cuts the pitch into squares, finer than the areas. */
enum { CH_SHOT_COLUMNS = 25, CH_SHOT_ROWS = 32, CH_SHOT_SQUARES = CH_SHOT_COLUMNS * CH_SHOT_ROWS };

typedef struct ch_shot_square {
    int shots;
    int goals;
} ch_shot_square;

enum { CH_OURS, CH_THEIRS };

/* Sums over some matches. Start it as {0}. */
typedef struct ch_analysis {
    ch_league_standing standing;
    int64_t areas[CH_AREAS][CH_AREA_FIGURES];        /* in the order of ch_tactic_area */
    ch_player_analysis players[CH_TEAM_PLAYERS];     /* the keeper first */
    ch_shot_square shots[CH_TEAMS][CH_SHOT_SQUARES]; /* CH_OURS and CH_THEIRS */
} ch_analysis;

/* Plays what ch_series_play would, and adds it to the analysis of the series' first tactic. */
void ch_analysis_play(ch_analysis *analysis, const ch_series *series, int round,
                      const ch_cancel *cancel);

void ch_analysis_add(ch_analysis *sum, const ch_analysis *more);

/* The index of the area where most goals against began, and of those the one where most balls were
   lost. CH_NONE when there was neither. */
int ch_analysis_worst_area(const ch_analysis *analysis);

/* A sentence that names that area, and says why. */
ch_short_text ch_analysis_verdict(const ch_analysis *analysis);

/* The middle of a square of the shot map, on the pitch. */
ch_vec2 ch_shot_square_centre(int square);

#endif
