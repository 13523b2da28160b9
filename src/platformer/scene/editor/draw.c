/* What the editor draws on the map: the grid, everyone where the file puts him, and the tool. */
#include "platformer/scene/view.h"

enum { SMALLEST_GRID_TILE = 12, MAX_MARKS = 400, DOT_SIZE = 4, NAME_RISE = 24 };

static struct rect cell_bounds(const struct frame *frame, ch_cell cell) {
    return camera_rect_to_screen(frame->camera, rect_at(cell.x, cell.y, 1, 1));
}

static ch_vec2 cell_centre(const struct frame *frame, ch_cell cell) {
    return rect_centre(cell_bounds(frame, cell));
}

static void draw_grid(const struct frame *frame) {
    const ch_tiles *tiles = &frame->level->nav_map.tiles;
    const struct rect map =
        camera_rect_to_screen(frame->camera, rect_at(0, 0, tiles->width, tiles->height));
    canvas_frame(frame->canvas, rect_inset(map, -2), 2, colour_fade(COLOUR_INK, 0.5));
    if (frame->tile < SMALLEST_GRID_TILE) {
        return;
    }
    const struct box cells = cells_within(camera_visible(frame->camera), tiles);
    const rgba colour = colour_fade(COLOUR_INK, 0.08);
    for (int x = cells.left; x < cells.right; x++) {
        canvas_fill(frame->canvas, rect_at(map.x + x * frame->tile, map.y, 1, map.height), colour);
    }
    for (int y = cells.top; y < cells.bottom; y++) {
        canvas_fill(frame->canvas, rect_at(map.x, map.y + y * frame->tile, map.width, 1), colour);
    }
}

/* ---- The cast ---- */

static void draw_flag(const struct frame *frame, ch_cell cell, rgba colour) {
    const ch_vec2 foot = on_screen(frame, position_feet(frame->level, cell));
    const double size = ch_max_real(frame->tile, 16);
    const ch_vec2 cloth[] = {{foot.x, foot.y - size},
                             {foot.x + size * 0.55, foot.y - size * 0.75},
                             {foot.x, foot.y - size * 0.5}};
    canvas_polygon(frame->canvas, cloth, CH_COUNT(cloth), colour);
    canvas_path(frame->canvas, cloth, CH_COUNT(cloth), solid(1.5, COLOUR_INK));
    canvas_line(frame->canvas, foot, cloth[0], solid(2, COLOUR_INK));
}

static void draw_patrol(const struct frame *frame, int index) {
    const ch_spawn *spawn = &frame->level->cast.spawns[index];
    const ch_vec2 from = cell_centre(frame, spawn->position);
    const ch_vec2 to = cell_centre(frame, spawn->to);
    const rgba colour = costume_of(frame->level, ch_actor_of_angel(index)).colour;
    const ch_vec2 beside = ch_vec_ahead(from, direction(from, to), 0.7 * frame->tile);
    canvas_line(frame->canvas, beside, to,
                (struct stroke){2, colour_mix(colour, COLOUR_INK, 0.3), .dash = 7, .gap = 5});
    draw_flag(frame, spawn->to, colour);
}

static void draw_patrols(const struct frame *frame, struct rect seen) {
    const ch_cast *cast = &frame->level->cast;
    int drawn = 0;
    for (int index = 0; index < cast->written_count && drawn < MAX_MARKS; index++) {
        const ch_spawn *spawn = &cast->spawns[index];
        if ((rect_contains(seen, spawn->feet) || rect_contains(seen, ch_feet_in(spawn->to))) &&
            thing_exists(frame->level, (struct thing){THING_PATROL_END, index})) {
            draw_patrol(frame, index);
            drawn++;
        }
    }
}

static struct thing thing_of_actor(int actor) {
    return actor < CH_MOST_SINS ? (struct thing){THING_PLAYER, actor}
                                : (struct thing){THING_SPAWN, actor - CH_MOST_SINS};
}

static struct character placed_character(const ch_level *level, int actor) {
    return (struct character){costume_of(level, actor), ch_body_of(level, actor),
                              position_feet(level, thing_position(level, thing_of_actor(actor)))};
}

/* While the level is being tried, they are ghosts of where they began. */
static void draw_placed(const struct frame *frame, int actor) {
    const struct character character = placed_character(frame->level, actor);
    const struct thing thing = thing_of_actor(actor);
    const struct image_style style = {.flipped = thing.kind == THING_SPAWN &&
                                                 frame->level->cast.spawns[thing.index].facing < 0,
                                      .faded = frame->context->paused ? 0 : 0.6};
    character_draw(frame, &character, resting_pose(character.body), style);
}

