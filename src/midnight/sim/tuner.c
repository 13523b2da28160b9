#include "midnight/sim/tuner.h"

#include <string.h>

enum {
    FIELD = 64,  /* plans in a race... */
    PARENTS = 6, /* ...of which so many are the best of the race before */
    BUSY_KEPT = 64,
    MAX_TEST_RUNS = 2000, /* for each of the two plans */
    PATIENCE = 12,        /* nights past a goal's last for which the search waits on a war */
};

/* The rounds of a race: how many plans are still in it, and the heats that each then gets. */
static const struct {
    int plans;
    int heats;
} rounds[] = {{FIELD, 1}, {24, 2}, {10, 5}, {4, 12}};

/* A plan is taken to be worth this share of the best so far, until it has had this many wars. */
static const double presumed_share = 0.9;
static const double presumed_runs = 20;

/* A change has to add this share to a plan's worth. */
static const double change_cost = 0.007;
static const double crossing = 0.15; /* the share of children who have two parents */
static const double good_enough = 0.995;
static const double deviations_of_gain = 2;
static const double hardly_ever = 0.05;

struct plan {
    ch_rewiring rewiring;
    ch_tally nearness;
    double worth;
    int busy[BUSY_KEPT];
};

enum tuner_phase { SEARCHING, TESTING, FINISHED };

struct ch_tuner {
    ch_tuner_brief brief;
    ch_random random;
    enum tuner_phase phase;
    int round;
    double presumed;
    int test_heats;           /* for each of the two plans */
    uint32_t next_seed;       /* of this batch's first war */
    ch_rewiring field[FIELD]; /* what the workers read: the plans as this batch began */

    /* Merging changes only these. */
    int played;
    struct plan plans[FIELD]; /* the best first */
    ch_tuning result;
};

static int test_runs(const ch_tuner *tuner) {
    return 2 * tuner->test_heats * CH_HEAT_RUNS;
}

static int race_runs(void) {
    int heats = 0;
    for (int round = 0; round < CH_COUNT(rounds); round++) {
        heats += rounds[round].plans * rounds[round].heats;
    }
    return heats * CH_HEAT_RUNS;
}

/* The better plans have more of the children. */
static const struct plan *any_parent(ch_tuner *tuner) {
    const int among = 1 + ch_random_below(&tuner->random, PARENTS);
    return &tuner->plans[ch_random_below(&tuner->random, among)];
}

static void breed(ch_tuner *tuner) {
    ch_random *random = &tuner->random;
    for (int index = PARENTS; index < FIELD; index++) {
        const struct plan *parent = any_parent(tuner);
        ch_rewiring child = parent->rewiring;
        if (child.count > 0 && ch_random_chance(random, crossing)) {
            ch_rewiring_cross(&child, &tuner->plans[ch_random_below(random, PARENTS)].rewiring,
                              &tuner->brief, random);
        } else {
            const int known = ch_min(parent->nearness.runs, BUSY_KEPT);
            const int busy = known > 0 ? parent->busy[ch_random_below(random, known)] : CH_NONE;
            ch_rewiring_mutate(&child, &tuner->brief, busy, random);
        }
        tuner->plans[index] = (struct plan){.rewiring = child};
    }
}

static void begin_test(ch_tuner *tuner) {
    tuner->phase = TESTING;
    tuner->result.rewiring = tuner->plans[0].rewiring;
    tuner->result.test_seed = tuner->next_seed;
}

static void begin_race(ch_tuner *tuner) {
    const ch_tally best = tuner->plans[0].nearness;
    tuner->round = 0;
    tuner->presumed = presumed_share * ch_tally_mean(best);
    if (ch_tally_mean(best) >= good_enough || tuner->brief.changes == 0 ||
        tuner->played + race_runs() + test_runs(tuner) > tuner->brief.runs) {
        begin_test(tuner);
    } else {
        breed(tuner);
    }
}

static void publish_field(ch_tuner *tuner) {
    for (int index = 0; index < FIELD; index++) {
        tuner->field[index] = tuner->plans[index].rewiring;
    }
}

ch_tuner *ch_tuner_create(const ch_tuner_brief *brief) {
    const int test_share = 8;
    ch_tuner *tuner = calloc(1, sizeof *tuner);
    if (tuner != NULL) {
        tuner->brief = *brief;
        tuner->random = ch_random_seeded(brief->seed);
        tuner->next_seed = (uint32_t)ch_scramble(brief->seed + 1ULL);
        tuner->test_heats = ch_min(brief->runs / test_share, MAX_TEST_RUNS) / CH_HEAT_RUNS;
        begin_race(tuner);
        publish_field(tuner);
    }
    return tuner;
}

int ch_tuner_batch_size(const ch_tuner *tuner) {
    if (tuner->phase == SEARCHING) {
        return rounds[tuner->round].plans * rounds[tuner->round].heats;
    }
    return tuner->phase == TESTING ? 2 * tuner->test_heats : 0;
}

/* By the root of its tosses, since a quiet waypoint may matter too. */
static int busy_waypoint(const ch_realm *realm, const ch_war_outcome *outcome, ch_random *random) {
    int chosen = CH_NONE;
    double sum = 0;
    for (int index = 0; index < realm->waypoint_count; index++) {
        double tosses = 0;
        for (int way = 0; way < CH_WAYS_ON; way++) {
            const bool leaves = realm->waypoints[index].next[way] != index;
            const double picks = (double)outcome->counts[index * CH_WAYS_ON + way];
            tosses += leaves ? picks : ch_min_real(picks, 1);
        }
        sum += sqrt(tosses);
        if (tosses > 0 && ch_random_chance(random, sqrt(tosses) / sum)) {
            chosen = index;
        }
    }
    return chosen;
}

