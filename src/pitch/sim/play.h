/* The parts of a tick, by file. step.c calls them in order. */
#ifndef CHOREO_PITCH_PLAY_H
#define CHOREO_PITCH_PLAY_H

#include "pitch/sim/state.h"

/* overrides.c: where the table gives way. Returns the computer's stick. */
ch_stick ch_overrides_apply(const ch_match *match, ch_match_state *state, int team);

/* carrier.c: the computer's stick for the man with the ball. */
ch_stick ch_carrier_stick(const ch_match *match, ch_match_state *state, int team);

/* space.c: how the man with the ball, or his kick, reads the pitch. */
typedef struct ch_outlet {
    int receiver; /* CH_NONE when there is nobody to find */
    ch_vec2 aim;
    bool into_space; /* ahead of him, and not to his feet */
    double room;     /* below 0, an opponent can get there first */
    double worth;    /* of the ball being there, in pixels towards goal */
} ch_outlet;

/* The other team's eleven. */
static inline const ch_footballer *ch_space_opponents(const ch_match_state *state) {
    const int other = ch_team_other(ch_footballer_team(state->owner));
    return &state->footballers[ch_footballer_index(other, CH_KEEPER)];
}

static inline bool ch_space_is_beside_box(const ch_match_state *state) {
    return ch_end_wing_holds(ch_end_opposite(ch_footballer_end(state, state->owner)),
                             state->ball.position);
}

double ch_space_nearest_opponent(const ch_match_state *state, ch_vec2 point);
double ch_space_worth(const ch_match *match, const ch_match_state *state, ch_vec2 place);
ch_outlet ch_space_outlet(const ch_match *match, const ch_match_state *state, int receiver,
                          bool high);

/* Whether no opponent but the keeper stands in a lane this long, and this far to each side. */
bool ch_space_is_open(const ch_match_state *state, ch_vec2 direction, double length, double width);

/* keeper.c */
ch_vec2 ch_keeper_place(const ch_match *match, ch_vec2 ball, ch_end end);
void ch_keeper_decide(const ch_match *match, ch_match_state *state, int team);

/* How near the ball must be for him to get a hand to it; below 0 when it is too high. */
double ch_keeper_reach(const ch_match *match, const ch_match_state *state, int keeper);

static inline bool ch_keeper_may_handle(const ch_match_state *state, int index) {
    return ch_footballer_number(index) == CH_KEEPER &&
           ch_end_box_holds(ch_footballer_end(state, index), state->ball.position);
}

/* A loose ball is in his reach: he gathers it or parries it. */
void ch_keeper_handle(const ch_match *match, ch_match_state *state, int keeper);
void ch_keeper_gather(ch_match_state *state, int keeper);

/* stick.c: what a stick does, whoever holds it. */
ch_vec2 ch_stick_direction(ch_stick stick);
ch_stick ch_stick_toward(ch_vec2 direction);
void ch_stick_apply(const ch_match *match, ch_match_state *state, int team, ch_stick stick);

/* footballer.c: bodies. */
void ch_footballers_move(const ch_match *match, ch_match_state *state);
void ch_footballer_pose(ch_match_state *state, int index, ch_stance stance, double seconds);
void ch_footballer_place(ch_footballer *footballer, ch_vec2 position);

/* The team's nearest upright outfield player; CH_NONE when there is none. */
int ch_footballer_nearest(const ch_match_state *state, int team, ch_vec2 point);

static inline void ch_footballer_send(ch_footballer *footballer, ch_vec2 target, ch_duty duty,
                                      double measure) {
    footballer->target = target;
    footballer->duty = duty;
    footballer->measure = measure;
}

/* form.c: his fatigue, form and speed, `seconds` on. */
void ch_form_update(const ch_match *match, ch_match_state *state, int index, double seconds);

/* ball.c */
void ch_ball_roll(const ch_match_rules *rules, ch_match_state *state);
void ch_ball_carry(const ch_match_rules *rules, ch_match_state *state);

/* A high ball is played to, and met at, this height. */
static inline double ch_ball_head_height(const ch_match_rules *rules) {
    return ch_max_real((rules->trap.height + rules->head.height) / 2, rules->trap.height);
}

