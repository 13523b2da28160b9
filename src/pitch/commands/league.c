/* `choreo pitch league`: every pair of tactics plays, and the table says how sure its order is. */
#include "host/jobs.h"
#include "host/json.h"
#include "pitch/commands/commands.h"

#include <stdlib.h>

enum { USUAL_MATCHES = 20, MAX_LEAGUE_MATCHES = 10000000 };

/* A wider grid is printed in blocks, so that its lines do not wrap. */
enum { GRID_COLUMNS = 10 };

struct club {
    const ch_tactic *tactic;
    int order;
    ch_league_standing standing;
    ch_league_standing against[PITCH_MAX_TACTICS]; /* by the other's order */
};

struct league {
    const ch_match *match;
    struct club clubs[PITCH_MAX_TACTICS];
    int club_count;
    int rounds;
    uint32_t first_seed;
};

struct fixture {
    int first;
    int second;
};

/* The pairs in order: 0-1, 0-2, 1-2, 0-3, and so on. */
static struct fixture fixture_of(const struct league *league, int match_index) {
    struct fixture fixture = {match_index / league->rounds, 1};
    while (fixture.first >= fixture.second) {
        fixture.first -= fixture.second;
        fixture.second++;
    }
    return fixture;
}

static void play(const void *context, const struct job *job) {
    const struct league *league = context;
    const struct fixture fixture = fixture_of(league, job->index);
    const int round = job->index % league->rounds;
    const ch_series series = {league->match, league->clubs[fixture.first].tactic,
                              league->clubs[fixture.second].tactic,
                              league->first_seed + (uint32_t)(job->index - round)};
    *(ch_match_result *)job->result = ch_series_play(&series, round, job->cancel);
}

static void count_match(struct club *club, int other, int goals_for, int goals_against) {
    ch_league_standing_add(&club->standing, goals_for, goals_against);
    ch_league_standing_add(&club->against[other], goals_for, goals_against);
}

static void merge(void *context, int index, const void *result) {
    struct league *league = context;
    const struct fixture fixture = fixture_of(league, index);
    const ch_team_stats *teams = ((const ch_match_result *)result)->teams;
    count_match(&league->clubs[fixture.first], fixture.second, teams[0].goals, teams[1].goals);
    count_match(&league->clubs[fixture.second], fixture.first, teams[1].goals, teams[0].goals);
}

/* By points, then goal difference, then the order in which they were named. */
static int compare_clubs(const void *first_club, const void *second_club) {
    const struct club *first = first_club;
    const struct club *second = second_club;
    const int points = ch_sign(ch_league_standing_points(&second->standing).mean -
                               ch_league_standing_points(&first->standing).mean);
    const int64_t goals = (second->standing.goals_for - second->standing.goals_against) -
                          (first->standing.goals_for - first->standing.goals_against);
    if (points != 0) {
        return points;
    }
    return goals != 0 ? ch_sign((double)goals) : first->order - second->order;
}

static void write_against(struct json *json, const struct league *league, const struct club *club) {
    json_open_list(json, "against");
    for (int index = 0; index < league->club_count; index++) {
        const struct club *other = &league->clubs[index];
        const ch_league_standing *standing = &club->against[other->order];
        if (other != club) {
            json_open_object(json, NULL);
            json_text(json, "tactic", other->tactic->title);
            json_int(json, "played", standing->played);
            json_number(json, "points_per_match", ch_league_standing_points(standing).mean, 3);
            json_close(json);
        }
    }
    json_close(json);
}

static void write_club(FILE *out, const struct league *league, int place) {
    const struct club *club = &league->clubs[place - 1];
    const ch_points points = ch_league_standing_points(&club->standing);
    struct json json = json_begin(out);
    json_int(&json, "place", place);
    json_text(&json, "tactic", club->tactic->title);
    json_text(&json, "file", club->tactic->document->name);
    json_int(&json, "played", club->standing.played);
    json_int(&json, "won", club->standing.won);
    json_int(&json, "drawn", club->standing.drawn);
    json_int(&json, "lost", club->standing.lost);
    json_int(&json, "goals_for", club->standing.goals_for);
    json_int(&json, "goals_against", club->standing.goals_against);
    json_number(&json, "points_per_match", points.mean, 3);
    json_number(&json, "low", points.low, 3);
    json_number(&json, "high", points.high, 3);
    write_against(&json, league, club);
    json_end(&json);
}

