#include "midnight/sim/rewiring.h"

#include <string.h>

/* Where its change is in the list, or else the end. */
static int place_of(const ch_rewiring *rewiring, int waypoint) {
    int place = 0;
    while (place < rewiring->count && rewiring->changes[place].waypoint != waypoint) {
        place++;
    }
    return place;
}

ch_change ch_rewiring_read(const ch_rewiring *rewiring, const ch_realm *realm, int waypoint) {
    const int place = place_of(rewiring, waypoint);
    const int *next = realm->waypoints[waypoint].next;
    return place < rewiring->count ? rewiring->changes[place]
                                   : (ch_change){waypoint, {next[0], next[1]}};
}

void ch_rewiring_write(ch_rewiring *rewiring, const ch_realm *realm, ch_change change) {
    const int place = place_of(rewiring, change.waypoint);
    const int *written = realm->waypoints[change.waypoint].next;
    /* The coin is fair, so the order means nothing, and an arrow that stays keeps its place. */
    if (change.next[0] != written[0] && change.next[1] != written[1] &&
        (change.next[0] == written[1] || change.next[1] == written[0])) {
        change = (ch_change){change.waypoint, {change.next[1], change.next[0]}};
    }
    if (change.next[0] != written[0] || change.next[1] != written[1]) {
        rewiring->changes[place] = change;
        rewiring->count = ch_max(rewiring->count, place + 1);
    } else if (place < rewiring->count) {
        rewiring->changes[place] = rewiring->changes[--rewiring->count];
    }
}

static void lay_out(ch_plan_trial *trial, ch_layout *layout) {
    int64_t *words = NULL;
    CH_LAY_OUT(layout, trial->realm.waypoints, trial->realm.waypoint_count);
    CH_LAY_OUT(layout, words, ch_forecast_outcome_size(&trial->realm) / sizeof *words);
    trial->outcome = (ch_war_outcome *)words;
    CH_LAY_OUT(layout, words, ch_forecast_workspace_size(&trial->realm) / sizeof *words + 1);
    trial->workspace = words;
}

size_t ch_trial_workspace_size(const ch_realm *realm) {
    ch_layout layout = {0};
    lay_out(&(ch_plan_trial){.realm = *realm}, &layout);
    return layout.size;
}

ch_plan_trial ch_trial_open(const ch_realm *realm, const ch_rewiring *rewiring,
                            ch_run_length length, void *workspace, const ch_cancel *cancel) {
    ch_plan_trial trial = {*realm, length, .cancel = cancel};
    lay_out(&trial, &(ch_layout){.block = workspace});
    for (int index = 0; index < realm->waypoint_count; index++) {
        trial.realm.waypoints[index] = realm->waypoints[index];
    }
    for (int index = 0; index < rewiring->count; index++) {
        const ch_change *change = &rewiring->changes[index];
        for (int way = 0; way < CH_WAYS_ON; way++) {
            trial.realm.waypoints[change->waypoint].next[way] = change->next[way];
        }
    }
    return trial;
}

const ch_war_outcome *ch_trial_play(const ch_plan_trial *trial, uint32_t seed) {
    ch_forecast_play(&trial->realm, seed, trial->length, trial->workspace, trial->outcome,
                     trial->cancel);
    return trial->outcome;
}

static double variance_of(ch_tally tally) {
    const double mean = ch_tally_mean(tally);
    return ch_max_real(tally.squares / ch_max(tally.runs, 1) - mean * mean, 0);
}

/* Both are given the larger variance, or a short run of a rare thing would look certain. */
double ch_tally_error(ch_tally first, ch_tally second) {
    const double variance = ch_max_real(variance_of(first), variance_of(second));
    return sqrt(variance / ch_max(first.runs, 1) + variance / ch_max(second.runs, 1));
}
