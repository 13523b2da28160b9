/* Makes springs, lifts, teleports, doors and switches, of those that the map says enough about. */
#include "platformer/import/grid.h"

#include <string.h>

enum { USUAL_THROW = 6, USUAL_WIDTH = 3, USUAL_SPEED = 3, WIDEST_SPRING = 8, CABIN_HEIGHT = 2 };

/* False when the level has no room for more. */
static bool add(struct grid *grid, const struct object *mark, ch_device device) {
    if (grid->device_count == CH_MAX_DEVICES) {
        return false;
    }
    grid->device_marks[grid->device_count] = mark;
    grid->devices[grid->device_count++] = device;
    return true;
}

/* The value of the property that has these traits, or `fallback`. */
static double figure(const struct object *object, unsigned traits, double fallback) {
    const struct name *property = clues_property(object->clues, traits);
    double number = 0;
    return property && ch_number_parse(property->value, &number) && fabs(number) <= LARGEST_NUMBER
               ? number
               : fallback;
}

/* The object that this one names by its id or its name, or that shares its channel; or NULL. */
static struct object *target_of(const struct grid *grid, const struct object *object) {
    const struct name *target = clues_property(object->clues, TRAIT_TARGET);
    const struct name *channel = clues_property(object->clues, TRAIT_CHANNEL);
    for (const struct map_layer *layer = grid->drawing->layers; layer && (target || channel);
         layer = layer->next) {
        for (struct object *other = layer->objects; other; other = other->next) {
            bool is_meant = target && target->value[0] && strcmp(other->id, target->value) == 0;
            for (const struct clue *clue = other->clues; clue; clue = clue->next) {
                importer_step(grid->importer, 1);
                is_meant |=
                    clue->name == channel || (target && clue->name->label == LABEL_OBJECT &&
                                              ch_text_equal(clue->name->text, target->value));
            }
            if (is_meant && other != object) {
                return other;
            }
        }
    }
    return NULL;
}

static int cell_near(double coordinate) {
    return (int)floor(ch_clamp_real(coordinate + 0.5, -1, CH_MAX_MAP_SIDE));
}

/* One that hangs in the air gets a block to stand on. */
static void add_spring(struct grid *grid, const struct object *mark) {
    const double height = figure(mark, TRAIT_HEIGHT, USUAL_THROW);
    const int width = ch_clamp(cell_near(bounds_size(mark->bounds).x), 1, WIDEST_SPRING);
    const int left = cell_near(bounds_foot(mark->bounds).x - width / 2.0);
    for (int x = left; x < left + width; x++) {
        ch_cell place = {x, cell_near(mark->bounds.max.y - SUNK - 0.5)};
        if (!ch_tile_supports(&grid->tiles, x, place.y + 1) &&
            ch_tiles_contain(&grid->tiles, x, place.y) &&
            ch_tile_at(&grid->tiles, x, place.y) == CH_TILE_EMPTY) {
            grid->cells[place.y * grid->tiles.width + x] = CH_TILE_SOLID;
        }
        place.y -= ch_tile_supports(&grid->tiles, x, place.y);
        add(grid, mark,
            (ch_device){CH_SPRING, place,
                        .height =
                            ch_is_between(height, 1, CH_MAX_DEVICE_SIZE) ? height : USUAL_THROW});
    }
}

/* From a line's first point to its farthest. */
static ch_vec2 way_along(const struct object *line) {
    ch_vec2 way = {0};
    for (int index = 1; index < line->point_count; index++) {
        const ch_vec2 step = ch_vec_subtract(line->points[index], line->points[0]);
        way = ch_vec_length(step) > ch_vec_length(way) ? step : way;
    }
    return way;
}

