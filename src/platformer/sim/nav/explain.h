/* Why a link cannot be made, or a route does not exist, in words for a designer. */
#ifndef CHOREO_PLATFORMER_EXPLAIN_H
#define CHOREO_PLATFORMER_EXPLAIN_H

#include "core/buffer.h"
#include "platformer/sim/nav/graph.h"

/* Appends what keeps a link of this kind from being made between two grounds of the graph:
   "too far: ...", "too high: ...", "it hits the tile at 4,7", and so on. */
void ch_explain_link(const ch_graph *graph, ch_link_kind kind, int from, int to, ch_buffer *why);

/* The same for a written link that is not among the graph's `rules_met`. */
void ch_explain_rule(const ch_graph *graph, const ch_link_rule *rule, ch_buffer *why);

/* Appends why no route joins two places: the narrowest gap between what can be reached from the one
   and what leads to the other, and what is wrong there. */
void ch_explain_route(const ch_graph *graph, ch_place from, ch_place to, ch_buffer *why);

#endif
