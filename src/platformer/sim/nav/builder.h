/* A graph in the making: what the finders of leaps and of climbs share. */
#ifndef CHOREO_PLATFORMER_BUILDER_H
#define CHOREO_PLATFORMER_BUILDER_H

#include "platformer/sim/nav/reach.h"

enum { CH_MAX_JUMP_HEIGHTS = 6 };

typedef struct ch_found_link {
    ch_link link;
    int earlier; /* the one found before it from the same ground, or CH_NONE */
} ch_found_link;

typedef struct ch_builder {
    ch_graph *graph;
    ch_arena arena; /* what is needed only while building */
    ch_budget budget;
    ch_reach reach;
    ch_found_link *found;
    int found_count;
    int found_capacity;
    int *latest;                       /* for each ground, its last found link, or CH_NONE */
    int releases[CH_MAX_JUMP_HEIGHTS]; /* how long the button is held for each height of jump */
    int release_count;
    bool has_ladders; /* that the body can climb */
    int *flood_marks; /* for each ground, the last flood that reached it */
    int *flood_queue;
    int flood;
} ch_builder;

/* The graph has its grounds. A failure, here or below, is left in the budget. */
void ch_builder_start(ch_builder *builder, ch_graph *graph);
void ch_builder_free(ch_builder *builder);

/* Zeroed memory that lasts as long as the builder, or NULL. */
void *ch_builder_allocate(ch_builder *builder, int count, size_t size);

/* Whether a `link` or `forbid` record starts on this ground of the graph. */
bool ch_builder_has_rules(const ch_builder *builder, int ground);

/* Plays the trajectory through ch_move, and adds it as a link if it lands on `to` and no rule
   forbids it. `rule` is the one that asks for it, or NULL. */
bool ch_builder_prove(ch_builder *builder, const ch_trajectory *trajectory, ch_link_kind kind,
                      int to, const ch_link_rule *rule);

/* Finds the grounds to which at most `max_links` of the links so far lead, for
   ch_builder_flooded. */
void ch_builder_flood(ch_builder *builder, int from, int max_links);
bool ch_builder_flooded(const ch_builder *builder, int ground);

/* Finds the reach of a ground, and adds its jumps and falls. */
void ch_link_jumps(ch_builder *builder, int ground);

#endif
