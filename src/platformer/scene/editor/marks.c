/* What the editor draws on the map: the grid, everyone where the file puts him, and the tool. */
#include "platformer/scene/view.h"

#include <stdio.h>

enum { SMALLEST_GRID_TILE = 12, MOST_MARKS = 400, MOST_NAMED = 40, NAME_SIZE = 40 };

static struct rect cell_bounds(const struct picture *picture, ch_cell cell) {
    return camera_rect_to_screen(picture->camera, rect_at(cell.x, cell.y, 1, 1));
}

static ch_vec2 cell_centre(const struct picture *picture, ch_cell cell) {
    return rect_centre(cell_bounds(picture, cell));
}

static void draw_grid(const struct picture *picture) {
    const ch_tiles *tiles = &picture->level->terrain.tiles;
    const struct box cells = cells_in_view(picture->camera, tiles);
    const struct rect map = camera_rect_to_screen(picture->camera, picture->camera->framing.world);
    const rgba colour = colour_fade(COLOUR_INK, 0.08);
    for (int x = cells.left; x < cells.right && picture->tile >= SMALLEST_GRID_TILE; x++) {
        canvas_fill(picture->canvas, rect_at(map.x + x * picture->tile, map.y, 1, map.height),
                    colour);
    }
    for (int y = cells.top; y < cells.bottom && picture->tile >= SMALLEST_GRID_TILE; y++) {
        canvas_fill(picture->canvas, rect_at(map.x, map.y + y * picture->tile, map.width, 1),
                    colour);
    }
    canvas_frame(picture->canvas, rect_inset(map, -2), 2, colour_fade(COLOUR_INK, 0.5));
}

/* ---- The cast ---- */

static void draw_figure(const struct picture *picture, struct costume costume, const ch_body *body,
                        ch_vec2 feet, struct image_style style) {
    const struct rect bounds = body_bounds(picture, body, feet);
    puppet_draw(picture->canvas, puppet_at_rest(picture, costume, body->flies),
                ch_vec(rect_centre(bounds).x, bounds.y + bounds.height),
                figure_pixel(picture, body), &style);
}

static void draw_flag(const struct picture *picture, ch_cell cell, rgba colour) {
    const ch_vec2 foot = on_screen(picture, ch_feet_in(cell));
    const double size = ch_max_real(picture->tile, 16);
    const ch_vec2 cloth[] = {{foot.x, foot.y - size},
                             {foot.x + size * 0.55, foot.y - size * 0.75},
                             {foot.x, foot.y - size * 0.5}};
    canvas_polygon(picture->canvas, cloth, 3, colour);
    canvas_path(picture->canvas, cloth, 3, (struct stroke){.width = 1.5, .colour = COLOUR_INK});
    canvas_line(picture->canvas, foot, cloth[0], (struct stroke){.width = 2, .colour = COLOUR_INK});
}

static void draw_patrol(const struct picture *picture, int index) {
    const ch_spawn *spawn = &picture->level->cast.spawns[index];
    const ch_vec2 from = cell_centre(picture, spawn->position);
    const ch_vec2 to = cell_centre(picture, spawn->to);
    const rgba colour = costume_of(picture->level, ch_actor_of_angel(index)).colour;
    const ch_vec2 beside =
        ch_vec_add(from, ch_vec_scale(ch_vec_unit(ch_vec_subtract(to, from)), picture->tile * 0.7));
    canvas_line(picture->canvas, beside, to,
                (struct stroke){2, colour_mix(colour, COLOUR_INK, 0.3), 7, 5});
    draw_flag(picture, spawn->to, colour);
}

