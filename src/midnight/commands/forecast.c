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
    ch_forecast_play(request->realm, request->first_seed + (uint32_t)job->index,
                     request->max_nights, job->workspace, job->result, job->cancelled);
}

static void add_outcome(void *context, int index, const void *outcome) {
    (void)index;
    ch_forecast_add(((struct forecasting *)context)->forecast, outcome);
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
        json_int(&json, "waypoint", realm->waypoints[realm->strongholds[index].waypoint].id);
        json_int(&json, "fell", forecast->fell[index]);
        for (int rank = 0; rank < CH_COUNT(ranks); rank++) {
            const int night = ch_forecast_night(forecast, index, ranks[rank].percent);
            if (night == 0) {
                json_null_value(&json, ranks[rank].name);
            } else {
                json_int(&json, ranks[rank].name, night);
            }
        }
        json_close(&json);
    }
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
}

enum status realm_forecast_command(struct invocation *call) {
    struct forecast_request request = {.workers = call->jobs, .progress = call->err};
    request.runs = option_int(call, "runs", DEFAULT_RUNS, 1, MAX_RUNS);
    request.first_seed = option_seed(call, 1);
    request.max_nights = option_int(call, "nights", CH_FORECAST_NIGHTS, 0, CH_MAX_FORECAST_NIGHTS);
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
    } else if (call->json) {
        write_forecast(call->out, forecast);
    } else {
        print_forecast(call->out, forecast);
    }
    ch_forecast_free(forecast);
    ch_realm_free(realm);
    return status;
}
