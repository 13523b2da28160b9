#include "app/monkey.h"
#include "support/testing.h"

TEST(a_few_thousand_random_actions_break_nothing) {
    monkey_run("app-test-monkey", 1, 3000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_few_thousand_random_actions_break_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
