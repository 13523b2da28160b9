#include "midnight/sim/sensitivity.h"

enum { MAX_TARGETS = 12 };

/* The rounds in which changes are sifted: how many are still in, and the wars that each gets. */
static const struct {
    int targets;
    int runs;
} rounds[] = {{MAX_TARGETS, 8}, {3, 24}};

static const double deviations_for_95 = 1.96;
static const double deviations_for_clear = 3.5;

/* A capital that stands counts as falling on the last night. */
static double measure_of(const ch_plan_trial *trial, const ch_war_outcome *outcome) {
    const ch_realm *realm = &trial->realm;
    if (realm->goal_count > 0) {
        return ch_goals_met(realm, outcome);
    }
    const int night = ch_outcome_night(realm, outcome, realm->story.capital);
    return night > 0 ? night : trial->length.nights;
}

void ch_baseline_play(const ch_sensitivity_brief *brief, int index, void *workspace,
                      ch_baseline *part, const ch_cancel *cancel) {
    const ch_realm *realm = brief->realm;
    const ch_plan_trial trial =
        ch_trial_open(realm, &(ch_rewiring){0}, brief->length, workspace, cancel);
    for (int run = 0; run < brief->runs; run++) {
        const ch_war_outcome *outcome =
            ch_trial_play(&trial, brief->seed + (uint32_t)(index * brief->runs + run));
        ch_tally_count(&part->measure, measure_of(&trial, outcome));
        for (int arrow = 0; arrow < realm->waypoint_count * CH_WAYS_ON; arrow++) {
            part->is_reached[arrow / CH_WAYS_ON] |= outcome->counts[arrow] > 0;
        }
    }
}

void ch_baseline_add(ch_baseline *baseline, const ch_baseline *part) {
    ch_tally_add(&baseline->measure, part->measure);
    for (int index = 0; index < CH_MAX_WAYPOINTS; index++) {
        baseline->is_reached[index] |= part->is_reached[index];
    }
}

struct target {
    int waypoint;
    double key; /* the lowest comes first */
    ch_tally measure;
};

struct shortlist {
    int count;
    struct target targets[MAX_TARGETS + 1];
};

static void shortlist_add(struct shortlist *list, struct target target) {
    int place = list->count;
    for (; place > 0 && list->targets[place - 1].key > target.key; place--) {
        list->targets[place] = list->targets[place - 1];
    }
    list->targets[place] = target;
    list->count = ch_min(list->count + 1, MAX_TARGETS);
}

/* Its own two, and then the nearest. A few are tried even if they are out of the usual reach. */
static struct shortlist nearest_targets(const ch_realm *realm, int from) {
    const int *next = realm->waypoints[from].next;
    struct shortlist list = {0};
    for (int to = 0; to < realm->waypoint_count; to++) {
        const int arrows = ch_ways_to(next, to);
        if (to != from && arrows < CH_WAYS_ON) {
            const double length = ch_arrow_length(realm, from, to);
            shortlist_add(&list, (struct target){to, .key = arrows > 0 ? 0 : length});
        }
    }
    while (list.count > rounds[1].targets && list.targets[list.count - 1].key > CH_USUAL_REACH) {
        list.count--;
    }
    return list;
}

struct experiment {
    const ch_sensitivity_brief *brief;
    int waypoint;
    uint32_t next_seed;
    void *workspace;
    const ch_cancel *cancel;
};

static ch_tally try_target(struct experiment *experiment, int to, int runs) {
    const ch_sensitivity_brief *brief = experiment->brief;
    const ch_rewiring rewiring = {1, {{experiment->waypoint, {to, to}}}};
    const ch_plan_trial trial = ch_trial_open(brief->realm, &rewiring, brief->length,
                                              experiment->workspace, experiment->cancel);
    ch_tally tally = {0};
    for (int run = 0; run < runs; run++) {
        ch_tally_count(&tally, measure_of(&trial, ch_trial_play(&trial, experiment->next_seed++)));
    }
    return tally;
}

ch_effect ch_effect_measure(const ch_sensitivity_brief *brief, const ch_baseline *baseline,
                            int waypoint, void *workspace, const ch_cancel *cancel) {
    const double usual = ch_tally_mean(baseline->measure);
    const uint32_t seed = brief->seed + (uint32_t)(CH_BASELINE_JOBS * brief->runs);
    struct experiment experiment = {brief, waypoint, seed, workspace, cancel};
    struct shortlist list = nearest_targets(brief->realm, waypoint);
    if (!baseline->is_reached[waypoint] || list.count == 0) {
        return (ch_effect){waypoint, .to = CH_NONE};
    }
    for (int round = 0; round < CH_COUNT(rounds); round++) {
        struct shortlist sifted = {0};
        for (int index = 0; index < ch_min(list.count, rounds[round].targets); index++) {
            struct target target = list.targets[index];
            ch_tally_add(&target.measure,
                         try_target(&experiment, target.waypoint, rounds[round].runs));
            target.key = -fabs(ch_tally_mean(target.measure) - usual);
            shortlist_add(&sifted, target);
        }
        list = sifted;
    }
    const int to = list.targets[0].waypoint;
    const ch_tally measure = try_target(&experiment, to, brief->runs);
    const double size = ch_tally_mean(measure) - usual;
    const double error = ch_tally_error(baseline->measure, measure);
    return (ch_effect){waypoint, to, size, deviations_for_95 * error,
                       fabs(size) > deviations_for_clear * error};
}

static int compare_effects(const void *first_effect, const void *second_effect) {
    const ch_effect *first = first_effect;
    const ch_effect *second = second_effect;
    if (first->is_clear != second->is_clear) {
        return second->is_clear - first->is_clear;
    }
    const int larger = ch_sign(fabs(second->size) - fabs(first->size));
    return larger != 0 ? larger : first->waypoint - second->waypoint;
}

void ch_effects_rank(ch_effect *effects, int count) {
    qsort(effects, (size_t)count, sizeof *effects, compare_effects);
}