/* A war in which the capital is long overdue has failed, and need not be played out. */
static ch_run_length search_length(const ch_tuner_brief *brief) {
    const ch_realm *realm = brief->realm;
    ch_run_length length = brief->length;
    for (int index = 0; index < realm->goal_count && !length.plays_on; index++) {
        const ch_realm_goal *goal = &realm->goals[index];
        if (goal->stronghold == realm->story.capital && goal->latest > 0) {
            length.nights = ch_min(length.nights, goal->latest + PATIENCE);
        }
    }
    return length;
}

void ch_tuner_play(const ch_tuner *tuner, int index, void *workspace, ch_heat *heat,
                   const ch_cancel *cancel) {
    static const ch_rewiring unchanged;
    const ch_realm *realm = tuner->brief.realm;
    const ch_rewiring *rewiring = index % 2 == 0 ? &unchanged : &tuner->field[0];
    ch_run_length length = tuner->brief.length;
    uint32_t seed = tuner->next_seed + (uint32_t)(index / 2 * CH_HEAT_RUNS);
    if (tuner->phase == SEARCHING) {
        rewiring = &tuner->field[index / rounds[tuner->round].heats];
        length = search_length(&tuner->brief);
        seed = tuner->next_seed + (uint32_t)(index * CH_HEAT_RUNS);
    }
    const ch_plan_trial trial = ch_trial_open(realm, rewiring, length, workspace, cancel);
    ch_random random = ch_random_seeded(seed);
    for (int run = 0; run < CH_HEAT_RUNS; run++) {
        const ch_war_outcome *outcome = ch_trial_play(&trial, seed + (uint32_t)run);
        const int met = ch_goals_met(realm, outcome);
        ch_tally_count(&heat->nearness, ch_goals_nearness(realm, outcome));
        ch_tally_count(&heat->goals_met, met);
        ch_tally_count(&heat->all_met, met == realm->goal_count);
        for (int goal = 0; goal < realm->goal_count; goal++) {
            heat->met[goal] += ch_goal_is_met(realm, goal, outcome);
        }
        heat->busy[run] = busy_waypoint(&trial.realm, outcome, &random);
    }
}

void ch_tuner_merge(ch_tuner *tuner, int index, const ch_heat *heat) {
    tuner->played += CH_HEAT_RUNS;
    if (tuner->phase == SEARCHING) {
        struct plan *plan = &tuner->plans[index / rounds[tuner->round].heats];
        for (int run = 0; run < CH_HEAT_RUNS; run++) {
            plan->busy[(plan->nearness.runs + run) % BUSY_KEPT] = heat->busy[run];
        }
        ch_tally_add(&plan->nearness, heat->nearness);
        return;
    }
    ch_heat *sum = index % 2 == 0 ? &tuner->result.before : &tuner->result.after;
    ch_tally_add(&sum->goals_met, heat->goals_met);
    ch_tally_add(&sum->all_met, heat->all_met);
    for (int goal = 0; goal < tuner->brief.realm->goal_count; goal++) {
        sum->met[goal] += heat->met[goal];
    }
}

/* By insertion, which unlike qsort leaves equals in the same order on every machine. */
static void rank(ch_tuner *tuner, int count) {
    for (int index = 0; index < count; index++) {
        struct plan plan = tuner->plans[index];
        plan.worth = (plan.nearness.sum + tuner->presumed * presumed_runs) /
                     (plan.nearness.runs + presumed_runs) * (1 - change_cost * plan.rewiring.count);
        int place = index;
        for (; place > 0 && tuner->plans[place - 1].worth < plan.worth; place--) {
            tuner->plans[place] = tuner->plans[place - 1];
        }
        tuner->plans[place] = plan;
    }
}

static bool has_risen(ch_tally before, ch_tally after) {
    return ch_tally_mean(after) - ch_tally_mean(before) >
           deviations_of_gain * ch_tally_error(before, after);
}

static void conclude(ch_tuner *tuner) {
    ch_tuning *result = &tuner->result;
    const bool meets_more = result->after.all_met.sum >= result->before.all_met.sum &&
                            has_risen(result->before.goals_met, result->after.goals_met);
    if (!meets_more && !has_risen(result->before.all_met, result->after.all_met)) {
        result->rewiring.count = 0;
        result->after = result->before;
    }
    tuner->phase = FINISHED;
}

void ch_tuner_next_batch(ch_tuner *tuner) {
    if (tuner->phase != SEARCHING) {
        conclude(tuner);
        return;
    }
    tuner->next_seed += (uint32_t)(ch_tuner_batch_size(tuner) * CH_HEAT_RUNS);
    rank(tuner, rounds[tuner->round].plans);
    if (++tuner->round == CH_COUNT(rounds)) {
        begin_race(tuner);
    }
    publish_field(tuner);
}

int ch_tuner_played(const ch_tuner *tuner) {
    return tuner->played;
}

const ch_tuning *ch_tuner_result(const ch_tuner *tuner) {
    return &tuner->result;
}

bool ch_tuning_is_out_of_reach(const ch_tuning *tuning, int goal) {
    return tuning->after.met[goal] < hardly_ever * tuning->after.all_met.runs;
}