/* Where it will next touch the ground, friction aside, as the original reckons it. */
ch_vec2 ch_ball_landing(const ch_match_rules *rules, const ch_ball *ball);

/* The first point of its path that a runner from `from` can get to in time. */
ch_vec2 ch_ball_meeting(const ch_match_rules *rules, const ch_ball *ball, ch_vec2 from,
                        double speed);

/* The x at which its line crosses `y`. It must be moving that way. */
double ch_ball_crossing(const ch_ball *ball, double y);

/* Whether its line passes between this end's posts, or at most `margin` wide of them. */
bool ch_ball_is_goalbound(const ch_ball *ball, ch_end end, double margin);

/* kick.c. A direction has length 1. */
int ch_kick_receiver(const ch_match *match, const ch_match_state *state, ch_vec2 direction,
                     bool high);
bool ch_kick_is_shot(const ch_match *match, const ch_match_state *state, ch_vec2 direction);
void ch_kick_tap(const ch_match *match, ch_match_state *state, ch_vec2 direction);
void ch_kick_hold(const ch_match *match, ch_match_state *state, ch_vec2 direction);
void ch_kick_penalty(const ch_match *match, ch_match_state *state, int side); /* -1, 0 or 1 */
void ch_kick_head(const ch_match *match, ch_match_state *state, int index);
void ch_kick_steer(const ch_match *match, ch_match_state *state, ch_vec2 direction);

/* Whether this team's stick still bends the ball. */
static inline bool ch_kick_is_steered_by(const ch_match_state *state, int team) {
    return state->tick < state->kick.steer_until && ch_footballer_team(state->kick.kicker) == team;
}

/* The ball is nobody's pass or shot any more. */
static inline void ch_kick_end(ch_kick *kick) {
    kick->kind = CH_KICK_NONE;
    kick->receiver = CH_NONE;
    kick->steer_until = 0;
}

/* contact.c: who gets the ball. */
void ch_contact_resolve(const ch_match *match, ch_match_state *state);
void ch_contact_touch(ch_match_state *state, int index);
void ch_contact_take(ch_match_state *state, int index);

/* Sends the ball off him, roughly along `direction`. */
void ch_contact_knock(const ch_match_rules *rules, ch_match_state *state, int index,
                      ch_vec2 direction, double scatter, double speed);

/* Lets go of the ball, which he then cannot play for a moment. */
void ch_contact_release(const ch_match_rules *rules, ch_match_state *state, int index,
                        ch_vec2 velocity, double rise);

/* tackle.c: he has reached a ball that an opponent has. */
void ch_tackle(const ch_match *match, ch_match_state *state, int index);

/* referee.c: the lines and the clock. `before` is the ball at the start of the tick. */
void ch_referee_judge(const ch_match *match, ch_match_state *state, const ch_ball *before);
void ch_referee_begin(ch_match_state *state, ch_match_phase phase);

/* `offender` has brought down the man with the ball. */
void ch_referee_foul(ch_match_state *state, int offender);

/* restart.c */
void ch_restart_award(ch_match_state *state, ch_restart_kind kind, int team, ch_vec2 spot);
void ch_restart_begin_half(const ch_match *match, ch_match_state *state, int half);

/* Moves the targets that a stoppage does not allow. */
void ch_restart_arrange(const ch_match *match, ch_match_state *state);

/* Goes on to a stoppage's next phase, when it is time. */
void ch_restart_advance(const ch_match *match, ch_match_state *state);

static inline bool ch_restart_is_keepers(ch_restart_kind kind) {
    return kind == CH_RESTART_GOAL_KICK || kind == CH_RESTART_KEEPER;
}

/* stats.c: counts what happens, and never changes it. */
void ch_stats_tick(const ch_match *match, ch_match_state *state);
void ch_stats_touch(ch_match_state *state, int index);
void ch_stats_win(ch_match_state *state, int index);
void ch_stats_goal(ch_match_state *state, int team);

/* demonstration.c */
void ch_demonstration_start(const ch_match *match, ch_match_state *state);
void ch_demonstration_move_ball(const ch_match *match, ch_match_state *state,
                                const ch_match_input *input);

/* step.c: gives every outfield player the table's target for `reference`. */
void ch_match_follow_table(const ch_match *match, ch_match_state *state, ch_vec2 reference);

#endif
