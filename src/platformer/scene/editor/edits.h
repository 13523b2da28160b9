/* What the editor does to a level, as edits to its text. Nothing here draws or reads the mouse.

   Each keeps the file loadable: it also mends the lines that the change would have broken, or else
   asks for no edit and returns why not. NULL means that all is well. */
#ifndef CHOREO_PLATFORMER_SCENE_EDITOR_EDITS_H
#define CHOREO_PLATFORMER_SCENE_EDITOR_EDITS_H

#include "host/edit.h"
#include "platformer/sim/level.h"

/* The map's ground under a position, which is the tile that feet stand in; or CH_NONE. */
static inline int ground_under(const ch_nav_map *nav_map, ch_cell position) {
    return ch_ground_of_position(&nav_map->grounds, position);
}

/* ---- edits_trial.c ---- */

enum { REASON_SIZE = 200 };

/* What came of a change to the tiles or the devices. */
struct edit_result {
    int moved;                 /* pins and written links that were changed to follow their ground */
    int set_aside;             /* those that could not, and became comments */
    int first_set_aside;       /* a line's number */
    char why_not[REASON_SIZE]; /* "" when it was made */
};

static inline bool was_made(const struct edit_result *result) {
    return result->why_not[0] == '\0';
}

/* Tries the level with other tiles or devices. If it could load, this mends the lines that name
   grounds, and the caller goes on to write the change itself. */
struct edit_result level_try(struct edits *edits, const ch_level *level, ch_tiles tiles);

/* ---- edits_mending.c ---- */

/* Mends the lines that name grounds, to suit these tiles, and counts them in `result`. The devices
   are in the level's order. */
void level_mend(struct edits *edits, const ch_level *level, const ch_tiles *tiles,
                struct edit_result *result);

/* ---- edits_tiles.c ---- */

/* Paints a line of tiles, but buries nobody. */
struct edit_result level_paint(struct edits *edits, const ch_level *level, ch_cell from, ch_cell to,
                               ch_tile tile);

/* ---- edits_devices.c. An index is one of the map's devices. ---- */

static inline bool has_far_end(const ch_device *device) {
    return device->kind == CH_LIFT || device->kind == CH_TELEPORT;
}

/* The index of the door with this number, or CH_NONE. */
int device_of_door(const ch_tiles *tiles, int door);

/* The map's ground that a device is: CH_NONE for any but a lift. */
int ground_of_lift(const ch_nav_map *nav_map, int index);

/* A tick at which a ground is where a position on it says: 0 for all but a lift's far end. */
int stop_tick(const ch_nav_map *nav_map, const ch_ground *ground, ch_cell position);

/* One with figures that suit the place. A switch goes with the nearest door. */
ch_device new_device(const ch_level *level, ch_device_kind kind, ch_cell position);

struct edit_result level_add_device(struct edits *edits, const ch_level *level, ch_device device);

/* Writes the figures and places in which `changed` differs. */
struct edit_result level_change_device(struct edits *edits, const ch_level *level, int index,
                                       ch_device changed);

/* Makes a door that begins shut begin open, or the other way round. */
struct edit_result level_flip_door(struct edits *edits, const ch_level *level, int index);

/* A door's switches go with it. */
struct edit_result level_remove_device(struct edits *edits, const ch_level *level, int index);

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
    THING_SIGN,
    THING_EXIT,
    THING_DEVICE, /* these two are edited by edits_devices.c */
    THING_FAR_END,
};

/* Something that stands on the map. A patrol's end has the index of its spawn, and a far end that
   of its device. */
struct thing {
    enum thing_kind kind;
    int index;
};

static inline bool is_device(struct thing thing) {
    return thing.kind >= THING_DEVICE;
}

/* Every thing but the devices, in turn. Start with {0}, which also comes after the last. */
struct thing thing_after(const ch_level *level, struct thing thing);
bool thing_exists(const ch_level *level, struct thing thing);
ch_cell thing_position(const ch_level *level, struct thing thing);

/* NULL for a player whom the level does not place. */
const ch_record *thing_record(const ch_level *level, struct thing thing);

/* Something that is not on the map yet. */
struct new_thing {
    enum thing_kind kind;
    int actor; /* of a spawn */
    ch_device_kind device;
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
