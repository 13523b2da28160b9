#include "pitch/scene/editor/coaching.h"

#include "pitch/edit/coach_batch.h"

void coaching_start(struct coaching *coaching, const ch_match *match, const ch_tactic *tactic,
                    const ch_tactic *opponent, int matches) {
    coaching_stop(coaching);
    coaching->stage = COACHING_RUNNING;
    coaching->opponent = ch_tactic_cells(opponent);
    coaching->pupil_title = ch_short_print("%s", tactic->title);
    coaching->opponent_title = ch_short_print("%s", opponent->title);
    snprintf(coaching->path, sizeof coaching->path, "%s", tactic->document->name);
    coaching->runs++;
    const ch_coach_brief brief = {match, tactic, &coaching->opponent, 1, matches, coaching->runs};
    ch_coach_start(&coaching->coach, &brief);
}

static bool finish(struct coaching *coaching) {
    coaching->stage = COACHING_FINISHED;
    coaching->table = ch_coach_table(&coaching->coach);
    ch_coach_describe_change(&coaching->coach, &coaching->change);
    ch_coach_describe_gain(&coaching->coach, &coaching->gain);
    return !coaching->change.failed && !coaching->gain.failed;
}

static bool begin_batch(struct coaching *coaching) {
    const struct job_batch batch = coach_batch(&coaching->coach, jobs_waited_core_count());
    coaching->jobs = jobs_start(&batch);
    return coaching->jobs != NULL;
}

bool coaching_advance(struct coaching *coaching) {
    ch_coach *coach = &coaching->coach;
    if (coaching->jobs) {
        if (jobs_collect(coaching->jobs) < ch_coach_batch_size(coach)) {
            return true;
        }
        jobs_stop(coaching->jobs);
        coaching->jobs = NULL;
        ch_coach_next_batch(coach);
    }
    const bool good = ch_coach_batch_size(coach) > 0 ? begin_batch(coaching) : finish(coaching);
    if (!good) {
        coaching_stop(coaching);
    }
    return good;
}

double coaching_progress(const struct coaching *coaching) {
    return (double)coaching->coach.played / ch_max(ch_coach_length(&coaching->coach), 1);
}

void coaching_stop(struct coaching *coaching) {
    jobs_stop(coaching->jobs);
    coaching->jobs = NULL;
    coaching->stage = COACHING_IDLE;
    ch_buffer_free(&coaching->change);
    ch_buffer_free(&coaching->gain);
}
