/* What the pointer does with each tool. */
#include "platformer/scene/view.h"

enum { LONGEST_DROP = 4 };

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

/* ---- What is under the pointer ---- */

static ch_cell pointed_cell(const struct context *context) {
    const double far = 2 * CH_MAX_MAP_SIDE;
    return cell_at(ch_vec(ch_clamp_real(context->pointer.world.x, -far, far),
                          ch_clamp_real(context->pointer.world.y, -far, far)));
}

/* The tile over the floor that is at `cell`, or a short way under it; otherwise `cell`. */
static ch_cell settle(const ch_tiles *tiles, ch_cell cell) {
    for (int drop = 0; drop <= LONGEST_DROP && ch_tiles_contain(tiles, cell.x, cell.y); drop++) {
        if (ch_tile_is_floor(tiles, cell.x, cell.y + drop)) {
            return (ch_cell){cell.x, cell.y + drop - 1};
        }
        if (ch_tile_blocks(tiles, cell.x, cell.y + drop)) {
            break;
        }
    }
    return cell;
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
    const ch_cell cell = pointed_cell(context);
    return body->flies ? cell : settle(&level_of(context)->nav_map.tiles, cell);
}

bool editor_pointed_ground(const struct context *context, ch_cell *position) {
    const ch_nav_map *nav_map = &level_of(context)->nav_map;
    *position = settle(&nav_map->tiles, pointed_cell(context));
    return ch_tiles_contain(&nav_map->tiles, position->x, position->y) &&
           ch_tile_is_floor(&nav_map->tiles, position->x, position->y + 1);
}

static struct thing pointed_thing(const struct context *context) {
    const ch_level *level = level_of(context);
    struct thing nearest = {0};
    double min = click_reach(&context->camera);
    for (struct thing thing = thing_after(level, nearest); thing.kind != THING_NONE;
         thing = thing_after(level, thing)) {
        const ch_cell cell = thing_position(level, thing);
        const double distance =
            ch_vec_distance(ch_vec(cell.x + 0.5, cell.y + 0.3), context->pointer.world);
        if (distance < min) {
            min = distance;
            nearest = thing;
        }
    }
    return nearest;
}

/* ---- The tools ---- */

static void paint(struct context *context, ch_cell from, ch_tile tile) {
    const int deleted =
        level_paint(&context->requests.edits, level_of(context), from, pointed_cell(context), tile);
    if (deleted > 0) {
        context_notice(context, "That ground is gone, and so %s. Ctrl+Z brings all back.",
                       deleted == 1 ? "is the line that named it" : "are the lines that named it");
    }
}

static void drag(struct context *context) {
    struct editor *editor = editor_of(context);
    struct edits *edits = &context->requests.edits;
    if (editor->tool == TOOL_PAINT) {
        paint(context, editor->last_cell, editor->tile);
    } else if (editor->tool == TOOL_MOVE && editor->picked.kind != THING_NONE &&
               context->pointer.dragged) {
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
        editor->end_count = 0;
    }
}

static void pick_route_end(struct context *context) {
    struct editor *editor = editor_of(context);
    const ch_level *level = level_of(context);
    ch_cell position = pointed_cell(context);
    const bool is_usable = level->bodies[editor->body].flies
                               ? !ch_tile_blocks(&level->nav_map.tiles, position.x, position.y)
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

static void place_thing(struct context *context) {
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
        editor->picked = pointed_thing(context);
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

static void remove_thing(struct context *context, struct thing thing) {
    if (thing.kind != THING_NONE) {
        level_remove_thing(&context->requests.edits, level_of(context), thing);
        editor_of(context)->picked = (struct thing){0};
    }
}

static void right_click(struct context *context) {
    struct editor *editor = editor_of(context);
    if (editor->tool == TOOL_PAINT) {
        paint(context, pointed_cell(context), CH_TILE_EMPTY);
    } else if (editor->tool == TOOL_MOVE || editor->tool == TOOL_PLACE) {
        remove_thing(context, pointed_thing(context));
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
        if (is_pressed || !ch_cell_equal(cell, editor->last_cell)) {
            drag(context);
        }
        editor->is_dragging = pointer->left.held;
    } else if (pointer->inside && pointer->right_clicked) {
        right_click(context);
    } else if (context_key(context, KEY_DELETE) != NULL) {
        remove_thing(context, editor->picked);
    }
    /* Paused, everybody stands where the file puts him. */
    context->requests.pause |= context->requests.edits.count > 0;
}
