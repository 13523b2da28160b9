/* The comparison with brute force, on many more and larger maps. */
#include "platformer/flight/brute_force.h"
#include "support/testing.h"

TEST(agrees_with_brute_force) {
    brute_compare_maps(100000, 10000, 20, 30);
    brute_compare_maps(200000, 500, 40, 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(agrees_with_brute_force)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
