/* `choreo midnight forecast`: many invasions on all cores, and when each stronghold falls. */
#include "midnight/commands/commands.h"

#include "host/jobs.h"
#include "host/json.h"

enum { DEFAULT_RUNS = 1000, MAX_RUNS = 100000000 };

struct forecasting {
    const struct forecast_request *request;
    ch_forecast *forecast;
};

static void play_seed(const void *context, const struct job *job) {
    const struct forecast_request *request = ((const struct forecasting *)context)->request;
    ch_forecast_play(request->realm, request->first_seed + (uint32_t)job->index, request->length,
                     job->workspace, job->result, job->cancel);
}

static void add_outcome(void *context, int index, const void *outcome) {
    const struct forecasting *forecasting = context;
    const struct forecast_request *request = forecasting->request;
    ch_forecast_add(forecasting->forecast, outcome);
    if (request->show_run != NULL) {
        request->show_run(request, request->first_seed + (uint32_t)index, outcome);
    }
}

ch_forecast *realm_forecast(const struct forecast_request *request) {
    struct forecasting forecasting = {request, ch_forecast_create(request->realm)};
    const struct job_batch plan = {.count = request->runs,
                                   .workers = request->workers,
                                   .workspace_size = ch_forecast_workspace_size(request->realm),
                                   .result_size = ch_forecast_outcome_size(request->realm),
                                   .context = &forecasting,
                                   .run = play_seed,
                                   .merge = add_outcome};
    if (forecasting.forecast == NULL || !jobs_run(&plan, request->progress, "invasions") ||
        forecasting.forecast->out_of_memory) {
        ch_forecast_free(forecasting.forecast);
        return NULL;
    }
    return forecasting.forecast;
}

static void write_night(struct json *json, const char *name, int night) {
    if (night == 0) {
        json_null_value(json, name);
    } else {
        json_int(json, name, night);
    }
}

static void write_run(const struct forecast_request *request, uint32_t seed,
                      const ch_war_outcome *outcome) {
    const ch_realm *realm = request->realm;
    struct json json = json_begin(request->out);
    json_int(&json, "seed", seed);
    json_int(&json, "nights", outcome->nights);
    json_open_list(&json, "strongholds");
    for (int index = 0; index < realm->stronghold_count; index++) {
        json_open_object(&json, NULL);
        json_int(&json, "waypoint", ch_realm_stronghold_id(realm, index));
        write_night(&json, "night", ch_outcome_night(realm, outcome, index));
        json_close(&json);
    }
    json_close(&json);
    json_open_list(&json, "goals");
    for (int goal = 0; goal < realm->goal_count; goal++) {
        json_open_object(&json, NULL);
        json_int(&json, "line", realm->goals[goal].record->line);
        json_flag(&json, "met", ch_goal_is_met(realm, goal, outcome));
        json_close(&json);
    }
    json_end(&json);
}

static void print_run(const struct forecast_request *request, uint32_t seed,
                      const ch_war_outcome *outcome) {
    const ch_realm *realm = request->realm;
    fprintf(request->out, "seed %lu, %d nights:", (unsigned long)seed, outcome->nights);
    for (int index = 0; index < realm->stronghold_count; index++) {
        const int night = ch_outcome_night(realm, outcome, index);
        fprintf(request->out, " %d=%s", ch_realm_stronghold_id(realm, index),
                night > 0 ? ch_number_format(night, 0).text : "-");
    }
    fputc('\n', request->out);
}

enum { EARLY = 5, MEDIAN = 50, LATE = 95 };

static const struct {
    const char *name;
    int percent;
} ranks[] = {{"p5", EARLY}, {"median", MEDIAN}, {"p95", LATE}};

