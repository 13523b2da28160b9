/* How links and paths look. Jumps are solid, falls dotted, ladders double, and a path is gold. */
#include "platformer/scene/view.h"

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
    double head = arrow.is_faint ? 7 : 9;
    if (arrow.kind == CH_LINK_LADDER) {
        draw_rails(canvas, arrow, colour);
        head = 11;
    } else if (arrow.kind == CH_LINK_JUMP) {
        canvas_path(canvas, points, arrow.count, solid(arrow.is_faint ? 1.2 : 1.8, colour));
    } else if (arrow.is_faint) {
        scatter_dots(canvas, arrow, colour);
    } else {
        canvas_path(canvas, points, arrow.count, (struct stroke){3, colour, .gap = 6.5});
    }
    canvas_arrowhead(canvas, points[arrow.count - 2], points[arrow.count - 1], head, colour);
    if (arrow.both_ways) {
        canvas_arrowhead(canvas, points[1], points[0], head, colour);
    }
}

void arrow_draw(const struct canvas *canvas, struct arrow arrow) {
    static const rgba colours[] = {[CH_LINK_JUMP] = RGB(0x1B4FB8),
                                   [CH_LINK_FALL] = RGB(0xB3264F),
                                   [CH_LINK_LADDER] = RGB(0x075A48)};
    stroke_arrow(canvas, arrow, colour_fade(colours[arrow.kind], arrow.is_faint ? 0.5 : 1));
}

void arrow_draw_symbol(const struct canvas *canvas, ch_link_kind kind, ch_vec2 from, double width) {
    enum { ARCH_POINTS = 9 };
    static const rgba colours[] = {[CH_LINK_JUMP] = RGB(0x7FAEFF),
                                   [CH_LINK_FALL] = RGB(0xFF8FB0),
                                   [CH_LINK_LADDER] = RGB(0x7FE6B0)};
    ch_vec2 points[ARCH_POINTS];
    const int count = kind == CH_LINK_JUMP ? ARCH_POINTS : 2;
    for (int index = 0; index < count; index++) {
        const double part = index / (count - 1.0);
        const double arch = kind == CH_LINK_JUMP ? 4 - 36 * part * (1 - part) : 0;
        points[index] = ch_vec(from.x + width * part, from.y + arch);
    }
    stroke_arrow(canvas, (struct arrow){kind, points, .count = count}, colours[kind]);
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
