/* The arc of a link is found by playing it through the physics, so the latest are kept. */
#include "platformer/scene/view.h"

#include <math.h>

/* A link that takes longer is drawn straight. */
enum { MAX_ARC_TICKS = 1024 };

static int point_count(const ch_link *link, double tile_pixels) {
    if (link->ticks >= MAX_ARC_TICKS) {
        return 2;
    }
    /* With fewer it would seem to turn before it touches the spring. */
    if (link->kind == CH_LINK_SPRING) {
        return ch_clamp(link->ticks + 1, 2, MAX_ARC_POINTS);
    }
    /* The corners of a curve show by the square root of its size. */
    const int wanted = 3 + (int)(sqrt(link->ticks * tile_pixels) / 3.5);
    return ch_clamp(ch_min(link->ticks + 1, wanted), 2, MAX_ARC_POINTS);
}

static void trace(struct arc *arc, const ch_graph *graph) {
    const ch_link *link = arc->link;
    if (link->ticks >= MAX_ARC_TICKS) {
        arc->feet[0] = link->take_off;
        arc->feet[1] = link->landing;
        return;
    }
    ch_vec2 every_tick[MAX_ARC_TICKS];
    ch_link_replay(graph, link, every_tick);
    for (int index = 0; index < arc->count; index++) {
        arc->feet[index] = every_tick[link->ticks * index / (arc->count - 1)];
    }
}

const struct arc *arc_of_link(struct arcs *arcs, const struct navs *navs, const ch_link *link,
                              double tile_pixels) {
    struct arc *arc = &arcs->items[(link - navs->graph->links) % KEPT_ARCS];
    const int count = point_count(link, tile_pixels);
    if (arc->link != link || arc->version != navs->version || arc->count != count) {
        *arc = (struct arc){link, navs->version, .count = count};
        trace(arc, navs->graph);
    }
    return arc;
}
