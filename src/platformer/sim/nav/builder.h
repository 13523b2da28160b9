/* A graph in the making: what the finders of leaps and of climbs share. */
#ifndef CHOREO_PLATFORMER_BUILDER_H
#define CHOREO_PLATFORMER_BUILDER_H

#include "platformer/sim/nav/fan.h"

enum { CH_MOST_LEGS = 32, CH_MOST_LAUNCHES = 8 };

/* Legs being put together, from a start. */
typedef struct ch_draft {
    ch_vec2 start;
    ch_leg legs[CH_MOST_LEGS];
    int leg_count;
    bool overfull;
} ch_draft;

/* A ground's links, or its written rules, as a chain through an array. */
typedef struct ch_chains {
    int *first; /* for each ground; CH_NONE ends a chain */
    int *next;
} ch_chains;

typedef struct ch_builder {
    ch_graph *graph;
    ch_arena arena; /* what is needed only while building */
    ch_fan fan;     /* its `failure` is the whole build's */
    ch_link *links;
    int link_count;
    int link_capacity;
    ch_chains link_chains;
    int chain_capacity;
    ch_chains rule_chains;          /* by the map's grounds */
    int releases[CH_MOST_LAUNCHES]; /* how long the button is held for each height of jump */
    int release_count;
    int *flood_marks; /* for each ground, the last flood that reached it */
    int *flood_queue;
    int flood;
} ch_builder;

/* Like ch_array_grow, and fails the build when memory runs out. */
void *ch_builder_grow(ch_builder *builder, void *items, int count, int *capacity, size_t size);
void *ch_builder_allocate(ch_builder *builder, int count, size_t size);

/* The rules that start on a ground of the graph, one after the other; NULL after the last. */
const ch_link_rule *ch_builder_rule(const ch_builder *builder, int ground,
                                    const ch_link_rule *after);

/* Plays the draft through ch_move, and adds it as a link if it lands on `to` and no rule forbids
   it. `rule` is the one that asks for it, or NULL. */
bool ch_builder_prove(ch_builder *builder, const ch_draft *draft, ch_link_kind kind, int to,
                      const ch_link_rule *rule);

/* Finds the grounds to which at most `most_links` of the links so far lead, for
   ch_builder_flooded. */
void ch_builder_flood(ch_builder *builder, int from, int most_links);
bool ch_builder_flooded(const ch_builder *builder, int ground);

int ch_draft_ticks(const ch_draft *draft);
ch_vec2 ch_draft_end(const ch_draft *draft);

/* Adds a leg whose `until` and `release` count from the draft's tick `began`. */
void ch_draft_add(ch_draft *draft, ch_leg leg, int began);

/* Adds the flight from the draft's end to `x` in a touch. */
void ch_draft_fly(ch_draft *draft, ch_fan *fan, const ch_touch *touch, double x);

/* Spreads the fan from a ground, and adds its jumps and falls. */
void ch_link_leaps(ch_builder *builder, int ground);

#endif
