#include "pitch/scene/trial.h"

#include "core/hash.h"

#include <string.h>

/* Fewer matches than this say too little to compare with. */
enum { MIN_TO_COMPARE = 30, FIRST_SEED = 1 };

static const double settling_seconds = 0.25;

static void hash_table(uint64_t *hash, const ch_tactic *tactic) {
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        ch_hash_bytes(hash, tactic->players[player].cells, sizeof tactic->players[player].cells);
    }
}

void trial_choose(struct trial *trial, const ch_match *match, const ch_tactic *tactic,
                  const ch_tactic *opponent) {
    if (trial->series.match == match && trial->series.first == tactic &&
        trial->series.second == opponent) {
        return;
    }
    trial_stop(trial);
    trial->series = (ch_series){match, tactic, opponent, FIRST_SEED};
    uint64_t table_key = CH_HASH_START;
    uint64_t fixture_key = CH_HASH_START;
    hash_table(&table_key, tactic);
    hash_table(&fixture_key, opponent);
    ch_hash_text(&fixture_key, path_name(tactic->document->name));
    ch_hash_text(&fixture_key, match->document ? match->document->text : "");
    if (table_key == trial->table_key && fixture_key == trial->fixture_key) {
        return;
    }
    if (fixture_key != trial->fixture_key) {
        trial->before = (ch_league_standing){0};
    } else if (trial->now.played >= MIN_TO_COMPARE) {
        trial->before = trial->now;
    }
    trial->now = (ch_league_standing){0};
    trial->table_key = table_key;
    trial->fixture_key = fixture_key;
    trial->waited = 0;
}

static void play_round(const void *context, const struct job *job) {
    const struct trial *trial = context;
    *(ch_match_result *)job->result =
        ch_series_play(&trial->series, trial->first_round + job->index, job->cancelled);
}

static void count_round(void *context, int index, const void *result) {
    (void)index;
    struct trial *trial = context;
    const ch_team_stats *teams = ((const ch_match_result *)result)->teams;
    ch_league_standing_add(&trial->now, teams[0].goals, teams[1].goals);
}

/* Goes on from where it was stopped. */
static void start(struct trial *trial) {
    if (trial->jobs || !trial->series.match || trial->now.played == TRIAL_MATCHES) {
        return;
    }
    trial->first_round = trial->now.played;
    trial->jobs = jobs_start(&(struct job_batch){.count = TRIAL_MATCHES - trial->first_round,
                                                 .workers = jobs_spare_core_count(),
                                                 .result_size = sizeof(ch_match_result),
                                                 .context = trial,
                                                 .run = play_round,
                                                 .merge = count_round});
}

bool trial_advance(struct trial *trial, double seconds) {
    trial->waited += seconds;
    if (trial->waited < settling_seconds) {
        return true;
    }
    start(trial);
    if (trial->jobs) {
        jobs_collect(trial->jobs);
    }
    return trial->jobs && trial->now.played < TRIAL_MATCHES;
}

void trial_finish(struct trial *trial) {
    start(trial);
    if (trial->jobs) {
        jobs_wait(trial->jobs);
    }
}

void trial_stop(struct trial *trial) {
    jobs_stop(trial->jobs);
    trial->jobs = NULL;
    trial->series.match = NULL;
}

enum verdict trial_verdict(const struct trial *trial) {
    if (trial->before.played == 0 || trial->now.played < MIN_TO_COMPARE) {
        return VERDICT_NONE;
    }
    const ch_points now = ch_league_standing_points(&trial->now);
    const ch_points before = ch_league_standing_points(&trial->before);
    /* The margin of a difference is the two margins, added as the sides of a right triangle. */
    const double margin = ch_vec_length(ch_vec(now.high - now.low, before.high - before.low)) / 2;
    if (fabs(now.mean - before.mean) <= margin) {
        return VERDICT_UNSURE;
    }
    return now.mean > before.mean ? VERDICT_BETTER : VERDICT_WORSE;
}