/* Where a box's top left corner goes from and to, by properties in pixels. */
static struct bounds course_by_figures(const struct grid *grid, const struct object *object) {
    const struct bounds box = object->bounds;
    const ch_vec2 cell = grid->drawing->cell_size;
    const ch_vec2 origin = {grid->drawing->origin.x, grid->drawing->origin.y};
    const ch_vec2 size = bounds_size(box);
    const double hang = object->form == FORM_PICTURE ? size.y : 0;
    const ch_vec2 end = {figure(object, TRAIT_END_X, NAN) / cell.x - origin.x,
                         figure(object, TRAIT_END_Y, NAN) / cell.y - origin.y - hang};
    struct bounds course = {
        box.min,
        {isnan(end.x) ? box.min.x + figure(object, TRAIT_MOVE_X, 0) / cell.x : end.x,
         isnan(end.y) ? box.min.y + figure(object, TRAIT_MOVE_Y, 0) / cell.y : end.y}};
    const double left = figure(object, TRAIT_LIMIT | TRAIT_LEFT, NAN) / cell.x - origin.x;
    const double right = figure(object, TRAIT_LIMIT | TRAIT_RIGHT, NAN) / cell.x - origin.x;
    const double top = figure(object, TRAIT_LIMIT | TRAIT_TOP, NAN) / cell.y;
    const double bottom = figure(object, TRAIT_LIMIT | TRAIT_BOTTOM, NAN) / cell.y;
    if (left < right) {
        course.min.x = left;
        course.max.x = right - size.x;
    }
    if (!isnan(top + bottom)) {
        /* Some engines count upward from the foot of the map. */
        course.min.y = (top > bottom ? grid->tiles.height - bottom : bottom - origin.y) - size.y;
        course.max.y = top > bottom ? grid->tiles.height - top : top - origin.y;
    }
    return course;
}

static struct bounds course_of(const struct grid *grid, const struct object *object, int width) {
    const struct object *path = object->target;
    const ch_vec2 size = bounds_size(object->bounds);
    /* One that is drawn as a tall cabin is ridden on its floor. */
    const bool is_cabin = size.y >= ch_max_real(size.x, CABIN_HEIGHT);
    ch_vec2 from = {object->bounds.min.x, is_cabin ? object->bounds.max.y : object->bounds.min.y};
    ch_vec2 way = ch_vec_subtract(object->ends[1], object->ends[0]);
    if (object->outline == OUTLINE_OPEN) {
        from = ch_vec_subtract(object->points[0], ch_vec(width / 2.0, 0));
        way = way_along(object);
    } else if (path && path->outline == OUTLINE_OPEN) {
        way = way_along(path);
    } else if (path && path->verdict.role != ROLE_SWITCH) {
        way = ch_vec_subtract(bounds_foot(path->bounds), bounds_foot(object->bounds));
    } else if (!object->has_end) {
        return course_by_figures(grid, object);
    }
    return (struct bounds){from, ch_vec_add(from, way)};
}

/* A line is the path of a lift's middle, unless a box names it as its own. */
static void add_lift(struct grid *grid, const struct object *mark) {
    const bool is_line = mark->outline == OUTLINE_OPEN;
    const int drawn = ch_clamp(cell_near(bounds_size(mark->bounds).x), 1, CH_MAX_DEVICE_SIZE);
    const int width = is_line ? USUAL_WIDTH : drawn;
    const struct bounds course = course_of(grid, mark, width);
    const ch_cell from = {cell_near(course.min.x), cell_near(course.min.y) - 1};
    const ch_cell to = {cell_near(course.max.x), cell_near(course.max.y) - 1};
    if (!ch_cell_equal(from, to) && !(is_line && mark->is_used)) {
        add(grid, mark, (ch_device){CH_LIFT, from, to, .width = width, .speed = USUAL_SPEED});
    }
}

static void add_teleport(struct grid *grid, const struct object *mark) {
    ch_device teleport = {.kind = CH_TELEPORT};
    if ((mark->target || mark->has_end) &&
        grid_find_near(grid, bounds_foot(mark->bounds), true, &teleport.position) &&
        grid_find_near(grid, mark->target ? bounds_foot(mark->target->bounds) : mark->ends[1], true,
                       &teleport.to)) {
        add(grid, mark, teleport);
    }
}

