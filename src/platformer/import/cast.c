/* Turns marks into the player, spawns, checkpoints and the exit, each on a tile that will do. */
#include "platformer/import/grid.h"

#include "core/vector.h"
#include "platformer/sim/cast.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* How far a mark in a wall is moved to get it out, and how far it drops to a floor. */
enum { MAX_STEPS = 4, LONGEST_DROP = 64 };

/* Feet that are sunk this far into a floor were meant to stand on it. */
#define SUNK 0.25

/* For enemies whose names suggest no angel: a mix, so that teamwork shows. */
static const char *const usual_actors[] = {"charger", "archer", "charger", "shield"};

static bool drop_to_floor(const ch_tiles *tiles, ch_cell *cell) {
    for (int y = cell->y; y < cell->y + LONGEST_DROP && !ch_tile_blocks(tiles, cell->x, y); y++) {
        /* Below the map is a pit, in the game that it was drawn for. */
        if (y + 1 < tiles->height && ch_tile_is_floor(tiles, cell->x, y + 1)) {
            cell->y = y;
            return true;
        }
    }
    return false;
}

/* The nearest open tile, upward first; with `grounded`, dropped onto a floor. */
static bool find_near(const ch_tiles *tiles, ch_cell wanted, bool grounded, ch_cell *found) {
    for (int steps = 0; steps <= MAX_STEPS; steps++) {
        for (int down = -steps; down <= steps; down++) {
            for (int way = -1; way <= 1; way += 2) {
                *found = (ch_cell){wanted.x + way * (steps - abs(down)), wanted.y + down};
                if (!ch_tile_blocks(tiles, found->x, found->y) &&
                    (!grounded || drop_to_floor(tiles, found))) {
                    return true;
                }
            }
        }
    }
    return false;
}

static bool find_place(const struct grid *grid, ch_vec2 feet, bool flies, ch_cell *found) {
    const ch_tiles tiles = grid_tiles(grid);
    const ch_cell wanted = {
        (int)ch_clamp_real(floor(feet.x), -MAX_STEPS - 1, tiles.width + MAX_STEPS),
        (int)ch_clamp_real(floor(feet.y - SUNK), -MAX_STEPS - 1, tiles.height + MAX_STEPS)};
    return (!flies && find_near(&tiles, wanted, true, found)) ||
           find_near(&tiles, wanted, false, found);
}

static bool is_flyer(const char *actor) {
    return strcmp(actor, "flyer") == 0 || strcmp(actor, "diver") == 0;
}

static bool write_spawn(const struct grid *grid, const struct mark *mark, int number,
                        ch_buffer *records) {
    const char *actor = mark->actor ? mark->actor : usual_actors[number % CH_COUNT(usual_actors)];
    ch_cell place = {0};
    ch_cell end = {0};
    if (!find_place(grid, mark->feet, is_flyer(actor), &place)) {
        return false;
    }
    ch_buffer_print(records, "spawn %s position=%d,%d", actor, place.x, place.y);
    if (mark->patrols && find_place(grid, mark->patrol_end, is_flyer(actor), &end) &&
        !ch_cell_equal(end, place)) {
        ch_buffer_print(records, " idle=patrol to=%d,%d", end.x, end.y);
    }
    ch_buffer_print(records, "\n");
    return true;
}

static bool write_landmark(const struct grid *grid, const struct mark *mark, ch_buffer *records) {
    ch_cell place = {0};
    if (!find_place(grid, mark->feet, false, &place)) {
        return false;
    }
    ch_buffer_print(records, "%s position=%d,%d\n", mark->role == ROLE_EXIT ? "exit" : "checkpoint",
                    place.x, place.y);
    return true;
}

/* The first mark of this role that has a place, or NULL. */
static const struct mark *find_mark(const struct grid *grid, enum role role, ch_cell *place) {
    for (int index = 0; index < grid->mark_count; index++) {
        const struct mark *mark = &grid->marks[index];
        if (mark->role == role && find_place(grid, mark->feet, false, place)) {
            return mark;
        }
    }
    return NULL;
}

static void tell_why_no_player(const struct grid *grid) {
    for (int index = 0; index < grid->mark_count; index++) {
        const struct mark *mark = &grid->marks[index];
        if (mark->role == ROLE_PLAYER) {
            importer_say(grid->importer, CH_WARNING,
                         "the player, at tile %.0f,%.0f, is deep in a wall or off the map, so he "
                         "starts on the longest floor",
                         floor(mark->feet.x), floor(mark->feet.y - SUNK));
            return;
        }
    }
    importer_say(grid->importer, CH_NOTE,
                 "the map places no player, so he starts on the longest floor");
}

/* Returns his mark, if he has one. */
static const struct mark *write_player(const struct grid *grid, ch_buffer *records) {
    ch_cell start = {0};
    const struct mark *player = find_mark(grid, ROLE_PLAYER, &start);
    if (!player) {
        player = find_mark(grid, ROLE_SPAWN, &start);
    }
    if (!player && !grid_find_start(grid, &start)) {
        importer_say(grid->importer, CH_WARNING,
                     "there is no floor to stand on: is the map seen from above, or is too much "
                     "taken as solid?");
        return NULL;
    }
    if (!player) {
        tell_why_no_player(grid);
    }
    ch_cell exit = {0};
    grid_write_bodies(grid, start, find_mark(grid, ROLE_EXIT, &exit) ? &exit : NULL, records);
    ch_buffer_print(records, "player position=%d,%d\n", start.x, start.y);
    return player;
}

void grid_write_cast(const struct grid *grid, ch_buffer *records) {
    const struct mark *player = write_player(grid, records);
    int counts[ROLE_COUNT] = {0};
    int misplaced = 0;
    int surplus = 0;
    for (int index = 0; index < grid->mark_count; index++) {
        const struct mark *mark = &grid->marks[index];
        const enum role role = mark->role == ROLE_SPAWN ? ROLE_ENEMY : mark->role;
        if (mark == player) {
            continue;
        }
        if (role == ROLE_PLAYER || (role == ROLE_EXIT && counts[role] == 1) ||
            (role == ROLE_CHECKPOINT && counts[role] == CH_MAX_CHECKPOINTS)) {
            surplus++;
        } else if (role == ROLE_ENEMY ? write_spawn(grid, mark, counts[role], records)
                                      : write_landmark(grid, mark, records)) {
            counts[role]++;
        } else {
            misplaced++;
        }
    }
    if (misplaced > 0) {
        importer_say(
            grid->importer, CH_NOTE,
            "left out, as deep in a wall or off the map: spawns, exits or checkpoints (%d)",
            misplaced);
    }
    if (surplus > 0) {
        importer_say(grid->importer, CH_NOTE,
                     "left out, as more than a level has: players, exits or checkpoints (%d)",
                     surplus);
    }
}
