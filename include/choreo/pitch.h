/* Football tactics as a table, after Sensible World of Soccer.

   The pitch is 5 x 7 areas, and a tactic says where each of ten players stands while the ball is in
   each of them. Use the table alone (`ch_tactic_target`), or the whole match that is built on it.

   Positions are in the original game's pixels: the touchlines are x = 81 and 590, and the goal
   lines y = 129 and 769. What is loaded is never changed, so threads may share it. */
#ifndef CHOREO_PITCH_H
#define CHOREO_PITCH_H

#include <choreo/core.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Players are numbered as in a tactic file, 1 to 10. In a match the keeper is 0. */
enum { CH_OUTFIELD_PLAYERS = 10, CH_TEAM_PLAYERS = 11 };

/* The goal that a team defends. */
typedef enum ch_end { CH_END_BOTTOM, CH_END_TOP } ch_end;

typedef enum ch_sampling {
    CH_SAMPLING_STEPPED,  /* the entry of the ball's area: the target jumps at each border */
    CH_SAMPLING_ORIGINAL, /* the same, sliding at a third of the ball's speed, as the game does */
    CH_SAMPLING_BILINEAR, /* a blend of the four nearest areas: the target glides */
} ch_sampling;

typedef struct ch_tactic ch_tactic;

/* Loads tactic text or a .TAC file. NULL after an error, which `source` has been told. */
ch_tactic *ch_tactic_load(const char *name, const ch_source *source);

/* Takes NULL. */
void ch_tactic_free(ch_tactic *tactic);

const char *ch_tactic_title(const ch_tactic *tactic);

/* Where `player` wants to stand while the ball is at `ball`. A number outside 1 to 10 is taken for
   the nearer of those. */
ch_vec2 ch_tactic_target(const ch_tactic *tactic, int player, ch_vec2 ball, ch_end end,
                         ch_sampling sampling);

/* A match file: two teams, their tactics, and the numbers of the rules. */
typedef struct ch_match ch_match;

/* A match in progress: one block without pointers, which memcpy saves and restores. */
typedef struct ch_match_state ch_match_state;

enum { CH_HOME, CH_AWAY, CH_TEAMS };

/* Eight directions and one button. Tap it to pass, and hold it to shoot or to kick long; steer just
   afterwards to bend the ball. While the other team has the ball, it slides. */
typedef struct ch_stick {
    int8_t x; /* -1, 0 or 1 */
    int8_t y;
    bool button;
} ch_stick;

typedef struct ch_team_input {
    bool human; /* for this tick, `stick` takes the place of the computer's */
    ch_stick stick;
    bool change_tactic;
    int tactic; /* an index below ch_match_tactic_count; any other is ignored */
} ch_team_input;

/* All zero leaves the match to the computer. */
typedef struct ch_match_input {
    ch_team_input teams[CH_TEAMS];
    bool change_sampling;
    ch_sampling sampling;
    /* Only in a demonstration: push the ball, or put it somewhere. */
    ch_stick push_ball;
    bool place_ball;
    ch_vec2 ball;
} ch_match_input;

/* Enough to draw a match. */
typedef struct ch_match_view {
    ch_vec2 players[CH_TEAMS][CH_TEAM_PLAYERS];
    ch_vec2 ball;
    double ball_height;
    int goals[CH_TEAMS];
    bool finished;
} ch_match_view;

/* NULL after an error, which `source` has been told. */
ch_match *ch_match_load(const char *name, const ch_source *source);

/* Takes NULL. */
void ch_match_free(ch_match *match);

/* The tactics that the file names, each once, the home team's first. NULL for a bad index. */
int ch_match_tactic_count(const ch_match *match);
const ch_tactic *ch_match_tactic(const ch_match *match, int index);

/* Allocate this many bytes for a state, and start it. */
size_t ch_match_state_size(const ch_match *match);
void ch_match_start(const ch_match *match, ch_match_state *state, uint32_t seed);

/* One tick. The same seed and inputs give the same match on every machine. */
void ch_match_step(const ch_match *match, ch_match_state *state, const ch_match_input *input);

ch_match_view ch_match_look(const ch_match_state *state);
uint64_t ch_match_hash(const ch_match_state *state);

#ifdef __cplusplus
}
#endif

#endif