/* A door that nothing opens would only bar the way, so it needs a switch or a property `open`. */
static void add_door(struct grid *grid, const struct object *mark) {
    const int foot = cell_near(mark->bounds.max.y);
    const ch_device door = {CH_DOOR,
                            {cell_near(bounds_foot(mark->bounds).x - 0.5), foot - 1},
                            .height = ch_max(1, foot - cell_near(mark->bounds.min.y)),
                            .door = grid->door_count};
    bool is_wanted = clues_property(mark->clues, TRAIT_OPEN) != NULL;
    const int before = grid->device_count;
    add(grid, mark, door);
    for (const struct object *other = grid->marks; other; other = other->next_mark) {
        importer_step(grid->importer, 1);
        ch_device lever = {CH_SWITCH, .door = door.door};
        if (other->verdict.role == ROLE_SWITCH &&
            (other->target == mark || mark->target == other) &&
            grid_find_near(grid, bounds_foot(other->bounds), false, &lever.position)) {
            is_wanted |= add(grid, other, lever);
        }
    }
    is_wanted &= grid->door_count < CH_MAX_DOORS;
    grid->door_count += is_wanted;
    grid->device_count = is_wanted ? grid->device_count : before;
}

static void write_device(const ch_device *device, const struct object *mark, int number,
                         ch_buffer *records) {
    const struct name *open = clues_property(mark->clues, TRAIT_OPEN);
    const ch_short_text id = device->kind == CH_LIFT
                                 ? ch_short_print("map-lift-%d", number)
                                 : ch_short_print("map-door-%d", device->door + 1);
    ch_device_write(records, device, id.text);
    if (device->kind == CH_LIFT) {
        ch_buffer_print(records, " width=%d", device->width);
    }
    ch_buffer_print(records, "%s\n",
                    device->kind == CH_DOOR && open && open->is_on ? " open=yes" : "");
}

/* Writes those that the level's loader will take. A switch comes just after its door. */
void grid_write_devices(struct grid *grid) {
    bool has_door = false;
    int lifts = 0;
    ch_buffer why = {0};
    for (int index = 0; index < grid->device_count; index++) {
        const ch_device *device = &grid->devices[index];
        const struct object *mark = grid->device_marks[index];
        const bool is_sound =
            !ch_device_check(&grid->tiles, index, &why) && (device->kind != CH_SWITCH || has_door);
        has_door = device->kind == CH_DOOR ? is_sound : has_door;
        if (is_sound) {
            lifts += device->kind == CH_LIFT;
            write_device(device, mark, lifts, &grid->importer->records);
            mark->finding->made = ch_min(mark->finding->made + 1, mark->finding->count);
        }
    }
    ch_buffer_free(&why);
}

void grid_place_devices(struct grid *grid) {
    for (struct object *mark = grid->marks; mark; mark = mark->next_mark) {
        struct object *target = is_machine(mark->verdict.role) ? target_of(grid, mark) : NULL;
        if (target) {
            mark->target = target;
            target->is_used = true;
        }
    }
    for (const struct object *mark = grid->marks; mark; mark = mark->next_mark) {
        const enum role role = mark->verdict.role;
        const bool names_door = mark->target && mark->target->verdict.role == ROLE_DOOR;
        if (role == ROLE_SPRING) {
            add_spring(grid, mark);
        } else if (role == ROLE_LIFT) {
            add_lift(grid, mark);
        } else if (role == ROLE_TELEPORT || (role == ROLE_DOOR && names_door)) {
            add_teleport(grid, mark);
        } else if (role == ROLE_DOOR) {
            add_door(grid, mark);
        }
    }
    if (!ch_tiles_install(&grid->tiles, &grid->importer->scratch, grid->devices,
                          grid->device_count)) {
        importer_fail(grid->importer, NULL, CH_NO_MEMORY);
    }
}