static void print_table(FILE *out, const struct league *league) {
    fprintf(out, "    played   won drawn  lost    for against  points  95%% interval  tactic\n");
    for (int index = 0; index < league->club_count; index++) {
        const struct club *club = &league->clubs[index];
        const ch_league_standing *standing = &club->standing;
        const ch_points points = ch_league_standing_points(standing);
        fprintf(out, "%2d %7d %5d %5d %5d %6lld %7lld %7.2f  %.2f to %.2f  %s (%s)\n", index + 1,
                standing->played, standing->won, standing->drawn, standing->lost,
                (long long)standing->goals_for, (long long)standing->goals_against, points.mean,
                points.low, points.high, club->tactic->title,
                path_name(club->tactic->document->name));
    }
    const bool clear = ch_league_standing_points(&league->clubs[0].standing).low >
                       ch_league_standing_points(&league->clubs[1].standing).high;
    fprintf(out, "Points are a match's mean, 3 for a win and 1 for a draw. %s\n",
            clear ? "The leader is clearly ahead."
                  : "The top two overlap: more --matches may part them.");
}

/* The columns from `first` up to, but not, `last`. */
static void print_grid_block(FILE *out, const struct league *league, int first, int last) {
    fprintf(out, "\n  ");
    for (int column = first; column < last; column++) {
        fprintf(out, " %5d", column + 1);
    }
    fprintf(out, "\n");
    for (int row = 0; row < league->club_count; row++) {
        const struct club *club = &league->clubs[row];
        fprintf(out, "%2d", row + 1);
        for (int column = first; column < last; column++) {
            const ch_league_standing *standing = &club->against[league->clubs[column].order];
            if (column == row) {
                fprintf(out, " %5s", "-");
            } else {
                fprintf(out, " %5.2f", ch_league_standing_points(standing).mean);
            }
        }
        fprintf(out, "  %s\n", club->tactic->title);
    }
}

static void print_grid(FILE *out, const struct league *league) {
    fprintf(out, "\nWho beats whom: the points a match that each row takes from each column.\n");
    for (int first = 0; first < league->club_count; first += GRID_COLUMNS) {
        print_grid_block(out, league, first, ch_min(first + GRID_COLUMNS, league->club_count));
    }
}

static enum status play_league(struct league *league, struct invocation *call,
                               struct tactic_list *list) {
    if (!pitch_tactics_add_operands(list, call) ||
        (list->count < CH_TEAMS && !pitch_tactics_add_presets(list, call))) {
        return STATUS_FAILED;
    }
    league->club_count = list->count;
    for (int index = 0; index < list->count; index++) {
        league->clubs[index] = (struct club){list->tactics[index], .order = index};
    }
    const int pairs = league->club_count * (league->club_count - 1) / 2;
    if (pairs == 0 || (int64_t)pairs * league->rounds > MAX_LEAGUE_MATCHES) {
        return command_misused(call,
                               "a league has at least 2 tactics and at most %d matches in all",
                               MAX_LEAGUE_MATCHES);
    }
    const struct job_batch plan = {.count = pairs * league->rounds,
                                   .workers = call->jobs,
                                   .result_size = sizeof(ch_match_result),
                                   .context = league,
                                   .run = play,
                                   .merge = merge};
    if (!jobs_run(&plan, call->err, "matches")) {
        return command_failed(call, CH_NO_MEMORY);
    }
    qsort(league->clubs, (size_t)league->club_count, sizeof(struct club), compare_clubs);
    if (!call->json) {
        print_table(call->out, league);
        print_grid(call->out, league);
        return STATUS_OK;
    }
    for (int index = 0; index < league->club_count; index++) {
        write_club(call->out, league, index + 1);
    }
    return STATUS_OK;
}

enum status pitch_league_run(struct invocation *call) {
    struct league league = {.first_seed = option_seed(call, 1)};
    league.rounds = option_int(call, "matches", USUAL_MATCHES, 1, PITCH_MAX_MATCHES);
    ch_match *match = pitch_rules_load(call);
    if (match == NULL) {
        return call->misused ? STATUS_USAGE : STATUS_FAILED;
    }
    league.match = match;
    struct tactic_list list = {0};
    const enum status status = play_league(&league, call, &list);
    pitch_tactics_free(&list);
    ch_match_free(match);
    return status;
}