static void draw_member(const struct picture *picture, struct thing thing, bool is_named) {
    const ch_cast *cast = &picture->level->cast;
    const bool is_player = thing.kind == THING_PLAYER;
    const int actor = is_player ? thing.index : ch_actor_of_angel(thing.index);
    const ch_vec2 feet = ch_feet_in(thing_position(picture->level, thing));
    const ch_body *body = ch_body_of(picture->level, actor);
    draw_figure(picture, costume_of(picture->level, actor), body, feet,
                (struct image_style){.flipped = !is_player && cast->spawns[thing.index].facing < 0,
                                     .faded = picture->stage->paused ? 0 : 0.6});
    const struct rect bounds = body_bounds(picture, body, feet);
    labels_reserve(&picture->view->labels, rect_inset(bounds, 2));
    if (is_named && picture->stage->paused && picture->stage->overlays[OVERLAY_NAMES]) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "%s", is_player ? "player" : cast->spawns[thing.index].id);
        struct rect area =
            tag_bounds(picture->canvas, ch_vec(rect_centre(bounds).x, bounds.y - 14), name);
        if (labels_place(&picture->view->labels, &area, ch_vec(0, -TAG_HEIGHT - 1), 2)) {
            tag_draw(picture->canvas, rect_centre(area), COLOUR_NAME_TAG, name);
        }
    }
}

static void draw_cast(const struct picture *picture) {
    const ch_level *level = picture->level;
    const struct rect seen = rect_inset(camera_visible(picture->camera), -2);
    const struct thing picked = picture->view->editor.picked;
    int drawn = 0;
    for (struct thing thing = thing_after(level, (struct thing){0});
         thing.kind != THING_NONE && drawn < MOST_MARKS; thing = thing_after(level, thing)) {
        const bool is_seen = rect_contains(seen, ch_feet_in(thing_position(level, thing)));
        if (thing.kind == THING_PATROL_END &&
            (is_seen || rect_contains(seen, level->cast.spawns[thing.index].feet))) {
            draw_patrol(picture, thing.index);
        } else if (is_seen && thing.kind <= THING_SPAWN) {
            draw_member(picture, thing, drawn < MOST_NAMED && picture->tile >= SMALLEST_GRID_TILE);
        }
        drawn += is_seen;
    }
    if (picked.kind != THING_NONE) {
        const ch_cell cell = thing_position(level, picked);
        selection_brackets(
            picture->canvas,
            camera_rect_to_screen(picture->camera, rect_at(cell.x - 0.35, cell.y - 0.7, 1.7, 1.8)));
    }
}

/* ---- Links and routes ---- */

static ch_vec2 end_on_screen(const struct picture *picture, ch_link_end end) {
    const ch_ground *ground = &picture->level->terrain.grounds.items[end.ground];
    const double x = end.has_position ? end.position.x + 0.5 : (ground->left + ground->right) / 2.0;
    return on_screen(picture, ch_vec(x, ground->y - 0.3));
}

static void draw_cross(const struct picture *picture, ch_vec2 from, ch_vec2 to) {
    const ch_vec2 middle = ch_vec_mix(from, to, 0.5);
    canvas_line(picture->canvas, from, to, (struct stroke){2, COLOUR_HEALTH, 5, 5});
    canvas_arrowhead(picture->canvas, from, to, 9, COLOUR_HEALTH);
    canvas_disc(picture->canvas, middle, 9, COLOUR_HEALTH);
    for (int way = -1; way <= 1; way += 2) {
        canvas_line(picture->canvas, ch_vec(middle.x - 4, middle.y - 4 * way),
                    ch_vec(middle.x + 4, middle.y + 4 * way),
                    (struct stroke){.width = 2, .colour = COLOUR_WHITE});
    }
}

static void draw_forbidden(const struct picture *picture) {
    const ch_terrain *terrain = &picture->level->terrain;
    for (int index = 0, drawn = 0; index < terrain->rule_count && drawn < MOST_MARKS; index++) {
        const ch_link_rule *rule = &terrain->rules[index];
        const ch_vec2 from = end_on_screen(picture, rule->from);
        const ch_vec2 to = end_on_screen(picture, rule->to);
        if (rule->forbids && (rect_contains(picture->camera->view, from) ||
                              rect_contains(picture->camera->view, to))) {
            draw_cross(picture, from, to);
            drawn++;
        }
    }
}

