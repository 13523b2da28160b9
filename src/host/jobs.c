/* Results wait in a ring until their turn to be merged. A worker that would overtake the merging
   by the ring's length waits, so memory is bounded however many jobs there are. */
#include "host/jobs.h"

#include "host/clock.h"
#include "host/system/system.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_WORKERS = 256, LONGEST_RING = 1024, RING_BYTES = 8 * 1024 * 1024 };
enum { CACHE_LINE = 64, PROGRESS_MILLISECONDS = 100, MAX_AWAITED = 16 };

struct worker {
    struct jobs *jobs;
    struct thread *thread;
    void *workspace;
};

struct jobs {
    struct job_batch batch;
    pthread_mutex_t lock;
    pthread_cond_t has_room;
    pthread_cond_t has_results;
    atomic_bool cancelled;
    int taken;    /* jobs handed to workers */
    int finished; /* every job below this is done */
    int merged;
    int awaited; /* the merger sleeps until this many are finished */
    int ring_length;
    size_t slot_size;
    char *results;
    bool *is_done;
    int worker_count;
    struct worker workers[MAX_WORKERS];
};

int jobs_core_count(void) {
    return ch_clamp(system_core_count(), 1, MAX_WORKERS);
}

int jobs_spare_core_count(void) {
    return ch_max(1, jobs_core_count() - 1);
}

int jobs_waited_core_count(void) {
    return jobs_core_count() == 2 ? 2 : jobs_spare_core_count();
}

static void *result_of(const struct jobs *jobs, int index) {
    return jobs->results + (size_t)(index % jobs->ring_length) * jobs->slot_size;
}

/* With the lock held. CH_NONE when there is no more to do. */
static int take_job(struct jobs *jobs) {
    while (!jobs->cancelled && jobs->taken < jobs->batch.count) {
        if (jobs->taken - jobs->merged < jobs->ring_length) {
            return jobs->taken++;
        }
        thread_wait(&jobs->has_room, &jobs->lock);
    }
    return CH_NONE;
}

/* With the lock held. */
static void finish_job(struct jobs *jobs, int index) {
    jobs->is_done[index % jobs->ring_length] = true;
    while (jobs->is_done[jobs->finished % jobs->ring_length]) {
        jobs->is_done[jobs->finished++ % jobs->ring_length] = false;
    }
    if (jobs->finished >= jobs->awaited) {
        pthread_cond_signal(&jobs->has_results);
    }
}

static bool is_cancelled(const void *jobs) {
    thread_offer_turn();
    return ((const struct jobs *)jobs)->cancelled;
}

static void work(void *argument) {
    const struct worker *worker = argument;
    struct jobs *jobs = worker->jobs;
    const ch_cancel cancel = {is_cancelled, jobs};
    pthread_mutex_lock(&jobs->lock);
    for (int index = take_job(jobs); index != CH_NONE; index = take_job(jobs)) {
        pthread_mutex_unlock(&jobs->lock);
        const struct job job = {index, worker->workspace, result_of(jobs, index), &cancel};
        memset(job.result, 0, jobs->batch.result_size);
        jobs->batch.run(jobs->batch.context, &job);
        thread_offer_turn();
        pthread_mutex_lock(&jobs->lock);
        finish_job(jobs, index);
    }
    pthread_mutex_unlock(&jobs->lock);
}

static bool add_worker(struct jobs *jobs) {
    struct worker *worker = &jobs->workers[jobs->worker_count];
    worker->jobs = jobs;
    /* The spare line keeps two workers from writing to one line of the cache. */
    worker->workspace = calloc(1, jobs->batch.workspace_size + CACHE_LINE);
    worker->thread = worker->workspace ? thread_start(work, worker) : NULL;
    if (!worker->thread) {
        free(worker->workspace);
        return false;
    }
    jobs->worker_count++;
    return true;
}

