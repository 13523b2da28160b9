#include "app/monkey.h"
#include "support/testing.h"

TEST(a_few_thousand_random_actions_break_nothing) {
    monkey_run("app-test-monkey", 1, 3000);
}
