/* A table from ids to indices, so that loading takes time in proportion to the file. */
#ifndef CHOREO_CORE_NAMES_H
#define CHOREO_CORE_NAMES_H

#include "core/arena.h"
#include "core/basics.h"

typedef struct ch_names {
    struct ch_name_slot *slots;
    size_t slot_count;
    int *search_budget; /* how many more slots suggestions may look at */
} ch_names;

/* Makes room for `max` names. False when memory runs out. */
bool ch_names_create(ch_names *names, ch_arena *arena, int max);

/* Gives `name`, which is not copied, this index. Returns the index it had before, or CH_NONE. */
int ch_names_set(ch_names *names, const char *name, int index);

/* The index of `name` in any ASCII letter case, or CH_NONE. */
int ch_names_find(const ch_names *names, const char *name);

/* The name that a mistyped one most likely meant, or NULL. */
const char *ch_names_suggest(const ch_names *names, const char *name);

#endif
