/* Goals, which arrows matter, and the tuner. */
#include "midnight/forks.h"

#include "midnight/edit/batches.h"

#include <string.h>

static const ch_run_length usual = {.nights = 40};

static ch_realm *forks_with(const char *goals) {
    ch_buffer text = {0};
    ch_buffer_print(&text, FORKS "%s\n", goals);
    ch_realm *realm = realm_of(ch_buffer_text(&text));
    ch_buffer_free(&text);
    return realm;
}

static bool meets(const char *goal, int north, int south) {
    ch_realm *realm = forks_with(goal);
    ch_war_outcome *outcome = calloc(1, ch_forecast_outcome_size(realm));
    require(outcome != NULL);
    outcome->nights = usual.nights;
    outcome->counts[realm->waypoint_count * CH_WAYS_ON + NORTH] = north;
    outcome->counts[realm->waypoint_count * CH_WAYS_ON + SOUTH] = south;
    const bool met = ch_goal_is_met(realm, 0, outcome);
    assert_int_equal(ch_goals_nearness(realm, outcome) > 0.5, met);
    free(outcome);
    ch_realm_free(realm);
    return met;
}

TEST(a_goal_is_judged_by_the_nights_of_first_falls) {
    for (int north = 0; north <= 8; north++) {
        for (int south = 0; south <= 8; south += 4) {
            const bool fell = north > 0;
            assert_int_equal(meets("goal stands=2", north, south), !fell);
            assert_int_equal(meets("goal falls=2", north, south), fell);
            assert_int_equal(meets("goal falls=2 latest=5", north, south), fell && north <= 5);
            assert_int_equal(meets("goal falls=2 earliest=3 latest=5", north, south),
                             north >= 3 && north <= 5);
            assert_int_equal(meets("goal falls=2 before=3", north, south),
                             fell && (south == 0 || south > north));
        }
    }
}

TEST(a_bad_goal_is_an_error_on_its_line) {
    static const char *const cases[][2] = {
        {"goal falls=1", "waypoint 1 has none"},
        {"goal stands=9", "there is no waypoint 9"},
        {"goal falls=2 before=1", "waypoint 1 has none"},
        {"goal latest=9", "either falls= or stands="},
        {"goal falls=2 stands=3", "either falls= or stands="},
        {"goal falls=2 earliest=9 latest=8", "the wrong way round"},
        {"goal stands=2 latest=8", "go only with falls="},
        {"goal falls=2 before=2", "before itself"},
    };
    for (int index = 0; index < CH_COUNT(cases); index++) {
        ch_buffer text = {0};
        ch_buffer_print(&text, "realm \"Bad\"\n%s\n" FORKS, cases[index][0]);
        struct test_source holder;
        assert_null(ch_realm_load(
            "bad.realm", test_source(&holder, "midnight", "bad.realm", ch_buffer_text(&text))));
        assert_contains(holder.memory.messages, "bad.realm:2:");
        assert_contains(holder.memory.messages, cases[index][1]);
        ch_buffer_free(&text);
    }
}

TEST(a_trial_plays_the_wars_of_a_file_with_those_connections) {
    ch_realm *invasion = realm_shipped("invasion.realm");
    ch_realm *pincer = realm_shipped("pincer.realm");
    ch_rewiring rewiring = {0};
    for (int index = 0; index < pincer->waypoint_count; index++) {
        const int *next = pincer->waypoints[index].next;
        rewiring.changes[rewiring.count] = (ch_change){index, {next[0], next[1]}};
        rewiring.count += memcmp(next, invasion->waypoints[index].next, sizeof(int[2])) != 0;
    }
    void *first = calloc(1, ch_trial_workspace_size(invasion));
    void *second = calloc(1, ch_trial_workspace_size(pincer));
    require(first != NULL && second != NULL);
    const ch_plan_trial rewired = ch_trial_open(invasion, &rewiring, usual, first, NULL);
    const ch_plan_trial written = ch_trial_open(pincer, &(ch_rewiring){0}, usual, second, NULL);
    for (uint32_t seed = 1; seed <= 3; seed++) {
        assert_memory_equal(ch_trial_play(&rewired, seed), ch_trial_play(&written, seed),
                            ch_forecast_outcome_size(pincer));
    }
    free(first);
    free(second);
    ch_realm_free(invasion);
    ch_realm_free(pincer);
}

