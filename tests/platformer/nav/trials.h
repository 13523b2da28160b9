/* What the navigation tests share: levels from text or from dice, and a search by brute force. */
#ifndef CHOREO_TESTS_PLATFORMER_NAV_TRIALS_H
#define CHOREO_TESTS_PLATFORMER_NAV_TRIALS_H

#include "core/vector.h"
#include "platformer/sim/level.h"
#include "platformer/sim/nav/proof.h"
#include "support/testing.h"

#define AT(x, y) ((ch_cell){x, y})

/* A level, and the graph of its body "tester". */
struct trial {
    ch_level *level;
    const ch_tiles *tiles;
    const ch_body *body;
    const ch_graph *graph;
    ch_nav *nav;
};

/* `map` is the rows, `body` the tester's options, and `rest` any further records. */
struct trial trial_open(const char *map, const char *body, const char *rest);
void trial_close(struct trial *trial);

enum trial_kind {
    TRIAL_WALKER,
    TRIAL_ANY_BODY, /* without momentum */
    TRIAL_MOMENTUM,
    TRIAL_DEVICES, /* any body without momentum, among slopes, springs, teleports, lifts and doors
                    */
    TRIAL_EVERYTHING,
};

/* A 24 x 14 level of platforms, walls, ladders and spikes, with a tester of its own. */
struct trial trial_random(uint64_t seed, enum trial_kind kind);

ch_motion trial_stand(const struct trial *trial, int x, int y);
int trial_ground(const struct trial *trial, int x, int y);

/* The first link of this kind between the grounds under two positions, or NULL. */
const ch_link *trial_link(const struct trial *trial, ch_link_kind kind, ch_cell from, ch_cell to);

/* Drives the tester between two positions. The ticks it took, or CH_NONE without a route. */
int trial_walk(const struct trial *trial, ch_cell from, ch_cell to);

/* Proves the graphs of so many random levels with random bodies. */
void trial_prove_random(uint64_t first_seed, int levels, enum trial_kind kind);

/* Ordered pairs of grounds that a breadth-first search over each tick's keys joins. */
struct coverage {
    int joinable;
    int joined; /* those that the graph joins too */
};

struct coverage trial_coverage(uint64_t first_seed, int levels, enum trial_kind kind);

#endif
