/* What the pointer does with each tool. */
#include "platformer/scene/view.h"

enum { LONGEST_DROP = 4, MAX_QUOTED = 80 };

static const ch_cell nowhere = {-1, -1};

static struct editor *editor_of(const struct context *context) {
    return &view_of(context)->editor;
}

void editor_loaded(struct context *context, bool same_file) {
    struct editor *editor = editor_of(context);
    const ch_level *level = level_of(context);
    if (!editor->is_set_up) {
        editor->is_set_up = true;
        editor->tile = CH_TILE_SOLID;
        editor->to_place = (struct new_thing){.kind = THING_SPAWN};
    }
    if (!same_file) {
        editor_back(editor);
        editor->is_dragging = false;
    }
    if (editor->to_place.kind == THING_SPAWN &&
        editor->to_place.actor >= level->orders->actor_count) {
        editor->to_place = (struct new_thing){.kind = THING_CHECKPOINT};
    }
    if (!thing_exists(level, editor->picked)) {
        editor->picked = (struct thing){0};
    }
    if (editor->body >= level->body_count || !ch_cast_uses_body(level, editor->body)) {
        editor->body = level->cast.players[0].body;
    }
    editor->atomic = editor->atomic < level->orders->atomic_count ? editor->atomic : 0;
}

bool editor_back(struct editor *editor) {
    const bool had_picked = editor->picked.kind != THING_NONE || editor->end_count > 0 ||
                            !ch_cell_equal(editor->ground_at, nowhere);
    editor->picked = (struct thing){0};
    editor->ground_at = nowhere;
    editor->end_count = 0;
    return had_picked;
}

void editor_free(struct editor *editor) {
    ch_buffer_free(&editor->route.why_not);
}

void editor_refuse(struct context *context, const char *why) {
    if (why != NULL) {
        context_notice(context, "%s", why);
    }
}

static ch_short_text say_set_aside(struct edit_result result) {
    if (result.set_aside > 1) {
        return ch_short_print("Line %d and %d more no longer fit, and are now comments. ",
                              result.first_set_aside, result.set_aside - 1);
    }
    return result.set_aside == 0 ? (ch_short_text){0}
                                 : ch_short_print("Line %d no longer fits, and is now a comment. ",
                                                  result.first_set_aside);
}

void editor_report(struct context *context, struct edit_result result) {
    if (!was_made(&result)) {
        context_notice(context, "That cannot be: %s.", result.why_not);
    } else if (result.moved > 0) {
        context_notice(context, "%d written line%s moved with the ground. %sCtrl+Z undoes it.",
                       result.moved, ch_plural(result.moved), say_set_aside(result).text);
    } else if (result.set_aside > 0) {
        context_notice(context, "%sCtrl+Z undoes it.", say_set_aside(result).text);
    }
}

static bool is_deleted(const struct edits *edits, const ch_record *record) {
    for (int index = 0; index < edits->count; index++) {
        const struct edit *edit = &edits->items[index];
        if (edit->text.size == 0 &&
            ch_is_index(record->span.start - edit->span.start, edit->span.length)) {
            return true;
        }
    }
    return false;
}

/* Names the lines that the edits delete, other than the one that the user pointed at. */
static void tell_deleted(struct context *context, const ch_record *meant) {
    const ch_document *document = level_of(context)->document;
    const ch_record *first = NULL;
    int count = 0;
    for (int index = 0; index < document->record_count; index++) {
        const ch_record *record = &document->records[index];
        if (record != meant && is_deleted(&context->requests.edits, record)) {
            first = count++ == 0 ? record : first;
        }
    }
    if (first != NULL) {
        const ch_short_text more = ch_short_print(", and %d more like it", count - 1);
        context_notice(context, "That deletes line %d, \"%.*s\"%s. Ctrl+Z undoes it.", first->line,
                       ch_min(first->span.length, MAX_QUOTED), document->text + first->span.start,
                       count > 1 ? more.text : "");
    }
}

uint64_t editor_open_doors(const struct context *context) {
    const struct editor *editor = editor_of(context);
    if (editor->doors == DOORS_AS_WRITTEN ||
        (editor->tool != TOOL_ROUTE && editor->end_count < 2)) {
        return level_of(context)->nav_map.tiles.moment.open_doors;
    }
    return editor->doors == DOORS_OPEN ? CH_ALL_DOORS : 0;
}

/* ---- What is under the pointer ---- */

static ch_cell pointed_cell(const struct context *context) {
    const double far = 2 * CH_MAX_MAP_SIDE;
    return cell_at(ch_vec(ch_clamp_real(context->pointer.world.x, -far, far),
                          ch_clamp_real(context->pointer.world.y, -far, far)));
}

/* The tile over the floor that is at the pointer, or a short way under it; otherwise the pointer's.
   With `on_devices`, a lift's stop or a door's top will do for a floor. */
