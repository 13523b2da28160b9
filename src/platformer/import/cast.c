/* Turns marks into the player, spawns, checkpoints and the exit, each on a tile that will do. */
#include "platformer/import/grid.h"

#include "platformer/sim/cast.h"

#include <stdlib.h>
#include <string.h>

/* How far a mark in a wall is moved to get it out, and how far it drops to a floor. */
enum { MAX_STEPS = 4, LONGEST_DROP = 64 };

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

bool grid_find_near(const struct grid *grid, ch_vec2 feet, bool grounded, ch_cell *found) {
    const ch_tiles *tiles = &grid->tiles;
    const ch_cell wanted = {
        (int)ch_clamp_real(floor(feet.x), -MAX_STEPS - 1, tiles->width + MAX_STEPS),
        (int)ch_clamp_real(floor(feet.y - SUNK), -MAX_STEPS - 1, tiles->height + MAX_STEPS)};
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
    return (!flies && grid_find_near(grid, feet, true, found)) ||
           grid_find_near(grid, feet, false, found);
}

/* The two ends of a patrol, which are one for who has none. An enemy that is drawn as a line or a
   long low box goes from one end of it to the other. */
static struct bounds patrol_of(const struct object *object) {
    const ch_vec2 feet = bounds_foot(object->bounds);
    const ch_vec2 size = bounds_size(object->bounds);
    if (object->has_end) {
        return (struct bounds){feet, object->ends[1]};
    }
    if (object->outline == OUTLINE_OPEN) {
        return (struct bounds){object->points[0], object->points[object->point_count - 1]};
    }
    const bool is_long = object->form != FORM_TILE && object->verdict.role == ROLE_ENEMY &&
                         size.x > 3 * ch_max_real(size.y, 1);
    const double reach = is_long ? (size.x - 1) / 2 : 0;
    return (struct bounds){{feet.x - reach, feet.y}, {feet.x + reach, feet.y}};
}

static bool write_spawn(const struct grid *grid, const struct object *mark, int number) {
    ch_buffer *records = &grid->importer->records;
    const char *actor =
        mark->verdict.actor ? mark->verdict.actor : usual_actors[number % CH_COUNT(usual_actors)];
    const bool flies = strcmp(actor, "flyer") == 0 || strcmp(actor, "diver") == 0;
    const struct bounds patrol = patrol_of(mark);
    ch_cell place = {0};
    ch_cell end = {0};
    if (!find_place(grid, patrol.min, flies, &place)) {
        return false;
    }
    ch_buffer_print(records, "spawn %s position=%d,%d", actor, place.x, place.y);
    if (find_place(grid, patrol.max, flies, &end) && !ch_cell_equal(end, place)) {
        ch_buffer_print(records, " idle=patrol to=%d,%d", end.x, end.y);
    }
    ch_buffer_print(records, "\n");
    return true;
}

static bool write_landmark(const struct grid *grid, const struct object *mark) {
    ch_cell place = {0};
    if (!find_place(grid, patrol_of(mark).min, false, &place)) {
        return false;
    }
    ch_buffer_print(&grid->importer->records, "%s position=%d,%d\n",
                    mark->verdict.role == ROLE_EXIT ? "exit" : "checkpoint", place.x, place.y);
    return true;
}

/* The first mark of this role that has a place, or NULL. */
static const struct object *find_mark(const struct grid *grid, enum role role, ch_cell *place) {
    const struct object *mark = grid->marks;
    while (mark &&
           !(mark->verdict.role == role && find_place(grid, patrol_of(mark).min, false, place))) {
        mark = mark->next_mark;
    }
    return mark;
}

/* Returns his mark, if he has one. */
static const struct object *write_player(const struct grid *grid) {
    struct importer *importer = grid->importer;
    const ch_short_text advice = option_advice(importer, ROLE_SOLID, NULL);
    ch_cell start = {0};
    const struct object *player = find_mark(grid, ROLE_PLAYER, &start);
    player = player ? player : find_mark(grid, ROLE_SPAWN, &start);
    if (!player && !grid_find_start(grid, &start)) {
        importer_say(importer, CH_WARNING,
                     "there is no floor to stand on: is the map seen from above? If too much is "
                     "taken as solid, say what is with %s",
                     advice.text);
        return NULL;
    }
    if (!player && grid->player) {
        const ch_vec2 feet = bounds_foot(grid->player->bounds);
        importer_say(importer, CH_WARNING,
                     "the player, at tile %.0f,%.0f, is deep in a wall or off the map, so he "
                     "starts on the longest floor; %s says what is solid",
                     floor(feet.x), floor(feet.y - SUNK), advice.text);
    } else if (!player) {
        importer_say(importer, CH_NOTE,
                     "the map places no player, so he starts on the longest floor");
    } else if (!drop_to_floor(&grid->tiles, &(ch_cell){start.x, start.y})) {
        importer_say(importer, CH_WARNING,
                     "the player, at tile %d,%d, would stand on nothing; say what is solid with %s",
                     start.x, start.y, advice.text);
    } else if (player->verdict.role == ROLE_SPAWN && !player->verdict.name->sense.is_plain) {
        importer_say(importer, CH_WARNING,
                     "the player starts at %s, which may be somebody else's; if so, use %s",
                     name_text(player->verdict.name).text,
                     option_advice(importer, ROLE_IGNORED, player->verdict.name->text).text);
    }
    ch_cell exit = {0};
    grid_write_bodies(grid, start, find_mark(grid, ROLE_EXIT, &exit) ? &exit : NULL);
    ch_buffer_print(&importer->records, "player position=%d,%d\n", start.x, start.y);
    return player;
}

void grid_write_cast(const struct grid *grid) {
    const struct object *player = write_player(grid);
    int counts[ROLE_COUNT] = {0};
    int misplaced = 0;
    int surplus = 0;
    for (const struct object *mark = grid->marks; mark; mark = mark->next_mark) {
        const enum role role = mark->verdict.role == ROLE_SPAWN ? ROLE_ENEMY : mark->verdict.role;
        if (mark == player || role < ROLE_CHECKPOINT) {
            continue;
        }
        if (role == ROLE_PLAYER || (role == ROLE_EXIT && counts[role] == 1) ||
            (role == ROLE_CHECKPOINT && counts[role] == CH_MAX_CHECKPOINTS)) {
            surplus++;
        } else if (role == ROLE_ENEMY ? write_spawn(grid, mark, counts[role])
                                      : write_landmark(grid, mark)) {
            counts[role]++;
        } else {
            misplaced++;
        }
    }
    grid_tell_count(grid,
                    "left out, as deep in a wall or off the map: spawns, exits or checkpoints",
                    misplaced);
    grid_tell_count(grid, "left out, as more than a level has: players, exits or checkpoints",
                    surplus);
}
