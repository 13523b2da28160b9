/* Spreads numbered jobs over the cores, and merges their results in order of number on the
   caller's thread. So the outcome never depends on how many workers there were. */
#ifndef CHOREO_HOST_JOBS_H
#define CHOREO_HOST_JOBS_H

#include "core/basics.h"

#include <stdio.h>

struct job {
    int index;
    void *workspace; /* this worker's own: zeroed at first, and kept from one job to the next */
    void *result;    /* zeroed */
    const ch_cancel *cancel; /* A long job asks it often, and gives up when told to. */
};

struct job_batch {
    int count;
    int workers;
    size_t workspace_size;
    size_t result_size;
    void *context;
    /* On a worker's thread. It may read only those parts of the context that `merge` leaves be. */
    void (*run)(const void *context, const struct job *job);
    void (*merge)(void *context, int index, const void *result);
};

int jobs_core_count(void);

/* Workers for a scene, which leaves a core to the window. */
int jobs_spare_core_count(void);

/* Workers for a search that the user waits for in an editor. Time stands still there, so of two
   cores it may have both. */
int jobs_waited_core_count(void);

/* Runs them all. If `progress` is a terminal, a count labelled `what` is kept up on it.
   False when memory or threads run out. */
bool jobs_run(const struct job_batch *batch, FILE *progress, const char *what);

/* Starts them in the background. NULL when memory or threads run out. */
struct jobs *jobs_start(const struct job_batch *batch);

/* Merges what is ready, without waiting, and returns how many are merged so far. */
int jobs_collect(struct jobs *jobs);

/* Merges all that are left, waiting for them. */
void jobs_wait(struct jobs *jobs);

/* Cancels what is left and frees the runner. Takes NULL. */
void jobs_stop(struct jobs *jobs);

#endif
