/* Says in notes what was taken for what. */
#include "platformer/import/grid.h"

/* What can become of a thing, in the order of the notes. */
static const struct outcome {
    const char *heading;
    ch_tile tile;
    enum role role;    /* for what never becomes a tile */
    const char *lacks; /* for a device, the heading of those that are not made */
} outcomes[] = {
    {"solid", .tile = CH_TILE_SOLID},
    {"one-way", .tile = CH_TILE_ONE_WAY},
    {"ladder", .tile = CH_TILE_LADDER},
    {"hazard", .tile = CH_TILE_SPIKES},
    {"player", .role = ROLE_PLAYER},
    {"enemies", .role = ROLE_ENEMY},
    {"player or enemies", .role = ROLE_SPAWN},
    {"checkpoints", .role = ROLE_CHECKPOINT},
    {"exit", .role = ROLE_EXIT},
    {"springs", .role = ROLE_SPRING, .lacks = "left out, as springs with no room"},
    {"lifts", .role = ROLE_LIFT, .lacks = "left out, as moving platforms with no clear path"},
    {"teleports", .role = ROLE_TELEPORT,
     .lacks = "left out, as teleports with no far end on this map"},
    {"doors", .role = ROLE_DOOR, .lacks = "left out, as doors with no switch or no room"},
    {"switches", .role = ROLE_SWITCH, .lacks = "left out, as switches with no door"},
    {"left out", .tile = CH_TILE_EMPTY},
};

static const struct outcome *outcome_of(const struct finding *finding) {
    const enum role role = is_being(finding->verdict.role) ? finding->verdict.role : ROLE_NONE;
    const struct outcome *outcome = outcomes;
    while (outcome->tile != finding->tile || outcome->role != role) {
        outcome++;
    }
    return outcome;
}

const char *finding_outcome(const struct finding *finding) {
    return outcome_of(finding)->lacks && finding->made == 0 ? "left out"
                                                            : outcome_of(finding)->heading;
}

struct name *finding_reason(const struct finding *finding) {
    const struct judgement *verdict = &finding->verdict;
    const bool is_unknown = verdict->role <= ROLE_VAGUE && finding->tile == CH_TILE_EMPTY;
    return is_unknown && verdict->own && verdict->own->label < LABEL_PROPERTY ? verdict->own
                                                                              : verdict->name;
}

static void tell_outcome(struct grid *grid, const struct outcome *outcome, bool lacking) {
    struct listing listing = {grid->importer, CH_NOTE,
                              .heading = lacking ? outcome->lacks : outcome->heading};
    for (const struct finding *finding = grid->findings; finding; finding = finding->next) {
        const int count = !outcome->lacks ? finding->count
                          : lacking       ? finding->count - finding->made
                                          : finding->made;
        finding_reason(finding)->count += outcome_of(finding) == outcome ? count : 0;
    }
    for (const struct finding *finding = grid->findings; finding; finding = finding->next) {
        struct name *name = finding_reason(finding);
        if (name->count > 0) {
            listing_add(&listing,
                        ch_short_print("%s (%d)", name_text(name).text, name->count).text);
        }
        name->count = 0;
    }
    listing_end(&listing);
}

void grid_tell_count(const struct grid *grid, const char *heading, int count) {
    if (count > 0) {
        importer_say(grid->importer, CH_NOTE, "%s (%d)", heading, count);
    }
}

void grid_report(struct grid *grid) {
    for (int index = 0; index < CH_COUNT(outcomes); index++) {
        tell_outcome(grid, &outcomes[index], false);
        if (outcomes[index].lacks) {
            tell_outcome(grid, &outcomes[index], true);
        }
    }
    grid_tell_count(grid, "approximated: slopes and curves became whole tiles", grid->steps);
    grid_tell_count(grid, "hollow, as the player is inside: polygons", grid->rooms);
}
