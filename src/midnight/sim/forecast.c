/* Plays idle wars without a journal, and counts on which night each stronghold fell. */
#include "midnight/sim/forecast.h"

#include <string.h>

/* What one seed gives. */
struct outcome {
    int nights;
    int64_t draws;
    int64_t counts[]; /* the picks of each arrow, and then the night that each stronghold fell */
};

static int arrow_count(const ch_realm *realm) {
    return realm->waypoint_count * CH_WAYS_ON;
}

size_t ch_forecast_workspace_size(const ch_realm *realm) {
    return ch_war_state_size(realm) + ch_war_scratch_size(realm);
}

size_t ch_forecast_outcome_size(const ch_realm *realm) {
    const int counts = arrow_count(realm) + realm->stronghold_count;
    return sizeof(struct outcome) + (size_t)counts * sizeof(int64_t);
}

void ch_forecast_play(const ch_realm *realm, uint32_t seed, int most_nights, void *workspace,
                      void *outcome, const atomic_bool *cancelled) {
    struct outcome *results = outcome;
    ch_war war = ch_war_open(realm, workspace, (char *)workspace + ch_war_state_size(realm));
    war.traffic = results->counts;
    ch_war_start(&war, seed);
    while (war.state->night < most_nights && !ch_war_dark_owns(&war, realm->story.capital) &&
           (cancelled == NULL || !atomic_load(cancelled))) {
        ch_war_play_night(&war);
    }
    results->nights = war.state->night;
    results->draws = war.state->dice.draws;
    for (int index = 0; index < realm->stronghold_count; index++) {
        results->counts[arrow_count(realm) + index] = war.strongholds[index].fell_night;
    }
}

ch_forecast *ch_forecast_create(const ch_realm *realm) {
    ch_forecast *forecast = calloc(1, sizeof *forecast);
    if (forecast == NULL) {
        return NULL;
    }
    forecast->realm = realm;
    forecast->traffic = calloc((size_t)arrow_count(realm) + 1, sizeof *forecast->traffic);
    forecast->fell = calloc((size_t)realm->stronghold_count + 1, sizeof *forecast->fell);
    if (forecast->traffic == NULL || forecast->fell == NULL) {
        ch_forecast_free(forecast);
        return NULL;
    }
    return forecast;
}

void ch_forecast_free(ch_forecast *forecast) {
    if (forecast != NULL) {
        free(forecast->traffic);
        free(forecast->fell);
        free(forecast->falls);
        free(forecast);
    }
}

/* The table has a row for each night, so that it grows at its end. */
static size_t falls_place(const ch_forecast *forecast, int stronghold, int night) {
    return (size_t)night * (size_t)forecast->realm->stronghold_count + (size_t)stronghold;
}

static bool make_room(ch_forecast *forecast, int night) {
    if (night < forecast->night_room) {
        return true;
    }
    const int room = night + night / 2 + 1;
    const size_t old_size = falls_place(forecast, 0, forecast->night_room);
    const size_t new_size = falls_place(forecast, 0, room);
    int *falls = realloc(forecast->falls, new_size * sizeof *falls);
    if (falls == NULL) {
        forecast->out_of_memory = true;
        return false;
    }
    memset(falls + old_size, 0, (new_size - old_size) * sizeof *falls);
    forecast->falls = falls;
    forecast->night_room = room;
    return true;
}

void ch_forecast_add(ch_forecast *forecast, const void *outcome) {
    const ch_realm *realm = forecast->realm;
    const struct outcome *results = outcome;
    forecast->runs++;
    forecast->nights += results->nights;
    forecast->draws += results->draws;
    for (int arrow = 0; arrow < arrow_count(realm); arrow++) {
        const int from = arrow / CH_WAYS_ON;
        forecast->traffic[arrow] += results->counts[arrow];
        if (realm->waypoints[from].next[arrow % CH_WAYS_ON] != from &&
            forecast->traffic[arrow] > forecast->most_traffic) {
            forecast->most_traffic = forecast->traffic[arrow];
        }
    }
    for (int index = 0; index < realm->stronghold_count; index++) {
        const int night = (int)results->counts[arrow_count(realm) + index];
        if (night > 0 && make_room(forecast, night)) {
            forecast->fell[index]++;
            forecast->falls[falls_place(forecast, index, night)]++;
        }
    }
}

int ch_forecast_falls(const ch_forecast *forecast, int stronghold, int night) {
    if (night < 0 || night >= forecast->night_room) {
        return 0;
    }
    return forecast->falls[falls_place(forecast, stronghold, night)];
}

int ch_forecast_night(const ch_forecast *forecast, int stronghold, int percent) {
    int64_t so_far = 0;
    for (int night = 1; night < forecast->night_room; night++) {
        so_far += ch_forecast_falls(forecast, stronghold, night);
        if (so_far > 0 && so_far * 100 >= (int64_t)forecast->fell[stronghold] * percent) {
            return night;
        }
    }
    return 0;
}
