/* What a map's things were taken for, and where they lie. A loaded level keeps this, for the
 * window. */
#ifndef CHOREO_PLATFORMER_IMPORT_FINDINGS_H
#define CHOREO_PLATFORMER_IMPORT_FINDINGS_H

#include "platformer/import/names.h"

#include <choreo/tile_map.h>

/* Which way a cell slopes. With both bits, its neighbours decide. */
enum slant { LEVEL = 0, RISES = 1, FALLS = 2, SLOPES = RISES | FALLS };

/* Cells in a row, from `left` up to `right`. */
struct run {
    uint16_t y;
    uint16_t left;
    uint16_t right;
    uint8_t slant;
    struct run *next;
};

/* The things of one layer that are known by one name, and were judged alike. */
struct finding {
    struct judgement verdict;
    struct map_layer *layer;
    struct name *layer_name;
    bool is_drawn; /* as shapes, which are not there to be seen */
    ch_tile tile;  /* that it came to */
    int count;
    int made; /* of those that are devices, how many the map says enough about */
    struct run *runs;
    struct finding *next;
    struct finding *next_of_name;
};

struct imported {
    struct import_options options;
    struct finding *findings;
};

/* The heading of the note that tells of it: "one-way", "enemies" or "left out". */
const char *finding_outcome(const struct finding *finding);

#endif
