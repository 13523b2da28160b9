/* Placing, changing and deleting springs, teleports, lifts, doors and switches. */
#include "platformer/scene/editor/edits.h"

#include "core/text.h"
#include "core/vector.h"

#include <stdlib.h>

/* What a new one gets, in tiles and seconds. */
enum {
    SPRING_HEIGHT = 6,
    DOOR_HEIGHT = 3,
    TALLEST_DOORWAY = 6,
    LIFT_WIDTH = 3,
    LIFT_SPEED = 3,
    LIFT_WAIT = 1,
    WAY_LENGTH = 5,
};

int device_of_door(const ch_tiles *tiles, int door) {
    for (int index = 0; index < tiles->device_count; index++) {
        if (tiles->devices[index].kind == CH_DOOR && tiles->devices[index].door == door) {
            return index;
        }
    }
    return CH_NONE;
}

int ground_of_lift(const ch_nav_map *nav_map, int index) {
    const double x = nav_map->tiles.devices[index].position.x;
    return ch_ground_of_lift(&nav_map->grounds, index + 1, x, 0);
}

int stop_tick(const ch_nav_map *nav_map, const ch_ground *ground, ch_cell position) {
    if (ground->lift == 0) {
        return 0;
    }
    const ch_device *lift = &nav_map->tiles.devices[ground->lift - 1];
    const bool is_home =
        position.y == lift->position.y && ch_is_index(position.x - lift->position.x, lift->width);
    return is_home ? 0 : ch_lift_timetable(lift).period / 2;
}

/* ---- A new one ---- */

/* The furthest of a few that suits. A teleport's has a floor, so that it can be made two-way. */
static ch_cell choose_far_end(ch_tiles tiles, ch_device device) {
    static const ch_cell ways[] = {{0, -1}, {1, 0}, {-1, 0}, {0, 1}};
    const ch_cell from = device.position;
    device.both = true;
    tiles.devices = &device;
    for (int length = WAY_LENGTH; length > 0; length--) {
        for (int way = 0; way < CH_COUNT(ways); way++) {
            device.to = (ch_cell){from.x + length * ways[way].x, from.y + length * ways[way].y};
            ch_buffer why = {0};
            const bool suits = ch_device_check(&tiles, 0, &why) == NULL;
            ch_buffer_free(&why);
            if (suits) {
                return device.to;
            }
        }
    }
    return (ch_cell){from.x, from.y - 1};
}

/* Up to the ceiling, if that is near. */
static int choose_door_height(const ch_tiles *tiles, ch_cell foot) {
    for (int height = 1; height <= TALLEST_DOORWAY; height++) {
        if (ch_tile_is_stone(tiles, foot.x, foot.y - height)) {
            return height;
        }
    }
    return DOOR_HEIGHT;
}

/* Its number, or 0 when there is none. */
static int nearest_door(const ch_tiles *tiles, ch_cell position) {
    int nearest = 0;
    double min = INFINITY;
    for (int index = 0; index < tiles->device_count; index++) {
        const ch_device *door = &tiles->devices[index];
        const double distance = ch_vec_distance(ch_feet_in(door->position), ch_feet_in(position));
        if (door->kind == CH_DOOR && distance < min) {
            min = distance;
            nearest = door->door;
        }
    }
    return nearest;
}

ch_device new_device(const ch_level *level, ch_device_kind kind, ch_cell position) {
    const ch_tiles *tiles = &level->nav_map.tiles;
    ch_device device = {.kind = kind, .position = position};
    if (kind == CH_SPRING) {
        device.height = SPRING_HEIGHT;
    } else if (kind == CH_LIFT) {
        device.width = LIFT_WIDTH;
        device.speed = LIFT_SPEED;
        device.wait = LIFT_WAIT;
    } else if (kind == CH_DOOR) {
        device.height = choose_door_height(tiles, position);
        device.door = ch_document_count(level->whole, "door") % CH_MAX_DOORS;
    } else if (kind == CH_SWITCH) {
        device.door = nearest_door(tiles, position);
    }
    if (has_far_end(&device)) {
        device.to = choose_far_end(*tiles, device);
    }
    return device;
}

static bool is_taken(const ch_nav_map *nav_map, const char *id) {
    for (int index = 0; index < nav_map->tiles.device_count; index++) {
        const char *other = nav_map->labels[index].id;
        if (other != NULL && ch_text_equal(other, id)) {
            return true;
        }
    }
    return false;
}

static ch_short_text fresh_id(const ch_nav_map *nav_map, ch_device_kind kind) {
    ch_short_text id;
    int number = 1;
    do {
        id = ch_short_print("%s%d", ch_device_names[kind], number++);
    } while (is_taken(nav_map, id.text));
    return id;
}

