/* `choreo pitch analyse`: where a tactic wins and loses the ball, and what each player does. */
#include "host/jobs.h"
#include "host/json.h"
#include "pitch/commands/commands.h"
#include "pitch/sim/coach/analysis.h"

enum { USUAL_MATCHES = 200 };

struct study {
    ch_series series;
    ch_analysis analysis;
};

/* A figure, under the name that it has in JSON and over its column. */
struct area_column {
    const char *name;
    ch_area_figure figure;
};

static const struct area_column area_columns[] = {
    {"won", CH_AREA_WON},
    {"lost", CH_AREA_LOST},
    {"goals_for", CH_AREA_GOALS_FOR},
    {"goals_against", CH_AREA_GOALS_AGAINST},
    {"shots_for", CH_AREA_SHOTS_FOR},
    {"shots_against", CH_AREA_SHOTS_AGAINST},
};

static const char *const player_columns[CH_PLAYER_FIGURES] = {
    [CH_PLAYER_TOUCHES] = "touches",     [CH_PLAYER_PASSES] = "passes",
    [CH_PLAYER_COMPLETED] = "completed", [CH_PLAYER_SHOTS] = "shots",
    [CH_PLAYER_GOALS] = "goals",         [CH_PLAYER_TACKLES] = "tackles",
    [CH_PLAYER_FOULS] = "fouls",         [CH_PLAYER_LOST] = "lost",
};

/* The tactic is always at home, so these are the very matches that `pitch match` plays. */
static void play(const void *context, const struct job *job) {
    const struct study *study = context;
    ch_series series = study->series;
    series.first_seed += (uint32_t)job->index;
    ch_analysis_play(job->result, &series, 0, job->cancel);
}

static void merge(void *context, int index, const void *result) {
    (void)index;
    struct study *study = context;
    ch_analysis_add(&study->analysis, result);
}

static double seconds_in(const ch_analysis *analysis, int area) {
    return (double)analysis->areas[area][CH_AREA_TICKS] / CH_TICKS_PER_SECOND;
}

static const char *name_of(const struct study *study, int number) {
    return number == CH_KEEPER ? "Keeper" : study->series.first->players[number - 1].name;
}

static void write_area(FILE *out, const ch_analysis *analysis, int area) {
    struct json json = json_begin(out);
    json_text(&json, "area", ch_tactic_area_name(ch_tactic_area(area)).text);
    json_number(&json, "seconds", seconds_in(analysis, area), 2);
    for (int index = 0; index < CH_COUNT(area_columns); index++) {
        const struct area_column column = area_columns[index];
        json_int(&json, column.name, analysis->areas[area][column.figure]);
    }
    json_end(&json);
}

static void write_player(FILE *out, const struct study *study, int number) {
    const ch_player_analysis *player = &study->analysis.players[number];
    struct json json = json_begin(out);
    json_int(&json, "player", number);
    json_text(&json, "name", name_of(study, number));
    for (int figure = 0; figure < CH_PLAYER_FIGURES; figure++) {
        json_int(&json, player_columns[figure], player->counts[figure]);
    }
    json_number(&json, "distance", player->distance, 0);
    json_number(&json, "fatigue", player->fatigue / study->analysis.standing.played, 3);
    json_open_list(&json, "passes_to");
    for (int mate = 0; mate < CH_TEAM_PLAYERS; mate++) {
        json_int(&json, NULL, player->passes_to[mate]);
    }
    json_close(&json);
    json_end(&json);
}

static void print_areas(FILE *out, const ch_analysis *analysis) {
    fprintf(out, "                     balls     goals begun           shots\n"
                 "area   seconds     won    lost     for against     for against\n");
    for (int area = 0; area < CH_AREAS; area++) {
        fprintf(out, "%-4s %9.1f", ch_tactic_area_name(ch_tactic_area(area)).text,
                seconds_in(analysis, area));
        for (int index = 0; index < CH_COUNT(area_columns); index++) {
            fprintf(out, " %7lld", (long long)analysis->areas[area][area_columns[index].figure]);
        }
        fprintf(out, "\n");
    }
}

static void print_players(FILE *out, const struct study *study) {
    fprintf(out, "   touches passes completed shots goals tackles fouls  lost  distance fatigue  "
                 "player\n");
    static const int widths[CH_PLAYER_FIGURES] = {7, 6, 9, 5, 5, 7, 5, 5};
    for (int number = 0; number < CH_TEAM_PLAYERS; number++) {
        const ch_player_analysis *player = &study->analysis.players[number];
        fprintf(out, "%2d", number);
        for (int figure = 0; figure < CH_PLAYER_FIGURES; figure++) {
            fprintf(out, " %*lld", widths[figure], (long long)player->counts[figure]);
        }
        fprintf(out, " %9.0f %7.2f  %s\n", player->distance,
                player->fatigue / study->analysis.standing.played, name_of(study, number));
    }
}

static void print_study(FILE *out, const struct study *study) {
    const ch_league_standing *standing = &study->analysis.standing;
    fprintf(out, "%s against %s: %d won, %d drawn, %d lost; goals %lld-%lld\n",
            study->series.first->title, study->series.second->title, standing->won, standing->drawn,
            standing->lost, (long long)standing->goals_for, (long long)standing->goals_against);
    fprintf(out, "Areas run from A on the team's left to E, and from 1 at the opponents' goal to "
                 "7.\n\n");
    print_areas(out, &study->analysis);
    fprintf(out, "\n");
    print_players(out, study);
    fprintf(out, "\n%s\n", ch_analysis_verdict(&study->analysis).text);
}

static enum status analyse(const struct invocation *call, ch_series series, int count) {
    struct study study = {.series = series};
    const struct job_batch plan = {.count = count,
                                   .workers = call->jobs,
                                   .result_size = sizeof(ch_analysis),
                                   .context = &study,
                                   .run = play,
                                   .merge = merge};
    if (!jobs_run(&plan, call->err, "matches")) {
        return command_failed(call, CH_NO_MEMORY);
    }
    if (!call->json) {
        print_study(call->out, &study);
        return STATUS_OK;
    }
    for (int area = 0; area < CH_AREAS; area++) {
        write_area(call->out, &study.analysis, area);
    }
    for (int number = 0; number < CH_TEAM_PLAYERS; number++) {
        write_player(call->out, &study, number);
    }
    return STATUS_OK;
}

enum status pitch_analyse_run(struct invocation *call) {
    const uint32_t seed = option_seed(call, 1);
    const int count = option_int(call, "matches", USUAL_MATCHES, 1, PITCH_MAX_MATCHES);
    ch_match *match = pitch_rules_load(call);
    if (match == NULL) {
        return call->misused ? STATUS_USAGE : STATUS_FAILED;
    }
    struct tactic_list list = {0};
    enum status status = STATUS_FAILED;
    if (pitch_tactics_add_operands(&list, call)) {
        status = analyse(call, (ch_series){match, list.tactics[0], list.tactics[1], seed}, count);
    }
    pitch_tactics_free(&list);
    ch_match_free(match);
    return status;
}
