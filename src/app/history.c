#include "app/history.h"

#include <stdlib.h>
#include <string.h>

enum {
    SNAPSHOT_BYTES = 12 * 1024 * 1024,
    INPUT_BYTES = 1024 * 1024,
    MIN_SNAPSHOTS = 3,
};

int64_t history_first_tick(const struct history *history) {
    return history->snapshots[0].tick;
}

uint64_t history_hash(const struct history *history) {
    return history->simulation->hash(history->data, history->state);
}

size_t history_bytes(const struct history *history) {
    return (size_t)history->snapshot_count * history->state_size + history->inputs.capacity +
           history->input_ticks.capacity;
}

static size_t input_count(const struct history *history) {
    return history->input_ticks.size / sizeof(int64_t);
}

/* How many of the recorded inputs began at or before `tick`. */
static size_t inputs_until(const struct history *history, int64_t tick) {
    size_t low = 0;
    size_t high = input_count(history);
    while (low < high) {
        const size_t middle = (low + high) / 2;
        int64_t began = 0;
        memcpy(&began, history->input_ticks.bytes + middle * sizeof began, sizeof began);
        if (began <= tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* The input that took the state from `tick` to the next, or NULL when none is recorded. */
static const void *input_at(const struct history *history, int64_t tick) {
    const size_t count = inputs_until(history, tick);
    return count > 0 ? history->inputs.bytes + (count - 1) * history->simulation->input_size : NULL;
}

static void *take_snapshot_out(struct history *history, int index) {
    struct snapshot *snapshot = &history->snapshots[index];
    void *state = snapshot->state;
    history->snapshot_count--;
    memmove(snapshot, snapshot + 1, (size_t)(history->snapshot_count - index) * sizeof *snapshot);
    return state;
}

/* The one whose loss leaves the smallest gap for its distance from the present. Never the first. */
static int least_needed_snapshot(const struct history *history) {
    int min = 1;
    double least_need = HUGE_VAL;
    for (int index = 1; index + 1 < history->snapshot_count; index++) {
        const struct snapshot *snapshot = &history->snapshots[index];
        const double gap = (double)(snapshot[1].tick - snapshot[-1].tick);
        const double need = gap / (1 + fabs((double)(snapshot->tick - history->tick)));
        if (need < least_need) {
            min = index;
            least_need = need;
        }
    }
    return min;
}

/* The last snapshot at or before `tick`, or else the first. */
static int snapshot_until(const struct history *history, int64_t tick) {
    int index = history->snapshot_count - 1;
    while (index > 0 && history->snapshots[index].tick > tick) {
        index--;
    }
    return index;
}

static void take_snapshot(struct history *history) {
    if (history->snapshots[snapshot_until(history, history->tick)].tick == history->tick) {
        return;
    }
    void *state = history->snapshot_count < history->snapshot_limit
                      ? malloc(history->state_size)
                      : take_snapshot_out(history, least_needed_snapshot(history));
    if (!state) {
        return; /* Going back only takes longer without it. */
    }
    const int index = snapshot_until(history, history->tick) + 1;
    struct snapshot *place = &history->snapshots[index];
    memmove(place + 1, place, (size_t)(history->snapshot_count - index) * sizeof *place);
    *place = (struct snapshot){history->tick, memcpy(state, history->state, history->state_size)};
    history->snapshot_count++;
}

static void forget_future(struct history *history) {
    while (history->snapshot_count > 1 &&
           history->snapshots[history->snapshot_count - 1].tick > history->tick) {
        free(take_snapshot_out(history, history->snapshot_count - 1));
    }
    while (history->mark_count > 0 &&
           history->marks[history->mark_count - 1].tick > history->tick) {
        history->mark_count--;
    }
    const size_t kept = inputs_until(history, history->tick - 1);
    history->inputs.size = kept * history->simulation->input_size;
    history->input_ticks.size = kept * sizeof(int64_t);
    history->last_tick = history->tick;
}

/* Makes the present the first tick that can be gone back to. */
static void forget_past(struct history *history) {
    while (history->snapshot_count > 1) {
        free(take_snapshot_out(history, history->snapshot_count - 1));
    }
    history->snapshots[0].tick = history->tick;
    memcpy(history->snapshots[0].state, history->state, history->state_size);
    ch_buffer_clear(&history->inputs);
    ch_buffer_clear(&history->input_ticks);
    history->mark_count = 0;
    history->last_tick = history->tick;
}

static void drop_front(ch_buffer *buffer, size_t size) {
    buffer->size -= size;
    memmove(buffer->bytes, buffer->bytes + size, buffer->size);
}

/* When the inputs outgrow their share, the oldest stretch goes. */
static void trim_inputs(struct history *history) {
    while (history->inputs.size + history->input_ticks.size > INPUT_BYTES &&
           history->snapshot_count > 1) {
        free(take_snapshot_out(history, 0));
        const size_t dropped = inputs_until(history, history_first_tick(history)) - 1;
        drop_front(&history->inputs, dropped * history->simulation->input_size);
        drop_front(&history->input_ticks, dropped * sizeof(int64_t));
    }
}

static void advance(struct history *history, const void *input) {
    history->simulation->step(history->data, history->state, input, history->scratch);
    history->tick++;
    if (history->tick % CH_TICKS_PER_SECOND == 0) {
        take_snapshot(history);
    }
}

void history_step(struct history *history, const void *input) {
    const size_t size = history->simulation->input_size;
    const void *recorded = input_at(history, history->tick);
    if (!recorded || memcmp(recorded, input, size) != 0) {
        forget_future(history);
        ch_buffer_append(&history->inputs, input, size);
        ch_buffer_append(&history->input_ticks, &history->tick, sizeof history->tick);
    }
    memcpy(history->previous, history->state, history->state_size);
    advance(history, input);
    if (history->tick > history->last_tick) {
        history->last_tick = history->tick;
    }
    if (history->inputs.failed || history->input_ticks.failed) {
        forget_past(history);
    }
    trim_inputs(history);
}

void history_seek(struct history *history, int64_t tick) {
    tick = tick < history->last_tick ? tick : history->last_tick;
    tick = tick > history_first_tick(history) ? tick : history_first_tick(history);
    if (tick == history->tick) {
        return;
    }
    /* From before the tick, so that the state before it is there to draw from too. */
    const struct snapshot *start = &history->snapshots[snapshot_until(history, tick - 1)];
    if (history->tick > tick || history->tick < start->tick) {
        memcpy(history->state, start->state, history->state_size);
        history->tick = start->tick;
    }
    while (history->tick < tick - 1) {
        advance(history, input_at(history, history->tick));
    }
    memcpy(history->previous, history->state, history->state_size);
    if (history->tick < tick) {
        advance(history, input_at(history, history->tick));
    }
}

void history_mark(struct history *history, rgba colour) {
    struct mark *marks = history->marks;
    if (history->mark_count > 0 && marks[history->mark_count - 1].tick >= history->tick) {
        return; /* This stretch is being played again. */
    }
    if (history->mark_count == MAX_MARKS) {
        history->mark_count--;
        memmove(marks, marks + 1, (MAX_MARKS - 1) * sizeof *marks);
    }
    marks[history->mark_count++] = (struct mark){history->tick, colour};
}

void history_restart(struct history *history, uint32_t seed) {
    memset(history->state, 0, history->state_size);
    history->simulation->start(history->data, history->state, seed);
    memcpy(history->previous, history->state, history->state_size);
    history->tick = 0;
    forget_past(history);
}

void history_begin_at(struct history *history, const void *state) {
    memcpy(history->state, state, history->state_size);
    memcpy(history->previous, state, history->state_size);
    history->tick = 0;
    forget_past(history);
}

struct history *history_create(const struct simulation *simulation, const void *data,
                               uint32_t seed) {
    struct history *history = calloc(1, sizeof *history);
    if (!history) {
        return NULL;
    }
    const size_t size = simulation->state_size(data);
    history->simulation = simulation;
    history->data = data;
    history->state_size = size;
    history->state = malloc(size);
    history->previous = malloc(size);

    history->snapshots[history->snapshot_count++].state = malloc(size);
    history->snapshot_limit = ch_clamp((int)(SNAPSHOT_BYTES / size), MIN_SNAPSHOTS, MAX_SNAPSHOTS);
    if (!history->state || !history->previous || !history->snapshots[0].state) {
        history_free(history);
        return NULL;
    }
    history_restart(history, seed);
    return history;
}

bool history_make_scratch(struct history *history) {
    const struct simulation *simulation = history->simulation;
    history->scratch =
        simulation->scratch_create ? simulation->scratch_create(history->data) : NULL;
    return history->scratch || !simulation->scratch_create;
}

void history_free(struct history *history) {
    if (!history) {
        return;
    }
    for (int index = 0; index < history->snapshot_count; index++) {
        free(history->snapshots[index].state);
    }
    if (history->scratch) {
        history->simulation->scratch_free(history->scratch);
    }
    ch_buffer_free(&history->inputs);
    ch_buffer_free(&history->input_ticks);
    free(history->state);
    free(history->previous);
    free(history);
}
