/* The comparison with brute force, on many more and larger maps. */
#include "platformer/flight/brute_force.h"
#include "support/testing.h"

TEST(agrees_with_brute_force) {
    brute_compare_maps(100000, 10000, 20, 30);
    brute_compare_maps(200000, 500, 40, 30);
}
