/* A build of graphs and meshes stops when it is asked to, wherever it has got to. */
#include "support/testing.h"

#include "platformer/sim/level.h"

static int questions;

static bool is_asked_at(const void *question) {
    return ++questions >= *(const int *)question;
}

/* Returns whether it got to the end. */
static bool prepare_until(int question) {
    struct test_source holder;
    const ch_source *source = test_source(&holder, "platformer", NULL, NULL);
    ch_level *level = ch_level_load("temple.level", source);
    require(level);
    questions = 0;
    const bool is_done =
        ch_level_prepare_bodies(level, source, &(ch_cancel){is_asked_at, &question});
    assert_int_equal(holder.memory.errors, 0);
    ch_level_free(level);
    return is_done;
}

TEST(a_cancelled_build_stops_at_once_and_reports_nothing) {
    enum { TRIES = 24, QUESTIONS_ON_THE_WAY_OUT = 8 };
    assert_true(prepare_until(INT32_MAX));
    const int all = questions;
    for (int attempt = 0; attempt <= TRIES; attempt++) {
        const int question = ch_max(1, all / TRIES * attempt);
        assert_false(prepare_until(question));
        assert_between(questions, question, question + QUESTIONS_ON_THE_WAY_OUT);
    }
}
