/* Rewinding, on a simulation so simple that its past can be worked out directly. */
#include "support/testing.h"

#include "app/history.h"
#include "core/random.h"

enum { HOUR = 3600 * CH_TICKS_PER_SECOND, MINUTE = 60 * CH_TICKS_PER_SECOND };

static size_t state_size(const void *data) {
    return *(const size_t *)data;
}

static void start(const void *data, void *state, uint32_t seed) {
    (void)data;
    *(uint64_t *)state = seed;
}

static void step(const void *data, void *state, const void *input, void *scratch) {
    (void)data;
    (void)scratch;
    *(uint64_t *)state = ch_scramble(*(uint64_t *)state + *(const uint64_t *)input);
}

static uint64_t hash(const void *data, const void *state) {
    (void)data;
    return *(const uint64_t *)state;
}

static const struct simulation counter = {.state_size = state_size,
                                          .input_size = sizeof(uint64_t),
                                          .start = start,
                                          .step = step,
                                          .hash = hash};

/* The input changes every `period` ticks. */
static void play(struct history *history, int ticks, int period) {
    for (int count = 0; count < ticks; count++) {
        history_step(history, &(uint64_t){(uint64_t)(history->tick / period)});
    }
}

static uint64_t expected_at(int64_t tick, int period) {
    uint64_t state = 7;
    for (int64_t past = 0; past < tick; past++) {
        state = ch_scramble(state + (uint64_t)(past / period));
    }
    return state;
}

TEST(any_tick_of_an_hour_comes_back) {
    const size_t size = sizeof(uint64_t);
    struct history *history = history_create(&counter, &size, 7);
    require(history);
    play(history, HOUR, 13);
    ch_random random = ch_random_seeded(1);
    for (int trial = 0; trial < 20; trial++) {
        const int tick = trial == 0 ? 1 : 1 + ch_random_below(&random, HOUR);
        history_seek(history, tick);
        assert_int_equal(history_hash(history), expected_at(tick, 13));
        assert_int_equal(hash(NULL, history->previous), expected_at(tick - 1, 13));
    }
    history_seek(history, HOUR + 5);
    assert_int_equal(history_hash(history), expected_at(HOUR, 13));
    history_free(history);
}

TEST(restless_input_forgets_the_oldest_but_keeps_minutes) {
    const size_t size = sizeof(uint64_t);
    struct history *history = history_create(&counter, &size, 7);
    require(history);
    play(history, HOUR, 1);
    assert_between(history_first_tick(history), 1, HOUR - 5 * MINUTE);
    assert_between(history_bytes(history), 0, 4 << 20);
    history_seek(history, 0);
    history_seek(history, history->tick + 100);
    assert_int_equal(history_hash(history), expected_at(history->tick, 1));
    history_free(history);
}

TEST(a_large_state_stays_within_32_megabytes) {
    const size_t size = 1 << 19;
    struct history *history = history_create(&counter, &size, 7);
    require(history);
    play(history, 2 * MINUTE, 13);
    assert_between(history_bytes(history), 0, 32 << 20);
    history_seek(history, 10);
    assert_int_equal(history_hash(history), expected_at(10, 13));
    history_free(history);
}

TEST(the_future_stays_until_another_input_replaces_it) {
    const size_t size = sizeof(uint64_t);
    struct history *history = history_create(&counter, &size, 7);
    require(history);
    play(history, 500, 13);
    history_mark(history, 1);
    history_seek(history, 100);
    play(history, 50, 13);
    assert_int_equal(history->last_tick, 500);
    history_step(history, &(uint64_t){999});
    assert_int_equal(history->last_tick, 151);
    assert_int_equal(history->mark_count, 0);
    history_seek(history, 0);
    history_seek(history, 500);
    assert_int_equal(history_hash(history), ch_scramble(expected_at(150, 13) + 999));
    history_free(history);
}
