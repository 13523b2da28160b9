#include "platformer/scene/survey.h"

#include "host/bench.h"
#include "host/jobs.h"
#include "platformer/import/import.h"

#include <stdlib.h>

static const double half_a_frame_milliseconds = 8;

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

/* ---- Building ---- */

struct outcome {
    const char *failure;
    struct effort effort;
};

/* Takes CH_NONE, and does nothing after a failure. */
static void build_body(ch_level *level, int body, struct outcome *outcome) {
    if (body != CH_NONE && outcome->failure == NULL && ch_cast_uses_body(level, body)) {
        const double began = clock_milliseconds();
        outcome->failure = ch_level_prepare(level, body);
        double *longest =
            level->bodies[body].flies ? &outcome->effort.mesh : &outcome->effort.graph;
        *longest = ch_max_real(*longest, clock_milliseconds() - began);
    }
}

static struct outcome build_all(const struct survey *survey) {
    struct outcome outcome = {.effort = survey->effort};
    for (int body = 0; body < survey->level->body_count; body++) {
        build_body(survey->level, body, &outcome);
    }
    return outcome;
}

static void conclude(struct survey *survey, struct outcome outcome) {
    survey->failure = outcome.failure;
    survey->effort = outcome.effort;
    survey->is_done = true;
}

static void run_job(const void *survey, const struct job *job) {
    *(struct outcome *)job->result = build_all(survey);
}

static void merge_job(void *survey, int index, const void *result) {
    (void)index;
    conclude(survey, *(const struct outcome *)result);
}

bool survey_finish(struct survey *survey) {
    if (!survey->is_done && survey->job != NULL) {
        jobs_wait(survey->job);
    }
    if (!survey->is_done) {
        conclude(survey, build_all(survey));
    }
    return survey->failure == NULL;
}

static void begin(struct survey *survey) {
    if (survey->is_done || survey->job != NULL) {
        return;
    }
    survey->job = jobs_start(&(struct job_batch){.count = 1,
                                                 .workers = 1,
                                                 .result_size = sizeof(struct outcome),
                                                 .context = survey,
                                                 .run = run_job,
                                                 .merge = merge_job});
    if (survey->job == NULL) {
        survey_finish(survey);
    }
}

/* ---- The surveyor ---- */

/* `wanted` if it gets about in this way, or else the first in play that does, or CH_NONE. */
static int shown_body(const ch_level *level, int wanted, bool flies) {
    int found = CH_NONE;
    for (int body = 0; body < level->body_count; body++) {
        if (ch_cast_uses_body(level, body) && level->bodies[body].flies == flies &&
            (found == CH_NONE || body == wanted)) {
            found = body;
        }
    }
    return found;
}

static bool was_quick(const struct survey *survey) {
    return survey->failure == NULL &&
           survey->effort.graph + survey->effort.mesh <= half_a_frame_milliseconds;
}

static void build_early(struct survey *survey, int body) {
    struct outcome outcome = {0};
    build_body(survey->level, shown_body(survey->level, body, false), &outcome);
    build_body(survey->level, shown_body(survey->level, body, true), &outcome);
    survey->effort = outcome.effort;
    survey->has_early_ways = true;
    survey->early_body = body;
    if (outcome.failure != NULL) {
        conclude(survey, outcome);
    }
}

static void collect(struct surveyor *surveyor) {
    struct survey *working = surveyor->working;
    if (working != NULL && (working->is_done || jobs_collect(working->job) > 0)) {
        survey_release(surveyor->latest);
        *surveyor = (struct surveyor){.latest = working, .is_quick = was_quick(working)};
    }
}

void surveyor_update(struct surveyor *surveyor, struct survey *loaded, int body) {
    collect(surveyor);
    const bool is_untouched = !loaded->is_done && !loaded->has_early_ways && loaded->job == NULL;
    if (surveyor->is_quick && is_untouched) {
        build_early(loaded, body);
        surveyor->is_quick = was_quick(loaded);
    }
    if (surveyor->working == NULL && surveyor->latest != loaded) {
        surveyor->working = hold(loaded);
        begin(loaded);
        collect(surveyor);
    }
}

struct ways surveyor_ways(const struct surveyor *surveyor, const struct survey *loaded, int body) {
    const bool is_ready = loaded->is_done || (loaded->has_early_ways && loaded->early_body == body);
    const struct survey *survey = is_ready ? loaded : surveyor->latest;
    if (survey == NULL || survey->failure != NULL) {
        return (struct ways){0};
    }
    const ch_level *level = survey->level;
    const int walker = shown_body(level, body, false);
    const int flyer = shown_body(level, body, true);
    return (struct ways){
        .graph = walker != CH_NONE ? level->navs[walker].graph : NULL,
        .mesh = flyer != CH_NONE ? level->navs[flyer].mesh : NULL,
        .walker = walker != CH_NONE ? level->bodies[walker].name : NULL,
        .version = survey->version,
    };
}

void surveyor_clear(struct surveyor *surveyor) {
    survey_release(surveyor->working);
    survey_release(surveyor->latest);
    *surveyor = (struct surveyor){0};
}
