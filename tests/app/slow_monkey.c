#include "app/monkey.h"
#include "support/testing.h"

TEST(a_hundred_thousand_random_actions_break_nothing) {
    monkey_run("app-slow-monkey", 2, 100000);
}