static void write_device(struct edits *edits, const ch_level *level, const ch_device *device) {
    const ch_short_text id = fresh_id(&level->nav_map, device->kind);
    const char *door = ch_door_name(&level->nav_map, ch_door_bit(device->door));
    ch_buffer record = {0};
    ch_device_write(&record, device, device->kind == CH_SWITCH ? door : id.text);
    edit_add_record(edits, level->document, ch_device_names[device->kind], "%s",
                    ch_buffer_text(&record));
    edits->failed |= record.failed;
    ch_buffer_free(&record);
}

/* ---- Changes ---- */

/* Tries the level with `device` at this index, which may be one past the last; NULL deletes. */
static struct edit_result try_device(struct edits *edits, const ch_level *level, int index,
                                     const ch_device *device) {
    ch_tiles tiles = level->nav_map.tiles;
    ch_device *devices = calloc((size_t)tiles.device_count + 1, sizeof *devices);
    if (devices == NULL) {
        edits->failed = true;
        return (struct edit_result){.why_not = CH_NO_MEMORY};
    }
    int count = 0;
    for (int other = 0; other <= tiles.device_count; other++) {
        if (other == index && device != NULL) {
            devices[count++] = *device;
        } else if (other != index && other < tiles.device_count) {
            devices[count++] = tiles.devices[other];
        }
    }
    tiles.devices = devices;
    tiles.device_count = count;
    const struct edit_result result = level_try(edits, level, tiles);
    free(devices);
    return result;
}

struct edit_result level_add_device(struct edits *edits, const ch_level *level, ch_device device) {
    const ch_tiles *tiles = &level->nav_map.tiles;
    const int doors = ch_document_count(level->whole, "door");
    if (tiles->device_count == CH_MAX_DEVICES ||
        (device.kind == CH_DOOR && doors == CH_MAX_DOORS)) {
        return (struct edit_result){.why_not = "the level has as many of those as it may"};
    }
    if (device.kind == CH_SWITCH && doors == 0) {
        return (struct edit_result){.why_not = "a switch needs a door, so place that first"};
    }
    const struct edit_result result = try_device(edits, level, tiles->device_count, &device);
    if (was_made(&result)) {
        write_device(edits, level, &device);
    }
    return result;
}

static void set_place(struct edits *edits, const ch_record *record, const char *key, ch_cell before,
                      ch_cell after) {
    if (!ch_cell_equal(before, after)) {
        edit_set(edits, record, key, "%d,%d", after.x, after.y);
    }
}

static void set_figure(struct edits *edits, const ch_record *record, const char *key, double before,
                       double after) {
    if (before != after) {
        edit_set(edits, record, key, "%s", ch_number_format(after, 2).text);
    }
}

struct edit_result level_change_device(struct edits *edits, const ch_level *level, int index,
                                       ch_device changed) {
    const ch_device *device = &level->nav_map.tiles.devices[index];
    const ch_record *record = level->nav_map.labels[index].record;
    const struct edit_result result = try_device(edits, level, index, &changed);
    if (!was_made(&result)) {
        return result;
    }
    set_place(edits, record, device->kind == CH_TELEPORT ? "from" : "position", device->position,
              changed.position);
    set_place(edits, record, "to", device->to, changed.to);
    set_figure(edits, record, "height", device->height, changed.height);
    set_figure(edits, record, "width", device->width, changed.width);
    set_figure(edits, record, "speed", device->speed, changed.speed);
    set_figure(edits, record, "wait", device->wait, changed.wait);
    if (changed.both != device->both) {
        edit_set(edits, record, "both", "%s", changed.both ? "yes" : "no");
    }
    if (changed.door != device->door) {
        ch_buffer door = {0};
        ch_buffer_word(&door, ch_door_name(&level->nav_map, ch_door_bit(changed.door)));
        edits->failed |= door.failed;
        edit_set(edits, record, "door", "%s", ch_buffer_text(&door));
        ch_buffer_free(&door);
    }
    return result;
}

struct edit_result level_flip_door(struct edits *edits, const ch_level *level, int index) {
    ch_tiles tiles = level->nav_map.tiles;
    const uint64_t bit = ch_door_bit(tiles.devices[index].door);
    tiles.moment.open_doors ^= bit;
    const struct edit_result result = level_try(edits, level, tiles);
    if (was_made(&result)) {
        edit_set(edits, level->nav_map.labels[index].record, "open", "%s",
                 (tiles.moment.open_doors & bit) != 0 ? "yes" : "no");
    }
    return result;
}

struct edit_result level_remove_device(struct edits *edits, const ch_level *level, int index) {
    const ch_tiles *tiles = &level->nav_map.tiles;
    const ch_device *removed = &tiles->devices[index];
    const struct edit_result result = try_device(edits, level, index, NULL);
    for (int other = 0; was_made(&result) && other < tiles->device_count; other++) {
        const ch_device *device = &tiles->devices[other];
        if (other == index || (removed->kind == CH_DOOR && device->kind == CH_SWITCH &&
                               device->door == removed->door)) {
            edit_delete(edits, level->nav_map.labels[other].record);
        }
    }
    return result;
}
