/* The flyers' mesh. A large one has a million sides, so those near the view are kept in a list. */
#include "platformer/scene/view.h"

#include <choreo/flight.h>

enum { SMALLEST_MESHED_TILE = 4 };

static void gather_sides(struct mesh_sides *sides, const ch_flight_mesh *mesh) {
    sides->count = 0;
    for (int polygon = 0; polygon < ch_flight_polygon_count(mesh); polygon++) {
        for (int index = 0; index < ch_flight_side_count(mesh, polygon); index++) {
            const ch_flight_side side = ch_flight_side_at(mesh, polygon, index);
            const struct rect bounds =
                rect_around(ch_vec_mix(side.from, side.to, 0.5), fabs(side.to.x - side.from.x) + 1,
                            fabs(side.to.y - side.from.y) + 1);
            if (side.neighbour < polygon && rect_overlaps(bounds, sides->area)) {
                if (sides->count == MOST_MESH_SIDES) {
                    sides->count = 0;
                    return;
                }
                sides->items[sides->count].from = side.from;
                sides->items[sides->count++].to = side.to;
            }
        }
    }
}

void mesh_draw(const struct picture *picture) {
    const int body = shown_body(picture, true);
    if (body == CH_NONE || picture->tile < SMALLEST_MESHED_TILE) {
        return;
    }
    const ch_flight_mesh *mesh = (const ch_flight_mesh *)picture->surveyed->ways[body].mesh;
    struct mesh_sides *sides = &picture->view->mesh_sides;
    const struct rect seen = camera_visible(picture->camera);
    if (sides->mesh != mesh || sides->survey_count != picture->view->surveyor.count ||
        sides->area.width > 4 * seen.width || !rect_contains(sides->area, ch_vec(seen.x, seen.y)) ||
        !rect_contains(sides->area, ch_vec(seen.x + seen.width, seen.y + seen.height))) {
        sides->mesh = mesh;
        sides->survey_count = picture->view->surveyor.count;
        sides->area = rect_inset(seen, -seen.width / 2);
        gather_sides(sides, mesh);
    }
    const int selected = picture->view->selected;
    const bool is_lit = selected != CH_NONE && ch_body_of(picture->level, selected)->flies;
    const rgba colour = colour_fade(COLOUR_WHITE, is_lit ? 0.6 : 0.24);
    for (int index = 0; index < sides->count; index++) {
        const ch_vec2 from = on_screen(picture, sides->items[index].from);
        const ch_vec2 to = on_screen(picture, sides->items[index].to);
        if (from.x == to.x || from.y == to.y) {
            canvas_fill(picture->canvas,
                        rect_around(ch_vec_mix(from, to, 0.5), fabs(to.x - from.x) + 1,
                                    fabs(to.y - from.y) + 1),
                        colour);
        } else {
            canvas_line(picture->canvas, from, to, (struct stroke){.width = 1, .colour = colour});
        }
        canvas_fill(picture->canvas, rect_around(from, 3, 3), colour);
    }
}
