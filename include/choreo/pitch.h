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

enum { CH_AREA_COLUMNS = 5, CH_AREA_ROWS = 7, CH_CELL_COLUMNS = 15, CH_CELL_ROWS = 16 };

/* The table, as a tactic file writes it for a team that attacks up the page. Player 1 is first, and
   row 0 is at the opponents' goal. A cell's x counts from the team's left, and its y from its own
   goal. */
typedef struct ch_tactic_table {
    ch_cell cells[CH_OUTFIELD_PLAYERS][CH_AREA_ROWS][CH_AREA_COLUMNS];
} ch_tactic_table;

ch_tactic_table ch_tactic_cells(const ch_tactic *tactic);

/* NULL when a cell is off the grid, or memory runs out. */
ch_tactic *ch_tactic_build(const char *title, const ch_tactic_table *table);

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

/* How well the computer plays against a human. */
typedef enum ch_difficulty {
    CH_DIFFICULTY_NORMAL,
    CH_DIFFICULTY_EASY,
    CH_DIFFICULTY_HARD,
} ch_difficulty;

/* All zero leaves the match to the computer. */
typedef struct ch_match_input {
    ch_team_input teams[CH_TEAMS];
    bool change_sampling;
    ch_sampling sampling;
    /* Only in a demonstration: push the ball, or put it somewhere. */
    ch_stick push_ball;
    bool place_ball;
    ch_vec2 ball;
    ch_difficulty difficulty; /* for this tick; it counts only while just one team is human */
} ch_match_input;

/* Later versions may add kinds. */
typedef enum ch_match_event_kind {
    CH_MATCH_EVENT_KICK,
    CH_MATCH_EVENT_HEADER,
    CH_MATCH_EVENT_SHOT, /* comes with the kick or the header */
    CH_MATCH_EVENT_SAVE,
    CH_MATCH_EVENT_POST,
    CH_MATCH_EVENT_TACKLE, /* won */
    CH_MATCH_EVENT_FOUL,   /* the player is the one who fouled */
    CH_MATCH_EVENT_WHISTLE,
    CH_MATCH_EVENT_RESTART, /* taken */
    CH_MATCH_EVENT_GOAL,    /* after an own goal, the player is of the team that let it in */
} ch_match_event_kind;

typedef struct ch_match_event {
    ch_match_event_kind kind;
    int team; /* and his number; both are -1 for a whistle */
    int player;
} ch_match_event;

enum { CH_MAX_MATCH_EVENTS = 16 };

/* Enough to draw a match. */
typedef struct ch_match_view {
    ch_vec2 players[CH_TEAMS][CH_TEAM_PLAYERS];
    ch_vec2 ball;
    double ball_height;
    int goals[CH_TEAMS];
    bool finished;
    int clock; /* ticks of play so far, up to ch_match_length */
    int half;  /* 0 or 1 */
    ch_end ends[CH_TEAMS];
    int possessor;                              /* the team that had the ball last */
    int carrier;                                /* its player who has it now, or -1 */
    int possession[CH_TEAMS];                   /* ticks of open play as the possessor */
    int controlled[CH_TEAMS];                   /* the player whom the stick moves, or -1 */
    ch_vec2 facing[CH_TEAMS][CH_TEAM_PLAYERS];  /* of length 1 */
    ch_match_event events[CH_MAX_MATCH_EVENTS]; /* of the last tick */
    int event_count;
} ch_match_view;

/* NULL after an error, which `source` has been told. */
ch_match *ch_match_load(const char *name, const ch_source *source);

/* A match of two tactics, with the teams and numbers of `model`, or the defaults if that is NULL.
   All three must outlive it. NULL when memory runs out. */
ch_match *ch_match_create(const ch_tactic *home, const ch_tactic *away, const ch_match *model);

/* Takes NULL. */
void ch_match_free(ch_match *match);

/* The tactics that the file names, each once, the home team's first. NULL for a bad index. */
int ch_match_tactic_count(const ch_match *match);
const ch_tactic *ch_match_tactic(const ch_match *match, int index);

/* The clock at full time. */
int ch_match_length(const ch_match *match);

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