static void add_name(const struct frame *frame, int actor) {
    const struct character character = placed_character(frame->level, actor);
    const struct rect bounds = character_bounds(frame, &character);
    struct label label = label_over(ch_vec(rect_centre(bounds).x, bounds.y - 5), NAME_RISE);
    tag_place(frame->context->ui, &label, COLOUR_NAME_TAG,
              ch_world_actor(frame->level, frame->world, actor).id);
}

static void draw_cast(const struct frame *frame, struct rect seen) {
    const ch_level *level = frame->level;
    const int actors = ch_world_actor_count(level);
    int in_view[MAX_IN_VIEW];
    int count = 0;
    for (int actor = 0; actor < actors && count < MAX_IN_VIEW; actor++) {
        const struct thing thing = thing_of_actor(actor);
        if (rect_contains(seen, ch_feet_in(thing_position(level, thing))) &&
            thing_exists(level, thing)) {
            in_view[count++] = actor;
        }
    }
    const int in_full = drawn_in_full(frame, count);
    for (int index = in_full; index < count; index++) {
        const struct character character = placed_character(level, in_view[index]);
        character_draw_dot(frame, &character, DOT_SIZE);
    }
    for (int index = 0; index < in_full; index++) {
        draw_placed(frame, in_view[index]);
    }
    const bool shows_names = frame->overlays[OVERLAY_NAMES] && frame->context->paused &&
                             frame->tile >= SMALLEST_GRID_TILE;
    for (int index = 0; shows_names && index < ch_min(in_full, MAX_TAGS); index++) {
        add_name(frame, in_view[index]);
    }
}

static void draw_picked(const struct frame *frame, struct thing thing) {
    if (thing.kind == THING_SPAWN) {
        const struct character character =
            placed_character(frame->level, ch_actor_of_angel(thing.index));
        selection_brackets(frame->canvas, rect_inset(character_bounds(frame, &character), -3));
        return;
    }
    const ch_vec2 feet = position_feet(frame->level, thing_position(frame->level, thing));
    struct rect figure = rect_at(feet.x - 0.85, feet.y - 1.7, 1.7, 1.8);
    if (is_device(thing)) {
        const ch_device *device = &frame->level->nav_map.tiles.devices[thing.index];
        figure = rect_inset(device_area(frame, device, thing.kind == THING_FAR_END), -0.15);
    }
    selection_brackets(frame->canvas, camera_rect_to_screen(frame->camera, figure));
}

/* ---- Links and routes ---- */

static ch_vec2 end_on_screen(const struct frame *frame, ch_link_end end) {
    const ch_ground *ground = &frame->level->nav_map.grounds.items[end.ground];
    const double x = (ground->left + ground->right) / 2.0;
    const ch_vec2 feet = end.has_position
                             ? position_feet(frame->level, end.position)
                             : ch_vec(x, ch_ground_y(&frame->level->nav_map.grounds, ground, x, 0));
    return on_screen(frame, ch_vec(feet.x, feet.y - 0.3));
}

static void draw_cross(const struct frame *frame, ch_vec2 from, ch_vec2 to) {
    const ch_vec2 middle = ch_vec_mix(from, to, 0.5);
    canvas_line(frame->canvas, from, to, (struct stroke){2, COLOUR_HEALTH, .dash = 5, .gap = 5});
    canvas_arrowhead(frame->canvas, from, to, 9, COLOUR_HEALTH);
    canvas_disc(frame->canvas, middle, 9, COLOUR_HEALTH);
    labels_avoid(frame->labels, rect_around(middle, 18, 18));
    for (int way = -1; way <= 1; way += 2) {
        canvas_line(frame->canvas, ch_vec(middle.x - 4, middle.y - 4 * way),
                    ch_vec(middle.x + 4, middle.y + 4 * way), solid(2, COLOUR_WHITE));
    }
}

static void draw_forbidden(const struct frame *frame) {
    const ch_nav_map *nav_map = &frame->level->nav_map;
    for (int index = 0, drawn = 0; index < nav_map->rule_count && drawn < MAX_MARKS; index++) {
        const ch_link_rule *rule = &nav_map->rules[index];
        const ch_vec2 from = end_on_screen(frame, rule->from);
        const ch_vec2 to = end_on_screen(frame, rule->to);
        if (rule->forbids &&
            (rect_contains(frame->camera->view, from) || rect_contains(frame->camera->view, to))) {
            draw_cross(frame, from, to);
            drawn++;
        }
    }
}