static struct survey *survey_of(const ch_realm *realm) {
    struct survey *survey = calloc(1, sizeof *survey);
    require(survey != NULL);
    survey->brief = (ch_sensitivity_brief){realm, usual, .runs = 40, .seed = 1};
    const struct job_batch baseline = survey_baseline_batch(survey, 2);
    const struct job_batch effects = survey_effects_batch(survey, 2);
    require(jobs_run(&baseline, NULL, "") && jobs_run(&effects, NULL, ""));
    return survey;
}

TEST(only_the_waypoint_that_decides_a_goal_has_a_clear_effect) {
    ch_realm *realm = forks_with("goal stands=2");
    struct survey *survey = survey_of(realm);
    assert_int_equal(survey->effects[0].waypoint, 0);
    assert_near(survey->effects[0].size, 1, 0.05);
    for (int rank = 0; rank < survey->count; rank++) {
        assert_int_equal(survey->effects[rank].is_clear, rank == 0);
    }
    free(survey);
    ch_realm_free(realm);
}

static ch_tuning tuned(const char *goals, int changes, int reach, int workers) {
    ch_realm *realm = forks_with(goals);
    ch_tuner *tuner = ch_tuner_create(&(ch_tuner_brief){realm, usual, 8000, changes, reach, 1});
    require(tuner != NULL);
    for (; ch_tuner_batch_size(tuner) > 0; ch_tuner_next_batch(tuner)) {
        const struct job_batch batch = tuner_batch(tuner, realm, workers);
        require(jobs_run(&batch, NULL, ""));
    }
    assert_true(ch_tuner_played(tuner) <= 8000);
    const ch_tuning tuning = *ch_tuner_result(tuner);
    free(tuner);
    ch_realm_free(realm);
    return tuning;
}

TEST(the_tuner_finds_the_one_change_that_is_needed_on_any_number_of_cores) {
    for (int workers = 1; workers <= 3; workers += 2) {
        const ch_tuning tuning = tuned("goal stands=2\ngoal falls=3 before=4\n", 10, 12, workers);
        assert_int_equal(tuning.rewiring.count, 1);
        assert_int_equal(tuning.rewiring.changes[0].waypoint, 0);
        assert_near(ch_tally_mean(tuning.before.all_met), 0, 0);
        assert_near(ch_tally_mean(tuning.after.all_met), 1, 0.01);
    }
}

/* The south keep is 7.1 cells from the gate, and 9 from the north keep. */
TEST(a_goal_beyond_the_limits_is_out_of_reach_and_changes_nothing) {
    const int limits[][2] = {{10, 7}, {0, 12}};
    for (int index = 0; index < CH_COUNT(limits); index++) {
        const ch_tuning tuning =
            tuned("goal falls=2\ngoal falls=3\n", limits[index][0], limits[index][1], 2);
        assert_int_equal(tuning.rewiring.count, 0);
        assert_false(ch_tuning_is_out_of_reach(&tuning, 0));
        assert_true(ch_tuning_is_out_of_reach(&tuning, 1));
    }
}

TEST(no_mutation_goes_past_the_limits) {
    ch_realm *realm = realm_shipped("invasion.realm");
    ch_realm wished = *realm;
    wished.goals = &(ch_realm_goal){.stronghold = realm->story.capital};
    wished.goal_count = 1;
    const ch_tuner_brief brief = {&wished, .changes = 3, .reach = 8};
    ch_random random = ch_random_seeded(1);
    ch_rewiring plans[2] = {0};
    for (int step = 0; step < 2000; step++) {
        ch_rewiring *plan = &plans[step % 2];
        ch_rewiring_mutate(plan, &brief, step % realm->waypoint_count, &random);
        if (step % 7 == 0) {
            ch_rewiring_cross(plan, &plans[1 - step % 2], &brief, &random);
        }
        assert_true(plan->count <= brief.changes);
        for (int arrow = 0; arrow < plan->count * CH_WAYS_ON; arrow++) {
            const ch_change change = plan->changes[arrow / CH_WAYS_ON];
            const int to = change.next[arrow % CH_WAYS_ON];
            const int *written = realm->waypoints[change.waypoint].next;
            assert_true(to == written[0] || to == written[1] ||
                        ch_arrow_length(realm, change.waypoint, to) <= brief.reach);
        }
    }
    ch_realm_free(realm);
}