static ch_cell settle(const struct context *context, bool on_devices) {
    const ch_grounds *grounds = &level_of(context)->nav_map.grounds;
    const ch_tiles *tiles = &grounds->tiles;
    const ch_cell cell = pointed_cell(context);
    for (int drop = 0; drop <= LONGEST_DROP && ch_tiles_contain(tiles, cell.x, cell.y); drop++) {
        const ch_cell position = {cell.x, cell.y + drop - 1};
        if (ch_tile_is_floor(tiles, cell.x, cell.y + drop) ||
            (on_devices && ch_ground_of_position(grounds, position) != CH_NONE)) {
            return position;
        }
        if (ch_tile_blocks(tiles, cell.x, cell.y + drop)) {
            break;
        }
    }
    return cell;
}

/* A lift's deck is in the tile under its position. */
ch_device editor_device_to_place(const struct context *context) {
    const ch_device_kind kind = editor_of(context)->to_place.device;
    const ch_cell cell = pointed_cell(context);
    return new_device(level_of(context), kind,
                      kind == CH_LIFT ? (ch_cell){cell.x, cell.y - 1} : settle(context, false));
}

const ch_body *editor_body_to_place(const struct context *context) {
    const ch_level *level = level_of(context);
    const struct new_thing thing = editor_of(context)->to_place;
    const int body =
        thing.kind == THING_SPAWN
            ? ch_names_find(&level->body_names, level->orders->actors[thing.actor].traits.body)
            : CH_NONE;
    return body != CH_NONE ? &level->bodies[body] : ch_body_of(level, 0);
}

/* A patrol's end goes by the body of its spawn. */
static const ch_body *body_of(const ch_level *level, struct thing thing) {
    const bool is_angels = thing.kind == THING_SPAWN || thing.kind == THING_PATROL_END;
    return ch_body_of(level, is_angels ? ch_actor_of_angel(thing.index) : 0);
}

ch_cell editor_drop_place(const struct context *context, const ch_body *body) {
    return body->flies ? pointed_cell(context) : settle(context, true);
}

bool editor_pointed_ground(const struct context *context, ch_cell *position) {
    const ch_nav_map *nav_map = &level_of(context)->nav_map;
    *position = settle(context, true);
    return ch_tiles_contain(&nav_map->tiles, position->x, position->y) &&
           ground_under(nav_map, *position) != CH_NONE;
}

static struct thing pointed_device(struct context *context) {
    const struct frame frame = platformer_frame(context, NULL);
    const int index = device_at(&frame, context->pointer.world);
    if (index == CH_NONE) {
        return (struct thing){0};
    }
    const struct rect near_end =
        device_area(&frame, &frame.level->nav_map.tiles.devices[index], false);
    return (struct thing){
        rect_contains(near_end, context->pointer.world) ? THING_DEVICE : THING_FAR_END, index};
}

/* On a device, only a click right on somebody means him. */
static struct thing pointed_thing(struct context *context) {
    const ch_level *level = level_of(context);
    struct thing nearest = pointed_device(context);
    double min = is_device(nearest) ? 0.5 : click_reach(&context->camera);
    for (struct thing thing = thing_after(level, (struct thing){0}); thing.kind != THING_NONE;
         thing = thing_after(level, thing)) {
        const ch_vec2 feet = position_feet(level, thing_position(level, thing));
        const double distance = click_distance(body_of(level, thing), feet, context->pointer.world);
        if (distance < min) {
            min = distance;
            nearest = thing;
        }
    }
    return nearest;
}

/* ---- The tools ---- */

static void paint(struct context *context, ch_cell from, ch_tile tile) {
    editor_report(context, level_paint(&context->requests.edits, level_of(context), from,
                                       pointed_cell(context), tile));
}

/* On its way it may pass places that it cannot have, so a refusal is told only where it is let go.
 */
static void drag_device(struct context *context) {
    const struct editor *editor = editor_of(context);
    const ch_level *level = level_of(context);
    const ch_cell cell = pointed_cell(context);
    ch_device device = level->nav_map.tiles.devices[editor->picked.index];
    ch_cell *end = editor->picked.kind == THING_FAR_END ? &device.to : &device.position;
    *end = device.kind == CH_LIFT ? (ch_cell){cell.x + editor->grip.x, cell.y + editor->grip.y}
                                  : settle(context, false);
    const struct edit_result result =
        level_change_device(&context->requests.edits, level, editor->picked.index, device);
    if (was_made(&result) || !context->pointer.left.held) {
        editor_report(context, result);
    }
}

static void drag(struct context *context) {
    struct editor *editor = editor_of(context);
    struct edits *edits = &context->requests.edits;
    const bool moves = editor->tool == TOOL_MOVE && context->pointer.dragged;
    if (editor->tool == TOOL_PAINT) {
        paint(context, editor->last_cell, editor->tile);
    } else if (moves && is_device(editor->picked)) {
        drag_device(context);
    } else if (moves && editor->picked.kind != THING_NONE) {
        const ch_cell place =
            editor_drop_place(context, body_of(level_of(context), editor->picked));
        level_move_thing(edits, level_of(context), editor->picked, place);
    }
    context->requests.continues_edit = editor->has_edited;
    editor->has_edited |= edits->count > 0;
    editor->last_cell = pointed_cell(context);
}

