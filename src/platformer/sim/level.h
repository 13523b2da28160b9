/* A loaded level: its map, bodies, orders and cast. Loading makes no graph and no mesh, since an
   editor loads at every stroke and a command may want one body only: ask with ch_level_prepare. */
#ifndef CHOREO_PLATFORMER_LEVEL_H
#define CHOREO_PLATFORMER_LEVEL_H

#include "core/names.h"
#include "core/reader.h"
#include "platformer/sim/cast.h"
#include "platformer/sim/nav/graph.h"

#include <choreo/flight.h>

enum { CH_MAX_PREPARED = 256 };

/* How a body gets about. Bodies that move alike share theirs. */
typedef struct ch_body_nav {
    ch_graph *graph;      /* of one that walks */
    ch_flight_mesh *mesh; /* of one that flies */
} ch_body_nav;

/* What the program's importer makes of another editor's map. */
typedef struct ch_import {
    ch_buffer text;               /* as a level; freed once it is loaded */
    const struct imported *found; /* what its names were taken for */
    ch_arena arena;               /* which holds that */
} ch_import;

/* Converts the map that an import record names. False after an error. */
typedef struct ch_importer {
    bool (*convert)(ch_reader *reader, const ch_record *record, const ch_cancel *cancel,
                    ch_import *made);
    const ch_cancel *cancel; /* of the whole load */
} ch_importer;

struct ch_level {
    ch_arena arena;
    const ch_document *document;
    /* The text that was made of another editor's map, which its user has not seen; or NULL. It is
       `document` itself, unless that has an import record. */
    const ch_document *converted;
    ch_import import;
    const ch_document *whole; /* `document`, with any imported records among its own */
    const ch_record *map;     /* its rows are the map's */
    double gravity;
    ch_nav_map nav_map; /* the tiles, the map's grounds, and the written links */
    ch_body *bodies;
    int body_count;
    ch_names body_names;
    ch_body_nav *navs;           /* one for each body; empty until it is prepared */
    int owners[CH_MAX_PREPARED]; /* the bodies whose graph or mesh is their own */
    int owner_count;
    const ch_orders *orders;
    ch_cast cast;
};

/* The endings of other editors' maps, which only the program can import; NULL-ended. */
extern const char *const ch_foreign_extensions[];
bool ch_is_foreign_name(const char *name);

/* ch_level_load for a source that has an angels.orders, so that one it cannot read is an error.
   `importer` may be NULL. */
ch_level *ch_level_read(const char *name, const ch_source *source, const ch_importer *importer);

/* The same for an orders file on its own: a level with no map and no cast. */
ch_level *ch_level_load_orders(const char *name, const ch_source *source);

/* Builds a body's graph or mesh, unless it is there. Returns NULL, or why it cannot. */
const char *ch_level_prepare(ch_level *level, int body, const ch_cancel *cancel);

/* ch_level_prepare_cast, which gives up without a word when it is cancelled. Meanwhile another
   thread may read all of the level but `navs` and `owners`. */
bool ch_level_prepare_bodies(ch_level *level, const ch_source *source, const ch_cancel *cancel);

/* A mesh of the air for a box of any size, which the caller frees. NULL when memory runs out. */
ch_flight_mesh *ch_tiles_mesh(const ch_tiles *tiles, ch_vec2 size, const ch_cancel *cancel);

/* Reports an error at `key` of `record` unless the position is on the map. */
bool ch_level_holds(ch_reader *reader, const ch_level *level, const ch_record *record,
                    const char *key, ch_cell position);

/* Follows the level's import record, if it has one. Returns what is to be `level->whole`, or NULL
   after an error. */
const ch_document *ch_level_import(ch_reader *reader, ch_level *level, const ch_grammar *grammar,
                                   const ch_importer *importer);

/* Fills `level->nav_map` and `level->map` from the whole document. False without a map. */
bool ch_level_read_map(ch_reader *reader, ch_level *level);

/* spring, teleport, lift, door and switch. */
extern const ch_record_type ch_device_record_types[];

/* Appends a device's record as far as its places and its height; the caller may add more keys.
   `id` is a lift's or a door's own, or that of a switch's door. */
void ch_device_write(ch_buffer *text, const ch_device *device, const char *id);

/* Puts the devices among the level's tiles. False when memory runs out. */
bool ch_level_read_devices(ch_reader *reader, ch_level *level);

/* Warns of written links that cannot be made, and of grounds with no way out, for every body that
   has been prepared. */
void ch_level_check_graphs(ch_reader *reader, const ch_level *level);

#endif
