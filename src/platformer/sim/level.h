/* A loaded level: its map, bodies, orders and cast. Loading makes no graph and no mesh, since an
   editor loads at every stroke and a command may want one body only: ask with ch_level_prepare. */
#ifndef CHOREO_PLATFORMER_LEVEL_H
#define CHOREO_PLATFORMER_LEVEL_H

#include "core/names.h"
#include "core/reader.h"
#include "platformer/sim/cast.h"
#include "platformer/sim/nav/graph.h"

/* How a body gets about. Bodies that move alike share theirs. */
typedef struct ch_ways {
    ch_graph *graph;      /* of one that walks */
    struct ch_mesh *mesh; /* of one that flies */
    bool borrowed;
} ch_ways;

struct ch_level {
    ch_arena arena;
    const ch_document *document;
    const ch_record *map; /* its rows are the map's */
    double gravity;
    ch_terrain terrain; /* the tiles, the map's grounds, and the written links */
    ch_body *bodies;
    int body_count;
    ch_names body_names;
    ch_ways *ways; /* one for each body; empty until it is prepared */
    const struct ch_orders *orders;
    ch_cast cast;
};

typedef struct ch_level ch_level;

/* Reads angels.orders, the files that the level uses, and the level. NULL after errors. */
ch_level *ch_level_load(const ch_source *source, const char *name);

/* The same for an orders file on its own: a level with no map and no cast. */
ch_level *ch_level_load_orders(const ch_source *source, const char *name);

void ch_level_free(ch_level *level);

/* Builds a body's graph or mesh, unless it is there. Returns NULL, or why it cannot. */
const char *ch_level_prepare(ch_level *level, int body);

/* Reports an error at `key` of `record` unless the position is on the map. */
bool ch_level_holds(ch_reader *reader, const ch_level *level, const ch_record *record,
                    const char *key, ch_cell position);

#endif
