/* The commands and benchmarks about getting around on foot. */
#ifndef CHOREO_PLATFORMER_NAVIGATION_H
#define CHOREO_PLATFORMER_NAVIGATION_H

#include "platformer/commands/toolset.h"

extern const struct command_option graph_options[];
extern const struct command_option walk_options[];
extern const struct command_option prove_options[];

enum status graph_run(struct invocation *call);
enum status walk_run(struct invocation *call);
enum status prove_run(struct invocation *call);

/* Appends the graph in Graphviz's language. */
void graph_write_dot(const ch_graph *graph, const char *title, ch_buffer *out);

bool load_benchmark(const struct bench *bench);
bool graph_benchmark(const struct bench *bench);
bool route_benchmark(const struct bench *bench);

#endif