static void pick_link_end(struct context *context) {
    struct editor *editor = editor_of(context);
    ch_cell position;
    if (!editor_pointed_ground(context, &position)) {
        editor->end_count = 0;
    } else if (editor->end_count != 1) {
        editor->ends[0] = position;
        editor->ground_at = position;
        editor->end_count = 1;
    } else {
        const struct link_wish wish = {editor->link_kind, editor->tool == TOOL_FORBID,
                                       editor->ends[0], position};
        editor_refuse(context, level_write_link(&context->requests.edits, level_of(context), wish));
        tell_deleted(context, NULL);
        editor->end_count = 0;
    }
}

static void pick_route_end(struct context *context) {
    struct editor *editor = editor_of(context);
    const ch_level *level = level_of(context);
    ch_cell position = pointed_cell(context);
    const bool is_usable =
        level->bodies[editor->body].flies
            ? !ch_tile_is_stone(&level->nav_map.grounds.tiles, position.x, position.y)
            : editor_pointed_ground(context, &position);
    if (is_usable) {
        editor->end_count %= 2;
        editor->ends[editor->end_count++] = position;
    }
}

static void pick_ground(struct context *context) {
    ch_cell position;
    editor_of(context)->ground_at = editor_pointed_ground(context, &position) ? position : nowhere;
}

static void pick_atomic(struct context *context) {
    const ch_level *level = level_of(context);
    const struct thing thing = pointed_thing(context);
    if (thing.kind != THING_SPAWN) {
        return;
    }
    const int atomic = first_atomic_of(level->orders, ch_kind_of(level, thing.index));
    if (atomic != CH_NONE) {
        editor_of(context)->atomic = atomic;
    }
}

static void pick_thing(struct context *context) {
    struct editor *editor = editor_of(context);
    editor->picked = pointed_thing(context);
    if (is_device(editor->picked)) {
        const ch_cell position = thing_position(level_of(context), editor->picked);
        editor->grip =
            (ch_cell){position.x - editor->last_cell.x, position.y - editor->last_cell.y};
    }
}

static void place_thing(struct context *context) {
    if (editor_of(context)->to_place.kind == THING_DEVICE) {
        editor_report(context, level_add_device(&context->requests.edits, level_of(context),
                                                editor_device_to_place(context)));
        return;
    }
    const ch_cell place = editor_drop_place(context, editor_body_to_place(context));
    editor_refuse(context, level_add_thing(&context->requests.edits, level_of(context),
                                           editor_of(context)->to_place, place));
}

static void press(struct context *context) {
    struct editor *editor = editor_of(context);
    editor->is_dragging = true;
    editor->has_edited = false;
    editor->last_cell = pointed_cell(context);
    switch (editor->tool) {
    case TOOL_PAINT:
        break;
    case TOOL_MOVE:
        pick_thing(context);
        break;
    case TOOL_PLACE:
        place_thing(context);
        break;
    case TOOL_PIN:
        pick_ground(context);
        break;
    case TOOL_LINK:
    case TOOL_FORBID:
        pick_link_end(context);
        break;
    case TOOL_TIMING:
        pick_atomic(context);
        break;
    case TOOL_ROUTE:
        pick_route_end(context);
        break;
    }
}

void editor_remove(struct context *context, struct thing thing) {
    struct edits *edits = &context->requests.edits;
    if (is_device(thing)) {
        editor_report(context, level_remove_device(edits, level_of(context), thing.index));
        tell_deleted(context, level_of(context)->nav_map.labels[thing.index].record);
    } else if (thing.kind != THING_NONE) {
        level_remove_thing(edits, level_of(context), thing);
    }
    editor_of(context)->picked = (struct thing){0};
}

static void right_click(struct context *context) {
    struct editor *editor = editor_of(context);
    if (editor->tool == TOOL_PAINT) {
        paint(context, pointed_cell(context), CH_TILE_EMPTY);
    } else if (editor->tool == TOOL_MOVE || editor->tool == TOOL_PLACE) {
        editor_remove(context, pointed_thing(context));
    } else {
        editor_back(editor);
    }
}

void editor_mode_changed(struct context *context) {
    editor_of(context)->is_dragging = false;
    context->camera.panned &= context->editing;
}

void editor_update(struct context *context) {
    struct editor *editor = editor_of(context);
    const struct pointer *pointer = &context->pointer;

    const bool is_pressed = pointer->inside && pointer->left.pressed;
    if (is_pressed) {
        press(context);
    }
    if (editor->is_dragging) {
        const ch_cell cell = pointed_cell(context);
        const bool drops_device = !pointer->left.held && is_device(editor->picked);
        if (is_pressed || drops_device || !ch_cell_equal(cell, editor->last_cell)) {
            drag(context);
        }
        editor->is_dragging = pointer->left.held;
    } else if (pointer->inside && pointer->right_clicked) {
        right_click(context);
    } else if (context_key(context, KEY_DELETE) != NULL) {
        editor_remove(context, editor->picked);
    }
    names_guard_edits(context, level_of(context));
    /* Paused, everybody stands where the file puts him. */
    context->requests.pause |= context->requests.edits.count > 0;
}
