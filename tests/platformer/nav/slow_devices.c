/* Accelerating bodies among slopes, springs, teleports, lifts and doors, open and shut. */
#include "platformer/nav/trials.h"

TEST(no_link_or_trip_fails_on_a_thousand_random_levels) {
    trial_prove_random(1, 1000, TRIAL_EVERYTHING);
}
