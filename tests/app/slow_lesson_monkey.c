#include "app/monkey.h"
#include "support/testing.h"

TEST(fifty_thousand_random_actions_in_the_lessons_and_their_text_break_nothing) {
    monkey_run_lessons("app-slow-lesson-monkey", 3, 50000);
}
