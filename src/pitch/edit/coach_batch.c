#include "pitch/edit/coach_batch.h"

static void play(const void *context, const struct job *job) {
    *(ch_coach_score *)job->result = ch_coach_play(context, job->index, job->cancel);
}

static void merge(void *context, int index, const void *result) {
    ch_coach_merge(context, index, *(const ch_coach_score *)result);
}

struct job_batch coach_batch(ch_coach *coach, int workers) {
    return (struct job_batch){.count = ch_coach_batch_size(coach),
                              .workers = workers,
                              .result_size = sizeof(ch_coach_score),
                              .context = coach,
                              .run = play,
                              .merge = merge};
}
