/* Counts what was taken for what, and why, and says so. */
#include "platformer/import/grid.h"

#include "core/text.h"

#include <string.h>

/* NULL when there is no such tally yet, and no place for it below `max`. */
static struct tally *find(struct tallies *tallies, enum role role, const char *reason, int max) {
    struct tally **link = &tallies->by_hash[ch_text_hash(reason) % TALLY_HASHES];
    while (*link && ((*link)->role != role || strcmp((*link)->reason, reason) != 0)) {
        link = &(*link)->next;
    }
    if (!*link && tallies->count < max) {
        *link = &tallies->items[tallies->count++];
        **link = (struct tally){.role = role, .reason = reason};
    }
    return *link;
}

struct tally *tallies_find(struct tallies *tallies, const struct meaning *meaning) {
    struct tally *tally = find(tallies, meaning->role, meaning->reason, MAX_TALLIES);
    return tally ? tally : find(tallies, meaning->role, "others", CH_COUNT(tallies->items));
}

/* What can become of a thing, in the order of the notes. */
struct outcome {
    const char *heading;
    ch_tile tile;
    enum role role; /* for what never becomes a tile */
};

static const struct outcome outcomes[] = {
    {"solid", .tile = CH_TILE_SOLID},
    {"one-way", .tile = CH_TILE_ONE_WAY},
    {"ladder", .tile = CH_TILE_LADDER},
    {"hazard", .tile = CH_TILE_SPIKES},
    {"player", .role = ROLE_PLAYER},
    {"enemies", .role = ROLE_ENEMY},
    {"player or enemies", .role = ROLE_SPAWN},
    {"checkpoints", .role = ROLE_CHECKPOINT},
    {"exit", .role = ROLE_EXIT},
    {"left out, as moving platforms", .role = ROLE_MOVING},
    {"left out", .tile = CH_TILE_EMPTY},
};

static bool comes_to(const struct outcome *outcome, enum role role, ch_tile tile) {
    return outcome->tile == tile && outcome->role == (role >= ROLE_MOVING ? role : ROLE_NONE);
}

static void tell_outcome(const struct tallies *tallies, struct importer *importer,
                         const ch_tile tiles[ROLE_COUNT], const struct outcome *outcome) {
    enum { LINE = 70, MAX_LINES = 6 };
    ch_buffer line = {0};
    int lines = 0;
    for (int index = 0; index < tallies->count && lines < MAX_LINES; index++) {
        const struct tally *tally = &tallies->items[index];
        if (!comes_to(outcome, tally->role, tiles[tally->role])) {
            continue;
        }
        if (line.size > LINE) {
            lines++;
            importer_say(importer, CH_NOTE, "%s: %s%s", outcome->heading, line.bytes,
                         lines == MAX_LINES ? ", and more" : "");
            ch_buffer_clear(&line);
        }
        ch_buffer_print(&line, "%s%s (%d)", line.size > 0 ? ", " : "", tally->reason, tally->count);
    }
    if (line.size > 0 && lines < MAX_LINES) {
        importer_say(importer, CH_NOTE, "%s: %s", outcome->heading, line.bytes);
    }
    importer->notes.failed |= line.failed;
    ch_buffer_free(&line);
}

void tallies_tell(const struct tallies *tallies, struct importer *importer,
                  const ch_tile tiles[ROLE_COUNT]) {
    for (int index = 0; index < CH_COUNT(outcomes); index++) {
        tell_outcome(tallies, importer, tiles, &outcomes[index]);
    }
}
