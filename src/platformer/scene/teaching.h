/* The scene's part in a lesson: what it counts, and two pictures that the reader works by hand. */
#ifndef CHOREO_PLATFORMER_SCENE_TEACHING_H
#define CHOREO_PLATFORMER_SCENE_TEACHING_H

#include "platformer/scene/frame.h"

/* A level with more has no picture. */
enum { MAX_PICTURED_GROUNDS = 256 };

enum picture { PICTURE_NONE, PICTURE_WALK_NODES, PICTURE_SEARCH };

/* Of the first Sin and the first angel, since the level was loaded. */
struct feats {
    int stuck_ticks; /* in a row */
    int dodges;
    int punishes;
};

struct teaching_view {
    enum picture picture;
    bool hides_cards;
    double folds[MAX_PICTURED_GROUNDS]; /* 0 for a node on each tile, up to 1 for a single node */
    int search_steps;
    struct feats feats;
};

/* ---- teaching.c ---- */

void teaching_loaded(struct context *context);
void teaching_observe(struct context *context);

/* The graph that a picture is of; NULL when there is no picture. */
const ch_graph *pictured_graph(const struct frame *frame);

/* ---- teaching_nodes.c: a node on every tile, until a click folds a ground's into one ---- */

int walk_node_count(const struct frame *frame);
bool walk_nodes_hide_ground(const struct frame *frame, int ground);
void walk_nodes_update(const struct frame *frame);
void walk_nodes_draw(const struct frame *frame);

/* ---- teaching_search.c: A* from the first angel to the first Sin, a click a step ---- */

struct visit {
    enum { VISIT_UNSEEN, VISIT_OPEN, VISIT_CLOSED } state;
    double ticks; /* to get there */
    double guess; /* of the ticks that are left */
    double x;     /* where it arrives */
    int link;     /* by which, or CH_NONE at the start */
};

struct search {
    struct visit visits[MAX_PICTURED_GROUNDS];
    ch_place goal;
    int next; /* the open ground with the least sum; CH_NONE when it is over */
    bool has_arrived;
};

/* As it stands after the steps that the reader has made. */
void search_run(const struct frame *frame, struct search *search);
void search_update(const struct frame *frame);
void search_draw(const struct frame *frame);

#endif
