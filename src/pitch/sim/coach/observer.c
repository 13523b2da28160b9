/* Watches one match. Whatever the match's own statistics count, it counts on the same tick, and
   adds where and who: so its sums are those of the match. */
#include "pitch/sim/coach/analysis.h"

/* Twice the middle, since the pitch is an odd number of pixels wide. */
enum { TURN_X = CH_PITCH_LEFT + CH_PITCH_RIGHT, TURN_Y = CH_PITCH_TOP + CH_PITCH_BOTTOM };

static const double square_width = (CH_PITCH_RIGHT - CH_PITCH_LEFT) / (double)CH_SHOT_COLUMNS;
static const double square_height = CH_PITCH_LENGTH / (double)CH_SHOT_ROWS;

/* What it remembers of one team. Places are turned, so that ours attacks up the page. */
typedef struct team_memory {
    ch_team_stats stats; /* a tick ago */
    ch_vec2 began;       /* where its latest possession did */
    ch_vec2 shot;        /* where its latest shot was struck */
} team_memory;

typedef struct observer {
    ch_analysis *analysis;
    int team; /* ours */
    team_memory teams[CH_TEAMS];
    int possessor;
    int toucher;
    ch_vec2 touched; /* where anyone last played the ball */
    int last_man;    /* the number of the last of ours to touch it... */
    int passer;      /* ...and to pass it */
    ch_vec2 positions[CH_TEAM_PLAYERS];
} observer;

ch_vec2 ch_shot_square_centre(int square) {
    const int row = square / CH_SHOT_COLUMNS;
    const int column = square % CH_SHOT_COLUMNS;
    return ch_vec(CH_PITCH_LEFT + (column + 0.5) * square_width,
                  CH_PITCH_TOP + (row + 0.5) * square_height);
}

static int square_of(ch_vec2 place) {
    const int column = (int)((place.x - CH_PITCH_LEFT) / square_width);
    const int row = (int)((place.y - CH_PITCH_TOP) / square_height);
    return ch_clamp(row, 0, CH_SHOT_ROWS - 1) * CH_SHOT_COLUMNS +
           ch_clamp(column, 0, CH_SHOT_COLUMNS - 1);
}

static ch_vec2 turned(const observer *seen, const ch_match_state *state, ch_vec2 point) {
    if (state->teams[seen->team].end == CH_END_BOTTOM) {
        return point;
    }
    return ch_vec(TURN_X - point.x, TURN_Y - point.y);
}

static int64_t *figures_at(const observer *seen, ch_vec2 place) {
    return seen->analysis->areas[ch_tactic_area_index(ch_table_area(place))];
}

static int balls_won(const ch_team_stats *stats) {
    int won = 0;
    for (int third = 0; third < CH_PITCH_THIRDS; third++) {
        won += stats->won[third];
    }
    return won;
}

/* The number of ours who did this on this tick, or else `fallback`. */
static int doer(const observer *seen, const ch_match_state *state, ch_match_event_kind kind,
                int fallback) {
    const ch_noted_event event = state->events[kind];
    const bool is_ours = ch_footballer_plays_for(event.footballer, seen->team);
    return event.tick == state->tick && is_ours ? ch_footballer_number(event.footballer) : fallback;
}

static void watch_touches(observer *seen, const ch_match_state *state, ch_vec2 ball) {
    const bool is_new = state->toucher != seen->toucher;
    seen->toucher = state->toucher;
    if (state->touch_tick == state->tick) {
        seen->touched = ball;
    }
    if (is_new && ch_footballer_plays_for(state->toucher, seen->team)) {
        seen->last_man = ch_footballer_number(state->toucher);
        ch_player_analysis *player = &seen->analysis->players[seen->last_man];
        player->counts[CH_PLAYER_TOUCHES]++;
        player->touch_places = ch_vec_add(player->touch_places, ball);
    }
}

