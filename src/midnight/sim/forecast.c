/* Plays idle wars without a journal, and counts on which night each stronghold fell. */
#include "midnight/sim/forecast.h"

#include "midnight/sim/goals.h"

#include <string.h>

struct fall_night {
    int night;
    int runs;
};

/* Only the nights on which a stronghold has fallen, in order. A table of every night for every
   stronghold could take gigabytes. */
struct ch_fall_nights {
    struct fall_night *items;
    int count;
    int capacity;
};

static int arrow_count(const ch_realm *realm) {
    return realm->waypoint_count * CH_WAYS_ON;
}

size_t ch_forecast_workspace_size(const ch_realm *realm) {
    return ch_war_state_size(realm) + ch_war_scratch_size(realm);
}

size_t ch_forecast_outcome_size(const ch_realm *realm) {
    const int counts = arrow_count(realm) + realm->stronghold_count;
    return sizeof(ch_war_outcome) + (size_t)counts * sizeof(int64_t);
}

static bool is_over(const ch_war *war, ch_run_length length) {
    return war->state->night >= length.nights ||
           (!length.plays_on && ch_war_dark_owns(war, war->realm->story.capital));
}

void ch_forecast_play(const ch_realm *realm, uint32_t seed, ch_run_length length, void *workspace,
                      ch_war_outcome *outcome, const ch_cancel *cancel) {
    ch_war war = ch_war_open(realm, workspace, (char *)workspace + ch_war_state_size(realm));
    memset(outcome, 0, ch_forecast_outcome_size(realm));
    war.traffic = outcome->counts;
    ch_war_start(&war, seed);
    while (!is_over(&war, length) && !ch_is_cancelled(cancel)) {
        ch_war_play_night(&war);
    }
    outcome->nights = war.state->night;
    outcome->draws = war.state->dice.draws;
    for (int index = 0; index < realm->stronghold_count; index++) {
        outcome->counts[arrow_count(realm) + index] = war.strongholds[index].fell_night;
    }
}

ch_forecast *ch_forecast_create(const ch_realm *realm) {
    ch_forecast *forecast = calloc(1, sizeof *forecast);
    if (forecast == NULL) {
        return NULL;
    }
    forecast->realm = realm;
    forecast->stronghold_count = realm->stronghold_count;
    forecast->traffic = calloc((size_t)arrow_count(realm) + 1, sizeof *forecast->traffic);
    forecast->fell = calloc((size_t)realm->stronghold_count + 1, sizeof *forecast->fell);
    forecast->falls = calloc((size_t)realm->stronghold_count + 1, sizeof *forecast->falls);
    if (forecast->traffic == NULL || forecast->fell == NULL || forecast->falls == NULL) {
        ch_forecast_free(forecast);
        return NULL;
    }
    return forecast;
}

void ch_forecast_free(ch_forecast *forecast) {
    if (forecast == NULL) {
        return;
    }
    for (int index = 0; forecast->falls != NULL && index < forecast->stronghold_count; index++) {
        free(forecast->falls[index].items);
    }
    free(forecast->traffic);
    free(forecast->fell);
    free(forecast->falls);
    free(forecast);
}

/* Where `night` is in the list, or where it belongs. */
static int place_of(const struct ch_fall_nights *falls, int night) {
    int place = 0;
    while (place < falls->count && falls->items[place].night < night) {
        place++;
    }
    return place;
}

static bool count_fall(struct ch_fall_nights *falls, int night) {
    const int place = place_of(falls, night);
    if (place < falls->count && falls->items[place].night == night) {
        falls->items[place].runs++;
        return true;
    }
    struct fall_night *items =
        ch_array_grow(falls->items, falls->count, &falls->capacity, sizeof *items);
    if (items == NULL) {
        return false;
    }
    memmove(&items[place + 1], &items[place], (size_t)(falls->count - place) * sizeof *items);
    items[place] = (struct fall_night){night, 1};
    falls->items = items;
    falls->count++;
    return true;
}

void ch_forecast_add(ch_forecast *forecast, const ch_war_outcome *outcome) {
    const ch_realm *realm = forecast->realm;
    forecast->runs++;
    forecast->nights += outcome->nights;
    forecast->draws += outcome->draws;
    forecast->all_met += ch_goals_met(realm, outcome) == realm->goal_count;
    for (int goal = 0; goal < realm->goal_count; goal++) {
        forecast->met[goal] += ch_goal_is_met(realm, goal, outcome);
    }
    for (int arrow = 0; arrow < arrow_count(realm); arrow++) {
        const int from = arrow / CH_WAYS_ON;
        forecast->traffic[arrow] += outcome->counts[arrow];
        if (realm->waypoints[from].next[arrow % CH_WAYS_ON] != from &&
            forecast->traffic[arrow] > forecast->max_traffic) {
            forecast->max_traffic = forecast->traffic[arrow];
        }
    }
    for (int index = 0; index < realm->stronghold_count; index++) {
        const int night = ch_outcome_night(realm, outcome, index);
        if (night == 0) {
            continue;
        }
        if (count_fall(&forecast->falls[index], night)) {
            forecast->fell[index]++;
        } else {
            forecast->out_of_memory = true;
        }
    }
}

int ch_forecast_falls(const ch_forecast *forecast, int stronghold, int night) {
    const struct ch_fall_nights *falls = &forecast->falls[stronghold];
    const int place = place_of(falls, night);
    const bool found = place < falls->count && falls->items[place].night == night;
    return found ? falls->items[place].runs : 0;
}

int ch_forecast_night(const ch_forecast *forecast, int stronghold, int percent) {
    const struct ch_fall_nights *falls = &forecast->falls[stronghold];
    int64_t so_far = 0;
    for (int place = 0; place < falls->count; place++) {
        so_far += falls->items[place].runs;
        if (so_far * 100 >= (int64_t)forecast->fell[stronghold] * percent) {
            return falls->items[place].night;
        }
    }
    return 0;
}
