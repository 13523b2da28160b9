/* What POSIX systems and Windows share: real threads, and no web page. */
#include "host/system/system.h"

#include "core/basics.h"

#include <stdlib.h>
#include <time.h>

const struct page *const system_page = NULL;

struct thread {
    pthread_t handle;
    void (*run)(void *argument);
    void *argument;
};

static void *run_thread(void *context) {
    const struct thread *thread = context;
    thread->run(thread->argument);
    return NULL;
}

struct thread *thread_start(void (*run)(void *argument), void *argument) {
    struct thread *thread = malloc(sizeof *thread);
    if (!thread) {
        return NULL;
    }
    *thread = (struct thread){.run = run, .argument = argument};
    if (pthread_create(&thread->handle, NULL, run_thread, thread) != 0) {
        free(thread);
        return NULL;
    }
    return thread;
}

void thread_join(struct thread *thread) {
    pthread_join(thread->handle, NULL);
    free(thread);
}

void thread_wait(pthread_cond_t *condition, pthread_mutex_t *lock) {
    pthread_cond_wait(condition, lock);
}

/* Here the system shares out the turns. */
void thread_offer_turn(void) {
}

/* More finely than SDL_Delay, which could not pace 144 frames in a second. */
void thread_sleep(double milliseconds) {
    const struct timespec time = {.tv_nsec = (long)(ch_clamp_real(milliseconds, 0, 999) * 1e6)};
    nanosleep(&time, NULL);
}

void thread_await_frame(double milliseconds) {
    thread_sleep(milliseconds);
}
