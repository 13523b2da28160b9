/* `choreo pitch match`: a line a match, then the sum of them. */
#include "host/jobs.h"
#include "host/json.h"
#include "pitch/commands/commands.h"

#include <string.h>
#include <unistd.h>

struct matches {
    const struct invocation *call;
    const ch_match *match;
    ch_tactic *tactics[CH_TEAMS];
    uint32_t first_seed;
    ch_league_standing home;
};

static double possession(const ch_match_result *result, int team) {
    const int total = result->teams[CH_HOME].possession + result->teams[CH_AWAY].possession;
    return total > 0 ? (double)result->teams[team].possession / total : 0.5;
}

static void write_team(struct json *json, const char *key, const ch_match_result *result,
                       int team) {
    const ch_team_stats *stats = &result->teams[team];
    json_open_object(json, key);
    json_int(json, "goals", stats->goals);
    json_int(json, "shots", stats->shots);
    json_int(json, "on_target", stats->on_target);
    json_int(json, "passes", stats->passes);
    json_int(json, "completed", stats->completed);
    json_number(json, "possession", possession(result, team), 3);
    json_int(json, "tackles", stats->tackles);
    json_int(json, "saves", stats->saves);
    json_int(json, "corners", stats->corners);
    json_int(json, "throw_ins", stats->throw_ins);
    json_int(json, "goal_kicks", stats->goal_kicks);
    json_int(json, "rebound_goals", stats->rebound_goals);
    json_int(json, "restart_goals", stats->restart_goals);
    json_int(json, "solo_goals", stats->solo_goals);
    json_int(json, "header_goals", stats->header_goals);
    json_int(json, "cross_goals", stats->cross_goals);
    json_int(json, "penalty_goals", stats->penalty_goals);
    json_int(json, "fouls", stats->fouls);
    int won = 0;
    json_open_list(json, "won_by_third");
    for (int third = 0; third < CH_PITCH_THIRDS; third++) {
        json_int(json, NULL, stats->won[third]);
        won += stats->won[third];
    }
    json_close(json);
    json_number(json, "won_at", won > 0 ? stats->won_depth / won / CH_PITCH_LENGTH : NAN, 3);
    json_close(json);
}

static void write_result(FILE *out, uint32_t seed, const ch_match_result *result) {
    struct json json = json_begin(out);
    json_int(&json, "seed", seed);
    json_int(&json, "ticks", result->ticks);
    json_int(&json, "longest_stall", result->longest_stall);
    write_team(&json, "home", result, CH_HOME);
    write_team(&json, "away", result, CH_AWAY);
    json_end(&json);
}

static void print_result(const struct matches *matches, uint32_t seed,
                         const ch_match_result *result) {
    const ch_team_stats *home = &result->teams[CH_HOME];
    const ch_team_stats *away = &result->teams[CH_AWAY];
    const int share = (int)floor(100 * possession(result, CH_HOME) + 0.5);
    fprintf(matches->call->out,
            "seed %lu: %s  %d - %d  %s   shots %d-%d, on target %d-%d, passes %d/%d-%d/%d, "
            "possession %d-%d%%\n",
            (unsigned long)seed, matches->tactics[CH_HOME]->title, home->goals, away->goals,
            matches->tactics[CH_AWAY]->title, home->shots, away->shots, home->on_target,
            away->on_target, home->completed, home->passes, away->completed, away->passes, share,
            100 - share);
}

static void play(const void *context, const struct job *job) {
    const struct matches *matches = context;
    *(ch_match_result *)job->result =
        ch_match_play(matches->match, matches->tactics[CH_HOME], matches->tactics[CH_AWAY],
                      matches->first_seed + (uint32_t)job->index);
}

static void merge(void *context, int index, const void *played) {
    struct matches *matches = context;
    const ch_match_result *result = played;
    const uint32_t seed = matches->first_seed + (uint32_t)index;
    ch_league_standing_add(&matches->home, result->teams[CH_HOME].goals,
                           result->teams[CH_AWAY].goals);
    if (matches->call->json) {
        write_result(matches->call->out, seed, result);
    } else {
        print_result(matches, seed, result);
    }
}

static enum status play_all(struct matches *matches, int count) {
    const struct invocation *call = matches->call;
    const struct job_batch plan = {.count = count,
                                   .workers = call->jobs,
                                   .result_size = sizeof(ch_match_result),
                                   .context = matches,
                                   .run = play,
                                   .merge = merge};
    /* On a terminal the lines themselves show the progress, and a count would cut into them. */
    if (!jobs_run(&plan, isatty(fileno(call->out)) ? NULL : call->err, "matches")) {
        return command_failed(call, CH_NO_MEMORY);
    }
    const ch_league_standing *home = &matches->home;
    if (!call->json && count > 1) {
        fprintf(call->out, "%d matches: %s (home) won %d, %s won %d, %d drawn; goals %lld-%lld\n",
                count, matches->tactics[CH_HOME]->title, home->won,
                matches->tactics[CH_AWAY]->title, home->lost, home->drawn,
                (long long)home->goals_for, (long long)home->goals_against);
    }
    return STATUS_OK;
}

enum status pitch_match_run(struct invocation *call) {
    struct matches matches = {.call = call, .first_seed = option_seed(call, 1)};
    const int count = option_int(call, "matches", 1, 1, PITCH_MAX_MATCHES);
    ch_match *match = pitch_rules_load(call);
    if (match == NULL) {
        return call->misused ? STATUS_USAGE : STATUS_FAILED;
    }
    matches.match = match;
    const ch_source source = files_source(call->files);
    matches.tactics[CH_HOME] = ch_tactic_load(call->operands[CH_HOME], &source);
    /* A bad file that is named twice has its errors told once. */
    if (matches.tactics[CH_HOME] != NULL ||
        strcmp(call->operands[CH_HOME], call->operands[CH_AWAY]) != 0) {
        matches.tactics[CH_AWAY] = ch_tactic_load(call->operands[CH_AWAY], &source);
    }
    const bool loaded = matches.tactics[CH_HOME] != NULL && matches.tactics[CH_AWAY] != NULL;
    const enum status status = loaded ? play_all(&matches, count) : STATUS_FAILED;
    ch_tactic_free(matches.tactics[CH_HOME]);
    ch_tactic_free(matches.tactics[CH_AWAY]);
    ch_match_free(match);
    return status;
}
