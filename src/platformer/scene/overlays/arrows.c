/* How links and paths look. Each kind of link has a stroke of its own, and a path is gold. */
#include "platformer/scene/view.h"

static const struct {
    struct stroke stroke;
    rgba on_dark;
    bool arches; /* as a symbol */
} looks[CH_LINK_OWN + 1] = {
    [CH_LINK_JUMP] = {{1.8, .colour = RGB(0x1B4FB8)}, RGB(0x7FAEFF), .arches = true},
    [CH_LINK_FALL] = {{3, RGB(0xB3264F), .gap = 6.5}, .on_dark = RGB(0xFF8FB0)},
    [CH_LINK_LADDER] = {{1.5, .colour = RGB(0x075A48)}, .on_dark = RGB(0x7FE6B0)},
    [CH_LINK_SPRING] = {{2, RGB(0xB8480C), .dash = 7, .gap = 4}, RGB(0xFFA868), .arches = true},
    [CH_LINK_LIFT] = {{1.8, .colour = RGB(0x35305A)}, .on_dark = RGB(0xDDE6F5)},
    [CH_LINK_TELEPORT] = {{2, RGB(0x7A24C0), .dash = 4, .gap = 5}, .on_dark = RGB(0xD0A0FF)},
    [CH_LINK_DOOR] = {{3, .colour = RGB(0x0A6878)}, .on_dark = RGB(0x6FDCE8)},
};

/* Squares cost a tenth of what a smooth dotted line does, and a large graph has hundreds. */
static void scatter_dots(const struct canvas *canvas, struct arrow arrow, rgba colour) {
    enum { SPACING = 7, MAX_DOTS = 400 };
    double distance = 0;
    int dots = 0;
    for (int index = 0; index + 1 < arrow.count; index++) {
        const ch_vec2 from = arrow.points[index];
        const ch_vec2 to = arrow.points[index + 1];
        const double length = ch_vec_distance(from, to);
        while (distance < length && dots < MAX_DOTS) {
            canvas_fill(canvas, rect_around(ch_vec_mix(from, to, distance / length), 2, 2), colour);
            distance += SPACING;
            dots++;
        }
        distance -= length;
    }
}

/* The rails stop short of a head, which is narrower than they are near its point. */
static void draw_rails(const struct canvas *canvas, struct arrow arrow, rgba colour) {
    enum { SHORT_OF_HEAD = 4, HALF_GAUGE = 2 };
    for (int index = 0; index + 1 < arrow.count; index++) {
        const ch_vec2 way = direction(arrow.points[index], arrow.points[index + 1]);
        const bool leaves_head = index == 0 && arrow.both_ways;
        const bool meets_head = index + 2 == arrow.count;
        const ch_vec2 from =
            ch_vec_ahead(arrow.points[index], way, leaves_head ? SHORT_OF_HEAD : 0);
        const ch_vec2 to =
            ch_vec_ahead(arrow.points[index + 1], way, meets_head ? -SHORT_OF_HEAD : 0);
        const ch_vec2 side = ch_vec_scale(ch_vec_across(way), HALF_GAUGE);
        canvas_line(canvas, ch_vec_ahead(from, side, 1), ch_vec_ahead(to, side, 1),
                    solid(1.5, colour));
        canvas_line(canvas, ch_vec_ahead(from, side, -1), ch_vec_ahead(to, side, -1),
                    solid(1.5, colour));
    }
}

static void stroke_arrow(const struct canvas *canvas, struct arrow arrow, rgba colour) {
    const ch_vec2 *points = arrow.points;
    struct stroke stroke = looks[arrow.kind].stroke;
    stroke.colour = colour;
    stroke.width *= arrow.is_faint ? 2.0 / 3 : 1;
    double head = arrow.is_faint ? 7 : 9;
    if (arrow.kind == CH_LINK_LADDER) {
        draw_rails(canvas, arrow, colour);
        head = 11;
    } else if (arrow.kind == CH_LINK_FALL && arrow.is_faint) {
        scatter_dots(canvas, arrow, colour);
    } else {
        canvas_path(canvas, points, arrow.count, stroke);
    }
    canvas_arrowhead(canvas, points[arrow.count - 2], points[arrow.count - 1], head, colour);
    if (arrow.both_ways) {
        canvas_arrowhead(canvas, points[1], points[0], head, colour);
    }
}

void arrow_draw(const struct canvas *canvas, struct arrow arrow) {
    const rgba colour = looks[arrow.kind].stroke.colour;
    stroke_arrow(canvas, arrow, colour_fade(colour, arrow.is_faint ? 0.5 : 1));
}

void arrow_draw_symbol(const struct canvas *canvas, ch_link_kind kind, ch_vec2 from, double width) {
    enum { ARCH_POINTS = 9 };
    ch_vec2 points[ARCH_POINTS];
    const int count = looks[kind].arches ? ARCH_POINTS : 2;
    for (int index = 0; index < count; index++) {
        const double part = index / (count - 1.0);
        const double arch = looks[kind].arches ? 4 - 36 * part * (1 - part) : 0;
        points[index] = ch_vec(from.x + width * part, from.y + arch);
    }
    stroke_arrow(canvas, (struct arrow){kind, points, .count = count}, looks[kind].on_dark);
}

/* ---- A path ---- */

static void draw_node(const struct frame *frame, ch_vec2 point) {
    const double radius = frame->tile >= NEAR_TILE ? 4 : 2.5;
    canvas_disc(frame->canvas, point, radius + 1.5, COLOUR_INK);
    canvas_disc(frame->canvas, point, radius, COLOUR_WHITE);
}

static void draw_path_head(const struct canvas *canvas, ch_vec2 from, ch_vec2 to) {
    const ch_vec2 way = direction(from, to);
    canvas_arrowhead(canvas, from, ch_vec_ahead(to, way, 9), 20, COLOUR_INK);
    canvas_arrowhead(canvas, from, ch_vec_ahead(to, way, 6), 15, COLOUR_GOLD);
}

/* A walker's has a node at both ends of each link, and a flyer's at each turn. */
void path_draw(const struct frame *frame, const ch_path *path) {
    enum { MIN_STEP = 6 };
    const bool walks = path->graph != NULL;
    const ch_vec2 lift = ch_vec(0, walks ? -ARROW_LIFT : 0);
    ch_vec2 points[CH_MAX_PATH_POINTS];
    int count = 0;
    for (int index = 0; index < path->point_count; index++) {
        const ch_vec2 point = on_screen(frame, ch_vec_add(path->points[index], lift));
        if (count == 0 || ch_vec_distance(point, points[count - 1]) >= MIN_STEP) {
            points[count++] = point;
        }
    }
    if (count < 2) {
        return;
    }
    selection_path(frame->canvas, points, count);
    if (walks) {
        for (int index = 0; index < path->link_count; index++) {
            const ch_link *link = &path->graph->links[path->links[index]];
            draw_node(frame, on_screen(frame, ch_vec_add(link->take_off, lift)));
            draw_node(frame, on_screen(frame, ch_vec_add(link->landing, lift)));
        }
    } else {
        for (int index = 1; index + 1 < count; index++) {
            draw_node(frame, points[index]);
        }
    }
    draw_path_head(frame->canvas, points[count - 2], points[count - 1]);
}
