#include "support/testing.h"

#include "core/random.h"
#include "host/jobs.h"

enum { COUNT = 5000 };

static void scramble_index(const void *context, const struct job *job) {
    (void)context;
    ++*(int *)job->workspace;
    *(uint64_t *)job->result += ch_scramble((uint64_t)job->index);
}

static void merge_in_order(void *context, int index, const void *result) {
    int *merged = context;
    assert_int_equal(index, (*merged)++);
    assert_int_equal(*(const uint64_t *)result, ch_scramble((uint64_t)index));
}

static struct job_batch plan_of(int count, int workers, void *merged) {
    return (struct job_batch){count,  workers,        sizeof(int),   sizeof(uint64_t),
                              merged, scramble_index, merge_in_order};
}

TEST(results_are_merged_in_order_by_any_number_of_workers) {
    static const int counts[] = {0, 1, COUNT};
    for (int workers = 1; workers <= 9; workers += 4) {
        for (int index = 0; index < CH_COUNT(counts); index++) {
            int merged = 0;
            const struct job_batch batch = plan_of(counts[index], workers, &merged);
            assert_true(jobs_run(&batch, NULL, "jobs"));
            assert_int_equal(merged, counts[index]);
        }
    }
}

TEST(a_run_can_be_stopped_halfway) {
    int merged = 0;
    const struct job_batch batch = plan_of(INT32_MAX, 3, &merged);
    struct jobs *jobs = jobs_start(&batch);
    require(jobs);
    int collected = 0;
    while (collected < COUNT) {
        collected = jobs_collect(jobs);
    }
    jobs_stop(jobs);
    assert_int_equal(merged, collected);
}