struct jobs *jobs_start(const struct job_batch *batch) {
    struct jobs *jobs = malloc(sizeof *jobs);
    if (!jobs) {
        return NULL;
    }
    const int workers = ch_clamp(ch_min(batch->workers, batch->count), 1, MAX_WORKERS);
    const size_t slot_size = (batch->result_size / CACHE_LINE + 1) * CACHE_LINE;
    *jobs = (struct jobs){
        .batch = *batch,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .has_room = PTHREAD_COND_INITIALIZER,
        .has_results = PTHREAD_COND_INITIALIZER,
        .slot_size = slot_size,
        .ring_length = ch_clamp((int)(RING_BYTES / slot_size), 2 * workers, LONGEST_RING),
    };
    /* Each worker clears its own slot; clearing the whole ring here would hold up a frame. */
    jobs->results = malloc((size_t)jobs->ring_length * slot_size);
    jobs->is_done = calloc((size_t)jobs->ring_length, sizeof *jobs->is_done);
    bool can_add = jobs->results && jobs->is_done;
    while (can_add && jobs->worker_count < workers) {
        can_add = add_worker(jobs);
    }
    if (jobs->worker_count == 0) {
        jobs_stop(jobs);
        return NULL;
    }
    return jobs;
}

int jobs_collect(struct jobs *jobs) {
    pthread_mutex_lock(&jobs->lock);
    const int finished = jobs->finished;
    pthread_mutex_unlock(&jobs->lock);
    for (int index = jobs->merged; index < finished; index++) {
        jobs->batch.merge(jobs->batch.context, index, result_of(jobs, index));
    }
    pthread_mutex_lock(&jobs->lock);
    jobs->merged = finished;
    pthread_cond_broadcast(&jobs->has_room);
    pthread_mutex_unlock(&jobs->lock);
    return finished;
}

/* Waking for every result would take a core from the workers. */
static void wait_for_results(struct jobs *jobs) {
    const int wanted = ch_min(MAX_AWAITED, jobs->ring_length / 2);
    pthread_mutex_lock(&jobs->lock);
    jobs->awaited = jobs->merged + ch_min(wanted, jobs->batch.count - jobs->merged);
    while (jobs->finished < jobs->awaited) {
        thread_wait(&jobs->has_results, &jobs->lock);
    }
    pthread_mutex_unlock(&jobs->lock);
}

void jobs_wait(struct jobs *jobs) {
    while (jobs_collect(jobs) < jobs->batch.count) {
        wait_for_results(jobs);
    }
}

void jobs_stop(struct jobs *jobs) {
    if (!jobs) {
        return;
    }
    pthread_mutex_lock(&jobs->lock);
    jobs->cancelled = true;
    pthread_cond_broadcast(&jobs->has_room);
    pthread_mutex_unlock(&jobs->lock);
    for (int index = 0; index < jobs->worker_count; index++) {
        thread_join(jobs->workers[index].thread);
        free(jobs->workers[index].workspace);
    }
    pthread_mutex_destroy(&jobs->lock);
    pthread_cond_destroy(&jobs->has_room);
    pthread_cond_destroy(&jobs->has_results);
    free(jobs->results);
    free(jobs->is_done);
    free(jobs);
}

bool jobs_run(const struct job_batch *batch, FILE *progress, const char *what) {
    static const char clear_line[] = "\r\033[K";
    struct jobs *jobs = jobs_start(batch);
    if (!jobs) {
        return false;
    }
    const bool on_terminal = progress && isatty(fileno(progress));
    const double began = clock_milliseconds();
    for (int merged = 0; merged < batch->count; merged = jobs_collect(jobs)) {
        const bool shown = on_terminal && clock_milliseconds() - began > PROGRESS_MILLISECONDS;
        if (shown) {
            fprintf(progress, "%d of %d %s", merged, batch->count, what);
            fflush(progress);
        }
        wait_for_results(jobs);
        /* Merging may print, so the count is off the line by then. */
        if (shown) {
            fputs(clear_line, progress);
        }
    }
    jobs_stop(jobs);
    return true;
}
