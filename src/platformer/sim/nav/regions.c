/* A region is a set of grounds that all lead to each other. Knowing them settles most questions of
   whether there is a route, where a search would have to go through the whole graph.

   Kosaraju's method: a depth-first walk lists the grounds as it finishes with them, and floods
   backward from the last to the first then take one region each. */
#include "platformer/sim/nav/navigator.h"

#include <string.h>

/* Each has an item a ground. */
typedef struct tables {
    int *numbers;
    int *finished;
    int *path;        /* of the walk; later the grounds of a flood */
    int *links_tried; /* by the walk */
    bool *seen;
    bool *has_way_out;
    const bool *closed; /* for each link */
} tables;

size_t ch_regions_size(const ch_graph *graph) {
    return (size_t)graph->grounds.count * (4 * sizeof(int) + 2 * sizeof(bool));
}

static tables tables_in(void *memory, int count) {
    tables made = {.numbers = memory};
    made.finished = made.numbers + count;
    made.path = made.finished + count;
    made.links_tried = made.path + count;
    made.seen = (bool *)(made.links_tried + count);
    made.has_way_out = made.seen + count;
    return made;
}

/* Returns how many grounds are finished by then. */
static int walk_from(const ch_graph *graph, const tables *work, int start, int finished) {
    int depth = 0;
    work->path[depth++] = start;
    work->seen[start] = true;
    while (depth > 0) {
        const int ground = work->path[depth - 1];
        const int entry = graph->onward.starts[ground] + work->links_tried[ground]++;
        if (entry == graph->onward.starts[ground + 1]) {
            work->finished[finished++] = ground;
            depth--;
            continue;
        }
        const int link = graph->onward.links[entry];
        if (!work->closed[link] && !work->seen[graph->links[link].to]) {
            work->seen[graph->links[link].to] = true;
            work->path[depth++] = graph->links[link].to;
        }
    }
    return finished;
}

static void number_regions(const ch_graph *graph, const tables *work) {
    memset(work->seen, 0, (size_t)graph->grounds.count * sizeof(bool));
    int region = 0;
    for (int index = graph->grounds.count - 1; index >= 0; index--) {
        if (work->seen[work->finished[index]]) {
            continue;
        }
        const int count = ch_graph_flood(graph, &graph->back, work->closed, work->finished[index],
                                         work->seen, work->path);
        for (int member = 0; member < count; member++) {
            work->numbers[work->path[member]] = region;
        }
        region++;
    }
}

ch_regions ch_regions_find(const ch_graph *graph, const bool *closed, void *memory) {
    tables work = tables_in(memset(memory, 0, ch_regions_size(graph)), graph->grounds.count);
    work.closed = closed;
    int finished = 0;
    for (int ground = 0; ground < graph->grounds.count; ground++) {
        if (!work.seen[ground]) {
            finished = walk_from(graph, &work, ground, finished);
        }
    }
    number_regions(graph, &work);
    for (int index = 0; index < graph->link_count; index++) {
        const int from = work.numbers[graph->links[index].from];
        work.has_way_out[from] |= !closed[index] && from != work.numbers[graph->links[index].to];
    }
    return (ch_regions){work.numbers, work.has_way_out};
}
