#include "app/monkey.h"
#include "support/testing.h"

TEST(a_hundred_thousand_random_actions_break_nothing) {
    monkey_run("app-slow-monkey", 2, 100000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hundred_thousand_random_actions_break_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
