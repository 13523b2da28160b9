/* What is wrong with a map, in the same words for a level's author and for a programmer. */
#include "platformer/sim/devices.h"

#include "core/vector.h"

bool ch_tiles_check(ch_tiles *tiles, ch_cell *tile, ch_buffer *why) {
    tiles->has_slopes = false;
    for (int y = 0; y < tiles->height; y++) {
        for (int x = 0; x < tiles->width; x++) {
            const int kind = tiles->cells[y * tiles->width + x];
            if (kind < CH_TILE_RISE) {
                continue;
            }
            tiles->has_slopes = true;
            *tile = (ch_cell){x, y};
            if (kind > CH_TILE_FALL) {
                ch_buffer_print(why, "the cell at %d,%d holds %d, which is no ch_tile", x, y, kind);
                return false;
            }
            if (ch_tiles_alike(tiles, x, y, 1) == CH_MAX_SLOPE_RUN) {
                ch_buffer_print(why,
                                "the slope that begins at %d,%d is too long: a run in one row "
                                "climbs one tile, over at most %d",
                                x, y, CH_MAX_SLOPE_RUN);
                return false;
            }
        }
    }
    return true;
}

/* The key of a figure that is out of range, or NULL. A level's reader has seen to these already. */
static const char *wild_figure(const ch_device *device) {
    const bool is_door = device->kind == CH_DOOR;
    if (!ch_is_index((int)device->kind, CH_SWITCH + 1)) {
        return "kind";
    }
    if (is_door && !ch_is_index(device->door, CH_MAX_DOORS)) {
        return "door";
    }
    if ((is_door || device->kind == CH_SPRING) &&
        !ch_is_between(device->height, is_door ? 1 : CH_MIN_SPRING, CH_MAX_DEVICE_SIZE)) {
        return "height";
    }
    if (device->kind != CH_LIFT) {
        return NULL;
    }
    if (!ch_is_between(device->width, 1, CH_MAX_DEVICE_SIZE)) {
        return "width";
    }
    if (!ch_is_between(device->speed, CH_MIN_SPEED, CH_MAX_SPEED)) {
        return "speed";
    }
    return ch_is_between(device->wait, 0, CH_MAX_LIFT_WAIT) ? NULL : "wait";
}

bool ch_tiles_install(ch_tiles *tiles, ch_arena *arena, const ch_device *devices, int count) {
    uint8_t *doors = NULL;
    for (int index = 0; index < count; index++) {
        const ch_device *door = &devices[index];
        const ch_cell foot = door->position;
        if (door->kind != CH_DOOR || wild_figure(door) ||
            !ch_tiles_contain(tiles, foot.x, foot.y)) {
            continue;
        }
        doors =
            doors ? doors : ch_arena_allocate(arena, (size_t)tiles->width, (size_t)tiles->height);
        if (!doors) {
            return false;
        }
        for (int y = foot.y; y >= 0 && y > foot.y - (int)door->height; y--) {
            doors[y * tiles->width + foot.x] = (uint8_t)(door->door + 1);
        }
    }
    tiles->doors = doors;
    tiles->devices = devices;
    tiles->device_count = count;
    return true;
}

static bool is_on_map(const ch_tiles *tiles, ch_cell cell, ch_buffer *why) {
    if (!ch_tiles_contain(tiles, cell.x, cell.y)) {
        ch_buffer_print(why, "%d,%d is off the map, which runs from 0,0 to %d,%d", cell.x, cell.y,
                        tiles->width - 1, tiles->height - 1);
    }
    return ch_tiles_contain(tiles, cell.x, cell.y);
}

/* Whether feet can be in this tile, at least while the doors are open. */
static bool is_open(const ch_tiles *open, ch_cell cell, const char *what, ch_buffer *why) {
    if (!is_on_map(open, cell, why)) {
        return false;
    }
    if (ch_tile_blocks(open, cell.x, cell.y)) {
        ch_buffer_print(why,
                        "%s is in rock: %d,%d is a solid tile; name the tile that the feet "
                        "stand in, above the floor",
                        what, cell.x, cell.y);
    }
    return !ch_tile_blocks(open, cell.x, cell.y);
}

