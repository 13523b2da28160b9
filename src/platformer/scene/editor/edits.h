/* What the editor does to a level, as edits to its text. Nothing here draws or reads the mouse.

   Each keeps the file loadable: it also mends the lines that the change would have broken, or else
   asks for no edit and returns why not. NULL means that all is well. */
#ifndef CHOREO_PLATFORMER_SCENE_EDITOR_EDITS_H
#define CHOREO_PLATFORMER_SCENE_EDITOR_EDITS_H

#include "host/edit.h"
#include "platformer/sim/level.h"

/* The map's ground under a position, which is the tile that feet stand in; or CH_NONE. */
static inline int ground_under(const ch_nav_map *nav_map, ch_cell position) {
    return ch_ground_at(&nav_map->grounds, ch_feet_in(position));
}

/* ---- edits_tiles.c ---- */

/* Paints a line of tiles, but buries nobody. Pins and written links that lose their ground go with
   it: returns how many lines that deleted. */
int level_paint(struct edits *edits, const ch_level *level, ch_cell from, ch_cell to, ch_tile tile);

/* ---- edits_graph.c. An index is one of the map's grounds. ---- */

enum { MAX_DIGIT_GID = 9, MAX_PINNED_GID = 1000000 };

/* The ground that is pinned to this GID, or CH_NONE. */
int ground_pinned_to(const ch_level *level, int gid);

const char *level_pin(struct edits *edits, const ch_level *level, int index, int gid);
void level_unpin(struct edits *edits, const ch_level *level, int index);

struct link_wish {
    ch_link_kind kind;
    bool forbids;
    ch_cell from; /* positions: the tiles that the feet stand in */
    ch_cell to;
};

/* Writes a `link` or `forbid` line, in the place of one that says the opposite. */
const char *level_write_link(struct edits *edits, const ch_level *level, struct link_wish wish);
void level_set_links_manual(struct edits *edits, const ch_level *level, bool manual);

/* ---- edits_cast.c ---- */

enum thing_kind {
    THING_NONE,
    THING_PLAYER,
    THING_SPAWN,
    THING_PATROL_END,
    THING_CHECKPOINT,
    THING_EXIT
};

/* Something that stands on the map. A patrol's end has the index of its spawn. */
struct thing {
    enum thing_kind kind;
    int index;
};

/* Every thing in turn. Start with {0}, which also comes after the last. */
struct thing thing_after(const ch_level *level, struct thing thing);
bool thing_exists(const ch_level *level, struct thing thing);
ch_cell thing_position(const ch_level *level, struct thing thing);

/* NULL for a player whom the level does not place. */
const ch_record *thing_record(const ch_level *level, struct thing thing);

/* Something that is not on the map yet. */
struct new_thing {
    enum thing_kind kind;
    int actor; /* of a spawn */
};

/* There is one player and one exit, so those only move. */
const char *level_add_thing(struct edits *edits, const ch_level *level, struct new_thing thing,
                            ch_cell to);

/* Moving the patrol's end of a spawn that has none gives it a patrol. */
const char *level_move_thing(struct edits *edits, const ch_level *level, struct thing thing,
                             ch_cell to);
void level_remove_thing(struct edits *edits, const ch_level *level, struct thing thing);
void level_turn_spawn(struct edits *edits, const ch_level *level, int spawn);

/* Sets the charge or the recovery, in whichever file the atomic order is written. */
void level_set_timing(struct edits *edits, const ch_atomic *atomic, ch_phase phase, double seconds);

#endif
