/* Why a link cannot be made, or a route does not exist, in words for a designer. */
#ifndef CHOREO_PLATFORMER_EXPLAIN_H
#define CHOREO_PLATFORMER_EXPLAIN_H

#include "core/buffer.h"
#include "platformer/sim/nav/graph.h"

/* Appends why the graph has no link of this kind between two of its grounds: "too far: ...",
   "too high: ...", "it hits the tile at 4,7", and so on. */
void ch_explain_link(const ch_graph *graph, ch_link_kind kind, int from, int to, ch_buffer *why);

/* Appends why no route joins two places: the narrowest gap between what can be reached from the one
   and what leads to the other, and what is wrong there. */
void ch_explain_route(const ch_graph *graph, ch_place from, ch_place to, ch_buffer *why);

#endif
