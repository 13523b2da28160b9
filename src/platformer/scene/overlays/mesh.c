/* The flyers' mesh. A large one has a million sides, so those near the view are kept in a list. */
#include "platformer/scene/view.h"

static void gather_sides(struct mesh_sides *sides) {
    const ch_flight_mesh *mesh = sides->mesh;
    sides->count = 0;
    for (int polygon = 0; polygon < ch_flight_polygon_count(mesh); polygon++) {
        for (int index = 0; index < ch_flight_side_count(mesh, polygon); index++) {
            const ch_flight_side side = ch_flight_side_at(mesh, polygon, index);
            const bool is_listed_later = side.neighbour > polygon;
            if (is_listed_later || !rect_overlaps(rect_between(side.from, side.to), sides->area)) {
                continue;
            }
            if (sides->count == MAX_MESH_SIDES) {
                sides->count = 0;
                return;
            }
            sides->items[sides->count++] = side;
        }
    }
}

static bool suits_view(struct rect area, struct rect seen) {
    return area.width <= 4 * seen.width && rect_contains(area, ch_vec(seen.x, seen.y)) &&
           rect_contains(area, ch_vec(seen.x + seen.width, seen.y + seen.height));
}

/* Most sides are level or upright, and a rectangle costs less than a line. */
static void draw_side(const struct frame *frame, ch_flight_side side, rgba colour) {
    const ch_vec2 from = on_screen(frame, side.from);
    const ch_vec2 to = on_screen(frame, side.to);
    if (from.x == to.x || from.y == to.y) {
        canvas_fill(frame->canvas, rect_inset(rect_between(from, to), -0.5), colour);
    } else {
        canvas_line(frame->canvas, from, to, solid(1, colour));
    }
    canvas_fill(frame->canvas, rect_around(from, 3, 3), colour);
}

void mesh_draw(const struct frame *frame) {
    const struct navs *navs = &frame->navs;
    if (navs->mesh == NULL || frame->tile < DISTANT_TILE) {
        return;
    }
    struct mesh_sides *sides = &frame->view->mesh_sides;
    const struct rect seen = camera_visible(frame->camera);
    if (sides->mesh != navs->mesh || sides->version != navs->version ||
        !suits_view(sides->area, seen)) {
        sides->mesh = navs->mesh;
        sides->version = navs->version;
        sides->area = rect_inset(seen, -seen.width / 2);
        gather_sides(sides);
    }
    const bool is_lit = frame->body != CH_NONE && frame->level->bodies[frame->body].flies;
    const rgba colour = colour_fade(COLOUR_WHITE, is_lit ? 0.6 : 0.24);
    for (int index = 0; index < sides->count; index++) {
        draw_side(frame, sides->items[index], colour);
    }
}
