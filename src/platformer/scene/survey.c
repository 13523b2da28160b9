#include "platformer/scene/survey.h"

#include "host/jobs.h"
#include "platformer/import/import.h"

#include <stdlib.h>

struct survey *survey_load(const struct load_request *request) {
    const struct import_options options = {
        .level = option_text(request->call, "level"),
        .solid = option_text(request->call, "solid"),
        .one_way = option_text(request->call, "one-way"),
        .ladder = option_text(request->call, "ladder"),
        .hazard = option_text(request->call, "hazard"),
    };
    ch_level *level = import_load(request->name, request->source, &options);
    struct survey *survey = level != NULL ? malloc(sizeof *survey) : NULL;
    if (survey == NULL) {
        ch_level_free(level);
        return NULL;
    }
    *survey = (struct survey){.level = level, .holders = 1};
    return survey;
}

static struct survey *hold(struct survey *survey) {
    survey->holders++;
    return survey;
}

void survey_release(struct survey *survey) {
    if (survey != NULL && --survey->holders == 0) {
        jobs_stop(survey->job);
        ch_level_free(survey->level);
        free(survey);
    }
}

static const char *build_ways(ch_level *level) {
    const char *failure = NULL;
    for (int body = 0; body < level->body_count && failure == NULL; body++) {
        failure = ch_cast_uses_body(level, body) ? ch_level_prepare(level, body) : NULL;
    }
    return failure;
}

static void run_job(const void *context, const struct job *job) {
    const struct survey *survey = context;
    *(const char **)job->result = build_ways(survey->level);
}

static void merge_job(void *context, int index, const void *result) {
    (void)index;
    struct survey *survey = context;
    survey->failure = *(const char *const *)result;
    survey->is_done = true;
}

bool survey_finish(struct survey *survey) {
    if (!survey->is_done && survey->job != NULL) {
        jobs_wait(survey->job);
    }
    if (!survey->is_done) {
        survey->failure = build_ways(survey->level);
        survey->is_done = true;
    }
    return survey->failure == NULL;
}

static void begin(struct survey *survey) {
    if (survey->is_done || survey->job != NULL) {
        return;
    }
    survey->job = jobs_start(&(struct job_plan){.count = 1,
                                                .workers = 1,
                                                .result_size = sizeof(const char *),
                                                .context = survey,
                                                .run = run_job,
                                                .merge = merge_job});
    if (survey->job == NULL) {
        survey_finish(survey);
    }
}

static void collect(struct surveyor *surveyor) {
    struct survey *working = surveyor->working;
    if (working != NULL && (working->is_done || jobs_collect(working->job) > 0)) {
        survey_release(surveyor->latest);
        surveyor->latest = working;
        surveyor->working = NULL;
        surveyor->count++;
    }
}

void surveyor_update(struct surveyor *surveyor, struct survey *loaded) {
    collect(surveyor);
    if (surveyor->working == NULL && surveyor->latest != loaded) {
        surveyor->working = hold(loaded);
        begin(loaded);
        collect(surveyor);
    }
}

void surveyor_clear(struct surveyor *surveyor) {
    survey_release(surveyor->working);
    survey_release(surveyor->latest);
    *surveyor = (struct surveyor){.count = surveyor->count + 1};
}
