/* Errors and warnings, kept with their places so that the window can point at them. */
#ifndef CHOREO_HOST_FINDINGS_H
#define CHOREO_HOST_FINDINGS_H

#include "core/arena.h"

#include <choreo/core.h>

/* Start it as {0}. */
struct findings {
    ch_diagnostic *items;
    int count;
    int capacity;
    ch_arena arena;
};

/* Adds a copy. False when memory runs out. */
bool findings_add(struct findings *findings, const ch_diagnostic *diagnostic);

int findings_count(const struct findings *findings, ch_severity severity);

/* Frees what `to` held, and leaves `from` empty. */
void findings_move(struct findings *to, struct findings *from);
void findings_free(struct findings *findings);

#endif
