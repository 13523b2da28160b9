/* Proof is not bought by timidity: with momentum too, the graph joins what any keys can. */
#include "platformer/nav/trials.h"

static void assert_covers(struct coverage coverage) {
    print_message("the graph joins %d of %d pairs\n", coverage.joined, coverage.joinable);
    assert_true(coverage.joinable > 1000);
    assert_true(coverage.joined * 100 >= coverage.joinable * 97);
}

TEST(no_link_or_trip_fails_with_momentum) {
    trial_prove_random(1, 1000, TRIAL_MOMENTUM);
}

TEST(the_graph_joins_what_any_keys_can_with_momentum) {
    assert_covers(trial_coverage(1, 100, TRIAL_MOMENTUM));
}

TEST(the_graph_joins_what_any_keys_can_among_slopes_and_devices) {
    assert_covers(trial_coverage(1, 20, TRIAL_EVERYTHING));
}
