/* The graph is neither reckless nor timid, over many random levels. */
#include "platformer/nav/trials.h"

TEST(no_link_or_trip_fails_on_random_levels_with_random_bodies) {
    trial_prove_random(1, 2000);
}

static void assert_covers(struct coverage coverage) {
    print_message("the graph joins %d of %d pairs\n", coverage.joined, coverage.joinable);
    assert_true(coverage.joinable > 1000);
    assert_true(coverage.joined * 100 >= coverage.joinable * 99);
}

TEST(the_graph_joins_what_any_keys_can_for_the_walker) {
    assert_covers(trial_coverage(1, 50, false));
}

TEST(the_graph_joins_what_any_keys_can_for_random_bodies) {
    assert_covers(trial_coverage(101, 50, true));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_link_or_trip_fails_on_random_levels_with_random_bodies),
        cmocka_unit_test(the_graph_joins_what_any_keys_can_for_the_walker),
        cmocka_unit_test(the_graph_joins_what_any_keys_can_for_random_bodies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
