/* A match in progress. It holds all that drawing, sound and the inspector need, and no pointers.
   Speeds are in pixels a second. */
#ifndef CHOREO_PITCH_STATE_H
#define CHOREO_PITCH_STATE_H

#include "core/random.h"
#include "pitch/sim/duty.h"
#include "pitch/sim/table.h"

enum {
    CH_FOOTBALLERS = CH_TEAMS * CH_TEAM_PLAYERS,
    CH_MAX_LISTED_GOALS = 32,
    CH_PRESSURE_SLICES = 30,
    CH_PITCH_THIRDS = 3,
};

typedef enum ch_stance {
    CH_STANCE_UPRIGHT, /* standing or running: see his velocity */
    CH_STANCE_SLIDING,
    CH_STANCE_DIVING,
    CH_STANCE_DOWN,      /* after a slide or a dive */
    CH_STANCE_STUMBLING, /* after losing a tackle */
} ch_stance;

typedef struct ch_footballer {
    bool present; /* false for those whom a demonstration leaves out */
    ch_vec2 position;
    ch_vec2 velocity;
    ch_vec2 facing; /* of length 1 */
    ch_vec2 place;  /* where the table wants him, or a keeper's place in goal */
    ch_vec2 target; /* where he is going: that place, unless an override moves him */
    double speed;   /* at his fastest, just now */
    double fatigue; /* 0 when he is fresh, and 1 when he is spent */
    double form;    /* what that, and the difficulty, add to each of his skills */
    ch_stance stance;
    int stance_until; /* the tick on which it ends */
    int touch_after;  /* he cannot play the ball before this tick */
    ch_duty duty;     /* the table, or the override that moves him */
    double measure;   /* what that override held against its number; see ch_duty_explain */
} ch_footballer;

typedef struct ch_ball {
    ch_vec2 position;
    ch_vec2 velocity;
    double height;
    double rise; /* upward speed */
} ch_ball;

/* A goal may have several origins, or none. */
typedef struct ch_team_stats {
    int goals;
    int shots;
    int on_target; /* scored, or saved on its way in */
    int passes;
    int completed;
    int possession; /* ticks */
    int tackles;    /* won */
    int saves;
    int corners;
    int throw_ins;
    int goal_kicks;
    int rebound_goals; /* within 2 s of a save */
    int restart_goals; /* within 5 s of a restart */
    int solo_goals;    /* after 3 s on the ball */
    int header_goals;
    int cross_goals; /* within 2 s of the arrival of a ball played into the box from beside it */
    int penalty_goals;
    int fouls;                /* committed */
    int won[CH_PITCH_THIRDS]; /* balls won in open play, from its own third onward */
    double won_depth;         /* the sum of their distances from its goal line */
} ch_team_stats;

typedef struct ch_team_state {
    ch_end end;
    int tactic;
    bool human;
    int controlled;      /* the footballer whom the stick moves, or CH_NONE */
    int controlled_tick; /* since when */
    ch_stick stick;      /* as it was on this tick, a human's or the computer's */
    int held;            /* ticks for which the button has been down */
    bool spent;          /* this press has had its effect */
    /* The computer's last decision, which stands until `intent_until`. */
    ch_stick intent;
    ch_duty intent_duty;
    double plan_measure;
    ch_vec2 intent_target; /* where a chaser is making for */
    int intent_until;
    int cross_tick; /* when its last cross arrived; 0 before the first */
    ch_team_stats stats;
} ch_team_state;

typedef enum ch_match_phase {
    CH_MATCH_PLAYING,
    CH_MATCH_OUT,     /* the ball runs on, over the line */
    CH_MATCH_SETTING, /* it is on its spot, and the players take their places */
    CH_MATCH_READY,   /* the taker has it */
    CH_MATCH_GOAL,
    CH_MATCH_HALF_TIME,
    CH_MATCH_FULL_TIME,
} ch_match_phase;

typedef enum ch_restart_kind {
    CH_RESTART_KICK_OFF,
    CH_RESTART_THROW_IN,
    CH_RESTART_CORNER,
    CH_RESTART_GOAL_KICK,
    CH_RESTART_KEEPER, /* from his hands */
    CH_RESTART_FREE_KICK,
    CH_RESTART_PENALTY,
} ch_restart_kind;

typedef struct ch_restart {
    ch_restart_kind kind;
    int taker;
    ch_vec2 spot;
} ch_restart;

typedef enum ch_kick_kind {
    CH_KICK_NONE, /* somebody has touched the ball since */
    CH_KICK_PASS,
    CH_KICK_SHOT,
    CH_KICK_CLEARANCE,
    CH_KICK_SAVED, /* a shot that the keeper has parried */
} ch_kick_kind;

/* The kick that the ball is travelling from. */
typedef struct ch_kick {
    ch_kick_kind kind;
    int kicker;
    int receiver; /* or CH_NONE */
    int tick;
    int carried;       /* ticks for which he had the ball */
    ch_vec2 direction; /* of the stick */
    int steer_until;   /* aftertouch lasts until this tick */
    bool headed;
    bool from_wing; /* from beside the box: a cross, if it arrives there */
    bool penalty;
} ch_kick;