static void draw_route(const struct picture *picture) {
    const struct editor *editor = &picture->view->editor;
    const struct route *route = editor_route(picture);
    if (route != NULL && route->is_found) {
        path_draw(picture, &route->path);
    } else if (route != NULL) {
        draw_cross(picture, cell_centre(picture, editor->ends[0]),
                   cell_centre(picture, editor->ends[1]));
    }
    for (int end = 0; end < editor->end_count; end++) {
        draw_flag(picture, editor->ends[end], end == 0 ? COLOUR_WHITE : COLOUR_GOLD);
    }
}

static void draw_ground_brackets(const struct picture *picture, ch_cell position) {
    const ch_grounds *grounds = &picture->level->terrain.grounds;
    const int index = ch_ground_at(grounds, ch_feet_in(position));
    if (index != CH_NONE) {
        const ch_ground *ground = &grounds->items[index];
        const struct rect floor = rect_at(ground->left, ground->y, ground->right - ground->left, 1);
        selection_brackets(picture->canvas,
                           rect_inset(camera_rect_to_screen(picture->camera, floor), -3));
    }
}

/* ---- The tool at the pointer ---- */

static void draw_ghost(const struct picture *picture) {
    const ch_level *level = picture->level;
    const struct thing kind = picture->view->editor.to_place;
    const ch_cell place = editor_drop_place(picture->stage, kind, true);
    const struct image_style ghostly = {.faded = 0.4, .flipped = kind.kind == THING_SPAWN};
    if (kind.kind == THING_SPAWN) {
        const ch_actor_kind *actor = &level->orders->actors[kind.index];
        const int body = ch_max(0, ch_names_find(&level->body_names, actor->traits.body));
        draw_figure(picture, costume_of_kind(actor), &level->bodies[body], ch_feet_in(place),
                    ghostly);
    } else if (kind.kind == THING_PLAYER) {
        draw_figure(picture, costume_of(level, 0), ch_body_of(level, 0), ch_feet_in(place),
                    ghostly);
    } else {
        const char *name = kind.kind == THING_EXIT ? "exit_open" : "checkpoint";
        sprite_draw(picture->canvas, sprite_find(picture->stage->ui->sprites, "%s", name),
                    on_screen(picture, ch_feet_in(place)), picture->pixel, &ghostly);
    }
}

static void draw_tool(const struct picture *picture) {
    const struct editor *editor = &picture->view->editor;
    const struct pointer *pointer = &picture->stage->pointer;
    const bool joins = editor->tool == TOOL_LINK || editor->tool == TOOL_FORBID;
    ch_cell position;
    if (editor->tool == TOOL_PAINT) {
        const struct rect bounds = cell_bounds(picture, cell_at(pointer->world));
        canvas_frame(picture->canvas, rect_inset(bounds, -2), 4, COLOUR_INK);
        canvas_frame(picture->canvas, rect_inset(bounds, -1), 2, COLOUR_GOLD);
    } else if (editor->tool == TOOL_PLACE) {
        draw_ghost(picture);
    } else if (joins && editor->end_count == 1) {
        const ch_vec2 line[] = {cell_centre(picture, editor->ends[0]), pointer->screen};
        if (editor->tool == TOOL_FORBID) {
            draw_cross(picture, line[0], line[1]);
        } else {
            link_draw(picture, editor->link_kind, line, 2, false, 1);
        }
    }
    if ((joins || editor->tool == TOOL_PIN) && editor_pointed_ground(picture->stage, &position)) {
        draw_ground_brackets(picture, position);
    }
}

void editor_draw(const struct picture *picture) {
    const struct editor *editor = &picture->view->editor;
    draw_grid(picture);
    draw_forbidden(picture);
    draw_cast(picture);
    if (editor->tool == TOOL_ROUTE || editor->end_count == 2) {
        draw_route(picture);
    }
    draw_ground_brackets(picture, editor->ground_at);
    if (picture->stage->pointer.inside) {
        draw_tool(picture);
    }
}