static void draw_route(const struct frame *frame) {
    const struct editor *editor = &frame->view->editor;
    const struct route *route = editor_route(frame);
    if (route != NULL && route->is_found) {
        path_draw(frame, &route->path);
    } else if (route != NULL) {
        draw_cross(frame, cell_centre(frame, editor->ends[0]), cell_centre(frame, editor->ends[1]));
    }
    for (int end = 0; end < editor->end_count; end++) {
        draw_flag(frame, editor->ends[end], end == 0 ? COLOUR_WHITE : COLOUR_GOLD);
    }
}

static void draw_ground_brackets(const struct frame *frame, ch_cell position) {
    const ch_nav_map *nav_map = &frame->level->nav_map;
    const int index = ground_under(nav_map, position);
    if (index != CH_NONE) {
        const ch_ground *ground = &nav_map->grounds.items[index];
        const ch_vec2 offset =
            ch_ground_offset(&nav_map->grounds, ground, stop_tick(nav_map, ground, position));
        const int top = ground->profile != NULL ? ground->profile->top : ground->y;
        const int bottom = ground->profile != NULL ? ground->profile->bottom : ground->y;
        const struct rect floor = rect_at(ground->left + offset.x, top + offset.y,
                                          ground->right - ground->left, bottom + 1 - top);
        selection_brackets(frame->canvas,
                           rect_inset(camera_rect_to_screen(frame->camera, floor), -3));
    }
}

/* ---- The tool at the pointer ---- */

static void draw_ghost(const struct frame *frame) {
    const struct new_thing thing = frame->view->editor.to_place;
    const ch_body *body = editor_body_to_place(frame->context);
    const ch_vec2 feet = position_feet(frame->level, editor_drop_place(frame->context, body));
    const struct image_style ghostly = {.faded = 0.4, .flipped = thing.kind == THING_SPAWN};
    if (thing.kind == THING_DEVICE) {
        const ch_device device = editor_device_to_place(frame->context);
        device_draw(frame, &device, ghostly.faded);
    } else if (thing.kind == THING_SPAWN || thing.kind == THING_PLAYER) {
        const struct costume costume =
            thing.kind == THING_SPAWN ? costume_of_kind(&frame->level->orders->actors[thing.actor])
                                      : costume_of(frame->level, 0);
        character_draw(frame, &(struct character){costume, body, feet}, resting_pose(body),
                       ghostly);
    } else {
        static const char *const names[] = {
            [THING_CHECKPOINT] = "checkpoint", [THING_SIGN] = "sign", [THING_EXIT] = "exit_open"};
        sprite_draw(frame->canvas, sprite_find(frame->sprites, "%s", names[thing.kind]),
                    on_screen(frame, feet), frame->pixel, &ghostly);
    }
}

static void draw_tool(const struct frame *frame) {
    const struct editor *editor = &frame->view->editor;
    const struct pointer *pointer = &frame->context->pointer;
    const bool joins = editor->tool == TOOL_LINK || editor->tool == TOOL_FORBID;
    ch_cell position;
    if (editor->tool == TOOL_PAINT) {
        const struct rect bounds = cell_bounds(frame, cell_at(pointer->world));
        canvas_frame(frame->canvas, rect_inset(bounds, -2), 4, COLOUR_INK);
        canvas_frame(frame->canvas, rect_inset(bounds, -1), 2, COLOUR_GOLD);
    } else if (editor->tool == TOOL_PLACE) {
        draw_ghost(frame);
    } else if (joins && editor->end_count == 1) {
        const ch_vec2 line[] = {cell_centre(frame, editor->ends[0]), pointer->screen};
        if (editor->tool == TOOL_FORBID) {
            draw_cross(frame, line[0], line[1]);
        } else {
            arrow_draw(frame->canvas, (struct arrow){editor->link_kind, line, .count = 2});
        }
    }
    if ((joins || editor->tool == TOOL_PIN) && editor_pointed_ground(frame->context, &position)) {
        draw_ground_brackets(frame, position);
    }
}

void editor_draw(const struct frame *frame) {
    const struct editor *editor = &frame->view->editor;
    const struct rect seen = rect_inset(camera_visible(frame->camera), -2);
    draw_grid(frame);
    if (editor->tool == TOOL_PAINT) {
        names_draw(frame, &editor->name);
    }
    draw_forbidden(frame);
    draw_patrols(frame, seen);
    if (editor->tool == TOOL_ROUTE || editor->end_count == 2) {
        draw_route(frame);
    }
    draw_ground_brackets(frame, editor->ground_at);
    if (frame->context->pointer.inside) {
        draw_tool(frame);
    }
    /* Last, so that the names keep off all of the above. */
    draw_cast(frame, seen);
    if (editor->picked.kind != THING_NONE) {
        draw_picked(frame, editor->picked);
    }
}