enum { CH_MATCH_EVENT_KINDS = CH_MATCH_EVENT_GOAL + 1 };

typedef struct ch_noted_event {
    int tick;       /* 0 when it has not happened yet */
    int footballer; /* or CH_NONE */
} ch_noted_event;

typedef struct ch_listed_goal {
    int team;
    int scorer; /* of the other team, for an own goal */
    int clock;
} ch_listed_goal;

struct ch_match_state {
    int tick;
    int clock; /* ticks of play, up to ch_match_length; it stops for kick-offs and added time */
    int added; /* ticks of this half's added time */
    int half;  /* 0 or 1 */
    ch_random random;
    ch_sampling sampling;
    ch_difficulty difficulty;
    ch_match_phase phase;
    int phase_tick; /* when it began */
    ch_restart restart;
    ch_ball ball;
    ch_vec2 reference; /* the point that the table was asked about */
    int owner;         /* the footballer who has the ball, or CH_NONE */
    int owner_tick;    /* since when */
    bool daring;       /* he means to go it alone */
    int possessor;     /* the team that last had it */
    int toucher;       /* the footballer who last touched it */
    int touch_tick;
    int longest_stall; /* the most ticks without a touch */
    ch_kick kick;
    double keeper_lag; /* how slow the keeper is to the last kick, from -1 to 1 */
    int tour_stop; /* in a demonstration, where the ball is drifting; CH_NONE once it is moved */
    ch_team_state teams[CH_TEAMS];
    ch_footballer footballers[CH_FOOTBALLERS];   /* the home keeper, players 1 to 10, then away */
    ch_noted_event events[CH_MATCH_EVENT_KINDS]; /* the last of each kind */
    ch_listed_goal goals[CH_MAX_LISTED_GOALS];
    int listed_goals;
    /* For each slice of the clock: ticks with the ball in the away third, less the home third. */
    int pressure[CH_PRESSURE_SLICES];
};

static inline int ch_footballer_index(int team, int number) {
    return team * CH_TEAM_PLAYERS + number;
}

static inline int ch_footballer_team(int index) {
    return index >= CH_TEAM_PLAYERS ? CH_AWAY : CH_HOME;
}

/* 0 for the keeper, and otherwise his number in the tactic. */
static inline int ch_footballer_number(int index) {
    return index - ch_footballer_team(index) * CH_TEAM_PLAYERS;
}

/* `index` may be CH_NONE. */
static inline bool ch_footballer_plays_for(int index, int team) {
    return index != CH_NONE && ch_footballer_team(index) == team;
}

static inline int ch_team_other(int team) {
    return CH_AWAY - team;
}

/* The goal that he defends. */
static inline ch_end ch_footballer_end(const ch_match_state *state, int index) {
    return state->teams[ch_footballer_team(index)].end;
}

/* The middle of the goal that he attacks. */
static inline ch_vec2 ch_footballer_goal_ahead(const ch_match_state *state, int index) {
    return ch_end_goal(ch_end_opposite(ch_footballer_end(state, index)));
}

static inline const ch_skills *ch_footballer_skills(const ch_match *match, int index) {
    return &match->teams[ch_footballer_team(index)].members[ch_footballer_number(index)].skills;
}

/* The clock at half time; full time is twice that. */
static inline int ch_match_half_length(const ch_match *match) {
    const int seconds_in_half_a_minute = 30;
    return ch_match_ticks(match->rules.clock.minutes * seconds_in_half_a_minute);
}

/* After a goal, at half time and at the end. */
static inline bool ch_match_is_resting(const ch_match_state *state) {
    return state->phase == CH_MATCH_GOAL || state->phase == CH_MATCH_HALF_TIME ||
           state->phase == CH_MATCH_FULL_TIME;
}

/* Whether the taker has the ball for a restart of this kind. */
static inline bool ch_match_is_ready_for(const ch_match_state *state, ch_restart_kind kind) {
    return state->phase == CH_MATCH_READY && state->restart.kind == kind;
}

static inline int ch_match_ticks_in_phase(const ch_match_state *state) {
    return state->tick - state->phase_tick;
}

/* For how long the man with the ball has had it; 0 when it is loose. */
static inline int ch_match_ticks_carried(const ch_match_state *state) {
    return state->owner != CH_NONE ? state->tick - state->owner_tick : 0;
}

/* Whether it happened on this tick or one of the `ticks` before. */
static inline bool ch_match_noted_within(const ch_match_state *state, ch_match_event_kind kind,
                                         int ticks) {
    return state->events[kind].tick > 0 && state->tick - state->events[kind].tick <= ticks;
}

/* The entries and weights that give this team its targets now. */
static inline ch_lookup ch_match_lookup(const ch_match_state *state, int team) {
    return ch_table_lookup(state->reference, state->teams[team].end, state->sampling);
}

static inline void ch_match_note(ch_match_state *state, ch_match_event_kind kind, int footballer) {
    state->events[kind] = (ch_noted_event){state->tick, footballer};
}

#endif