static void watch_players(observer *seen, const ch_match_state *state) {
    const ch_team_stats *now = &state->teams[seen->team].stats;
    const ch_team_stats *was = &seen->teams[seen->team].stats;
    ch_player_analysis *players = seen->analysis->players;
    /* On one tick a kick can arrive, or a pass can arrive and be headed on. */
    if (now->completed > was->completed) {
        ch_player_analysis *passer = &players[doer(seen, state, CH_MATCH_EVENT_KICK, seen->passer)];
        passer->counts[CH_PLAYER_COMPLETED] += now->completed - was->completed;
        passer->passes_to[seen->last_man] += now->completed - was->completed;
    }
    if (now->passes > was->passes) {
        seen->passer = doer(seen, state, CH_MATCH_EVENT_KICK, seen->last_man);
        players[seen->passer].counts[CH_PLAYER_PASSES] += now->passes - was->passes;
    }
    const int shooter = doer(seen, state, CH_MATCH_EVENT_SHOT, seen->last_man);
    const int scorer = doer(seen, state, CH_MATCH_EVENT_GOAL, seen->last_man);
    const int tackler = doer(seen, state, CH_MATCH_EVENT_TACKLE, seen->last_man);
    const int fouler = doer(seen, state, CH_MATCH_EVENT_FOUL, seen->last_man);
    players[shooter].counts[CH_PLAYER_SHOTS] += now->shots - was->shots;
    players[scorer].counts[CH_PLAYER_GOALS] += now->goals - was->goals;
    players[tackler].counts[CH_PLAYER_TACKLES] += now->tackles - was->tackles;
    players[fouler].counts[CH_PLAYER_FOULS] += now->fouls - was->fouls;
}

static void watch_team(observer *seen, const ch_match_state *state, int team, ch_vec2 ball) {
    team_memory *memory = &seen->teams[team];
    const ch_team_stats *now = &state->teams[team].stats;
    const bool ours = team == seen->team;
    ch_shot_square *squares = seen->analysis->shots[ours ? CH_OURS : CH_THEIRS];
    const int won = balls_won(now) - balls_won(&memory->stats);
    const int shots = now->shots - memory->stats.shots;
    if (won > 0) {
        figures_at(seen, ball)[ours ? CH_AREA_WON : CH_AREA_LOST] += won;
        seen->analysis->players[seen->last_man].counts[CH_PLAYER_LOST] += ours ? 0 : won;
    }
    if (shots > 0) {
        memory->shot = seen->touched;
        figures_at(seen, memory->shot)[ours ? CH_AREA_SHOTS_FOR : CH_AREA_SHOTS_AGAINST] += shots;
        squares[square_of(memory->shot)].shots += shots;
    }
    if (now->goals > memory->stats.goals) {
        /* A team that scores without having had the ball began with the touch that scored. */
        const ch_vec2 began = seen->possessor == team ? memory->began : seen->touched;
        figures_at(seen, began)[ours ? CH_AREA_GOALS_FOR : CH_AREA_GOALS_AGAINST]++;
        squares[square_of(memory->shot)].goals++;
    }
    memory->stats = *now;
}

/* A possession outlasts the team's own corners and throw-ins, but not a kick-off. */
static void watch_possession(observer *seen, const ch_match_state *state, ch_vec2 ball) {
    const bool stopped = state->phase != CH_MATCH_PLAYING;
    const bool kicking_off = stopped && state->restart.kind == CH_RESTART_KICK_OFF;
    if (state->possessor != seen->possessor || kicking_off) {
        seen->possessor = state->possessor;
        seen->teams[state->possessor].began =
            stopped ? turned(seen, state, state->restart.spot) : ball;
    }
    if (!stopped) {
        figures_at(seen, ball)[CH_AREA_TICKS]++;
    }
}

static void watch_running(observer *seen, const ch_match_state *state) {
    for (int number = 0; number < CH_TEAM_PLAYERS; number++) {
        const ch_footballer *man = &state->footballers[ch_footballer_index(seen->team, number)];
        ch_player_analysis *player = &seen->analysis->players[number];
        if (state->phase == CH_MATCH_PLAYING) {
            player->distance += ch_vec_distance(seen->positions[number], man->position);
        } else if (state->phase == CH_MATCH_FULL_TIME) {
            player->fatigue += man->fatigue;
        }
        seen->positions[number] = man->position;
    }
}

static void watch(void *context, const ch_match_state *state) {
    observer *seen = context;
    const ch_vec2 ball = turned(seen, state, state->ball.position);
    watch_touches(seen, state, ball);
    watch_players(seen, state);
    for (int team = 0; team < CH_TEAMS; team++) {
        watch_team(seen, state, team, ball);
    }
    watch_possession(seen, state, ball);
    watch_running(seen, state);
}

void ch_analysis_play(ch_analysis *analysis, const ch_series *series, int round,
                      const ch_cancel *cancel) {
    observer seen = {analysis, ch_series_first_team(round), .possessor = CH_NONE,
                     .toucher = CH_NONE};
    const ch_match_result result =
        ch_series_watch(series, round, cancel, (ch_match_watcher){watch, &seen});
    ch_league_standing_add(&analysis->standing, result.teams[0].goals, result.teams[1].goals);
}
