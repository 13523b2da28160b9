#include "core/names.h"

#include "core/random.h"
#include "core/text.h"

/* A suggestion looks at every slot. After so many, errors go without one. */
enum { MAX_SLOTS_SEARCHED = 50000 };

struct ch_name_slot {
    const char *name;
    int index;
};

bool ch_names_create(ch_names *names, ch_arena *arena, int max) {
    /* At most half full, so a search soon meets an empty slot. */
    names->slot_count = 2 * (size_t)max + 1;
    names->slots = ch_arena_allocate(arena, names->slot_count, sizeof *names->slots);
    names->search_budget = ch_arena_allocate(arena, 1, sizeof *names->search_budget);
    if (!names->slots || !names->search_budget) {
        *names = (ch_names){0};
        return false;
    }
    *names->search_budget = MAX_SLOTS_SEARCHED;
    return true;
}

/* The slot that holds `name`, or the empty one where it belongs. */
static struct ch_name_slot *find_slot(const ch_names *names, const char *name) {
    size_t place = (size_t)(ch_scramble(ch_text_hash(name)) % names->slot_count);
    while (names->slots[place].name && !ch_text_equal(names->slots[place].name, name)) {
        place = (place + 1) % names->slot_count;
    }
    return &names->slots[place];
}

int ch_names_set(ch_names *names, const char *name, int index) {
    struct ch_name_slot *slot = find_slot(names, name);
    const int before = slot->name ? slot->index : CH_NONE;
    *slot = (struct ch_name_slot){name, index};
    return before;
}

int ch_names_find(const ch_names *names, const char *name) {
    if (names->slot_count == 0) {
        return CH_NONE;
    }
    const struct ch_name_slot *slot = find_slot(names, name);
    return slot->name ? slot->index : CH_NONE;
}

const char *ch_names_suggest(const ch_names *names, const char *name) {
    if (names->slot_count == 0 || names->slot_count > (size_t)*names->search_budget) {
        return NULL;
    }
    *names->search_budget -= (int)names->slot_count;
    ch_suggestion suggestion = {.word = name};
    for (size_t place = 0; place < names->slot_count; place++) {
        if (names->slots[place].name) {
            ch_suggestion_offer(&suggestion, names->slots[place].name);
        }
    }
    return suggestion.best;
}
