/* `choreo midnight sensitivity`: the waypoints whose connections matter most. */
#include "midnight/commands/commands.h"

#include "midnight/edit/batches.h"

enum { MIN_RUNS = 20, MAX_RUNS = 1000000 };

static void write_effect(FILE *out, const struct survey *survey, const ch_effect *effect) {
    const ch_realm *realm = survey->brief.realm;
    struct json json = json_begin(out);
    json_int(&json, "waypoint", realm->waypoints[effect->waypoint].id);
    json_text(&json, "measure", realm->goal_count > 0 ? "goals" : "night");
    if (effect->to == CH_NONE) {
        json_null_value(&json, "to");
    } else {
        json_int(&json, "to", realm->waypoints[effect->to].id);
    }
    json_number(&json, "effect", effect->size, 3);
    json_number(&json, "low", effect->size - effect->margin, 3);
    json_number(&json, "high", effect->size + effect->margin, 3);
    json_flag(&json, "clear", effect->is_clear);
    json_end(&json);
}

static void print_survey(FILE *out, const struct survey *survey) {
    const ch_realm *realm = survey->brief.realm;
    const double usual = ch_tally_mean(survey->baseline.measure);
    if (realm->goal_count > 0) {
        fprintf(out, "A war meets %.2f of its %d goal%s on average.", usual, realm->goal_count,
                ch_plural(realm->goal_count));
    } else {
        fprintf(out, "The capital falls on night %.1f on average; to stand counts as night %d.",
                usual, survey->brief.length.nights);
    }
    fputs(" What each change adds to that:\n\nwaypoint  all go to   effect      95%\n", out);
    int clear = 0;
    int tried = 0;
    for (int index = 0; index < survey->count; index++) {
        const ch_effect *effect = &survey->effects[index];
        const ch_realm_waypoint *waypoint = &realm->waypoints[effect->waypoint];
        tried += effect->to != CH_NONE;
        clear += effect->is_clear;
        if (effect->is_clear) {
            fprintf(out, "%8d %10d %+8.2f  +-%5.2f  %s\n", waypoint->id,
                    realm->waypoints[effect->to].id, effect->size, effect->margin, waypoint->name);
        }
    }
    fprintf(out,
            "\nClear effects: %d. No more than noise: %d, of which more --runs may clear some. "
            "Not tried, since no coin is tossed there: %d.\n",
            clear, tried - clear, survey->count - tried);
}

static enum status run_survey(struct invocation *call, struct survey *survey) {
    const struct job_batch baseline = survey_baseline_batch(survey, call->jobs);
    const struct job_batch effects = survey_effects_batch(survey, call->jobs);
    if (!jobs_run(&baseline, call->err, "parts of the baseline") ||
        !jobs_run(&effects, call->err, "waypoints")) {
        return command_failed(call, CH_NO_MEMORY);
    }
    for (int index = 0; call->json && index < survey->count; index++) {
        write_effect(call->out, survey, &survey->effects[index]);
    }
    if (!call->json) {
        print_survey(call->out, survey);
    }
    return STATUS_OK;
}

enum status realm_sensitivity_command(struct invocation *call) {
    ch_sensitivity_brief brief = {.length = realm_run_length(call)};
    brief.runs = option_int(call, "runs", CH_SENSITIVITY_USUAL_RUNS, MIN_RUNS, MAX_RUNS);
    brief.seed = option_seed(call, 1);
    if (call->misused) {
        return STATUS_USAGE;
    }
    ch_realm *realm = realm_from_command(call);
    if (realm == NULL) {
        return STATUS_FAILED;
    }
    struct survey *survey = calloc(1, sizeof *survey);
    enum status status;
    if (survey == NULL) {
        status = command_failed(call, CH_NO_MEMORY);
    } else if (!ch_sensitivity_has_measure(realm)) {
        status = command_failed(call, "%s has neither a goal nor a capital, so nothing can matter",
                                realm->document->name);
    } else {
        brief.realm = realm;
        survey->brief = brief;
        status = run_survey(call, survey);
    }
    free(survey);
    ch_realm_free(realm);
    return status;
}
