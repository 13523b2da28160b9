/* The words about the moment: a banner for what has just happened, and a hint of what to press. */
#include "pitch/scene/view.h"

enum { FOUL_TICKS = 2 * CH_TICKS_PER_SECOND };

/* Until the kick is taken. */
static bool awaits(const ch_match_state *state, ch_restart_kind kind) {
    return state->restart.kind == kind && state->phase != CH_MATCH_PLAYING &&
           !ch_match_is_resting(state);
}

/* At the end where nothing is happening. The close view looks ahead of a free kick, which leaves
   the ball behind its middle. */
static void draw_banner(const struct context *context, rgba colour, const char *heading,
                        const char *detail) {
    const ch_match_state *state = context->state;
    bool is_ball_high = state->ball.position.y < CH_PITCH_CENTRE_Y;
    if (pitch_is_close(context) && awaits(state, CH_RESTART_FREE_KICK)) {
        is_ball_high = ch_footballer_end(state, state->restart.taker) == CH_END_TOP;
    }
    const double down = is_ball_high ? 0.82 : 0.2;
    banner_draw(context->ui, pitch_field_area(context), down, colour, heading, detail);
}

static void announce_goal(const struct context *context) {
    const ch_match *match = context->data;
    const ch_match_state *state = context->state;
    const int team = pitch_scoring_team(state);
    const int scorer = state->events[CH_MATCH_EVENT_GOAL].footballer;
    char detail[NOTICE_SIZE];
    if (ch_footballer_plays_for(scorer, team)) {
        snprintf(detail, sizeof detail, "%s scores for %s", pitch_footballer_name(context, scorer),
                 match->teams[team].name);
    } else {
        snprintf(detail, sizeof detail, "An own goal for %s", match->teams[team].name);
    }
    draw_banner(context, team_colour(&match->teams[team]), "GOAL!", detail);
}

static void announce_foul(const struct context *context, const char *heading) {
    const ch_match *match = context->data;
    const ch_match_state *state = context->state;
    const int offender = state->events[CH_MATCH_EVENT_FOUL].footballer;
    const int team = ch_footballer_team(offender);
    char detail[NOTICE_SIZE];
    snprintf(detail, sizeof detail, "A foul by %s of %s", pitch_footballer_name(context, offender),
             match->teams[team].name);
    draw_banner(context, team_colour(&match->teams[ch_team_other(team)]), heading, detail);
}

void pitch_announce(struct context *context) {
    const ch_match_state *state = context->state;
    const bool is_fresh = ch_match_noted_within(state, CH_MATCH_EVENT_FOUL, FOUL_TICKS);
    if (state->phase == CH_MATCH_GOAL) {
        announce_goal(context);
    } else if (state->phase == CH_MATCH_HALF_TIME) {
        draw_banner(context, COLOUR_GOLD, "Half time", "The teams change ends");
    } else if (state->phase == CH_MATCH_FULL_TIME) {
        pitch_draw_full_time(context);
    } else if (awaits(state, CH_RESTART_PENALTY)) {
        announce_foul(context, "PENALTY!");
    } else if (awaits(state, CH_RESTART_FREE_KICK) && is_fresh) {
        announce_foul(context, "Free kick");
    }
}

void pitch_match_hint(const struct context *context, char text[NOTICE_SIZE]) {
    const ch_match_state *state = context->state;
    const bool *humans = pitch_view(context)->humans;
    const int taking = ch_footballer_team(state->restart.taker);
    const bool is_shared = humans[CH_HOME] && humans[CH_AWAY];
    const char *stick = is_shared && taking == CH_HOME ? "WASD" : "Arrows";
    const char *button = is_shared && taking == CH_AWAY ? "Enter" : "Space";
    if (humans[taking] && awaits(state, CH_RESTART_PENALTY)) {
        snprintf(text, NOTICE_SIZE, "Penalty: %s pick a side, and %s shoots.", stick, button);
    } else if (humans[taking] && awaits(state, CH_RESTART_FREE_KICK)) {
        snprintf(text, NOTICE_SIZE,
                 "Free kick: %s aim. Tap %s to pass; hold it to shoot or kick long.", stick,
                 button);
    } else if (is_shared) {
        snprintf(text, NOTICE_SIZE,
                 "Yellow ring: WASD and Space. Blue ring: the arrows and Enter.");
    } else if (humans[CH_HOME] || humans[CH_AWAY]) {
        const ch_end end = state->teams[humans[CH_HOME] ? CH_HOME : CH_AWAY].end;
        snprintf(text, NOTICE_SIZE,
                 "You attack %s. Arrows run. Tap Space to pass or slide; hold it to shoot.",
                 end == CH_END_BOTTOM ? "up" : "down");
    } else {
        snprintf(text, NOTICE_SIZE, "Click a player to see why he moves. Press T to play.");
    }
}