static bool has_floor(const ch_tiles *open, ch_cell cell, const char *what, ch_buffer *why) {
    const bool is_level =
        ch_tile_is_floor(open, cell.x, cell.y + 1) && ch_tile_supports(open, cell.x, cell.y + 1);
    if (!is_level) {
        ch_buffer_print(why, "%s needs a level floor under it, and %d,%d has none", what, cell.x,
                        cell.y);
    }
    return is_level;
}

static const char *check_teleport(const ch_tiles *open, const ch_device *teleport, ch_buffer *why) {
    if (!is_open(open, teleport->position, "the teleport", why) ||
        !has_floor(open, teleport->position, "the teleport", why)) {
        return "from";
    }
    if (ch_cell_equal(teleport->position, teleport->to)) {
        ch_buffer_print(why, "the teleport leads to its own tile");
        return "to";
    }
    const bool is_sound = is_open(open, teleport->to, "the teleport's far end", why) &&
                          (!teleport->both || has_floor(open, teleport->to, "the way back", why));
    return is_sound ? NULL : "to";
}

static const char *check_lift(const ch_tiles *tiles, const ch_device *lift, ch_buffer *why) {
    if (!is_on_map(tiles, lift->to, why)) {
        return "to";
    }
    const ch_cell home = lift->position;
    const ch_area deck = {home.x, home.y + 1 - CH_GRAIN, home.x + lift->width, home.y + 1};
    const ch_vec2 way = {lift->to.x - home.x, lift->to.y - home.y};
    const ch_tiles shut = ch_tiles_with_doors(tiles, 0);
    ch_cell wall;
    const bool starts_in_wall = ch_area_hits(&shut, deck, ch_vec(0, 0), &wall);
    if (!starts_in_wall && !ch_area_hits(&shut, deck, way, &wall)) {
        return NULL;
    }
    const char *what = ch_door_at(tiles, wall.x, wall.y) ? "a door" : "a wall";
    ch_buffer_print(why,
                    "the lift %s %s at %d,%d; it is %d wide, and `position` and `to` are over "
                    "its left end",
                    starts_in_wall ? "starts in" : "runs through",
                    ch_tiles_contain(tiles, wall.x, wall.y) ? what : "the edge of the map", wall.x,
                    wall.y, lift->width);
    return starts_in_wall ? "position" : "to";
}

static const char *check_door(const ch_tiles *open, const ch_device *door, ch_buffer *why) {
    const int x = door->position.x;
    for (int y = door->position.y; y > door->position.y - (int)door->height; y--) {
        const bool is_shared = y >= 0 && ch_door_at(open, x, y) != ch_door_bit(door->door);
        if (is_shared || ch_tile_is_stone(open, x, y)) {
            const char *what = is_shared ? "another door's" : "solid";
            ch_buffer_print(why, "the door has no room: it reaches %d tiles up, and %d,%d is %s",
                            (int)door->height, x, y, y < 0 ? "above the map" : what);
            return y == door->position.y ? "position" : "height";
        }
    }
    return NULL;
}

const char *ch_device_check(const ch_tiles *tiles, int index, ch_buffer *why) {
    const ch_device *device = &tiles->devices[index];
    const ch_tiles open = ch_tiles_with_doors(tiles, CH_ALL_DOORS);
    const char *figure = wild_figure(device);
    if (figure) {
        ch_buffer_print(why, "its `%s` is out of range", figure);
        return figure;
    }
    if (device->kind == CH_TELEPORT) {
        return check_teleport(&open, device, why);
    }
    if (!is_on_map(tiles, device->position, why)) {
        return "position";
    }
    if (device->kind == CH_LIFT) {
        return check_lift(tiles, device, why);
    }
    if (device->kind == CH_DOOR) {
        return check_door(&open, device, why);
    }
    const bool is_spring = device->kind == CH_SPRING;
    const char *what = is_spring ? "the spring" : "the switch";
    const bool is_sound = is_open(&open, device->position, what, why) &&
                          (!is_spring || has_floor(&open, device->position, what, why));
    return is_sound ? NULL : "position";
}