static void write_forecast(FILE *out, const ch_forecast *forecast) {
    const ch_realm *realm = forecast->realm;
    struct json json = json_begin(out);
    json_int(&json, "runs", forecast->runs);
    json_int(&json, "nights", forecast->nights);
    json_int(&json, "draws", forecast->draws);
    json_open_list(&json, "strongholds");
    for (int index = 0; index < realm->stronghold_count; index++) {
        json_open_object(&json, NULL);
        json_int(&json, "waypoint", ch_realm_stronghold_id(realm, index));
        json_int(&json, "fell", forecast->fell[index]);
        for (int rank = 0; rank < CH_COUNT(ranks); rank++) {
            write_night(&json, ranks[rank].name,
                        ch_forecast_night(forecast, index, ranks[rank].percent));
        }
        json_close(&json);
    }
    json_close(&json);
    realm_write_goals(&json, realm, forecast->met, forecast->all_met);
    json_end(&json);
}

static void print_stronghold(FILE *out, const ch_forecast *forecast, int index) {
    const ch_realm *realm = forecast->realm;
    const ch_realm_waypoint *waypoint = &realm->waypoints[realm->strongholds[index].waypoint];
    fprintf(out, "%8d %7d", waypoint->id, forecast->fell[index]);
    for (int rank = 0; rank < CH_COUNT(ranks); rank++) {
        const int night = ch_forecast_night(forecast, index, ranks[rank].percent);
        if (night == 0) {
            fprintf(out, " %6s", "-");
        } else {
            fprintf(out, " %6d", night);
        }
    }
    const bool dark = realm->strongholds[index].owner == CH_BANNER_DARK;
    fprintf(out, "  %s%s\n", waypoint->name, dark ? " (Doomdark's at the start)" : "");
}

static void print_capital(FILE *out, const ch_forecast *forecast, int capital) {
    const ch_realm *realm = forecast->realm;
    fprintf(out, "The capital, %s, falls in %d of %d runs",
            ch_realm_waypoint_name(realm, realm->strongholds[capital].waypoint).text,
            forecast->fell[capital], forecast->runs);
    if (forecast->fell[capital] > 0) {
        fprintf(out, ", on night %d (%d to %d)", ch_forecast_night(forecast, capital, MEDIAN),
                ch_forecast_night(forecast, capital, EARLY),
                ch_forecast_night(forecast, capital, LATE));
    }
    fputs(".\n", out);
}

static void print_forecast(FILE *out, const ch_forecast *forecast) {
    const ch_realm *realm = forecast->realm;
    fprintf(out, "%s: the night on which each stronghold falls\n", realm->document->title);
    fputs("waypoint    runs     5% median    95%\n", out);
    for (int index = 0; index < realm->stronghold_count; index++) {
        print_stronghold(out, forecast, index);
    }
    if (realm->story.capital != CH_NONE) {
        print_capital(out, forecast, realm->story.capital);
    }
    if (realm->goal_count > 0) {
        fputs("\n   met  goal\n", out);
        for (int goal = 0; goal < realm->goal_count; goal++) {
            fprintf(out, "%5.1f%%  ", 100.0 * forecast->met[goal] / forecast->runs);
            realm_print_goal(out, realm, goal);
        }
        fprintf(out, "%5.1f%%  all together\n", 100.0 * forecast->all_met / forecast->runs);
    }
}

enum status realm_forecast_command(struct invocation *call) {
    struct forecast_request request = {.workers = call->jobs, .progress = call->err};
    request.runs = option_int(call, "runs", DEFAULT_RUNS, 1, MAX_RUNS);
    request.first_seed = option_seed(call, 1);
    request.length = realm_run_length(call);
    if (option_text(call, "each") != NULL) {
        request.show_run = call->json ? write_run : print_run;
        request.out = call->out;
        request.progress = NULL;
    }
    if (call->misused) {
        return STATUS_USAGE;
    }
    ch_realm *realm = realm_from_command(call);
    if (realm == NULL) {
        return STATUS_FAILED;
    }
    request.realm = realm;
    ch_forecast *forecast = realm_forecast(&request);
    enum status status = STATUS_OK;
    if (forecast == NULL) {
        status = command_failed(call, CH_NO_MEMORY);
    } else if (request.show_run == NULL) {
        (call->json ? write_forecast : print_forecast)(call->out, forecast);
    }
    ch_forecast_free(forecast);
    ch_realm_free(realm);
    return status;
}
