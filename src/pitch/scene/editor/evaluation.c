#include "pitch/scene/view.h"

#include "core/hash.h"

/* Fewer matches than this say too little to compare with. */
enum { MIN_TO_COMPARE = 30, FIRST_SEED = 1 };

static const double settling_seconds = 0.25;

static void hash_table(uint64_t *hash, const ch_tactic *tactic) {
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        ch_hash_bytes(hash, tactic->players[player].cells, sizeof tactic->players[player].cells);
    }
}

void evaluation_choose(struct evaluation *evaluation, const ch_match *match,
                       const ch_tactic *tactic, const ch_tactic *opponent) {
    if (evaluation->series.match == match && evaluation->series.first == tactic &&
        evaluation->series.second == opponent) {
        return;
    }
    evaluation_stop(evaluation);
    evaluation->series = (ch_series){match, tactic, opponent, FIRST_SEED};
    uint64_t table_key = CH_HASH_START;
    uint64_t fixture_key = CH_HASH_START;
    hash_table(&table_key, tactic);
    hash_table(&fixture_key, opponent);
    ch_hash_text(&fixture_key, path_name(tactic->document->name));
    ch_hash_text(&fixture_key, match->document ? match->document->text : "");
    if (table_key == evaluation->table_key && fixture_key == evaluation->fixture_key) {
        return;
    }
    if (fixture_key != evaluation->fixture_key) {
        evaluation->before = (ch_league_standing){0};
    } else if (evaluation->analysis.standing.played >= MIN_TO_COMPARE) {
        evaluation->before = evaluation->analysis.standing;
    }
    evaluation->analysis = (ch_analysis){0};
    evaluation->table_key = table_key;
    evaluation->fixture_key = fixture_key;
    evaluation->waited = 0;
}

static void play_round(const void *context, const struct job *job) {
    const struct evaluation *evaluation = context;
    ch_analysis_play(job->result, &evaluation->series, evaluation->first_round + job->index,
                     job->cancel);
}

static void count_round(void *context, int index, const void *result) {
    (void)index;
    struct evaluation *evaluation = context;
    ch_analysis_add(&evaluation->analysis, result);
}

/* Goes on from where it was stopped. */
static void start(struct evaluation *evaluation) {
    if (evaluation->jobs || !evaluation->series.match ||
        evaluation->analysis.standing.played == EVALUATION_MATCHES) {
        return;
    }
    evaluation->first_round = evaluation->analysis.standing.played;
    evaluation->jobs =
        jobs_start(&(struct job_batch){.count = EVALUATION_MATCHES - evaluation->first_round,
                                       .workers = jobs_spare_core_count(),
                                       .result_size = sizeof(ch_analysis),
                                       .context = evaluation,
                                       .run = play_round,
                                       .merge = count_round});
}

bool evaluation_advance(struct evaluation *evaluation, double seconds) {
    evaluation->waited += seconds;
    if (evaluation->waited < settling_seconds) {
        return true;
    }
    start(evaluation);
    if (evaluation->jobs) {
        jobs_collect(evaluation->jobs);
    }
    return evaluation->jobs && evaluation->analysis.standing.played < EVALUATION_MATCHES;
}

void evaluation_finish(struct evaluation *evaluation) {
    start(evaluation);
    if (evaluation->jobs) {
        jobs_wait(evaluation->jobs);
    }
}

void evaluation_stop(struct evaluation *evaluation) {
    jobs_stop(evaluation->jobs);
    evaluation->jobs = NULL;
    evaluation->series.match = NULL;
}

enum verdict evaluation_verdict(const struct evaluation *evaluation) {
    if (evaluation->before.played == 0 || evaluation->analysis.standing.played < MIN_TO_COMPARE) {
        return VERDICT_NONE;
    }
    const ch_points gain =
        ch_league_standing_gain(&evaluation->before, &evaluation->analysis.standing);
    if (gain.low > 0) {
        return VERDICT_BETTER;
    }
    return gain.high < 0 ? VERDICT_WORSE : VERDICT_UNSURE;
}
