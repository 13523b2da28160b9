/* Loads the `terrain` records: what each terrain costs, and whether it can be crossed. */
#include "midnight/sim/loader.h"

enum { MAX_COST = 64 };

/* Those of 1984. A terrain that is left out is like the plains. */
static const ch_going usual_going[CH_TERRAIN_COUNT] = {
    [CH_PLAINS] = {.passable = true, .cost = 1},
    [CH_MOUNTAIN] = {.passable = true, .cost = 4, .delay = 4},
    [CH_FOREST] = {.passable = true, .cost = 4, .delay = 3},
    [CH_DOWNS] = {.passable = true, .cost = 1, .delay = 1},
    [CH_FROZEN_WASTE] = {.passable = false, .cost = 1},
};

struct terrain_line {
    int terrain; /* CH_NONE until a good one is read */
    int cost;    /* likewise */
    bool passable;
};

static const ch_field terrain_fields[] = {
    {"kind", CH_CHOICE, offsetof(struct terrain_line, terrain), .choices = ch_terrain_words,
     .word = 1, .required = true},
    {"cost", CH_INT, offsetof(struct terrain_line, cost), .min = 1, .max = MAX_COST},
    {"passable", CH_FLAG, offsetof(struct terrain_line, passable), .fallback = "yes"},
    {0},
};

static void read_terrain(ch_realm_loader *loader, const ch_record *record) {
    struct terrain_line line = {.terrain = CH_NONE, .cost = CH_NONE};
    ch_read_fields(&loader->reader, record, terrain_fields, &line);
    if (line.terrain == CH_NONE) {
        return;
    }
    ch_going *going = &loader->realm->going[line.terrain];
    if (going->record != NULL) {
        ch_error(&loader->reader, record, record->words[0].span,
                 "there is already a terrain %s, on line %d", ch_terrain_words[line.terrain],
                 going->record->line);
        return;
    }
    going->record = record;
    if (!line.passable && (line.terrain == CH_KEEP || line.terrain == CH_CITADEL)) {
        ch_error(&loader->reader, record, ch_record_span(record, "passable"),
                 "a %s cannot be impassable, since armies stand in it",
                 ch_terrain_words[line.terrain]);
    } else if (ch_record_value(record, "passable") != NULL) {
        going->passable = line.passable;
    }
    if (line.cost != CH_NONE) {
        /* One number serves both sides: a lord's delay moves by as much as the cost does. */
        going->delay += line.cost - going->cost;
        going->cost = line.cost;
    }
}

void ch_loader_read_going(ch_realm_loader *loader) {
    for (ch_terrain terrain = 0; terrain < CH_TERRAIN_COUNT; terrain++) {
        loader->realm->going[terrain] =
            usual_going[usual_going[terrain].cost > 0 ? terrain : CH_PLAINS];
    }
    ch_loader_each(loader, "terrain", read_terrain);
}
