#include "midnight/edit/batches.h"

static void play_heat(const void *context, const struct job *job) {
    ch_tuner_play(context, job->index, job->workspace, job->result, job->cancel);
}

static void merge_heat(void *context, int index, const void *result) {
    ch_tuner_merge(context, index, result);
}

struct job_batch tuner_batch(ch_tuner *tuner, const ch_realm *realm, int workers) {
    return (struct job_batch){.count = ch_tuner_batch_size(tuner),
                              .workers = workers,
                              .workspace_size = ch_trial_workspace_size(realm),
                              .result_size = sizeof(ch_heat),
                              .context = tuner,
                              .run = play_heat,
                              .merge = merge_heat};
}

void rewiring_to_edits(const ch_rewiring *rewiring, const ch_realm *realm, struct edits *edits) {
    for (int index = 0; index < rewiring->count; index++) {
        const ch_change *change = &rewiring->changes[index];
        const ch_realm_waypoint *waypoint = &realm->waypoints[change->waypoint];
        for (int way = 0; way < CH_WAYS_ON; way++) {
            if (change->next[way] != waypoint->next[way]) {
                edit_set_item(edits, waypoint->record, "connections", way, "%d",
                              realm->waypoints[change->next[way]].id);
            }
        }
    }
}

static void play_baseline(const void *context, const struct job *job) {
    const struct survey *survey = context;
    ch_baseline_play(&survey->brief, job->index, job->workspace, job->result, job->cancel);
}

static void merge_baseline(void *context, int index, const void *result) {
    (void)index;
    ch_baseline_add(&((struct survey *)context)->baseline, result);
}

struct job_batch survey_baseline_batch(struct survey *survey, int workers) {
    return (struct job_batch){.count = CH_BASELINE_JOBS,
                              .workers = workers,
                              .workspace_size = ch_trial_workspace_size(survey->brief.realm),
                              .result_size = sizeof(ch_baseline),
                              .context = survey,
                              .run = play_baseline,
                              .merge = merge_baseline};
}

static void measure_effect(const void *context, const struct job *job) {
    const struct survey *survey = context;
    *(ch_effect *)job->result = ch_effect_measure(&survey->brief, &survey->baseline, job->index,
                                                  job->workspace, job->cancel);
}

static void merge_effect(void *context, int index, const void *result) {
    struct survey *survey = context;
    survey->effects[index] = *(const ch_effect *)result;
    survey->count = index + 1;
    ch_effects_rank(survey->effects, survey->count);
}

struct job_batch survey_effects_batch(struct survey *survey, int workers) {
    return (struct job_batch){.count = survey->brief.realm->waypoint_count,
                              .workers = workers,
                              .workspace_size = ch_trial_workspace_size(survey->brief.realm),
                              .result_size = sizeof(ch_effect),
                              .context = survey,
                              .run = measure_effect,
                              .merge = merge_effect};
}
