/* A graph in the making: what the finders of leaps and of climbs share. They only propose. Each
   proposal goes to ch_builder_prove, where the body's own step decides. */
#ifndef CHOREO_PLATFORMER_BUILDER_H
#define CHOREO_PLATFORMER_BUILDER_H

#include "platformer/sim/nav/reach.h"
#include "platformer/sim/nav/runner.h"

enum { CH_MAX_JUMP_HEIGHTS = 6 };

typedef struct ch_found_link {
    ch_link link;
    int earlier; /* the one found before it from the same ground, or CH_NONE */
} ch_found_link;

/* A proposal that the step did not land, and the best that has been made of it since. */
typedef struct ch_miss {
    ch_link link;
    ch_leg *legs; /* the link's, with room for more */
    int leg_capacity;
    double distance;
    int order; /* in which they were proposed */
} ch_miss;

typedef struct ch_builder {
    ch_graph *graph;
    ch_tiles tiles; /* with the doors as they are for this search */
    ch_ledges ledges;
    ch_arena arena; /* what is needed only while building */
    ch_budget budget;
    int64_t steps; /* simulated so far */
    ch_reach reach;
    ch_found_link *found;
    int found_count;
    int found_capacity;
    int *latest; /* for each ground, its last found link, or CH_NONE */
    ch_miss *misses;
    int miss_count;
    int miss_capacity;
    int releases[CH_MAX_JUMP_HEIGHTS]; /* how long the button is held for each height of jump */
    int release_count;
    bool has_ladders; /* that the body can climb */
    int *flood_marks; /* for each ground, the last flood that reached it */
    int *flood_queue;
    int flood;
} ch_builder;

/* ---- builder.c. A failure is left in the budget. ---- */

/* The graph has its grounds. */
void ch_builder_start(ch_builder *builder, ch_graph *graph, const ch_cancel *cancel);
void ch_builder_free(ch_builder *builder);

/* Zeroed memory that lasts as long as the builder, or NULL. */
void *ch_builder_allocate(ch_builder *builder, int count, size_t size);

/* Whether a `link` or `forbid` record starts on this ground of the graph. */
bool ch_builder_has_rules(const ch_builder *builder, int ground);

/* Whether a ledge is there, with the doors as they are. */
bool ch_builder_has_ledge(const ch_builder *builder, int ledge);

typedef struct ch_proposal {
    ch_link_kind kind;
    int from; /* ledges */
    int to;
    const ch_link_rule *rule; /* the one that asks for it, or NULL */
} ch_proposal;

/* Adds a link if the step can land the trajectory, or one much like it, and no rule forbids it. */
bool ch_builder_prove(ch_builder *builder, const ch_trajectory *trajectory, ch_proposal proposal);

/* Adds a link that a trial has landed. */
bool ch_builder_keep(ch_builder *builder, ch_link link, const ch_trial *trial);

/* ch_link_try, with the doors as they are. */
ch_trial ch_builder_try(ch_builder *builder, const ch_link *link, double aside, bool notes_devices);

/* Finds the grounds to which at most `max_links` of the links so far lead, for
   ch_builder_flooded. */
void ch_builder_flood(ch_builder *builder, int from, int max_links);
bool ch_builder_flooded(const ch_builder *builder, int ground);

/* Whether the links so far lead from one ground to another, by no very long way. */
bool ch_builder_leads(ch_builder *builder, int from, int to);

/* ---- jumps.c ---- */

/* Finds the reach of a ledge, and adds its jumps and falls. */
void ch_link_jumps(ch_builder *builder, int ledge);

/* The same for a launch to which a spring or a teleport brings the body, by `way_there`. */
void ch_link_onward(ch_builder *builder, int ledge, const ch_trajectory *way_there,
                    ch_launch launch);

/* ---- carriers.c ---- */

/* Adds the links by the springs that are within the reach just found or a bounce from it, and by
   the teleports that stand on the ledge. */
void ch_link_carriers(ch_builder *builder, int ledge);

/* ---- fitting.c ---- */

/* Tries a proposed link with the plainest run-ups. If none lands it, it is kept among the misses.
 */
bool ch_fit_link(ch_builder *builder, ch_link link);

/* Varies a miss so many times, keeping what brings it nearer, and adds it once it lands. */
bool ch_mend_miss(ch_builder *builder, ch_miss *miss, int tries);

#endif
