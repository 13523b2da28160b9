/* A running simulation and its past: every input, and a snapshot a second. Any tick in between is
   simulated again from the snapshot before it. Snapshots far from the present are thinned, so
   memory stays bounded however long it runs. */
#ifndef CHOREO_APP_HISTORY_H
#define CHOREO_APP_HISTORY_H

#include "ui/scene.h"

enum { MAX_SNAPSHOTS = 160, MAX_MARKS = 256 };

struct snapshot {
    int64_t tick;
    void *state;
};

struct mark {
    int64_t tick;
    rgba colour;
};

struct history {
    const struct simulation *simulation;
    const void *data;
    size_t state_size;
    void *state;
    void *previous;
    void *scratch;
    int64_t tick;
    int64_t last_tick; /* ahead of `tick` after a rewind */

    struct snapshot snapshots[MAX_SNAPSHOTS + 1]; /* in order of tick */
    int snapshot_count;
    int snapshot_limit;
    /* An input is kept only when it differs from the one before, with the tick that it began on. */
    ch_buffer inputs;
    ch_buffer input_ticks;
    struct mark marks[MAX_MARKS];
    int mark_count;
};

/* NULL when memory runs out. */
struct history *history_create(const struct simulation *simulation, const void *data,
                               uint32_t seed);
void history_free(struct history *history);

/* Call it once, when the data is prepared and before the first step. False without memory. */
bool history_make_scratch(struct history *history);

void history_restart(struct history *history, uint32_t seed);

/* Starts again from a copy of `state`. */
void history_begin_at(struct history *history, const void *state);

/* Makes one tick. After a rewind, an input other than the recorded one begins a new future. */
void history_step(struct history *history, const void *input);

/* Goes to any tick from the first to the last. */
void history_seek(struct history *history, int64_t tick);

int64_t history_first_tick(const struct history *history);

/* Marks the present tick on the timeline. */
void history_mark(struct history *history, rgba colour);

uint64_t history_hash(const struct history *history);

/* The memory that the past takes. */
size_t history_bytes(const struct history *history);

#endif
